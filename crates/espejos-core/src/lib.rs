#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod deal;
mod language;
pub mod reasoner;
pub mod rules;
pub mod screen;
pub mod search;
pub mod text_file;

pub use language::Language;
