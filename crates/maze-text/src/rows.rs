//! From a text to rows of tiles: a tile for each character, or for each value of a list.

use crate::board::Tile;
use crate::error::{Error, Spot};
use crate::signs::{BRACKETS, SEPARATORS};

/// Every character of `text` as a tile, line ends included.
pub fn characters(text: &str, walls: &str) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for (line, signs) in (1..).zip(text.lines()) {
        let signs = (1..).zip(signs.chars().chain(['\n']));
        tiles.extend(signs.map(|(column, sign)| Tile::new(sign, Spot(line, column), walls)));
    }
    tiles
}

pub fn lines(characters: &[Tile]) -> Vec<&[Tile]> {
    characters.split_inclusive(Tile::is_missing).collect()
}

/// What stands between the values, if the text is a list or a spreadsheet. A space stands for any
/// number of them, and separates only in brackets or among the numbers 0 and 1.
pub fn separator(text: &str, walls: &str) -> Option<char> {
    let is_list = text.trim_start().starts_with(|sign| is_bracket(sign, walls));
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    // A comma in only a few lines may be a tile, but a tab is never one.
    let is_used = |sign: char| {
        let count = lines.iter().filter(|line| line.contains(sign)).count();
        count > 0 && (is_list || sign == '\t' || 2 * count >= lines.len())
    };
    let is_numbers = walls.contains(['0', '1']) && text.contains('0') && text.contains('1');
    let spaces = (is_list || is_numbers && lines[0].contains(' ')).then_some(' ');
    SEPARATORS.into_iter().find(|&sign| is_used(sign) && !walls.contains(sign)).or(spaces)
}

fn is_bracket(sign: char, walls: &str) -> bool {
    BRACKETS.contains(&sign) && !walls.contains(sign)
}

/// The values in rows. In a list of lists the brackets end the rows, and elsewhere the lines do.
pub fn values(characters: &[Tile], separator: char, walls: &str) -> Result<Vec<Vec<Tile>>, Error> {
    let brackets = characters.iter().filter(|tile| is_bracket(tile.sign, walls)).count();
    let ends_row = |tile: &Tile| is_bracket(tile.sign, walls) || tile.is_missing() && brackets <= 2;
    let is_value =
        |tile: &Tile| !(tile.is_blank() || ends_row(tile) || SEPARATORS.contains(&tile.sign));
    let (mut rows, mut is_opened) = (Vec::new(), false);
    for piece in characters.split_inclusive(ends_row) {
        // What stands between two inner lists is no row, but a list of empty values is one.
        let opens = "[{(".contains(piece[piece.len() - 1].sign);
        let is_list = piece.iter().any(|tile| tile.sign == separator)
            && (is_opened && !opens || brackets <= 2);
        if brackets == 0 || is_list || piece.iter().any(is_value) {
            rows.push(values_in_row(piece, separator, walls)?);
        }
        is_opened = opens;
    }
    Ok(rows)
}

fn values_in_row(row: &[Tile], separator: char, walls: &str) -> Result<Vec<Tile>, Error> {
    let mut values = Vec::new();
    for field in row.split_inclusive(|tile| tile.sign == separator) {
        let is_wrapper = |tile: &Tile| separator != ' ' && "\"';".contains(tile.sign);
        let is_end = |tile: &Tile| tile.sign == separator || is_bracket(tile.sign, walls);
        let is_value = |tile: &&Tile| !(tile.is_blank() || is_wrapper(tile) || is_end(tile));
        match Vec::from_iter(field.iter().filter(is_value))[..] {
            [] if separator == ' ' => {}
            [] => values.push(Tile::new(' ', field[0].spot, walls)),
            [value] => values.push(*value),
            // NumPy writes the number 1 as `1.` or `1.0`.
            [value, Tile { sign: '.', .. }, ref decimals @ ..]
                if value.sign.is_ascii_digit() && decimals.iter().all(|tile| tile.sign == '0') =>
            {
                values.push(*value)
            }
            [_, second, ..] => {
                return Err(second.spot.error(format!(
                    "{separator:?} separates the tiles of this text, but this one has several \
                     characters: write each tile as one, and each row on a line of its own"
                )));
            }
        }
    }
    values.push(Tile::new('\n', row[row.len() - 1].spot, walls));
    Ok(values)
}
