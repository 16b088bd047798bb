//! Where the keys of a section were written, so that a message can name the line.

use super::failure::Failure;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The default is the command line, which has no lines.
#[derive(Clone, Default)]
pub struct Origin {
    pub file: Option<PathBuf>,
    /// The line of its `[[section]]`.
    pub header: Option<usize>,
    pub lines: BTreeMap<String, usize>,
}

impl Origin {
    /// The file that `key` names. In a book file, a path starts from that file's folder.
    pub fn path(&self, key: &str, path: &Path) -> PathBuf {
        let file = self.file.as_ref().filter(|_| self.lines.contains_key(key));
        file.and_then(|file| file.parent()).map_or(path.into(), |folder| folder.join(path))
    }

    /// `message`, after the place of `key`.
    pub fn at_key(&self, key: &str, message: &str) -> String {
        match (&self.file, self.lines.get(key).or(self.header.as_ref())) {
            (Some(file), Some(line)) => format!("{file:?}, line {line}: {message}"),
            (Some(file), None) => format!("{file:?}: {message}"),
            (None, _) => message.into(),
        }
    }

    /// `failure` as a fault of `key`. In a book file, every fault is one of a file.
    pub fn blame(&self, key: &str, failure: Failure) -> Failure {
        match self.file {
            Some(_) => Failure::unnamed_file(self.at_key(key, &failure.message)),
            None => failure,
        }
    }

    /// `failure` as a fault of the first of its own keys that the file has.
    pub fn locate(&self, failure: Failure) -> Failure {
        let key = failure.keys.iter().find(|&&key| self.lines.contains_key(key));
        self.blame(key.copied().unwrap_or_default(), failure)
    }
}
