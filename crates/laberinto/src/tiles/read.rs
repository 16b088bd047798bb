//! From a board to a maze.

use super::board::Board;
use super::ends::Clues;
use super::error::TilesError;
use super::geometry::{is_post, is_room, outward_side, tile_of, Layout};
use super::sheet::{Kind, Sheet};
use super::signs::WALL;
use super::GivenEnds;
use crate::maze::SIDE_LENGTHS;
use crate::{doors, solve, Maze};
use grid_core::{Grid, Position, Sides, Size};
use std::collections::HashSet;

/// Where the caller can take the ends of a maze to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EndsAllowed {
    AtOuterDoors,
    Anywhere,
}

pub(crate) fn read(
    text: &[u8],
    given: GivenEnds,
    allowed: EndsAllowed,
) -> Result<Maze, TilesError> {
    let sheet = Sheet::read(text)?;
    let given = [0, 1].map(|end| given[end].or(sheet.stated_ends[end]));
    let board = Board::new(&sheet, given)?;
    let Size { width, height } = board.size();
    if width.min(height) < 2 {
        let last = board.spot(Position::new(width - 1, height - 1));
        return Err(last.error("a maze needs at least 2 lines of 2 tiles"));
    }
    let pattern = board.check_pattern();
    refuse_short_lines(&board, pattern.is_ok())?;
    let clues = Clues::gather(&board, pattern.is_ok(), given)?;
    let layout = layout_of(&board, &clues, pattern)?;
    let (mut walls, scores) = rooms(&board, &clues, layout);

    // With this, `--check` can draw a maze that breaks only the rules of a `.mze` file.
    let with_picture = |error: TilesError| {
        let has_outer_ends = layout == Layout::Posts && clues.tiles().all(|end| !is_room(end));
        error.because(Maze::new(&walls, &scores).err().filter(|_| has_outer_ends))
    };
    let [start, goal] = clues.ends(&board, layout).map_err(with_picture)?;
    let ends = [start, goal].map(|tile| layout.room_of(tile));
    refuse_lost_floor(&board, layout, ends)?;
    let reading = reading(&board, layout, &scores);
    let route = solve::cheapest(&walls, &scores, ends).ok_or_else(|| {
        let entrance = board.spot(start);
        let cause = format!(
            "no solution: this exit cannot be reached from the entrance at {entrance}. {reading}"
        );
        with_picture(board.spot(goal).error(cause))
    })?;
    keep_outer_doors_of_ends(&mut walls, layout, ends);

    let mut maze = Maze::trusted(walls, scores, ends, Some(route));
    maze.has_solid_rooms = layout == Layout::Free;
    maze.reading = Some(reading);
    match maze.inner_end() {
        Some(room) if allowed == EndsAllowed::AtOuterDoors => {
            let tile = if room == ends[0] { start } else { goal };
            Err(board
                .spot(tile)
                .error("this end is inside the maze: move it to a gap in the border"))
        }
        _ => Ok(maze),
    }
}

/// Says which rules the text was read by, for someone who counts another length on it.
fn reading(board: &Board, layout: Layout, scores: &Grid<u8>) -> String {
    let Some(wall) = board.wall else { return "The text is a drawing in lines.".into() };
    let rooms = match layout {
        Layout::Free => "each floor tile is a room",
        Layout::Posts => "every second tile is a room, so a door is two steps",
    };
    let has_scores = scores.cells().iter().any(|&score| score > 0);
    let scores = if has_scores { " A digit or a letter in a room is its score." } else { "" };
    format!("In the text, {wall} is a wall, and {rooms}.{scores}")
}

/// An editor may cut spaces off the end of a line. Refuses each short line that this cannot explain.
fn refuse_short_lines(board: &Board, has_pattern: bool) -> Result<(), TilesError> {
    let (sheet, height) = (board.sheet, board.sheet.signs.size().height);
    if sheet.kind == Kind::Drawing {
        return Ok(());
    }
    let (has_spaces, has_border) = (sheet.has_spaces(), board.has_border());
    let is_explained = |y: u16| match sheet.missing_from(y) {
        0 => true,
        1 if has_pattern => true,
        _ => has_spaces && !(has_border && (y == 0 || y == height - 1)),
    };
    (0..height).find(|&y| !is_explained(y)).map_or(Ok(()), |y| Err(sheet.cut_short(y)))
}

/// Once the ends are known, refuses a short line that opens the border anywhere else, and spaces
/// that could be floor.
fn refuse_lost_floor(board: &Board, layout: Layout, ends: [Position; 2]) -> Result<(), TilesError> {
    let (sheet, size) = (board.sheet, board.sheet.signs.size());
    if layout == Layout::Free && !board.has_border() {
        return if sheet.has_spaces() { refuse_doubtful_spaces(board) } else { Ok(()) };
    }
    let opens_border = |&y: &u16| {
        let last = board.scale.tile_at(Position::new(size.width - 1, y));
        sheet.missing_from(y) > 0
            && board.sign(last) != WALL
            && !ends.contains(&layout.room_of(last))
    };
    (0..size.height).find(opens_border).map_or(Ok(()), |y| Err(sheet.cut_short(y)))
}

