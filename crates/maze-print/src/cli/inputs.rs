//! Reading the user's files.

use super::failure::Failure;
use crate::puzzle::Puzzle;
use crate::typeface::Font;
use laberinto::Maze;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// More than any maze file has, so that `laberinto` can say what is wrong with a longer one.
const MAZE_READ_LIMIT: usize = 2 << 20;

/// A collection of Chinese, Japanese and Korean fonts can be nearly this large.
const MAX_FONT_MIB: usize = 128;

const MAX_TEXT_MIB: usize = 1;

/// Whether the maze at `path` is read as tiles. Any other is read as `.mze`.
pub fn is_tiles(path: &Path) -> bool {
    ["txt", "tiles"].contains(&extension(path).as_str())
}

pub fn maze(path: &Path) -> Result<Puzzle, Failure> {
    let file = read(path, MAZE_READ_LIMIT)?;
    let maze = if is_tiles(path) {
        // The options for a text are laberinto's, which writes tiles that need none.
        let convert = |options| {
            format!("laberinto --from tiles {options} --format tiles --scores < OLD > NEW.txt")
        };
        Maze::from_text(&file, None, None).map_err(|error| error.map_options(convert).to_string())
    } else {
        Maze::from_bytes(&file).map_err(|error| error.to_string())
    };
    maze.map(Puzzle::from).map_err(|cause| Failure::file(path, format!("invalid maze: {cause}")))
}

pub fn font(path: &Path) -> Result<&'static Font, Failure> {
    // The font is needed until the program ends.
    let font = Font::new(read_whole(path, MAX_FONT_MIB)?.leak());
    Ok(Box::leak(font.map_err(|cause| Failure::file(path, cause))?.into()))
}

/// The text of a file in UTF-8, or in UTF-16 as Notepad and PowerShell write it.
pub fn text(path: &Path) -> Result<String, Failure> {
    let file = read_whole(path, MAX_TEXT_MIB)?;
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&file);
    let is_wrong = |it| it == '\0' || (has_errors && it == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_wrong)) {
        Some(index) => {
            Err(Failure::line(path, index + 1, "this is not Unicode: save the file as UTF-8"))
        }
        None => Ok(text.into_owned()),
    }
}

pub fn read_whole(path: &Path, limit_mib: usize) -> Result<Vec<u8>, Failure> {
    let limit = limit_mib << 20;
    let file = read(path, limit + 1)?;
    if file.len() > limit {
        return Err(Failure::file(
            path,
            format!("the file is larger than the limit of {limit_mib} MiB"),
        ));
    }
    Ok(file)
}

/// The start of the file, up to `limit` bytes.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64).read_to_end(&mut bytes))
        .map_err(|error| Failure::file(path, format!("cannot read it: {error}")))?;
    Ok(bytes)
}

/// The ending of the name in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
