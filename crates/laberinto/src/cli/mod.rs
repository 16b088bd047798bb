//! The command line: the only part that touches streams and the clock.

mod arguments;
mod invocation;
mod refusal;

use crate::render::{broken, explain};
use crate::{mze, text, Format, Maze, Sides};
use invocation::{Input, Invocation, Source};
use maze_svg::Proportions;
use refusal::Refusal;
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

const USAGE: &str = "\
usage: laberinto -g [-s SEED] -w COLUMNS -h ROWS > maze.mze    generate
       laberinto < maze.mze > solution.svg                     solve and draw";

const HELP: &str = include_str!("help.txt");

/// Why a run ends without its result.
enum Failure {
    Usage(String),
    Invalid(Refusal),
    /// The same, when every fault is asked for.
    Faults(Refusal),
    /// The maze is valid, but the format cannot hold it.
    Unfit(String),
    Read(io::Error),
    Write(io::Error),
}

/// Runs the `laberinto` command on `arguments`, which leave out the program's name.
///
/// The status is 0 for success, 1 for an invalid maze or an I/O error, and 2 for a bad invocation.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let invocation = Invocation::parse(arguments).map_err(Failure::Usage);
    let (status, message) = match invocation.and_then(perform) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Usage(mistake)) => {
            (2, format!("{mistake}\n{USAGE}\nSee laberinto --help for more."))
        }
        Err(Failure::Invalid(refusal)) => match refusal.advice() {
            Some(advice) => (1, format!("{refusal}\n{advice}")),
            None => (1, refusal.to_string()),
        },
        Err(Failure::Faults(refusal)) => (1, refusal.report().join("\nlaberinto: ")),
        Err(Failure::Unfit(reason)) => (1, reason),
        Err(Failure::Read(error)) => (1, format!("cannot read stdin: {error}")),
        Err(Failure::Write(error)) => (1, format!("cannot write to stdout: {error}")),
    };
    say(&format!("laberinto: {message}"));
    ExitCode::from(status)
}

fn perform(invocation: Invocation) -> Result<(), Failure> {
    match invocation {
        Invocation::Help => print(|stdout| write!(stdout, "{USAGE}\n\n{HELP}")),
        Invocation::Version => {
            print(|stdout| writeln!(stdout, "laberinto {}", env!("CARGO_PKG_VERSION")))
        }
        Invocation::Check { from, picture } => check(from, picture),
        Invocation::Explain(source) => {
            let maze = obtain(source)?;
            print(|stdout| explain::write(&maze, stdout))
        }
        Invocation::Write { format: Format::Mze, .. } if io::stdout().is_terminal() => {
            Err(Failure::Usage(
                "a .mze file is binary: redirect it with > maze.mze, or see it with --format text"
                    .into(),
            ))
        }
        Invocation::Write { source, format, style } => {
            let maze = obtain(source)?;
            if format == Format::Mze {
                maze.check_fits_mze().map_err(Failure::Unfit)?;
            }
            print(|stdout| maze.write(format, style, stdout))
        }
    }
}

fn check(from: Input, picture: Option<Proportions>) -> Result<(), Failure> {
    let maze = match read_maze(from)? {
        Ok(maze) => maze,
        Err(refusal) => {
            if let Some(proportions) = picture {
                let (invalid, message) = (refusal.invalid_maze(), refusal.to_string());
                // The faults and their status matter more than a picture that cannot be written.
                let _ =
                    print(|stdout| broken::write_invalid(invalid, message, proportions, stdout));
            }
            return Err(Failure::Faults(refusal));
        }
    };
    let remark = remark_on_sealed_rooms(&maze);
    if let Some(remark) = &remark {
        say(&format!("laberinto: {remark}"));
    }
    let Some(proportions) = picture else { return Ok(()) };
    let verdict = remark.unwrap_or_else(|| "the maze is valid".into());
    print(|stdout| broken::write_valid(&maze, verdict, proportions, stdout))
}

fn remark_on_sealed_rooms(maze: &Maze) -> Option<String> {
    let mut rooms = maze.sealed_rooms();
    rooms.retain(|&room| !maze.has_solid_rooms || maze.walls().get(room) != Some(&Sides::ALL));
    let sealed = match rooms[..] {
        [] => return None,
        [only] => format!("room {only} is"),
        ref all @ [first, ..] => format!("{} rooms, the first at {first}, are", all.len()),
    };
    Some(format!("the maze is valid, but {sealed} sealed off from the entrance"))
}

fn obtain(source: Source) -> Result<Maze, Failure> {
    match source {
        Source::Stdin(from) => read_maze(from)?.map_err(Failure::Invalid),
        Source::Generate { recipe, seed_to_report } => {
            if let Some(seed) = seed_to_report {
                say(&format!("seed {seed}"));
            }
            Ok(recipe.generate())
        }
    }
}

/// The maze on stdin, or why it is none. It fails only if stdin cannot be read.
fn read_maze(from: Input) -> Result<Result<Maze, Refusal>, Failure> {
    Ok(match from {
        Input::Mze => Maze::from_bytes(&read_stdin(mze::READ_LIMIT)?).map_err(Refusal::Mze),
        Input::Tiles(options) => {
            // One byte more is enough to refuse any longer input.
            let bytes = read_stdin(maze_text::MAX_BYTES + 1)?;
            text::read(&bytes, &options).map(|(maze, _)| maze).map_err(Refusal::Tiles)
        }
    })
}

/// Reads stdin, but no more than `limit` bytes of it.
fn read_stdin(limit: usize) -> Result<Vec<u8>, Failure> {
    if io::stdin().is_terminal() {
        return Err(Failure::Usage(
            "no maze on stdin: redirect one with <, or make one with -g".into(),
        ));
    }
    let mut bytes = Vec::with_capacity(limit);
    io::stdin().lock().take(limit as u64).read_to_end(&mut bytes).map_err(Failure::Read)?;
    Ok(bytes)
}

/// Writes a line on stderr. If that fails too, the status is all that is left to tell.
fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    write(&mut stdout).and_then(|()| stdout.flush()).map_err(Failure::Write)
}
