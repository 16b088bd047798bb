//! The `laberinto` command.

fn main() -> std::process::ExitCode {
    laberinto::run(std::env::args_os().skip(1))
}
