//! A maze as a picture, as text, or as data.

pub(crate) mod broken;
mod format;
pub(crate) mod json;
mod style;
pub(crate) mod svg;
pub(crate) mod text;

pub use format::Format;
pub use style::Style;
