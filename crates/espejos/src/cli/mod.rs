//! The command line: picks a board and a front, and reports how the game ended.

mod board_source;
mod invocation;

use crate::front::painter::{self, Painter};
use crate::front::{pipe, raw_mode, terminal};
use crate::game::{Game, Verdict};
use crate::{deal, screen};
use board_source::BoardSource;
use invocation::Invocation;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

const LOTTERY_NOTE: &str =
    "your marks fit all 32 lasers too; espejos --fair would count that as a win";

/// Why a run ends with a message.
enum Failure {
    Usage(String),
    BoardFile(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// Runs the `espejos` command on `arguments`, which leave out the program's name. It takes over
/// the process's signals and its terminal's input, so it is for a `main` to call, once.
///
/// The status is 0 when the game ends, won or not; 1 for an I/O error; 2 for a bad option or board
/// file; and 128 plus the signal's number after Ctrl-C or another fatal signal.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let (status, message) =
        match Invocation::parse(arguments).map_err(Failure::Usage).and_then(perform) {
            Ok(status) => return ExitCode::from(status),
            Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS
            }
            Err(Failure::Io(error)) => (1, error.to_string()),
            Err(Failure::Usage(mistake)) => {
                (2, format!("{mistake}\nSee espejos --help for the options."))
            }
            Err(Failure::BoardFile(mistake)) => (2, mistake),
        };
    tell(&message);
    ExitCode::from(status)
}

fn perform(invocation: Invocation) -> Result<u8, Failure> {
    raw_mode::exit_on_signals_while_untouched()?;
    let text = match invocation {
        Invocation::Help => {
            format!(include_str!("help.txt"), max_unique = deal::MAX_UNIQUE_MIRRORS)
        }
        Invocation::Version => format!("espejos {}\n", env!("CARGO_PKG_VERSION")),
        Invocation::Deal(source) => source.board().map_err(Failure::BoardFile)?.to_string(),
        Invocation::Play(..) if io::stdin().is_terminal() && !io::stdout().is_terminal() => {
            return Err(Failure::Usage(
                "stdout is not a terminal: pipe the keys in too, or use --deal".into(),
            ));
        }
        Invocation::Play(source, options) => {
            let board = source.board().map_err(Failure::BoardFile)?;
            let mirrors = board.cells().count();
            if options.fair && mirrors > deal::MAX_MIRRORS {
                let most = deal::MAX_MIRRORS;
                return Err(Failure::BoardFile(format!(
                    "--fair judges up to {most} mirrors, and the board has {mirrors}"
                )));
            }
            let new_game =
                if matches!(source, BoardSource::Original) { Game::asking } else { Game::playing };
            return Ok(play(new_game(board, options))?);
        }
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(0)
}

/// Plays `game`, leaves its last screen on stdout, and gives the exit status.
fn play(mut game: Game) -> io::Result<u8> {
    if !io::stdin().is_terminal() {
        pipe::play(&mut game, io::stdin().lock())?;
    } else if let Some(signal) = terminal::play(&mut game)? {
        return Ok(raw_mode::status_for(signal));
    }
    let (screen, mut last_screen) = (screen::draw(&game), Vec::new());
    if io::stdout().is_terminal() {
        Painter::new().print(&screen, &mut last_screen)?;
    } else {
        painter::print_plain(&screen, &mut last_screen)?;
    }
    io::stdout().write_all(&last_screen)?;
    if game.verdict() == Some(Verdict::Equivalent { accepted: false }) {
        tell(LOTTERY_NOTE);
    }
    Ok(0)
}

/// Writes a line on stderr. If that fails, there is nowhere left to say so.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "espejos: {message}");
}
