//! From a drawing, in which walls are thin lines, to a board of tiles with posts.

use crate::board::{gcd, Board, Tile};
use crate::error::Error;
use crate::layout::{is_post, is_room};
use crate::rows;
use crate::signs::{is_end_letter, DOUBTFUL, FLOORS, WALLS};
use grid_core::{Direction, Position, Size};
use std::ops::Range;

const HORIZONTAL: &str = "-=─━═";
const VERTICAL: &str = "|│┃║";
/// The distance between the posts of the drawings that we write.
const OUR_PITCH: Size = Size::new(4, 2);

fn is_box(sign: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&sign)
}

fn is_stroke(sign: char) -> bool {
    HORIZONTAL.contains(sign) || VERTICAL.contains(sign) || is_box(sign) || sign == '_'
}

/// Whether `text` has too many strokes to be tiles. Each kind refuses the signs of the other.
pub fn is_drawing(text: &str) -> bool {
    text.matches(is_stroke).count() > text.matches(|sign| WALLS.contains(sign)).count() / 3
}

pub fn read(text: &str) -> Result<Board, Error> {
    let characters = Board::around(&rows::lines(&rows::characters(text, "")))?;
    let Size { width, height } = characters.size();
    if text.contains('_') {
        let size = Size::new(width, 2 * height - 1);
        return Board::from_fn(size, |position| underscore_tile(&characters, position));
    }
    let pitch = pitch(&characters).map_err(Error::advise_walls)?;
    let rooms = Size::new((width - 1) / pitch.width, (height - 1) / pitch.height);
    let size = Size::new(2 * rooms.width + 1, 2 * rooms.height + 1);
    Board::from_fn(size, |position| tile(&characters, position, pitch)).map_err(Error::advise_walls)
}

/// The distance between posts. It can be less than it seems, since a drawing may leave posts out,
/// and box characters show none along a straight wall.
fn pitch(characters: &Board) -> Result<Size, Error> {
    let (all, size) = (characters.tiles.cells(), characters.size());
    let seen @ Size { width, height } = seen_pitch(characters)?;
    let has_boxes = all.iter().any(|tile| is_box(tile.sign));
    let fits_ours = has_boxes && width % OUR_PITCH.width == 0 && height % OUR_PITCH.height == 0;
    // A maze has two rooms a side or more, so a pitch that spans the drawing is not the true one.
    let spans_drawing = width == size.width - 1 || height == size.height - 1;
    if seen == OUR_PITCH || fits_ours && spans_drawing {
        return Ok(OUR_PITCH);
    }
    let can_split = |distance: u16| (2..distance).any(|part| distance % part == 0);
    let is_at_post = |tile: &&Tile| tile.place.x % width == 0 && tile.place.y % height == 0;
    let lacks_post = all.iter().filter(is_at_post).any(Tile::is_blank);
    if fits_ours || lacks_post && (can_split(width) || can_split(height)) {
        return Err(all[0].spot.error(format!(
            "the size of a room is unclear: the posts are {width} columns and {height} lines \
             apart, but others could lie between them. Draw it in - and |, with a + at every post"
        )));
    }
    Ok(seen)
}

/// The greatest distance between posts that fits the drawing. Every post and every wall lies at a
/// multiple of it, so it is the greatest common divisor of their places.
fn seen_pitch(characters: &Board) -> Result<Size, Error> {
    let (all, size) = (characters.tiles.cells(), characters.size());
    let (mut across, mut down) = (0, 0);
    for tile in all.iter().filter(|tile| !tile.is_blank()) {
        let Tile { sign, place, .. } = *tile;
        let (is_horizontal, is_vertical) = (HORIZONTAL.contains(sign), VERTICAL.contains(sign));
        let beside = [Direction::Left, Direction::Right].map(|side| place.moved(side, 1));
        let mut beside = beside.iter().filter_map(|&next| characters.tiles.get(next));
        let is_corner = sign == '+' || is_box(sign) && !is_vertical;
        let is_joint = is_corner || beside.any(|t| HORIZONTAL.contains(t.sign));
        let is_post = is_joint && !is_horizontal && !is_end_letter(sign);
        if is_post || is_vertical || place.x == size.width - 1 {
            across = gcd(across, place.x);
        }
        let is_left_post = place.x == 0 && sign == all[0].sign && !is_vertical;
        if is_post || is_left_post || is_horizontal || place.y == size.height - 1 {
            down = gcd(down, place.y);
        }
        if across == 1 || down == 1 {
            return Err(tile.error("is out of line: a drawing has evenly spaced posts"));
        }
    }
    Ok(Size::new(across, down))
}

/// The columns, or the lines, that the tile with this `index` covers.
fn span(index: u16, pitch: u16) -> Range<u16> {
    let post = index / 2 * pitch;
    match index % 2 {
        0 => post..post + 1,
        _ => post + 1..post + pitch,
    }
}

/// The one tile that stands for all that is drawn in the place of a post, a wall or a room.
fn tile(characters: &Board, position: Position, pitch: Size) -> Result<Tile, Error> {
    let line = |y| span(position.x, pitch.width).map(move |x| characters.at(Position::new(x, y)));
    let drawn = Vec::from_iter(span(position.y, pitch.height).flat_map(line));
    let is_wall = |tile: &&Tile| match position {
        _ if is_post(position) => !is_end_letter(tile.sign),
        _ if is_room(position) => tile.sign == '█',
        _ => is_stroke(tile.sign),
    };
    if drawn.iter().all(is_wall) {
        return Ok(Tile { is_wall: true, ..*drawn[0] });
    }
    let mut shown = Tile { sign: ' ', ..*drawn[0] };
    for tile in drawn.iter().filter(|tile| !tile.is_blank() && !FLOORS.contains(tile.sign)) {
        if is_end_letter(shown.sign) || !is_end_letter(tile.sign) && !DOUBTFUL.contains(tile.sign) {
            return Err(tile.error(
                "cannot stand here: in a drawing a wall is a whole line from post to post, and a \
                 room or a door holds only a route or the letter of an end",
            ));
        }
        shown = Tile { place: shown.place, ..**tile };
    }
    Ok(shown)
}

/// In a drawing such as `|_ _|`, a line holds a row of rooms and also the walls under them.
fn underscore_tile(characters: &Board, position: Position) -> Result<Tile, Error> {
    let tile = characters.at(Position::new(position.x, position.y.div_ceil(2)));
    let allowed = if position.x % 2 == 0 && position.y > 0 { "_.|" } else { "_." };
    if !tile.is_blank() && !allowed.contains(tile.sign) {
        let cause =
            "cannot stand here: a drawing with _ has only _, spaces, and | in every second \
                     column. If _ is a tile, it is no drawing";
        return Err(tile.error(cause).advise_walls());
    }
    let is_wall = is_post(position) || tile.sign == if position.y % 2 == 0 { '_' } else { '|' };
    Ok(Tile { sign: if is_wall { tile.sign } else { ' ' }, is_wall, ..*tile })
}
