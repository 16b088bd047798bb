//! The command line: the only part that touches streams and the clock.

mod arguments;
mod invocation;

use crate::render::{json, svg, text};
use crate::{mze, InvalidMaze, Maze};
use invocation::{Invocation, Output, Source};
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

const USAGE: &str = "\
usage: laberinto -g [-s SEED] -w COLUMNS -h ROWS > maze.mze    generate
       laberinto < maze.mze > solution.svg                     solve and draw";

const HELP: &str = include_str!("help.txt");

/// Why a run ends without its result.
enum Failure {
    Usage(String),
    Invalid(InvalidMaze),
    /// The same, when every fault is asked for.
    Faults(InvalidMaze),
    Read(io::Error),
    Write(io::Error),
}

/// Runs the `laberinto` command on `arguments`, which leave out the program's name.
///
/// The status is 0 for success, 1 for an invalid maze or an I/O error, and 2 for a bad invocation.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let invocation = Invocation::parse(arguments, clock_seed).map_err(Failure::Usage);
    let (status, message) = match invocation.and_then(perform) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Usage(mistake)) => {
            (2, format!("{mistake}\n{USAGE}\nSee laberinto --help for more."))
        }
        Err(Failure::Invalid(invalid)) if invalid.has_several_faults() => {
            (1, format!("invalid maze: {invalid}\nlaberinto --check lists the faults."))
        }
        Err(Failure::Invalid(invalid)) => (1, format!("invalid maze: {invalid}")),
        Err(Failure::Faults(invalid)) => (1, invalid.report().join("\nlaberinto: ")),
        Err(Failure::Read(error)) => (1, format!("cannot read stdin: {error}")),
        Err(Failure::Write(error)) => (1, format!("cannot write to stdout: {error}")),
    };
    // If stderr fails too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "laberinto: {message}");
    ExitCode::from(status)
}

fn perform(invocation: Invocation) -> Result<(), Failure> {
    match invocation {
        Invocation::Help => print(|stdout| write!(stdout, "{USAGE}\n\n{HELP}")),
        Invocation::Version => {
            print(|stdout| writeln!(stdout, "laberinto {}", env!("CARGO_PKG_VERSION")))
        }
        Invocation::Check => Maze::from_bytes(&read_stdin()?).map(drop).map_err(Failure::Faults),
        Invocation::Write(_, Output::Mze) if io::stdout().is_terminal() => Err(Failure::Usage(
            "a .mze file is binary: redirect it with > maze.mze, or see it with --format text"
                .into(),
        )),
        Invocation::Write(source, output) => {
            let maze = obtain(source)?;
            print(|stdout| match output {
                Output::Mze => stdout.write_all(&maze.to_bytes()),
                Output::Svg(style) => svg::write(&maze, style, stdout),
                Output::Text { solution } => text::write(&maze, solution, stdout),
                Output::Json => json::write(&maze, stdout),
            })
        }
    }
}

fn obtain(source: Source) -> Result<Maze, Failure> {
    match source {
        Source::Stdin => Maze::from_bytes(&read_stdin()?).map_err(Failure::Invalid),
        Source::Generate { recipe, seed, verbose } => {
            if verbose {
                let _ = writeln!(io::stderr(), "seed {seed}");
            }
            Ok(recipe.generate())
        }
    }
}

/// Reads stdin, but no more of it than it takes to tell that it is too long.
fn read_stdin() -> Result<Vec<u8>, Failure> {
    if io::stdin().is_terminal() {
        return Err(Failure::Usage(
            "no maze on stdin: redirect one with <, or make one with -g".into(),
        ));
    }
    let limit = mze::MAX_BYTES + 1;
    let mut bytes = Vec::with_capacity(limit);
    io::stdin().lock().take(limit as u64).read_to_end(&mut bytes).map_err(Failure::Read)?;
    Ok(bytes)
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    write(&mut stdout).and_then(|()| stdout.flush()).map_err(Failure::Write)
}

/// The time in nanoseconds, so that two runs in one script get different mazes.
fn clock_seed() -> i64 {
    let elapsed =
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_else(|early| early.duration());
    elapsed.as_nanos() as i64
}
