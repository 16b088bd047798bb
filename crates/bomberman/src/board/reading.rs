//! Feeds a stream to the parser a chunk at a time, so that the text is never in memory whole.

use super::fault::Fault;
use super::limits::MAX_BYTES;
use super::parser::{is_separator, Parser};
use super::{Board, Dialect, CHUNK_BYTES};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// What some editors put at the start of a UTF-8 file.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// Opens a board file, unless its length already puts it over the limit.
pub(super) fn open_file(path: &Path) -> Result<File, Fault> {
    let file = File::open(path).map_err(Fault::Unreadable)?;
    if file.metadata().map_err(Fault::Unreadable)?.len() > MAX_BYTES {
        return Err(Fault::TooManyBytes);
    }
    Ok(file)
}

/// Reads `input` to its end or its first fault.
pub(super) fn read_stream(input: impl Read, dialect: Dialect) -> Result<Board, Fault> {
    let mut input = input.take(MAX_BYTES.saturating_add(1));
    let mut parser = Parser::new(dialect);
    let mut text = Vec::with_capacity(CHUNK_BYTES);
    let mut more = read_chunk(&mut input, &mut text)?;
    if let Some(rest) = text.strip_prefix(BYTE_ORDER_MARK) {
        text = rest.to_vec();
    }
    while more {
        if input.limit() == 0 {
            return Err(Fault::TooManyBytes);
        }
        feed_whole_cells(&mut parser, &mut text)?;
        more = read_chunk(&mut input, &mut text)?;
    }
    parser.feed(&text)?;
    parser.finish()
}

/// Appends a chunk of `input` to `text`, and tells whether there was any.
fn read_chunk(input: impl Read, text: &mut Vec<u8>) -> Result<bool, Fault> {
    let read = input.take(CHUNK_BYTES as u64).read_to_end(text).map_err(Fault::Unreadable)?;
    Ok(read > 0)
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
    let whole = text.len().saturating_sub(length);
    parser.feed(text.get(..whole).unwrap_or_default())?;
    let rest = text.get(whole..).unwrap_or_default().to_vec();
    text.clear();
    text.extend(rest);
    Ok(())
}
