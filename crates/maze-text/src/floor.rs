//! Checks that the tiles that are not walls, ends or scores can only be floor.

use crate::board::Board;
use crate::error::Error;
use crate::signs::{DOUBTFUL, FLOORS};
use grid_core::{Direction, Position};
use std::collections::HashSet;

fn in_doubt(board: &Board, tile: Position) -> Error {
    board.at(tile).error("could be a wall or floor").advise_walls()
}

/// One usual sign for all the `floor` is beyond doubt. A doubtful sign, or several signs, are floor
/// only if something else shows that we chose the right wall. Returns the doubtful tiles that stand
/// among other floor, which must still prove to be a route.
pub fn check(board: &Board, floor: &[Position], is_sure: bool) -> Result<Vec<Position>, Error> {
    let sign = |tile: Position| if board.at(tile).is_blank() { ' ' } else { board.at(tile).sign };
    let unusual =
        Vec::from_iter(floor.iter().copied().filter(|&tile| !FLOORS.contains(sign(tile))));
    if let Some(&unknown) = unusual.iter().find(|&&tile| !DOUBTFUL.contains(sign(tile))) {
        return Err(in_doubt(board, unknown));
    }
    let blank = floor.iter().find(|&&tile| sign(tile) == ' ');
    if let Some(&blank) = blank.filter(|_| floor.iter().any(|&tile| sign(tile) == '0')) {
        return Err(board.at(blank).spot.error("a tile is missing here: write 0 or 1"));
    }
    let second_sign = floor.iter().find(|&&tile| sign(tile) != sign(floor[0]));
    match unusual.first().or(second_sign) {
        Some(&tile) if !is_sure => Err(in_doubt(board, tile)),
        _ => Ok(if second_sign.is_some() { unusual } else { Vec::new() }),
    }
}

/// Checks that the `marks` form one line from one end to the other, in steps of up to `reach`
/// tiles. Any others could be obstacles, and so could a single mark.
pub fn check_route(
    board: &Board,
    marks: &[Position],
    [start, goal]: [Position; 2],
    reach: u16,
) -> Result<(), Error> {
    let Some(&first) = marks.first() else { return Ok(()) };
    let steps_from = |tile: Position| {
        let is_open = move |&side: &Direction| !board.is_wall(tile.moved(side, 1));
        let open = Direction::ALL.into_iter().filter(is_open);
        (1..=reach).flat_map(move |step| open.clone().map(move |side| tile.moved(side, step)))
    };
    let mut left: HashSet<_> =
        marks.iter().filter(|&&mark| mark != start && mark != goal).collect();
    let mut here = start;
    while let Some(next) = steps_from(here).find(|tile| left.remove(tile)) {
        here = next;
    }
    if marks.len() > 1 && left.is_empty() && steps_from(here).any(|tile| tile == goal) {
        return Ok(());
    }
    Err(in_doubt(board, *marks.iter().find(|mark| left.contains(mark)).unwrap_or(&first)))
}
