//! The command line: the only part that touches files, streams and the clock.
//!
//! The options, or a book file, become a `description`. A `job` checks all of it, makes the mazes,
//! and writes the files.

mod book_file;
mod decoder;
mod description;
mod design;
mod failure;
mod format;
mod inputs;
mod job;
mod making;
mod names;
mod options;
mod origin;
mod output;
mod pictures;
mod progress;
mod small_rooms;
mod source;

use clap::{CommandFactory, FromArgMatches};
use failure::Failure;
use options::Options;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// Runs the `maze-print` command on `arguments`, which leave out the program's name.
///
/// The status is 0 for success, 1 for a bad file, and 2 for a bad option.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut arguments = arguments.into_iter().peekable();
    if arguments.peek().is_some_and(|first| first == decoder::ARGUMENT) {
        return decoder::run();
    }
    let parsed = Options::command()
        .try_get_matches_from(arguments)
        .and_then(|matches| Ok((Options::from_arg_matches(&matches)?, matches)));
    let (options, matches) = match parsed {
        Ok(parsed) => parsed,
        // The help and the version come this way too, with the status 0.
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(error.exit_code() as u8);
        }
    };
    let outcome = if let Some(shell) = options.completions {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Options::command(), "maze-print", &mut script);
        print(&script)
    } else if options.example_book {
        print(book_file::EXAMPLE.as_bytes())
    } else {
        job::run(&options, &matches)
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            say(&failure.message);
            ExitCode::from(failure.status)
        }
    }
}

fn print(text: &[u8]) -> Result<(), Failure> {
    io::stdout()
        .write_all(text)
        .map_err(|error| Failure::unnamed_file(format!("cannot write to stdout: {error}")))
}

/// Writes a line on stderr. If that fails, the status is all that is left to tell.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "maze-print: {message}");
}
