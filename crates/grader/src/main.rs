//! The `grader` command.

fn main() -> std::process::ExitCode {
    grader::run()
}
