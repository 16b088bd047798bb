//! Finds the start and the goal: tiles that the user gave, a pair of letters, or gaps in the border.

use super::board::Board;
use super::error::TilesError;
use super::geometry::{is_room, tile_of, Layout};
use super::signs::{FLOOR, PAIRS, WALL};
use super::GivenEnds;
use grid_core::Position;
use std::collections::HashSet;

/// The name of each end, which is also the name of its option.
const NAMES: [&str; 2] = ["start", "goal"];

/// How many other places a message names.
const NAMED_PLACES: usize = 8;

/// What a text and its options say about the ends.
pub(super) struct Clues {
    /// The tiles that the user gave.
    pub given: GivenEnds,
    /// The tiles with a start's letter, and those with a goal's.
    pub marks: [Vec<Position>; 2],
    /// Whether the maze is as we write a `.mze` file's: its ends are gaps, of which the earlier is
    /// the entrance whatever its letter, and any letter inside it is a score.
    pub is_like_mze: bool,
}

impl Clues {
    pub fn gather(board: &Board, has_pattern: bool, given: GivenEnds) -> Result<Self, TilesError> {
        let fits_mze = |tile| match board.sign(tile) {
            sign if board.is_in_border(tile) => "SsEe".contains(sign),
            _ => board.may_be_score(tile),
        };
        let is_like_mze = has_pattern
            && one_for_each_room(board.gaps(), Layout::Posts).len() >= 2
            && board.letters().all(fits_mze);
        let marks = if is_like_mze {
            ["Ss", "Ee"].map(|letters| with_letter(board, board.gaps(), letters))
        } else if let Some((start, goals)) = pair_of_letters(board) {
            [&start.to_string(), goals].map(|letters| with_letter(board, board.letters(), letters))
        } else {
            Default::default()
        };
        let mut tiles = [None; 2];
        for (end, place) in given.into_iter().enumerate() {
            tiles[end] = place.map(|place| given_tile(board, place, NAMES[end])).transpose()?;
        }
        Ok(Self { given: tiles, marks, is_like_mze })
    }

    /// Every tile that is given or marked.
    pub fn tiles(&self) -> impl Iterator<Item = Position> + '_ {
        self.given.iter().flatten().chain(self.marks.iter().flatten()).copied()
    }

    /// The tiles of the start and the goal.
    pub fn ends(&self, board: &Board, layout: Layout) -> Result<[Position; 2], TilesError> {
        let mut ends = self.given;
        let is_text_alone = ends == [None; 2];
        if is_text_alone && layout == Layout::Posts {
            self.refuse_unmarked_gap(board)?;
        }
        if !(is_text_alone && self.is_like_mze) {
            for end in (0..2).filter(|&end| self.given[end].is_none()) {
                ends[end] = self.marked(board, layout, end)?;
            }
        }
        let is_known = |gap: &Position| {
            ends.iter().flatten().any(|&end| layout.room_of(end) == layout.room_of(*gap))
        };
        let gaps = one_for_each_room(board.gaps().filter(|gap| !is_known(gap)), layout);
        match (ends, &gaps[..]) {
            ([Some(start), Some(goal)], _) if layout.room_of(start) == layout.room_of(goal) => {
                Err(board.spot(goal).error("the start and the goal must be in different rooms"))
            }
            ([Some(start), Some(goal)], _)
            | ([Some(start), None], &[goal])
            | ([None, Some(goal)], &[start])
            | ([None, None], &[start, goal]) => Ok([start, goal]),
            ([Some(start), None], _) => Err(no_other_end(board, start, "start", "goal")),
            ([None, Some(goal)], _) => Err(no_other_end(board, goal, "goal", "start")),
            ([None, None], _) => Err(not_two_gaps(board, gaps)),
        }
    }

    /// Where letters mark both ends, any other gap is a mistake, such as a line that is cut short.
    fn refuse_unmarked_gap(&self, board: &Board) -> Result<(), TilesError> {
        let rooms: HashSet<Position> = self.tiles().filter(|&tile| is_room(tile)).collect();
        let is_stray = |&gap: &Position| {
            let room = tile_of(Layout::Posts.room_of(gap));
            board.sign(gap) == FLOOR && !rooms.contains(&room)
        };
        match board.gaps().find(is_stray) {
            Some(gap) if self.marks.iter().all(|marks| !marks.is_empty()) => {
                Err(board.spot(gap).error(
                    "the border has a gap here, but letters mark both ends: close it with a wall",
                ))
            }
            _ => Ok(()),
        }
    }

    /// The one tile that is marked as that `end`, if any is.
    fn marked(
        &self,
        board: &Board,
        layout: Layout,
        end: usize,
    ) -> Result<Option<Position>, TilesError> {
        let marks = one_for_each_room(self.marks[end].iter().copied(), layout);
        let [first, _, ..] = marks[..] else { return Ok(marks.first().copied()) };
        let (name, Position { x, y }) = (NAMES[end], board.scale.place_of(first));
        Err(board.spot(first).error(format!(
            "{} {name}s are marked: {}. Keep one, or choose one, as with --{name} {x},{y}",
            marks.len(),
            places(board, &marks)
        )))
    }
}

