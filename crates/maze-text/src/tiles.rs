//! From a text in which walls are tiles to a board.
//!
//! Blanks are what make such a text ambiguous: they may be floor, a margin, or the spacing between
//! tiles. A border settles which, and so does a floor that is written with a visible sign.

use crate::board::{gcd, shows_all_floor, Board, Tile};
use crate::error::{Error, Spot};
use crate::rows;
use crate::signs::{is_end_letter, FLOORS};
use grid_core::{Position, Size};
use std::collections::HashSet;

pub fn read(text: &str, walls: &str, are_walls_named: bool) -> Result<Board, Error> {
    let characters = rows::characters(text, walls);
    let separator = rows::separator(text, walls);
    let board = match separator {
        Some(separator) => Board::around(&rows::values(&characters, separator, walls)?)?,
        None => narrowed(Board::around(&rows::lines(&characters))?, are_walls_named)?,
    };
    if are_walls_named && !board.tiles.cells().iter().any(|tile| tile.is_wall) {
        return Err(Spot(1, 1).error(format!("no tile is among the walls named, {walls:?}")));
    }
    if are_walls_named {
        refuse_labels(&board)?;
    }
    // An editor may cut spaces off the end of a line, but nothing else.
    let may_be_cut = separator.is_none() && board.tiles.cells().iter().any(Tile::is_written_blank);
    if let Some(tile) = board.tiles.cells().iter().find(|tile| tile.is_missing() && !may_be_cut) {
        return Err(cut_short(&board, tile));
    }
    if !walls.contains(' ') && !shows_all_floor(board.tiles.cells().iter()) {
        refuse_doubtful_blanks(&board, separator.is_none())?;
    }
    Ok(board)
}

/// Refuses signs that stand only outside the walls, such as the numbers of the rows or the quotes
/// around them. As floor, they would open a way round the maze.
fn refuse_labels(board: &Board) -> Result<(), Error> {
    let tiles = board.tiles.cells();
    let span = |along: fn(&Tile) -> u16| {
        let places = tiles.iter().filter(|tile| tile.is_wall).map(along);
        places.clone().min().unwrap_or(0)..=places.max().unwrap_or(0)
    };
    let (columns, rows) = (span(|tile| tile.place.x), span(|tile| tile.place.y));
    let floor = tiles.iter().filter(|tile| !tile.is_wall && !is_end_letter(tile.sign));
    let (inside, mut outside): (Vec<&Tile>, Vec<&Tile>) =
        floor.partition(|tile| columns.contains(&tile.place.x) && rows.contains(&tile.place.y));
    outside.retain(|tile| !tile.is_blank());
    let signs = HashSet::<char>::from_iter(inside.iter().map(|tile| tile.sign));
    let is_floor = |tile: &&Tile| signs.contains(&tile.sign) || FLOORS.contains(tile.sign);
    match outside.first() {
        Some(label) if !inside.is_empty() && !outside.iter().any(is_floor) => Err(label
            .error("stands outside the walls: delete all that is not a tile, or write it as .")),
        _ => Ok(()),
    }
}

/// A short line may open a border only for an end.
pub fn refuse_cut_border(board: &Board, is_end: impl Fn(Position) -> bool) -> Result<(), Error> {
    match board.gaps().find(|&gap| board.at(gap).is_missing() && !is_end(gap)) {
        Some(gap) if board.has_border() => Err(cut_short(board, board.at(gap))),
        _ => Ok(()),
    }
}

/// The error for the line that lacks the tile `missing`.
fn cut_short(board: &Board, missing: &Tile) -> Error {
    let row = board.tiles.rows().nth(missing.place.y.into()).unwrap_or_default();
    missing.spot.error(format!(
        "this row has {} tiles, but the longest has {}: give them one length, with a sign for any \
         floor at the end, and delete any line that is not part of the maze",
        row.iter().filter(|tile| !tile.is_missing()).count(),
        row.len()
    ))
}

