//! From text to a board, a chunk at a time, so that the text is never in memory whole.

use super::dialect::Dialect;
use super::fault::Fault;
use super::limits::{CHUNK_BYTES, MAX_BYTES, MAX_SIDE};
use super::parser::{is_separator, Parser};
use super::read_error::ReadError;
use super::Board;
use std::io::Read;
use std::str::FromStr;

/// What some editors put at the start of a UTF-8 file.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

impl Board {
    /// Reads a board. Line ends, blank lines, separators, quotes and case may be as people save
    /// them.
    ///
    /// # Errors
    ///
    /// At the first fault in the text or in `input`, without reading much past it.
    pub fn read(input: impl Read, dialect: Dialect) -> Result<Self, ReadError> {
        Self::read_up_to(MAX_SIDE, input, dialect)
    }

    /// Like [`Board::read`], for a board of at most `max_side` rows and columns.
    pub(crate) fn read_up_to(
        max_side: u16,
        input: impl Read,
        dialect: Dialect,
    ) -> Result<Self, ReadError> {
        feed_stream(Parser::new(dialect, max_side), input).map_err(ReadError)
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads a board as the assignment defines it.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text.as_bytes(), Dialect::Assignment)
    }
}

/// Feeds `input` to the parser, to its end or its first fault.
fn feed_stream(mut parser: Parser, input: impl Read) -> Result<Board, Fault> {
    let mut input = input.take(MAX_BYTES + 1);
    let mut text = Vec::with_capacity(CHUNK_BYTES);
    let mut more = read_chunk(&mut input, &mut text)?;
    if text.starts_with(BYTE_ORDER_MARK) {
        text.drain(..BYTE_ORDER_MARK.len());
    }
    while more {
        feed_whole_cells(&mut parser, &mut text)?;
        more = read_chunk(&mut input, &mut text)?;
    }
    if input.limit() == 0 {
        return Err(Fault::TooManyBytes);
    }
    parser.feed(&text)?;
    parser.finish()
}

/// Appends a chunk of `input` to `text`, and tells whether more may follow. A short chunk is the
/// last: to read on would make someone at a terminal press Ctrl-D twice.
fn read_chunk(input: impl Read, text: &mut Vec<u8>) -> Result<bool, Fault> {
    // The last two bytes of the previous chunk may be the start of a space.
    let unchecked = text.len().saturating_sub(2);
    let read = input.take(CHUNK_BYTES as u64).read_to_end(text).map_err(Fault::Unreadable)?;
    make_spaces_plain(text.get_mut(unchecked..).unwrap_or_default());
    Ok(read == CHUNK_BYTES)
}

/// Overwrites the no-break and other special spaces that come with pasted text with plain ones.
fn make_spaces_plain(text: &mut [u8]) {
    if text.is_ascii() {
        return;
    }
    for start in 0..text.len() {
        // In UTF-8: U+00A0; U+2000 to U+200A, and U+202F; U+3000.
        let length = match text.get(start..).unwrap_or_default() {
            [0xc2, 0xa0, ..] => 2,
            [0xe2, 0x80, 0x80..=0x8a | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] => 3,
            _ => continue,
        };
        text.get_mut(start..start + length).unwrap_or_default().fill(b' ');
    }
}

/// Feeds `text` to the parser, but for a last cell or CR that may go on in the next chunk.
fn feed_whole_cells(parser: &mut Parser, text: &mut Vec<u8>) -> Result<(), Fault> {
    let last_cell = match text.last() {
        Some(b'\r') => Some(1),
        _ => text.iter().rev().take(CHUNK_BYTES).position(|&byte| is_separator(byte)),
    };
    let Some(length) = last_cell else {
        // Only a number with many leading zeros fills a chunk. Anything else is a fault already.
        let may_go_on = text.len() < CHUNK_BYTES || text.last().is_some_and(u8::is_ascii_digit);
        return if may_go_on { Ok(()) } else { parser.feed(&std::mem::take(text)) };
    };
    let whole = text.len() - length;
    parser.feed(text.get(..whole).unwrap_or_default())?;
    text.drain(..whole);
    Ok(())
}
