//! The file of one saved game, which other windows may have open too.
//!
//! A window remembers what it last saw in the file, and writes only over that. So it never writes
//! over a move that it has not seen. Nothing is held between moves, so a window that is stopped or
//! killed is in nobody's way.

use super::files;
use crate::{game::Game, saved::differ_only_in_time};
use espejos_core::text_file;
use std::io;
use std::path::PathBuf;

/// Room for over a million moves.
const MAX_KIB: usize = 16 << 10;

pub struct GameFile {
    path: PathBuf,
    /// The text that this window last read or wrote.
    seen: Option<String>,
    has_written: bool,
}

impl GameFile {
    pub const fn new(path: PathBuf) -> Self {
        Self { path, seen: None, has_written: false }
    }

    /// The game in the file, unless there is no file or this window has seen its text already.
    pub fn load(&mut self) -> Result<Option<Game>, String> {
        let text = self.read().map_err(|error| text_file::fault(&self.path, error))?;
        let Some(text) = text.filter(|text| !self.has_seen(text)) else { return Ok(None) };
        let game = text.parse().map_err(|error| text_file::fault(&self.path, error))?;
        self.seen = Some(text);
        Ok(Some(game))
    }

    /// Writes `game` if it has changed. The first call always writes, which finds out whether that is
    /// possible, and makes this the game that was played last.
    pub fn save(&mut self, game: &Game) -> io::Result<()> {
        let text = game.to_string();
        if self.has_written && self.has_seen(&text) {
            return Ok(());
        }
        if text.len() > MAX_KIB << 10 {
            return Err(io::Error::other(format!("it is over the limit of {MAX_KIB} KiB")));
        }
        #[cfg(unix)]
        let _lock = files::lock_folder_of(&self.path);
        let has_no_new_move =
            |text: &str| self.seen.as_ref().is_some_and(|seen| differ_only_in_time(text, seen));
        if self.read()?.is_none_or(|stored| has_no_new_move(&stored)) {
            replace_file::write_by_rename(&self.path, &text)?;
            (self.seen, self.has_written) = (Some(text), true);
        } else if !has_no_new_move(&text) {
            return Err(io::Error::other("another window has changed its file"));
        }
        Ok(())
    }

    fn has_seen(&self, text: &str) -> bool {
        self.seen.as_deref() == Some(text)
    }

    fn read(&self) -> io::Result<Option<String>> {
        files::read_plain_file(&self.path, MAX_KIB)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{fs, time::Duration};

    #[test]
    fn a_window_writes_over_a_new_time_but_never_over_a_move_that_it_has_not_seen() {
        let text = |moves: &str| {
            let board = format!("/.......{}", " ........".repeat(7));
            format!("espejos saved game 1\nboard {board}\nseconds 0\nhints 0\n{moves}end\n")
        };
        let game = |moves| text(moves).parse::<Game>().unwrap();
        let mut idle = game("");
        idle.spend(Duration::from_secs(9));

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let [mut first, mut second] = [(); 2].map(|()| GameFile::new(path.clone()));
        first.save(&game("")).unwrap();
        assert_eq!(second.load().ok(), Some(Some(game(""))));
        second.save(&idle).unwrap();
        first.save(&game("move 2,2=|\n")).unwrap();

        second.save(&game("")).unwrap();
        assert!(second.save(&game("move 3,3=-\n")).is_err());
        assert_eq!(fs::read_to_string(path).unwrap(), text("move 2,2=|\n"));
    }
}
