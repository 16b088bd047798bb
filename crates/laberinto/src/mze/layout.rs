//! Where everything is in a `.mze` file: `MAZE`, a byte of rows, a byte of columns, and a byte for
//! each room.

use byteorder::{BigEndian, ByteOrder};
use grid_core::{Grid, Sides, Size};

const MAGIC: u32 = u32::from_be_bytes(*b"MAZE");
pub(super) const ROWS_OFFSET: usize = 4;
pub(super) const COLUMNS_OFFSET: usize = 5;
pub(super) const HEADER_BYTES: usize = 6;

/// One byte more than the largest valid file, which is enough to refuse any longer input.
pub(crate) const READ_LIMIT: usize = HEADER_BYTES + 255 * 255 + 1;

/// The four bytes that a file starts with.
pub(super) fn magic() -> [u8; ROWS_OFFSET] {
    let mut bytes = [0; ROWS_OFFSET];
    BigEndian::write_u32(&mut bytes, MAGIC);
    bytes
}

/// The size that the header of `file` states, if the file is long enough to have a header.
pub(super) fn stated_size(file: &[u8]) -> Option<Size> {
    Some(Size::new((*file.get(COLUMNS_OFFSET)?).into(), (*file.get(ROWS_OFFSET)?).into()))
}

/// The length of the file of a maze of `size`.
pub(super) fn file_length(size: Size) -> usize {
    HEADER_BYTES + size.area()
}

/// The file that holds `walls` and `scores`, which have one size of at most 255 by 255.
pub(crate) fn encode(walls: &Grid<Sides>, scores: &Grid<u8>) -> Vec<u8> {
    let mut file = magic().to_vec();
    file.extend([walls.size().height as u8, walls.size().width as u8]);
    let rooms = scores.cells().iter().zip(walls.cells());
    file.extend(rooms.map(|(score, walls)| score << 4 | walls.bits()));
    file
}
