//! What is asked for, whether by options or by a book file.

use super::options::Keys;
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

    /// Every path that may be read for it.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.top.origin.file.clone());
        for Table { keys, origin, .. } in &self.sections {
            let named = [
                ("font", &keys.book.font),
                ("shape", &keys.new_mazes.shape),
                ("start", &keys.ends.start),
                ("goal", &keys.ends.goal),
            ];
            paths.extend(
                named.iter().filter_map(|(key, path)| Some(origin.path(key, path.as_ref()?))),
            );
        }
        paths
    }
}
