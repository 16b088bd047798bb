//! The command line: the only part that touches files and streams.

mod coordinates;
mod draft;
mod failure;
mod input;
mod invocation;
mod job;
mod options;
mod output_file;
mod paths;
mod system;
mod terminal;

use crate::rank::SMALL_SIDE;
use crate::report::{explanation, ranking, Look};
use failure::Failure;
use input::Input;
use invocation::Invocation;
use job::Job;
use output_file::OutputFile;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// How to invoke the program.
const USAGE: &str = "\
usage: bomberman INPUT OUTPUT_DIR X Y [--trace] [--show] [--lenient]
       bomberman --explain INPUT X Y [--lenient]
       bomberman --rank INPUT [--lenient]";

/// What `--help` prints after the usage.
const HELP: &str = include_str!("help.txt");

/// Runs the `bomberman` command on `arguments`, which leave out the program's name.
///
/// The status is 0 for a result, 1 for an error, and 2 for a bad invocation.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let succeeded = match Invocation::parse(arguments) {
        Ok(Invocation::Detonate(job)) => detonate(&job),
        Ok(Invocation::Explain { input, x, y }) => answer(explain(&input, &x, &y)),
        Ok(Invocation::Rank(input)) => {
            answer(input.read_up_to(SMALL_SIDE).map(|board| ranking(&board)))
        }
        Ok(Invocation::Help) => answer(Ok(format!("{USAGE}\n\n{HELP}"))),
        Ok(Invocation::Version) => answer(Ok(format!("bomberman {}\n", env!("CARGO_PKG_VERSION")))),
        Err(mistake) => {
            complain(format!("bomberman: {mistake}\n{USAGE}\nSee bomberman --help for more.\n"));
            return ExitCode::from(2);
        }
    };
    ExitCode::from(u8::from(!succeeded))
}

/// Does the job and saves its result or its error. Tells whether all went well.
fn detonate(job: &Job) -> bool {
    let output = OutputFile::new(&job.input.path, &job.output_dir);
    match job.run(&mut io::BufWriter::new(io::stdout().lock())) {
        Ok((board, printed)) => {
            let saved = check(output.and_then(|output| output.save(|file| board.write(file))));
            check_stdout(printed) && saved
        }
        Err(failure) => {
            let line = error_line(&failure);
            complain(&line);
            check(output.and_then(|output| output.save_unless_input(line.as_bytes())));
            false
        }
    }
}

/// The text of `--explain`.
fn explain(input: &Input, x: &OsStr, y: &OsStr) -> Result<String, Failure> {
    let first = coordinates::position(x, y)?;
    let board = input.read_up_to(SMALL_SIDE)?;
    explanation(&board, first, terminal::look_or(Look::Numbered)).map_err(Failure::Detonate)
}

/// Prints a text on stdout, or its failure on stderr. Tells whether all went well.
fn answer(text: Result<String, Failure>) -> bool {
    match text {
        Ok(text) => check_stdout(io::stdout().write_all(text.as_bytes())),
        Err(failure) => check(Err(failure)),
    }
}

/// Tells whether something went well, and says why if not.
fn check(outcome: Result<(), Failure>) -> bool {
    outcome.map_err(|failure| complain(error_line(&failure))).is_ok()
}

/// Tells whether printing went well, and says why if not. A reader that stops early is no fault.
fn check_stdout(outcome: io::Result<()>) -> bool {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            check(Err(Failure::Stdout(error)))
        }
        _ => true,
    }
}

/// The line that reports `failure`.
fn error_line(failure: &Failure) -> String {
    format!("ERROR: {failure}\n")
}

/// Writes to stderr. If even that fails, the exit status is all that is left to tell.
fn complain(message: impl Display) {
    let _ = write!(io::stderr(), "{message}");
}
