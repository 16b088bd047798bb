//! A maze as a picture, as text, or as data.

pub(crate) mod broken;
mod format;
mod json;
mod style;
mod svg;
mod text;

pub use format::Format;
pub use style::Style;