/// The pair of letters that the text uses. Some letters are scores too, so those count only beside
/// a start's letter that is not one, or where the text has no other letter or digit.
fn pair_of_letters(board: &Board) -> Option<(char, &'static str)> {
    if board.sheet.stated_ends != [None; 2] {
        return None;
    }
    let used: HashSet<char> = board.letters().map(|tile| board.sign(tile)).collect();
    let has_start =
        |&(start, _): &(char, &str)| used.contains(&start) && !start.is_ascii_hexdigit();
    let has_all = |&(start, goals): &(char, &str)| {
        used.iter().all(|&sign| sign == start || goals.contains(sign))
    };
    PAIRS.into_iter().find(has_start).or_else(|| PAIRS.into_iter().find(has_all))
}

fn with_letter(
    board: &Board,
    tiles: impl Iterator<Item = Position>,
    letters: &str,
) -> Vec<Position> {
    tiles.filter(|&tile| letters.contains(board.sign(tile))).collect()
}

/// The tile at the `place` that the user gave for the end called `name`.
fn given_tile(board: &Board, place: Position, name: &str) -> Result<Position, TilesError> {
    let (sheet, Position { x, y }) = (board.sheet, place);
    let last = Position::new(sheet.signs.size().width - 1, sheet.signs.size().height - 1);
    let Some(sign) = sheet.signs.get(place) else {
        let cause = format!("the {name} {x},{y} lies beyond this last tile, {},{}", last.x, last.y);
        return Err(sheet.spot(last).error(cause));
    };
    let tile = board.scale.tile_at(place);
    if board.sign(tile) == WALL {
        return Err(sheet.spot(place).error(format!(
            "the {name} {x},{y} is on {sign:?}, a wall: give the column and then the row of a \
             floor tile, each from 0. If {sign:?} is the floor, write it as . and the walls as #"
        )));
    }
    Ok(tile)
}

/// One of `tiles` for each room, in the rooms' order. A corner with two gaps is one end.
fn one_for_each_room(tiles: impl Iterator<Item = Position>, layout: Layout) -> Vec<Position> {
    let mut tiles: Vec<Position> = tiles.collect();
    tiles.sort_by_key(|&tile| (layout.room_of(tile).y, layout.room_of(tile).x));
    tiles.dedup_by_key(|tile| layout.room_of(*tile));
    tiles
}

fn no_other_end(board: &Board, tile: Position, name: &str, other: &str) -> TilesError {
    board.spot(tile).error(format!(
        "this is the {name}, but no letter or single gap in the border is the {other}: mark the \
         ends with S and E, or give --{other} X,Y"
    ))
}

fn not_two_gaps(board: &Board, mut gaps: Vec<Position>) -> TilesError {
    // A gap without a letter is the likeliest to be a mistake, so it is named first.
    gaps.sort_by_key(|&gap| board.sign(gap) != FLOOR);
    let found = match gaps.len() {
        0 => "none has".to_owned(),
        1 => "only this one has".to_owned(),
        count => format!("{count} have: {}", places(board, &gaps)),
    };
    board.spot(gaps.first().copied().unwrap_or(Position::new(0, 0))).error(format!(
        "exactly 2 rooms must have a gap in the border, but {found}. Or mark the ends with S and \
         E, or give --start X,Y --goal X,Y"
    ))
}

/// The places of several `tiles`, for a message about the first.
fn places(board: &Board, tiles: &[Position]) -> String {
    let others =
        tiles[1..].iter().take(NAMED_PLACES).map(|&tile| format!("; {}", board.spot(tile)));
    let more = if tiles.len() > 1 + NAMED_PLACES { "; and more" } else { "" };
    format!("here{}{more}", String::from_iter(others))
}
