//! The input: a file, or stdin.

use super::failure::Failure;
use super::STREAM;
use crate::board::{Board, Dialect, Fault, ReadError, MAX_BYTES};
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// Where a board is, and how to read it.
#[derive(Debug)]
pub(super) struct Input {
    pub path: PathBuf,
    pub dialect: Dialect,
}

impl Input {
    /// Reads a board of at most `max_side` rows and columns.
    pub fn read_up_to(&self, max_side: u16) -> Result<Board, Failure> {
        let text = self.open().map_err(ReadError);
        text.and_then(|text| Board::read_up_to(max_side, text, self.dialect)).map_err(|error| {
            let name = if self.is_stdin() { "stdin".into() } else { format!("{:?}", self.path) };
            Failure::Input { name, error }
        })
    }

    /// Whether the path stands for stdin.
    fn is_stdin(&self) -> bool {
        self.path.as_os_str() == STREAM
    }

    /// Opens the input, unless its length already puts it over the limit.
    fn open(&self) -> Result<Box<dyn Read>, Fault> {
        if self.is_stdin() {
            return Ok(Box::new(io::stdin()));
        }
        let file = File::open(&self.path).map_err(Fault::Unreadable)?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
            return Err(Fault::TooManyBytes);
        }
        Ok(Box::new(file))
    }
}
