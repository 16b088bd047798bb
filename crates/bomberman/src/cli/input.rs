//! The input file.

use super::failure::Failure;
use crate::board::{Board, Dialect, Fault, ReadError, MAX_BYTES};
use std::fs::File;
use std::path::PathBuf;

/// A board's file, and how to read it.
#[derive(Debug)]
pub(super) struct Input {
    pub path: PathBuf,
    pub dialect: Dialect,
}

impl Input {
    /// Reads a board of at most `max_side` rows and columns.
    pub fn read_up_to(&self, max_side: u16) -> Result<Board, Failure> {
        let file = self.open().map_err(ReadError);
        file.and_then(|file| Board::read_up_to(max_side, file, self.dialect))
            .map_err(|error| Failure::Input(self.path.clone(), error))
    }

    /// Opens the file, unless its length already puts it over the limit.
    fn open(&self) -> Result<File, Fault> {
        let file = File::open(&self.path).map_err(Fault::Unreadable)?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
            return Err(Fault::TooManyBytes);
        }
        Ok(file)
    }
}
