//! The state folder, where the games played on a terminal are kept, each in a file of its own, and
//! the records.

use super::game_file::GameFile;
use crate::game::Game;
use espejos_core::deal::Recipe;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

const EXTENSION: &str = "txt";

/// After this long, no other window is taken to be waiting to see how a game ended.
const ARCHIVED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The program's folder in the system's usual place for state. A relative path is no such place.
fn folder() -> io::Result<PathBuf> {
    let (home, inside) =
        if cfg!(windows) { ("LOCALAPPDATA", "") } else { ("HOME", ".local/state") };
    let named_by = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let state = named_by("XDG_STATE_HOME").or_else(|| Some(named_by(home)?.join(inside)));
    let unnamed = || io::Error::other(format!("neither XDG_STATE_HOME nor {home} is set"));
    Ok(state.ok_or_else(unnamed)?.join("espejos"))
}

fn games_folder() -> io::Result<PathBuf> {
    Ok(folder()?.join("games"))
}

pub fn records_path() -> io::Result<PathBuf> {
    Ok(folder()?.join("records.txt"))
}

/// An empty file that is there while the player wants no clock.
fn hidden_clock_path() -> io::Result<PathBuf> {
    Ok(folder()?.join("clock-hidden"))
}

pub fn is_clock_hidden() -> bool {
    hidden_clock_path().is_ok_and(|path| path.exists())
}

pub fn set_clock_hidden(is_hidden: bool) -> io::Result<()> {
    let path = hidden_clock_path()?;
    if !is_hidden {
        return fs::remove_file(path);
    }
    make_folder_of(&path)?;
    fs::File::create_new(path).map(drop)
}

/// Whether no move has been made here yet, and no game has ended.
pub fn is_unused() -> bool {
    !records_path().is_ok_and(|path| path.exists())
        && !games().flatten().any(|(_, game)| game.has_moves())
}

/// Keeps other windows from looking for a board's game until this one has found or saved it.
#[cfg(unix)]
pub fn lock() -> Option<fs::File> {
    let games = games_folder().ok()?;
    make_folder_of(&games).ok()?;
    super::files::lock_folder_of(&games)
}

/// Makes the folder that `path` is in, for this user alone.
pub fn make_folder_of(path: &Path) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
        .recursive(true)
        .create(folder)
        .map_err(|error| io::Error::other(format!("{error}, on making the folder {folder:?}")))
}

/// A name for a file that no other window will choose.
pub fn random_name() -> String {
    format!("{:016x}.{EXTENSION}", RandomState::new().hash_one(()))
}

/// A file for one more game, which is not written yet.
pub fn new_file() -> io::Result<GameFile> {
    let path = games_folder()?.join(random_name());
    make_folder_of(&path)?;
    Ok(GameFile::new(path))
}

/// The kept games, from the one that was played last. Each is read only when it is asked for.
pub fn games() -> impl Iterator<Item = Result<(GameFile, Game), String>> {
    // A folder that cannot be listed has no games to offer.
    let entries = games_folder().and_then(fs::read_dir).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .filter(|(_, path)| path.extension().is_some_and(|extension| extension == EXTENSION))
        .collect();
    paths.sort();
    paths.into_iter().rev().filter_map(|(modified, path)| {
        let mut file = GameFile::new(path.clone());
        let game = file.load().transpose()?;
        let is_old = modified.elapsed().is_ok_and(|age| age > ARCHIVED_AFTER);
        if is_old && game.as_ref().is_ok_and(Game::has_ended) {
            // A file that cannot be moved is only read again the next time.
            let _ = archive(&path);
        }
        Some(game.map(|game| (file, game)))
    })
}

/// The games that the player can go back to, from the one that was played last. A board that was
/// only glanced at is left out, unless it is among the `recent` games that were shown last.
pub fn unfinished_games(recent: usize) -> impl Iterator<Item = (GameFile, Game)> {
    games().flatten().enumerate().filter_map(move |(index, (file, game))| {
        (game.is_under_way() || (index < recent && !game.has_ended())).then_some((file, game))
    })
}

/// The last game on the board of `new` that is unfinished. A daily board is played once, so there
/// a finished game will do too.
pub fn game_on_board_of(new: &Game) -> Option<(GameFile, Game)> {
    let is_daily = new.recipe.and_then(Recipe::day).is_some();
    games().flatten().find(|(_, game)| game.has_board_of(new) && (is_daily || !game.has_ended()))
}

/// Moves a finished game out of the way, so that years of them do not slow the menu down.
fn archive(path: &Path) -> io::Result<()> {
    let archived = games_folder()?.join("finished").join(path.file_name().unwrap_or_default());
    make_folder_of(&archived)?;
    fs::rename(path, archived)
}