/// The board with one column for each tile, if the tiles are spaced out or written twice.
fn narrowed(board: Board, are_walls_named: bool) -> Result<Board, Error> {
    let visible = board.tiles.cells().iter().filter(|tile| !tile.is_blank());
    let spacing = visible.fold(0, |spacing, tile| gcd(spacing, tile.place.x));
    if spacing > 1 {
        let narrow = merge_columns(&board, spacing)?;
        if narrow.has_border() || shows_all_floor(narrow.tiles.cells().iter()) {
            return Ok(narrow);
        }
        return Err(doubtful_blanks(board.tiles.cells()[1].spot));
    }
    // A blank in every third column could stand between tiles of two characters.
    let width = board.size().width;
    let has_pairs = |row: &[Tile]| row.iter().skip(2).step_by(3).all(Tile::is_blank);
    if width > 2 && width % 3 == 2 && board.tiles.rows().all(has_pairs) {
        return Err(doubtful_blanks(board.tiles.cells()[2].spot));
    }
    let is_one_tile = |pair: &[Tile]| match pair {
        [a, b] if is_end_letter(a.sign) && is_end_letter(b.sign) => a.sign == b.sign,
        [a, b] => a.is_wall == b.is_wall,
        _ => pair[0].is_blank() || is_end_letter(pair[0].sign) && !pair[0].is_wall,
    };
    let has_walls = board.tiles.cells().iter().any(|tile| tile.is_wall);
    let is_doubled = board.tiles.rows().all(|row| row.chunks(2).all(is_one_tile));
    if has_walls && is_doubled && width > 2 {
        let narrow = merge_columns(&board, 2)?;
        if narrow.has_border() {
            return Ok(narrow);
        } else if !are_walls_named {
            let cause = "the walls come in pairs, so a tile could be one character or two";
            let error = board.tiles.cells()[0].spot.error(cause);
            return Err(error.advise("To read each as a tile, name the walls", "--walls CHARS"));
        }
    }
    Ok(board)
}

/// Makes one tile of every `count` characters. Of those it keeps an end's letter if there is one, or
/// else a sign that is not floor.
fn merge_columns(board: &Board, count: u16) -> Result<Board, Error> {
    let size = Size::new(board.size().width.div_ceil(count), board.size().height);
    let narrow = Board::from_fn(size, |place| {
        let group = (0..count).map(|n| Position::new(place.x * count + n, place.y));
        let tile = group.filter_map(|position| board.tiles.get(position)).min_by_key(|tile| {
            (!is_end_letter(tile.sign), tile.is_blank(), FLOORS.contains(tile.sign))
        });
        Ok(Tile { place, ..*tile.expect("a first character") })
    })?;
    Ok(Board { margin: board.margin, ..narrow })
}

/// Refuses blanks that need not be floor. A row of empty fields inside the maze is floor.
fn refuse_doubtful_blanks(board: &Board, is_plain: bool) -> Result<(), Error> {
    let tiles = board.tiles.cells();
    // Emoji and East Asian characters, from here on in Unicode, are two spaces wide.
    let wide = tiles.iter().find(|tile| tile.sign >= '\u{2b00}');
    if let Some(tile) = wide.filter(|_| is_plain && tiles.iter().any(|tile| tile.sign == ' ')) {
        return Err(tile.error("is wider than a space: write each floor tile as one ."));
    }
    let blank_line = board.tiles.rows().find(|row| is_plain && row.iter().all(Tile::is_blank));
    match board.margin.or(blank_line.map(|row| row[0].spot)) {
        Some(spot) if !board.has_border() => Err(doubtful_blanks(spot)),
        _ => Ok(()),
    }
}

fn doubtful_blanks(spot: Spot) -> Error {
    spot.error(
        "this blank line or column could be floor, or only spacing: delete all that are spacing, \
         and write each floor tile as .",
    )
}
