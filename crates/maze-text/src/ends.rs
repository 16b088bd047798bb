//! Finds the start and the goal: tiles that the user gave, a pair of letters, or gaps in the border.

use crate::board::Board;
use crate::error::Error;
use crate::layout::{is_room, Layout};
use crate::signs::PAIRS;
use grid_core::Position;
use std::collections::HashSet;

/// The name of each end, which is also the name of its option.
const NAMES: [&str; 2] = ["start", "goal"];

/// The tiles with a start's letter, and those with a goal's.
pub type Marks = [Vec<Position>; 2];

/// The letters that mark the ends. A letter that `may_be_score` marks an end too, unless the text
/// has digits and that end is marked in the border.
pub fn marks(board: &Board, may_be_score: impl Fn(Position) -> bool) -> Marks {
    let mut used = HashSet::<char>::from_iter(board.open().map(|tile| board.at(tile).sign));
    let has_digits = used.iter().any(char::is_ascii_digit);
    used.retain(|sign| sign.is_ascii_alphanumeric() && !matches!(sign, '0' | '1'));
    let Some((start, goals)) = pair_among(&used) else { return Marks::default() };
    [&start.to_string(), goals].map(|letters| {
        let is_mark = |&tile: &Position| letters.contains(board.at(tile).sign);
        let is_in_border = has_digits && board.gaps().any(|gap| is_mark(&gap));
        let is_score = |tile| is_in_border && is_room(tile) && may_be_score(tile);
        board.open().filter(is_mark).filter(|&tile| !is_score(tile)).collect()
    })
}

/// The pair of letters that a text uses. `A` and `B` could be scores or items, so they count only
/// where there is no other letter.
fn pair_among(used: &HashSet<char>) -> Option<(char, &'static str)> {
    let pairs = PAIRS.into_iter().filter(|(start, _)| used.contains(start));
    let mut pairs = pairs.filter(|&(start, goals)| {
        !start.is_ascii_hexdigit() || used.iter().all(|&sign| sign == start || goals.contains(sign))
    });
    pairs.next().or(used.contains(&'E').then_some(PAIRS[0]))
}

/// The tiles that cover the `places` that the user gave for the ends.
pub fn given(board: &Board, places: [Option<Position>; 2]) -> Result<[Option<Position>; 2], Error> {
    let tile = |end: usize| places[end].map(|place| given_tile(board, place, NAMES[end]));
    Ok([tile(0).transpose()?, tile(1).transpose()?])
}

fn given_tile(board: &Board, place: Position, name: &str) -> Result<Position, Error> {
    let (Position { x, y }, last) = (place, board.tiles.cells()[board.size().area() - 1]);
    if x > last.place.x || y > last.place.y {
        let Position { x: right, y: bottom } = last.place;
        let cause = format!("the {name} {x},{y} lies beyond this last tile, {right},{bottom}");
        return Err(last.spot.error(cause));
    }
    // In a drawing, the tile is the nearest that starts above and to the left of the place.
    let distance = |&tile: &Position| {
        let corner = board.at(tile).place;
        y.checked_sub(corner.y).zip(x.checked_sub(corner.x)).unwrap_or((u16::MAX, 0))
    };
    let tile = board.size().positions().min_by_key(distance).expect("a board has tiles");
    if board.is_wall(tile) {
        let cause = format!("is a wall, but the {name} {x},{y} is on it: give a column and a row");
        let error = board.at(tile).error(&format!("{cause} of floor, each from 0"));
        return Err(error.advise("If this is the floor, name the walls", "--walls CHARS"));
    }
    Ok(tile)
}

/// The tiles of the start and the goal. Those that are `given` come first, then the `marks`, and
/// then the gaps.
pub fn choose(
    board: &Board,
    layout: Layout,
    given: [Option<Position>; 2],
    marks: &Marks,
) -> Result<[Position; 2], Error> {
    let mut ends = given;
    for end in (0..2).filter(|&end| given[end].is_none()) {
        let marks = one_for_each_room(marks[end].clone(), layout);
        if let [first, second, ..] = marks[..] {
            let (name, Position { x, y }) = (NAMES[end], board.at(first).place);
            let (count, next) = (marks.len(), board.at(second).spot);
            let cause = format!("{count} {name}s are marked, here and next at {next}");
            let error = board.at(first).spot.error(cause);
            return Err(error.advise("Keep one, or choose one, as", &format!("--{name} {x},{y}")));
        }
        ends[end] = marks.first().copied();
    }
    let rooms = ends.map(|end| end.map(|tile| layout.room_of(tile)));
    let gaps = board.gaps().filter(|&gap| !rooms.contains(&Some(layout.room_of(gap))));
    let gaps = one_for_each_room(gaps.collect(), layout);
    match (ends, &gaps[..]) {
        ([_, Some(goal)], _) if rooms[0] == rooms[1] => {
            Err(board.at(goal).spot.error("the start and the goal must be in different rooms"))
        }
        // The gap could be an end too, or a line that is cut short.
        ([Some(_), Some(_)], &[gap, ..]) if layout == Layout::Posts && given == [None; 2] => {
            let error = board.at(gap).error("is a gap in the border, but letters mark both ends");
            Err(error.advise("Close it, or give the ends", "--start X,Y --goal X,Y"))
        }
        ([Some(start), Some(goal)], _)
        | ([Some(start), None], &[goal])
        | ([None, Some(goal)], &[start])
        | ([None, None], &[start, goal]) => Ok([start, goal]),
        _ => Err(no_end(board, ends, &gaps)),
    }
}

fn no_end(board: &Board, ends: [Option<Position>; 2], gaps: &[Position]) -> Error {
    let (missing, options) = match ends {
        [Some(_), _] => ("the goal", "--goal X,Y"),
        [_, Some(_)] => ("the start", "--start X,Y"),
        _ => ("the two ends", "--start X,Y --goal X,Y"),
    };
    let cause =
        format!("no letter marks {missing}, and the border has {} unmarked gap(s)", gaps.len());
    let tile = ends[0].or(ends[1]).or(gaps.first().copied()).unwrap_or(Position::new(0, 0));
    let advice = format!("Mark the ends as S and E, or give {missing}");
    board.at(tile).spot.error(cause).advise(&advice, options)
}

/// In tiles with posts, the earlier of two outer doors is the start, even if it has the `E`.
pub fn order_outer_doors(board: &Board, ends: &mut [Position; 2]) {
    let has_other_letter = |end: Position| "ABFGPabfgp".contains(board.at(end).sign);
    if ends.iter().all(|&end| board.is_on_edge(end) && !has_other_letter(end)) {
        ends.sort_by_key(|&end| row_order(end, Layout::Posts));
    }
}

/// One of `tiles` for each room, in the rooms' order. A corner with two gaps is one end.
fn one_for_each_room(mut tiles: Vec<Position>, layout: Layout) -> Vec<Position> {
    tiles.sort_by_key(|&tile| row_order(tile, layout));
    tiles.dedup_by_key(|tile| layout.room_of(*tile));
    tiles
}

/// A key that sorts tiles by their rooms, row by row.
fn row_order(tile: Position, layout: Layout) -> (u16, u16) {
    (layout.room_of(tile).y, layout.room_of(tile).x)
}
