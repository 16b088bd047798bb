//! The `bomberman` command.
//!
//! There are two simulators. `rules.rs` follows the fire one cell at a time: read it to learn the
//! rules. That can take hours on a large board, so the main job, in `cli/job.rs`, runs the one in
//! `blast`, which skips the cells where nothing can happen. Tests check that the two agree.

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]

/// Runs the command on this process's arguments.
fn main() -> std::process::ExitCode {
    bomberman::run(std::env::args_os().skip(1))
}
