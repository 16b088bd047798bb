//! Judges other people's solutions of the `laberinto` and `bomberman` assignments.
//!
//! `run` is the whole `grader` command. Without the default feature, `judging`, the crate is only
//! the [`runner`], which runs a program within limits:
//!
//! ```
//! use grader::runner::{self, Ending, Sandbox};
//!
//! let run = runner::run(&["cat".into()], b"hello", &Sandbox::new()?, runner::TIME_LIMIT)?;
//! assert_eq!((run.ending, &run.stdout[..]), (Ending::Status(0), &b"hello"[..]));
//! # Ok::<(), anyhow::Error>(())
//! ```

#![deny(unsafe_code, missing_docs)]

#[cfg(not(unix))]
compile_error!("the grader needs a Unix: Linux, macOS, or WSL on Windows");

#[cfg(feature = "judging")]
mod class;
#[cfg(feature = "judging")]
mod cli;
#[cfg(feature = "judging")]
mod judge;
#[cfg(feature = "judging")]
mod picture;
#[cfg(feature = "judging")]
mod quote;
pub mod runner;
#[cfg(feature = "judging")]
mod source;

#[cfg(feature = "judging")]
pub use cli::run;
