//! Looks for the slips behind an invalid file, so that they are named in place of the hundreds of
//! faults that follow from them.
//!
//! A slip of a text tool changes the file's length. So each is undone, alone and with the others,
//! and a reading counts if it gives the file the length that its header states. A slip in the
//! layout keeps the length, and counts only if putting it right leaves no fault.

use super::layout::{self, COLUMNS_OFFSET, HEADER_BYTES, READ_LIMIT, ROWS_OFFSET};
use super::{decode::decode, Fault, InvalidMaze, Slip};
use grid_core::{Position, Size};

/// The file as it would be without some slips.
#[derive(Clone)]
struct Reading {
    bytes: Vec<u8>,
    undone: Vec<Slip>,
}

/// What is wrong with `file`, given what is wrong with it `as_it_stands`.
pub(super) fn diagnose(file: &[u8], as_it_stands: InvalidMaze) -> InvalidMaze {
    if is_utf16(file) {
        return InvalidMaze::unreadable(vec![locate(Slip::Utf16, file)]);
    }
    let explanations = readings(file).into_iter().filter_map(|reading| judge(reading, file));
    match explanations.min_by_key(|explanation| explanation.faults().len()) {
        Some(simplest) => simplest,
        None if is_spoilt_utf8(file) => InvalidMaze::unreadable(vec![locate(Slip::Utf8, file)]),
        None => as_it_stands,
    }
}

/// The file itself, and the file with each combination of slips undone.
fn readings(file: &[u8]) -> Vec<Reading> {
    let mut readings = vec![Reading { bytes: file.to_vec(), undone: Vec::new() }];
    // Of a CRLF after the largest maze, only the CR has been read.
    let cut_crlf = Some(&b"\r"[..]).filter(|_| file.len() == READ_LIMIT);
    for newline in [&b"\n"[..], b"\r\n"].into_iter().chain(cut_crlf) {
        if let Some(bytes) = file.strip_suffix(newline) {
            readings.push(Reading { bytes: bytes.to_vec(), undone: vec![Slip::FinalNewline] });
        }
    }
    type Undo = fn(&[u8]) -> Option<Vec<u8>>;
    for (slip, undo) in [(Slip::Crlf, undo_crlf as Undo), (Slip::Utf8, undo_utf8)] {
        for reading in readings.clone() {
            if let Some(bytes) = undo(&reading.bytes).filter(|bytes| *bytes != reading.bytes) {
                readings.push(Reading { bytes, undone: [&[slip], &reading.undone[..]].concat() });
            }
        }
    }
    readings
}

/// The slips of `reading` and the faults that it still has, if it explains the length of `file`.
fn judge(mut reading: Reading, file: &[u8]) -> Option<InvalidMaze> {
    let size = layout::stated_size(&reading.bytes)?;
    let stated_length = layout::file_length(size);
    // The end of a swollen file may not have been read. Its beginning must then be faultless.
    let is_beginning = file.len() == READ_LIMIT && reading.bytes.len() < stated_length;
    if reading.bytes.len() != stated_length && !is_beginning {
        return None;
    }
    let examine = |bytes: &[u8]| {
        let mut rest = decode(bytes).err().unwrap_or_else(|| InvalidMaze::of(bytes, Vec::new()));
        rest.retain(|fault| !matches!(fault, Fault::MissingRooms { .. }));
        rest
    };
    let mut rest = examine(&reading.bytes);
    if !rest.faults().is_empty() {
        let mut mended = other_layouts(&reading.bytes, size)
            .into_iter()
            .map(|(slip, bytes)| (slip, examine(&bytes)));
        if let Some((slip, faultless)) = mended.find(|(_, rest)| rest.faults().is_empty()) {
            let before_newline = reading.undone.partition_point(|&slip| slip != Slip::FinalNewline);
            reading.undone.insert(before_newline, slip);
            rest = faultless;
        } else if is_beginning {
            return None;
        }
    }
    Some(rest.after(reading.undone.into_iter().map(|slip| locate(slip, file))))
}

