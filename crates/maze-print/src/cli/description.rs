//! What is asked for, whether by options or by a book file.

use super::failure::Failure;
use super::options::{Keys, MAX_MAZES};
use super::origin::Origin;
use std::path::PathBuf;

pub struct Description {
    /// The keys of the whole book.
    pub top: Table,
    /// There is at least one, and each has the defaults from the top.
    pub sections: Vec<Table>,
}

#[derive(Clone)]
pub struct Table {
    pub keys: Keys,
    pub origin: Origin,
    /// What its mazes add to the seed, to differ from those of the other sections.
    pub seed_offset: i64,
}

impl Description {
    /// The options alone are a book of one section.
    pub fn of_options(keys: Keys) -> Self {
        let top = Table { keys, origin: Origin::default(), seed_offset: 0 };
        Self { sections: vec![top.clone()], top }
    }

    /// Checks that it asks for no more new mazes than a book may have.
    pub fn check_count(&self) -> Result<(), Failure> {
        let mut count = 0;
        for Table { keys, origin, .. } in &self.sections {
            count += keys.count();
            if count > MAX_MAZES.into() {
                let cause = format!("this makes {count} mazes, and a book has at most {MAX_MAZES}");
                return Err(origin.locate(Failure::option(&["count"], cause)));
            }
        }
        Ok(())
    }

    /// Every path that may be read for it.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.top.origin.file.clone());
        for Table { keys, origin, .. } in &self.sections {
            let named = [
                ("font", keys.book.font.as_slice()),
                ("shape", &keys.new_mazes.shape),
                ("start", &keys.ends.start),
                ("goal", &keys.ends.goal),
            ];
            for (key, list) in named {
                paths.extend(list.iter().map(|path| origin.path(key, path)));
            }
        }
        paths
    }
}
