//! The command line: the only part that touches files, streams and the clock.

mod decoder;
mod failure;
mod inputs;
mod making;
mod options;
mod output;
mod progress;
mod request;
mod source;

use crate::book::Book;
use crate::drawing::{Drawing, Scale, Style};
use crate::puzzle::Puzzle;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use failure::Failure;
use options::Options;
use output::Output;
use progress::Progress;
use request::{Product, Request};
use source::Source;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

/// A pencil line does not fit in a smaller room, in millimetres.
const SMALLEST_GOOD_ROOM: f64 = 2.0;
/// An answer is only looked at, so its rooms may be smaller.
const SMALLEST_GOOD_ANSWER_ROOM: f64 = 1.4;

/// Runs the `maze-print` command on `arguments`, which leave out the program's name.
///
/// The status is 0 for success, 1 for a bad file, and 2 for a bad option.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let mut arguments = arguments.into_iter().peekable();
    if arguments.peek().is_some_and(|first| first == decoder::ARGUMENT) {
        return decoder::run();
    }
    let options = match Options::try_parse_from(arguments) {
        Ok(options) => options,
        // The help and the version come this way too, with the status 0.
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(error.exit_code() as u8);
        }
    };
    let outcome = match options.completions {
        Some(shell) => print_completions(shell),
        None => Request::new(options, clock_seed).and_then(perform),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            say(&failure.message);
            ExitCode::from(failure.status)
        }
    }
}

fn print_completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Options::command(), "maze-print", &mut script);
    io::stdout()
        .write_all(&script)
        .map_err(|error| Failure::unnamed_file(format!("cannot write to stdout: {error}")))
}

fn perform(Request { source, product, output }: Request) -> Result<(), Failure> {
    let start = Instant::now();
    let output = Output::prepare(output, source.inputs())?;
    let mazes = match &source {
        Source::Files(paths) => {
            paths.iter().map(|path| inputs::maze(path)).collect::<Result<_, _>>()?
        }
        Source::New { series, shape, .. } => making::mazes(series, shape.as_ref(), start)?,
    };
    output.write(&match product {
        Product::Pdf(book) => make_pdf(&book, &mazes, start)?,
        Product::Png(scale, style) => draw(&mazes[0], scale, style)?.to_png(),
        Product::Svg(scale, style) => draw(&mazes[0], scale, style)?.to_svg().into_bytes(),
        Product::Json => mazes[0].to_json(),
        // The options for a new maze that would not fit are refused, so this one is from a file.
        Product::Mze => mazes[0].to_mze().ok_or_else(|| {
            let cause = "an end is inside the maze, and the ends of a .mze file must be gaps in \
                         its border: every other format can show it";
            Failure::file(&source.inputs()[0], cause)
        })?,
    })?;
    if let Source::New { series, is_seed_from_clock: true, .. } = source {
        say(&format!("to make the same again, add --seed {}", series.seed));
    }
    Ok(())
}

fn make_pdf(book: &Book, mazes: &[Puzzle], start: Instant) -> Result<Vec<u8>, Failure> {
    warn_of_small_rooms(mazes.iter().map(|maze| book.room_size(maze)).fold(f64::MAX, f64::min));
    let mut answer_rooms = mazes.iter().filter_map(|maze| book.answer_room_size(maze));
    if mazes.len() > 1 && answer_rooms.any(|size| size < SMALLEST_GOOD_ANSWER_ROOM) {
        say(&format!(
            "warning: some answers have rooms under {SMALLEST_GOOD_ANSWER_ROOM} mm, and are hard to \
             follow: a maze printed alone gets its answer at full size"
        ));
    }
    let mut progress = Progress::new("drawing pages", book.page_count(mazes.len()), start);
    // Of all that goes into a PDF, only the user's font can be at fault.
    book.to_pdf(mazes, |drawn| progress.report(drawn))
        .map_err(|_| Failure::unnamed_file("the --font is damaged, or cannot be embedded in a PDF"))
}

fn draw(maze: &Puzzle, scale: Scale, style: Style) -> Result<Drawing<'_>, Failure> {
    let drawing = Drawing::new(maze, scale, style);
    if style.wall.is_some_and(|wall| wall > drawing.widest_wall()) {
        return Err(Failure::option(format!(
            "the --wall would close the doors: in rooms of {:.1} mm it may be at most {:.2} mm",
            drawing.room.max(0.0),
            (drawing.widest_wall().max(0.0) * 100.0).floor() / 100.0
        )));
    }
    // Whoever gives the size of a room knows it.
    if matches!(scale, Scale::Within(_)) {
        warn_of_small_rooms(drawing.room);
    }
    Ok(drawing)
}

fn warn_of_small_rooms(room_size: f64) {
    if room_size < SMALLEST_GOOD_ROOM {
        say(&format!(
            "warning: rooms are as small as {:.1} mm, and a pencil needs {SMALLEST_GOOD_ROOM} mm: \
             use larger paper, fewer rooms, or fewer mazes on a page",
            (room_size * 10.0).floor() / 10.0
        ));
    }
}

/// Writes a line on stderr. If that fails, the status is all that is left to tell.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "maze-print: {message}");
}

/// Nine digits of the clock, which are few enough to copy by hand.
fn clock_seed() -> i64 {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    (elapsed.as_micros() % 1_000_000_000) as i64
}
