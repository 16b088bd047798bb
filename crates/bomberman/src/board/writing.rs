//! From a board to its text.

use super::limits::CHUNK_BYTES;
use super::Board;
use std::fmt;
use std::io::{self, Write};

impl Board {
    /// Writes the board with one space between cells and a line feed after every row.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write(&self, mut output: impl Write) -> io::Result<()> {
        let mut text = Vec::new();
        let mut indexes = 0..self.size().area();
        for row in self.packed.rows() {
            for (packed, index) in row.iter().zip(&mut indexes) {
                match packed.lone_letter() {
                    Some(letter) => text.extend([letter, b' ']),
                    None => {
                        packed.unpack(index, &self.long_ranges).spell(&mut text);
                        text.push(b' ');
                    }
                }
            }
            text.pop();
            text.push(b'\n');
            if text.len() >= CHUNK_BYTES {
                output.write_all(&text)?;
                text.clear();
            }
        }
        output.write_all(&text)?;
        output.flush()
    }
}

impl fmt::Display for Board {
    /// Writes the same text as [`Board::write`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write(&mut text).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}
