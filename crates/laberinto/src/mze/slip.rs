//! The mistakes that spoil a whole file at once, and the words for each.

use std::fmt;

/// A mistake in the way that a maze was written to its file, and not in the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The header gives the columns before the rows.
    Exchanged,
    /// Each room's byte has the walls in its high half, and the score in its low half.
    SwappedHalves,
    /// The wall bits run South, West, North, East from bit 0.
    ReversedWalls,
    /// The rooms are written column by column.
    ByColumns,
    /// One of the last two. In a square maze they give the same files.
    ReversedWallsOrByColumns,
    /// A line end, LF or CRLF, follows the last room.
    FinalNewline,
    /// Each byte 0A became 0D 0A.
    Crlf,
    /// The bytes were taken for characters, and written as UTF-8.
    Utf8,
    /// The bytes were taken for characters, and written as UTF-16.
    Utf16,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Exchanged => {
                "rows and columns are exchanged: the number of rows must come first, and then \
                 the number of columns"
            }
            Self::SwappedHalves => {
                "the score and the walls are in each other's halves of the byte: write \
                 score << 4 | walls"
            }
            Self::ReversedWalls => {
                "the wall bits are in reverse order: East must be 1, North 2, West 4 and South 8"
            }
            Self::ByColumns => "the rooms are written column by column: write them row by row",
            Self::ReversedWallsOrByColumns => {
                "either the wall bits are in reverse order, or the rooms are written column by \
                 column: East must be 1, North 2, West 4 and South 8, and the rooms go row by row"
            }
            Self::FinalNewline => {
                "a final newline follows the last room: end the file with that room's byte, and do \
                 not write it with println"
            }
            Self::Crlf => {
                "line ends were turned to CRLF, so each byte 0A became 0D 0A: write and copy the \
                 file in binary mode, and mark it as binary in Git"
            }
            Self::Utf8 => {
                "the bytes were written as UTF-8 text, so each byte above 7F became several: write \
                 bytes and not characters, as with System.out.write or sys.stdout.buffer.write"
            }
            Self::Utf16 => {
                "the bytes were written as UTF-16 text, as Windows PowerShell's > does: redirect in \
                 cmd, as in cmd /c \"laberinto -g -w 9 -h 9 > maze.mze\", or use PowerShell 7.4 or \
                 later"
            }
        })
    }
}