/// Each slip in the layout, with the `file` of a maze of `size` as it would be without it.
fn other_layouts(file: &[u8], size: Size) -> Vec<(Slip, Vec<u8>)> {
    let (header, rooms) = file.split_at(HEADER_BYTES);
    let mut exchanged = file.to_vec();
    exchanged.swap(ROWS_OFFSET, COLUMNS_OFFSET);
    let swapped = rooms.iter().map(|room| room.rotate_left(4));
    let reversed = rooms.iter().map(|room| room & 0xf0 | room.reverse_bits() >> 4);
    let index =
        |room: Position| usize::from(room.x) * usize::from(size.height) + usize::from(room.y);
    let by_rows = size.positions().map_while(|room| rooms.get(index(room)).copied());
    let is_square = size.width == size.height;
    let reversal = if is_square { Slip::ReversedWallsOrByColumns } else { Slip::ReversedWalls };
    let mut layouts = vec![(Slip::Exchanged, exchanged)];
    layouts.push((Slip::SwappedHalves, [header, &Vec::from_iter(swapped)].concat()));
    layouts.push((reversal, [header, &Vec::from_iter(reversed)].concat()));
    layouts.push((Slip::ByColumns, [header, &Vec::from_iter(by_rows)].concat()));
    // Of a file that was not read to its end, too few rooms may be left to judge.
    layouts.retain(|(_, bytes)| bytes.len() == file.len());
    layouts
}

/// The `slip` as a fault, with the first byte of `file` that shows it.
fn locate(slip: Slip, file: &[u8]) -> Fault {
    let offset = match slip {
        Slip::Exchanged => Some(ROWS_OFFSET),
        Slip::FinalNewline => Some(file.len() - if file.ends_with(b"\r\n") { 2 } else { 1 }),
        Slip::Crlf => file.windows(2).position(|pair| pair == b"\r\n"),
        Slip::Utf8 => file.iter().position(|byte| !byte.is_ascii()),
        Slip::Utf16 => None,
        _ => Some(HEADER_BYTES),
    };
    Fault::Slip { slip, offset: offset.unwrap_or(0) }
}

fn undo_crlf(file: &[u8]) -> Option<Vec<u8>> {
    let is_added = |index: usize| file[index..].starts_with(b"\r\n");
    Some((0..file.len()).filter(|&index| !is_added(index)).map(|index| file[index]).collect())
}

/// The bytes that were taken for characters. A byte became the character with its number or, if it
/// was a negative byte of Java's, that number plus FF00.
fn undo_utf8(file: &[u8]) -> Option<Vec<u8>> {
    let byte_of = |character: char| match u32::from(character) {
        number @ (0..=0xff | 0xff80..=0xffff) if character != char::REPLACEMENT_CHARACTER => {
            Some(number as u8)
        }
        _ => None,
    };
    maze_text(file)?.chars().map(byte_of).collect()
}

/// Whether the file is UTF-8 from which its bytes cannot be had back. Chance makes a character of
/// two bytes in a small maze now and then, but hardly one of three.
fn is_spoilt_utf8(file: &[u8]) -> bool {
    maze_text(file).is_some_and(|text| text.chars().any(|character| character.len_utf8() > 2))
}

/// The file as text, if it is UTF-8 that starts with `MAZE`. Its last character may be cut short.
fn maze_text(file: &[u8]) -> Option<&str> {
    let mut chunks = file.utf8_chunks();
    let text = chunks.next()?.valid().trim_start_matches('\u{feff}');
    (chunks.next().is_none() && text.as_bytes().starts_with(&layout::magic())).then_some(text)
}

fn is_utf16(file: &[u8]) -> bool {
    let starts: [&[u8]; 4] =
        [b"\xff\xfeM\0A\0Z\0E\0", b"\xfe\xff\0M\0A\0Z\0E", b"M\0A\0Z\0E\0", b"\0M\0A\0Z\0E"];
    starts.iter().any(|start| file.starts_with(start))
}
