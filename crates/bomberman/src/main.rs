//! The `bomberman` command.

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]

/// Runs the command on this process's arguments.
fn main() -> std::process::ExitCode {
    bomberman::run(std::env::args_os().skip(1))
}