/// In a maze without a border whose floor is spaces, a blank line or a margin could be floor too.
/// A margin matters only if it would join two parts of the edge that a wall keeps apart.
fn refuse_doubtful_spaces(board: &Board) -> Result<(), TilesError> {
    if let Some(spot) = board.sheet.blank_line {
        let cause = "this blank line could be a row of floor: delete it, or write the floor as .";
        return Err(spot.error(cause));
    }
    let size = board.size();
    for side in board.sheet.margins.iter() {
        let edge = Vec::from_iter(size.positions().filter(|&tile| size.step(tile, side).is_none()));
        let stretches = edge.split(|&tile| board.sign(tile) == WALL);
        if let Some(&tile) = stretches.filter_map(|floor| floor.first()).nth(1) {
            return Err(board.spot(tile).error(
                "the spaces beyond this edge could be floor: delete them, or write the floor as .",
            ));
        }
    }
    Ok(())
}

/// Tiles have posts if they follow that `pattern` and their ends fit it. Scores and drawings exist
/// only with posts, so there a break in the pattern is a fault.
fn layout_of(
    board: &Board,
    clues: &Clues,
    pattern: Result<(), TilesError>,
) -> Result<Layout, TilesError> {
    let marks: HashSet<&Position> = clues.marks.iter().flatten().collect();
    let scores: Vec<Position> = board.letters().filter(|tile| !marks.contains(tile)).collect();
    if let Some(&tile) = scores.iter().find(|&&tile| !board.may_be_score(tile)) {
        let cause = "does not go with the other letters: mark the ends with one S and one E";
        return Err(board.error(tile, cause));
    }
    let misplaced_end = clues.tiles().find(|&tile| !is_room(tile) && !board.is_in_border(tile));
    if !scores.is_empty() || board.sheet.kind == Kind::Drawing {
        pattern?;
        if let Some(&tile) = scores.iter().find(|&&tile| !is_room(tile)) {
            return Err(board.error(tile, "is a score, so it must be in a room"));
        }
        let cause = "an end must be in a room or in the border, not between two rooms";
        return misplaced_end.map_or(Ok(Layout::Posts), |tile| Err(board.spot(tile).error(cause)));
    }

    let size = board.size();
    let has_every_post = || size.positions().all(|tile| !is_post(tile) || board.sign(tile) == WALL);
    let fits_free = SIDE_LENGTHS.contains(&size.width) && SIDE_LENGTHS.contains(&size.height);
    match (pattern, misplaced_end) {
        (Ok(()), None) if clues.is_like_mze || !fits_free || has_every_post() => Ok(Layout::Posts),
        _ if fits_free => Ok(Layout::Free),
        (Err(error), _) => Err(error.adding("; without posts, a maze has 2 to 255 tiles a side")),
        (Ok(()), end) => Err(board
            .spot(end.unwrap_or(Position::new(0, 0)))
            .error("in a maze of over 255 tiles a side, an end must be in a room or the border")),
    }
}

/// The walls and the score of each room.
fn rooms(board: &Board, clues: &Clues, layout: Layout) -> (Grid<Sides>, Grid<u8>) {
    let size = match layout {
        Layout::Posts => Size::new(board.size().width / 2, board.size().height / 2),
        Layout::Free => board.size(),
    };
    let (mut walls, mut scores) = (Grid::filled(size, Sides::ALL), Grid::filled(size, 0));
    for room in size.positions() {
        let tile = if layout == Layout::Posts { tile_of(room) } else { room };
        if board.sign(tile) != WALL {
            walls.set(room, board.walls_around(tile));
            scores.set(room, board.sign(tile).to_digit(16).unwrap_or(0) as u8);
        }
    }
    for &mark in
        clues.marks.iter().flatten().filter(|&&mark| layout == Layout::Free || is_room(mark))
    {
        scores.set(layout.room_of(mark), 0);
    }
    (walls, scores)
}

/// Closes every outer door but those of the `ends`. Without posts, an end on the edge gets one.
fn keep_outer_doors_of_ends(walls: &mut Grid<Sides>, layout: Layout, ends: [Position; 2]) {
    let size = walls.size();
    let others: Vec<_> = doors::outer(walls).filter(|(room, _)| !ends.contains(room)).collect();
    for (room, side) in others {
        if let Some(sides) = walls.get_mut(room) {
            *sides = sides.with(side);
        }
    }
    for room in ends.into_iter().filter(|_| layout == Layout::Free) {
        if let (Some(side), Some(sides)) = (outward_side(size, room), walls.get_mut(room)) {
            *sides = sides.without(side);
        }
    }
}
