//! Judges other people's solutions of the `laberinto` and `bomberman` assignments.

#![forbid(unsafe_code)]

mod class;
mod cli;
mod fingerprint;
mod grading;
mod judge;
mod manifest;
mod marks;
mod picture;
mod quote;
mod source;
mod submission;
mod tool;

fn main() -> std::process::ExitCode {
    cli::run()
}
