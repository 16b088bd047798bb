//! From the bytes of a file to its text.

use crate::error::{Error, Spot};
use grid_core::Position;

/// The longest text. The largest maze needs nearly this much in box characters.
pub const MAX_BYTES: usize = 3 << 19;

/// The first bytes of PNG, JPEG, GIF and SVG files.
const PICTURES: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"<svg", b"<?xml"];

/// The text, with a line feed for every kind of line end, and without invisible marks.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    if PICTURES.iter().any(|start| bytes.starts_with(start)) {
        return Err(Spot(1, 1).error("this is a picture, and only text can be read as a maze"));
    }
    if bytes.len() > MAX_BYTES {
        return Err(Spot(1, 1).error("the text is longer than the limit of 1.5 MiB"));
    }
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
    for (line, signs) in (1..).zip(text.lines()) {
        if let Some(before) = signs.chars().position(|sign| matches!(sign, '\0' | '\u{fffd}')) {
            return Err(Spot(line, before + 1)
                .error("this is not UTF-8 text: if it is UTF-16, save it again as UTF-8"));
        }
    }
    // These are the byte-order mark, and the selector that follows some emoji.
    Ok(text.replace(['\u{feff}', '\u{fe0f}'], ""))
}

/// The text without a last line such as we write under a maze, and the ends that this line gives.
pub fn without_caption(text: &str) -> (&str, [Option<Position>; 2]) {
    let (maze, last) = text.trim_end().rsplit_once('\n').unwrap_or_default();
    let last = last.trim();
    let ends = last.strip_prefix("From ").and_then(|ends| ends.split_once(" to "));
    match ends.map(|(start, goal)| [start, goal].map(parse_position)) {
        Some(ends @ [Some(_), Some(_)]) => (maze, ends),
        _ if last.starts_with("Score ") && last.ends_with(", from S to E") => (maze, [None; 2]),
        _ => (text, [None; 2]),
    }
}

/// Reads a column and a row, written as `X,Y`.
pub fn parse_position(text: &str) -> Option<Position> {
    let (x, y) = text.split_once(',')?;
    Some(Position::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
}
