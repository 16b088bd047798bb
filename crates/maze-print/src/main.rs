//! The `maze-print` command.

fn main() -> std::process::ExitCode {
    maze_print::run(std::env::args_os().skip(1))
}
