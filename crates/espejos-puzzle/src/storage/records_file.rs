//! The file of the records, which every window adds to.

use super::{files, state_folder};
use crate::game::Game;
use crate::records::{Ending, Fault, Reading, Records};
use espejos_core::deal::Date;
use espejos_core::text_file;
use std::path::Path;
use std::{fs, io};

/// Room for a quarter of a million games.
const MAX_KIB: usize = 16 << 10;

/// The records, once a game has been added.
pub struct Added {
    pub records: Records,
    /// How the board's earlier game ended, if it had one. The new game is then left out.
    pub repeat: Option<Ending>,
    /// What was wrong with the old file and where it is now, if it was damaged.
    pub set_aside: Option<String>,
}

/// The records, which must be whole. The file is only read.
pub fn read() -> Result<Records, String> {
    let path = state_folder::records_path().map_err(|error| error.to_string())?;
    let Reading { records, fault } =
        reading(&path).map_err(|error| text_file::fault(&path, error))?;
    match fault {
        None => Ok(records),
        Some(Fault::Damage(cause)) => {
            let advice = "mend it, or the next game that ends will set it aside";
            Err(text_file::fault(&path, format!("{cause}; {advice}")))
        }
        Some(fault) => Err(text_file::fault(&path, fault)),
    }
}

/// Adds `game`, which has ended, to what the file holds at this instant.
pub fn add(game: &Game, today: Date) -> io::Result<Added> {
    let path = state_folder::records_path()?;
    add_to(&path, game, today).map_err(|error| io::Error::other(format!("{path:?}: {error}")))
}

fn add_to(path: &Path, game: &Game, today: Date) -> io::Result<Added> {
    state_folder::make_folder_of(path)?;
    #[cfg(unix)]
    let _lock = files::lock_folder_of(path);
    let Reading { mut records, fault } = reading(path)?;
    let set_aside = match fault {
        None => None,
        Some(Fault::Damage(cause)) => {
            let aside =
                path.with_file_name(format!("damaged-records-{}", state_folder::random_name()));
            fs::rename(path, &aside)?;
            Some(format!("the records were damaged ({cause}); that file is now {aside:?}"))
        }
        Some(fault) => return Err(io::Error::other(fault.to_string())),
    };
    let repeat = records.earlier_ending(game);
    if repeat.is_none() {
        records.add(game, today);
    }
    replace_file::write_by_rename(path, records.to_string())?;
    Ok(Added { records, repeat, set_aside })
}

fn reading(path: &Path) -> io::Result<Reading> {
    match files::read_plain_file(path, MAX_KIB) {
        Ok(text) => Ok(text.as_deref().map(Reading::of).unwrap_or_default()),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Reading { fault: Some(Fault::Damage(error.to_string())), ..Reading::default() })
        }
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use espejos_core::rules::Board;

    fn add_one(path: &Path) -> io::Result<Added> {
        add_to(path, &Game::new(Board::debug(), None), Date::default())
    }

    fn games_in(path: &Path) -> usize {
        fs::read_to_string(path).unwrap().matches("solved").count()
    }

    #[test]
    #[cfg(unix)]
    fn windows_that_add_at_once_lose_no_game() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.txt");
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| add_one(&path).unwrap());
            }
        });
        assert_eq!(games_in(&path), 6);
    }

    #[test]
    fn each_damaged_file_is_set_aside_whole_and_its_good_lines_go_on() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.txt");
        let cut_short = b"espejos records 1\nsolved 2026-01-01 easy-5-1 seconds 9 hints 0\nsolv";
        let damaged = [(&b""[..], 1), (b"\xff\xfe", 1), (cut_short, 2)];
        for (bytes, games) in damaged {
            fs::write(&path, bytes).unwrap();
            assert!(add_one(&path).unwrap().set_aside.is_some());
            assert_eq!(games_in(&path), games);
        }
        let kept =
            fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        let kept = Vec::from_iter(kept);
        assert!(damaged.iter().all(|(bytes, _)| kept.contains(&bytes.to_vec())));
    }

    #[test]
    fn the_records_of_a_later_release_are_left_as_they_are() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("records.txt");
        fs::write(&path, "espejos records 2\n").unwrap();
        assert!(add_one(&path).is_err());
        assert_eq!(fs::read_to_string(path).unwrap(), "espejos records 2\n");
    }
}
