//! The state folder, where the games played on a terminal are kept, each in a file of its own.

use super::{failure::Failure, game_file::GameFile};
use crate::puzzle::Game;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::{env, fs, io};

const EXTENSION: &str = "txt";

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

/// A file for one more game, which is not written yet. No other window will choose its name.
pub(super) fn new_file() -> io::Result<GameFile> {
    let folder = games_folder()?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
        .recursive(true)
        .create(&folder)
        .map_err(|error| io::Error::other(format!("{error}, on making the folder {folder:?}")))?;
    let name = format!("{:016x}.{EXTENSION}", RandomState::new().hash_one(()));
    Ok(GameFile::new(folder.join(name)))
}

/// The kept games, from the one that was played last. Each is read only when it is asked for.
pub(super) fn games() -> impl Iterator<Item = Result<(GameFile, Game), Failure>> {
    // A folder that cannot be listed has no games to offer.
    let entries = games_folder().and_then(fs::read_dir).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .filter(|(_, path)| path.extension().is_some_and(|extension| extension == EXTENSION))
        .collect();
    paths.sort();
    paths.into_iter().rev().filter_map(|(_, path)| {
        let mut file = GameFile::new(path);
        Some(file.load().transpose()?.map(|game| (file, game)))
    })
}
