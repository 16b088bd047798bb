//! The command line: picks a board and a game, and reports how the game ended.

mod arguments;
mod board_source;
mod failure;
mod invocation;
mod locale;

use crate::classic::{self, Options, Verdict};
use crate::front::{self, system, Mouse, Settings};
use espejos_core::deal::{self, Recipe};
use espejos_core::Language;
use espejos_puzzle::{self as puzzle, Session, SessionOptions};
use failure::Failure;
use invocation::{shown, Invocation, Task};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

const EQUIVALENT_MARKS_NOTE: &str =
    "your marks fit all 32 lasers too; espejos --fair would count that as a win";

/// Runs the `espejos` command on `arguments`, which leave out the program's name. It takes over
/// the process's signals and its terminal's input, so it is for a `main` to call, once.
///
/// The status is 0 when the game ends, won or not; 1 for an I/O error; 2 for a bad option, file or
/// terminal; and 128 plus the signal's number after Ctrl-C or another fatal signal.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let invocation = Invocation::parse(arguments).map_err(Failure::Usage);
    let status = match invocation.and_then(|invocation| perform(&invocation)) {
        Ok(status) => status,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(failure) => {
            tell(&failure.to_string());
            if matches!(failure, Failure::Io(_)) {
                1
            } else {
                2
            }
        }
    };
    ExitCode::from(status)
}

fn perform(invocation: &Invocation) -> Result<u8, Failure> {
    system::exit_on_signals()?;
    let print = |text: &str| io::stdout().write_all(shown(text, invocation.ascii).as_bytes());
    match invocation.task {
        Task::Help => print(include_str!("help.txt"))?,
        Task::Version => print(&format!("espejos {}\n", env!("CARGO_PKG_VERSION")))?,
        Task::Deal => print(&invocation.board()?.to_string())?,
        Task::Explain => {
            print(&puzzle::explanation(&invocation.board()?, invocation.language))?;
            if let Some(recipe) = recipe_to_report(invocation) {
                tell_options(&format!("--game {recipe}"), invocation.language);
            }
        }
        Task::Records => print(&puzzle::records_report(invocation.language)?)?,
        Task::Puzzle { ref save, lesson } => {
            return play_puzzle(invocation, save.as_deref(), lesson)
        }
        Task::Classic(options) => return play_classic(invocation, options),
    }
    Ok(0)
}

fn play_classic(invocation: &Invocation, options: Options) -> Result<u8, Failure> {
    check_terminal()?;
    let board = invocation.board()?;
    let (mirrors, most) = (board.cells().count(), deal::MAX_MIRRORS);
    if options.fair && mirrors > most {
        let cause = format!("--fair judges up to {most} mirrors, and the board has {mirrors}");
        return Err(Failure::Refused(cause));
    }
    let new_game =
        if invocation.picks_board { classic::Game::playing } else { classic::Game::asking };
    let mut game = new_game(board, options);
    let mouse = if options.assist { Mouse::Clicks } else { Mouse::Off };
    let status =
        front::play(&mut game, Settings { ascii: invocation.ascii, mouse, centred: false })?;
    if status == 0 && game.verdict() == Some(Verdict::Equivalent { accepted: false }) {
        tell(EQUIVALENT_MARKS_NOTE);
    }
    let recipe = recipe_to_report(invocation);
    if let Some(recipe) = recipe.filter(|_| invocation.has_options && game.is_played_on(&board)) {
        tell_options(&recipe.options(), Language::English);
    }
    Ok(status)
}

fn play_puzzle(invocation: &Invocation, save: Option<&Path>, lesson: bool) -> Result<u8, Failure> {
    check_terminal()?;
    let options = SessionOptions {
        save,
        recipe: invocation.source.recipe(),
        picks_deal: invocation.picks_deal,
        picks_board: invocation.picks_board,
        language: invocation.language,
        ascii: invocation.ascii,
        lesson,
    };
    let mut session = Session::open(options, || invocation.board())?;
    // A file that cannot be written is found out now, before there is any work to lose.
    if let (Some(path), Some(cause)) = (save, session.save_failure()) {
        return Err(not_saved(path, cause));
    }
    let settings = Settings { ascii: invocation.ascii, mouse: Mouse::Drags, centred: true };
    let status = front::play(&mut session, settings)?;
    session.remarks.iter().for_each(|remark| tell(remark));
    let is_unknown_to_player = |&recipe: &Recipe| Some(recipe) != invocation.named_game;
    if let Some(recipe) = session.recipe().filter(is_unknown_to_player) {
        tell_options(&format!("--puzzle --game {recipe}"), invocation.language);
    }
    match (save, session.save_failure()) {
        (Some(path), Some(cause)) => return Err(not_saved(path, cause)),
        // The player did not ask for the state folder, so the run has not failed.
        (None, Some(cause)) => tell(&format!("the game could not be saved: {cause}")),
        (_, None) => {}
    }
    Ok(status)
}

fn not_saved(path: &Path, cause: &str) -> Failure {
    io::Error::other(format!("{path:?}: the game could not be saved: {cause}")).into()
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

/// The recipe of the board, if the player did not choose its seed and so has to be told it.
fn recipe_to_report(invocation: &Invocation) -> Option<Recipe> {
    invocation.source.recipe().filter(|recipe| Some(recipe.seed) != invocation.given_seed)
}

fn tell_options(options: &str, language: Language) {
    let advice = language.pick("to get this board again, use", "para repetir este tablero, usa");
    tell(&format!("{advice} {options}"));
}

/// Writes a line on stderr. If that fails, there is nowhere left to say so.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "espejos: {message}");
}
