//! The `.mze` format: `MAZE`, a byte of rows, a byte of columns, and a byte for each room.

mod decode;
mod fault;
mod invalid_maze;

pub use invalid_maze::InvalidMaze;

use crate::Maze;
use byteorder::{BigEndian, ByteOrder};
use grid_core::{Position, Size};

const MAGIC: u32 = u32::from_be_bytes(*b"MAZE");
const ROWS_OFFSET: usize = 4;
const COLUMNS_OFFSET: usize = 5;
const HEADER_BYTES: usize = 6;

/// The length of the largest valid file. One byte more is enough to refuse any longer input.
pub(crate) const MAX_BYTES: usize = HEADER_BYTES + 255 * 255;

impl Maze {
    /// Reads a `.mze` file.
    ///
    /// # Errors
    ///
    /// If it breaks any rule of the format, or has no route from its entrance to its exit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidMaze> {
        decode::decode(bytes).map_err(|invalid| {
            let mut exchanged = bytes[..bytes.len().min(MAX_BYTES + 1)].to_vec();
            if exchanged.len() >= HEADER_BYTES {
                exchanged.swap(ROWS_OFFSET, COLUMNS_OFFSET);
            }
            invalid.valid_if_exchanged(decode::decode(&exchanged).is_ok())
        })
    }

    /// The `.mze` file of this maze.
    pub fn to_bytes(&self) -> Vec<u8> {
        let size = self.size();
        let mut bytes = vec![0; HEADER_BYTES];
        BigEndian::write_u32(&mut bytes, MAGIC);
        bytes[ROWS_OFFSET] = size.height as u8;
        bytes[COLUMNS_OFFSET] = size.width as u8;
        let rooms = self.scores().cells().iter().zip(self.walls().cells());
        bytes.extend(rooms.map(|(score, walls)| score << 4 | walls.bits()));
        bytes
    }
}

/// Where the byte of a room is in the file.
fn offset_of(room: Position, size: Size) -> usize {
    HEADER_BYTES + usize::from(room.y) * usize::from(size.width) + usize::from(room.x)
}
