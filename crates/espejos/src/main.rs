//! The `espejos` command.

fn main() -> std::process::ExitCode {
    espejos::run(std::env::args_os().skip(1))
}
