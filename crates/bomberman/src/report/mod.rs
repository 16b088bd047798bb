//! What the options print: the trace, the pictures in text, the explanation and the ranking.

mod explanation;
mod fire_map;
mod left_out;
mod look;
mod narrator;
mod picture;
mod ranking;
mod trace;
mod words;

pub(crate) use explanation::explanation;
pub(crate) use fire_map::FireMap;
pub(crate) use look::Look;
pub(crate) use picture::{Picture, LEGEND};
pub(crate) use ranking::ranking;
pub(crate) use trace::Trace;
