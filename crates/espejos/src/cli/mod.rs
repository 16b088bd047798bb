//! The command line: picks a board and a game, and reports how the game ended.

mod arguments;
mod board_source;
mod failure;
mod files;
mod invocation;
mod sitting;

use crate::classic::{self, Options, Verdict};
use crate::front::{self, system, Settings};
use crate::play::Playable;
use crate::recipe::Recipe;
use crate::screen::to_ascii;
use crate::words::Phrase;
use crate::{deal, puzzle, Board};
use failure::Failure;
use invocation::{Invocation, Task};
use sitting::Sitting;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

const LOTTERY_NOTE: &str =
    "your marks fit all 32 lasers too; espejos --fair would count that as a win";

/// Runs the `espejos` command on `arguments`, which leave out the program's name. It takes over
/// the process's signals and its terminal's input, so it is for a `main` to call, once.
///
/// The status is 0 when the game ends, won or not; 1 for an I/O error; 2 for a bad option, file or
/// terminal; and 128 plus the signal's number after Ctrl-C or another fatal signal.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let invocation = Invocation::parse(arguments).map_err(Failure::Usage);
    let (status, message) = match invocation.and_then(|invocation| perform(&invocation)) {
        Ok(status) => return ExitCode::from(status),
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS
        }
        Err(Failure::Io(error)) => (1, error.to_string()),
        Err(Failure::Usage(mistake)) => {
            (2, format!("{mistake}\nSee espejos --help for the options."))
        }
        Err(Failure::Refused(mistake)) => (2, mistake),
    };
    tell(&message);
    ExitCode::from(status)
}

fn perform(invocation: &Invocation) -> Result<u8, Failure> {
    system::exit_on_signals()?;
    let print = |text: &str| io::stdout().write_all(shown(text, invocation).as_bytes());
    match invocation.task {
        Task::Help => print(include_str!("help.txt"))?,
        Task::Version => print(&format!("espejos {}\n", env!("CARGO_PKG_VERSION")))?,
        Task::Deal => print(&board(invocation)?.to_string())?,
        Task::Explain => {
            print(&puzzle::explanation(&board(invocation)?, invocation.language))?;
            tell_seed(invocation.source.recipe(), invocation);
        }
        Task::Puzzle { ref save } => return play_puzzle(invocation, save.as_deref()),
        Task::Classic { options, asks } => return play_classic(invocation, options, asks),
    }
    Ok(0)
}

fn play_classic(invocation: &Invocation, options: Options, asks: bool) -> Result<u8, Failure> {
    check_terminal()?;
    let board = board(invocation)?;
    let (mirrors, most) = (board.cells().count(), deal::MAX_MIRRORS);
    if options.fair && mirrors > most {
        let cause = format!("--fair judges up to {most} mirrors, and the board has {mirrors}");
        return Err(Failure::Refused(cause));
    }
    let new_game = if asks { classic::Game::asking } else { classic::Game::playing };
    let mut game = new_game(board, options);
    let status = front::play(&mut game, settings(invocation, options.assist))?;
    if status == 0 && game.verdict() == Some(Verdict::Equivalent { accepted: false }) {
        tell(LOTTERY_NOTE);
    }
    if !invocation.is_original && game.is_played_on(&board) {
        tell_seed(invocation.source.recipe(), invocation);
    }
    Ok(status)
}

fn play_puzzle(invocation: &Invocation, save: Option<&Path>) -> Result<u8, Failure> {
    check_terminal()?;
    let game = match save.map(sitting::load).transpose()?.flatten() {
        Some(saved) => saved,
        None => puzzle::Game::new(board(invocation)?, invocation.source.recipe()),
    };
    // New games are dealt as the options say, or else as the first one was.
    let next = invocation.source.recipe().filter(|_| invocation.picks_deal).or(game.recipe);
    let mut sitting = Sitting::new(game, next, invocation.language, save.map(Path::to_owned));
    let check_saved =
        |sitting: &Sitting| sitting.save_failure().map_or(Ok(()), |why| Err(io::Error::other(why)));
    // A file that cannot be written is found out now, before there is any work to lose.
    sitting.settle();
    check_saved(&sitting)?;
    let status = front::play(&mut sitting, settings(invocation, true))?;
    tell_seed(sitting.recipe(), invocation);
    check_saved(&sitting)?;
    Ok(status)
}

/// Keys that are typed need a terminal that can show their effect.
fn check_terminal() -> Result<(), Failure> {
    if !io::stdin().is_terminal() {
        Ok(())
    } else if !io::stdout().is_terminal() {
        Err(Failure::Usage("stdout is not a terminal: pipe the keys in too, or use --deal".into()))
    } else if !system::understands_escapes() {
        let cause = "this terminal is too plain for a full screen (as with TERM=dumb): \
            use another, or pipe the keys in";
        Err(Failure::Refused(cause.into()))
    } else {
        Ok(())
    }
}

const fn settings(invocation: &Invocation, mouse: bool) -> Settings {
    Settings { ascii: invocation.ascii, mouse, language: invocation.language }
}

fn board(invocation: &Invocation) -> Result<Board, Failure> {
    invocation.source.board(&shown(&invocation.language.say(Phrase::Dealing), invocation))
}

/// `text` in the characters that the options allow.
fn shown(text: &str, invocation: &Invocation) -> String {
    if invocation.ascii {
        text.chars().map(to_ascii).collect()
    } else {
        text.into()
    }
}

/// Says how to deal the board again, unless the player chose its seed.
fn tell_seed(recipe: Option<Recipe>, invocation: &Invocation) {
    if let Some(recipe) = recipe.filter(|recipe| Some(recipe.seed) != invocation.given_seed) {
        tell(&format!("to get this board again, use {}", recipe.options()));
    }
}

/// Writes a line on stderr. If that fails, there is nowhere left to say so.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "espejos: {message}");
}
