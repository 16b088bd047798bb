//! The command line: the only part that touches files and streams.

mod coordinates;
mod failure;
mod input;
mod invocation;
mod job;
mod options;
mod output_file;
mod paths;
mod system;
mod temporary_file;
mod terminal;

use crate::deal::deal;
use crate::rank::SMALL_SIDE;
use crate::report::{explanation, ranking, Look};
use crate::svg;
use failure::Failure;
use input::Input;
use invocation::Invocation;
use job::Job;
use output_file::OutputFile;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// How to invoke the program.
const USAGE: &str = "\
usage: bomberman INPUT OUTPUT_DIR X Y [--trace] [--show] [--lenient]
       bomberman --explain INPUT X Y [--lenient]
       bomberman --rank INPUT [--lenient]
       bomberman --picture INPUT [X Y] [--lenient]
       bomberman --picture --question INPUT X Y [--lenient]
       bomberman --deal N [--seed S]";

/// As INPUT this stands for stdin, and as OUTPUT_DIR for stdout.
const STREAM: &str = "-";

/// What `--help` prints after the usage.
const HELP: &str = include_str!("help.txt");

/// Runs the `bomberman` command on `arguments`, which leave out the program's name.
///
/// The status is 0 for a result, 1 for an error, and 2 for a bad invocation.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let succeeded = match Invocation::parse(arguments) {
        Ok(Invocation::Detonate(job)) => match &job.output_dir {
            Some(directory) => detonate_into(directory, &job),
            None => detonate_to_stdout(&job),
        },
        Ok(Invocation::Explain { input, x, y }) => answer(explain(&input, &x, &y)),
        Ok(Invocation::Rank(input)) => {
            answer(input.read_up_to(SMALL_SIDE).map(|board| ranking(&board)))
        }
        Ok(Invocation::Picture { input, first }) => answer(picture(&input, first)),
        Ok(Invocation::Question { input, x, y }) => answer(question(&input, &x, &y)),
        Ok(Invocation::Deal { side, seed }) => answer(Ok(exercise(side, seed))),
        Ok(Invocation::Help) => answer(Ok(format!("{USAGE}\n\n{HELP}"))),
        Ok(Invocation::Version) => answer(Ok(format!("bomberman {}\n", env!("CARGO_PKG_VERSION")))),
        Err(mistake) => {
            tell_user(format!("bomberman: {mistake}\n{USAGE}\nSee bomberman --help for more.\n"));
            return ExitCode::from(2);
        }
    };
    ExitCode::from(u8::from(!succeeded))
}

/// Does the job and saves its result or its error. Tells whether all went well.
fn detonate_into(directory: &Path, job: &Job) -> bool {
    let output = OutputFile::new(&job.input.path, directory);
    match job.run(&mut io::BufWriter::new(io::stdout().lock())) {
        Ok((board, printed)) => {
            let saved = check(output.and_then(|output| output.save(|file| board.write(file))));
            check_stdout(printed) && saved
        }
        Err(failure) => {
            let line = error_line(&failure);
            tell_user(&line);
            check(output.and_then(|output| output.save_unless_input(line.as_bytes())));
            false
        }
    }
}

/// Does the job and prints its result. Tells whether all went well.
fn detonate_to_stdout(job: &Job) -> bool {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    match job.run(&mut stdout) {
        Ok((board, printed)) => check_stdout(printed.and_then(|()| board.write(stdout))),
        Err(failure) => check(Err(failure)),
    }
}

/// The text of `--explain`.
fn explain(input: &Input, x: &OsStr, y: &OsStr) -> Result<String, Failure> {
    let first = coordinates::position(x, y)?;
    let board = input.read_up_to(SMALL_SIDE)?;
    explanation(&board, first, terminal::look_or(Look::Numbered)).map_err(Failure::Detonate)
}

/// The SVG of `--picture`.
fn picture(input: &Input, first: Option<[OsString; 2]>) -> Result<String, Failure> {
    let first = first.map(|[x, y]| coordinates::position(&x, &y)).transpose()?;
    svg::picture(&input.read_up_to(SMALL_SIDE)?, first).map_err(Failure::Detonate)
}

/// The SVG of `--picture --question`.
fn question(input: &Input, x: &OsStr, y: &OsStr) -> Result<String, Failure> {
    let first = coordinates::position(x, y)?;
    svg::question(&input.read_up_to(SMALL_SIDE)?, first).map_err(Failure::Detonate)
}

/// The board of `--deal`. Its first bomb and its seed go to stderr.
fn exercise(side: u16, seed: Option<u64>) -> String {
    let seed = seed.unwrap_or_else(|| grid_core::fresh_seed().into());
    let (board, first) = deal(side, seed);
    tell_user(format!("first bomb {first}, seed {seed}\n"));
    board.to_string()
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
    outcome.map_err(|failure| tell_user(error_line(&failure))).is_ok()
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

/// Writes to stderr. If that fails, the exit status is all that is left to tell.
fn tell_user(message: impl Display) {
    let _ = write!(io::stderr(), "{message}");
}
