//! The library and the command, from outside.

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]

#[cfg(target_os = "linux")]
mod access;
mod command;
mod deal;
mod files;
mod library;
mod pipes;
mod question;
#[path = "../samples/random.rs"]
mod random;
mod reading;
mod scratch;
#[cfg(unix)]
mod unix;

/// What a test returns, so that it can use `?`.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// The text of a board of `side` rows and columns, with `cell` everywhere.
fn filled(side: usize, cell: &str) -> String {
    random::Random::new(0).board((side, side), |_, _, _| cell.into())
}
