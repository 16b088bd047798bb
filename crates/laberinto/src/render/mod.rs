//! A maze as a picture, as text, or as data.

pub(crate) mod json;
pub(crate) mod svg;
pub(crate) mod text;
