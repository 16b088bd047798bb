//! The library and the command, from outside.

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]

mod blast;
mod command;
mod files;
mod random;
mod reading;
mod reference;
mod scratch;

/// What a test returns, so that it can use `?`.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
