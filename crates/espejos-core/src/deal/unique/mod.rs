//! Grows a board one mirror at a time, keeping it unique, and starts again at a dead end.
//!
//! Hardly any large random board is unique, and most are too hard to search. But a board with
//! little [`Slack`] leaves rivals little room, so it is both likelier to be unique and quicker to
//! prove. Growth leans to such boards, and leans harder the more mirrors it has to reach.
//!
//! Seeds depend on every number here, and on the order in which the search for rivals tries things.

mod flaws;

use crate::deal::dice::seeded_dice;
use crate::rules::{Board, Cell, Mirror, Port};
use crate::search::{is_proved_unique, Slack};
use grid_core::{Dice, Direction};

/// How many places for the next mirror are put to the proof before a board is given up.
const TRIES: usize = 8;

/// The most steps that one proof may take. A board that needs more counts as not unique.
const PROOF_STEPS: u64 = 30_000;

/// Boards with fewer mirrors never start from a [`pinned_straight_mirror`], which takes up to three.
const FEWEST_WITH_STRAIGHT: usize = 4;

/// A board of 1 to 20 mirrors that is proved to have no rival.
pub fn unique(mirrors: usize, seed: u64) -> Board {
    let dice = &mut seeded_dice(seed, [0, 0]);
    loop {
        let plant = mirrors >= FEWEST_WITH_STRAIGHT && dice.below(2) == 0;
        let start = if plant { pinned_straight_mirror(dice) } else { Board::EMPTY };
        // At least one mirror is missing, so the last thing done to the board is a proof.
        let mut missing = start.cells().count()..mirrors;
        if let Some(board) =
            missing.try_fold(start, |board, _| extend(&board, rank_noise(mirrors), dice))
        {
            return board;
        }
    }
}

/// A straight mirror with nowhere to slide: `\|/` on an edge, less a diagonal in a corner. Growth
/// alone seldom builds one on a small board.
fn pinned_straight_mirror(dice: &mut Dice) -> Board {
    let ports: Vec<Port> = Port::all().collect();
    let (middle, inwards) = ports[dice.below(ports.len())].entry();
    let turning_inwards_to =
        |heading| Mirror::ALL.into_iter().find(|mirror| mirror.deflect(inwards) == heading);

    let mut board = Board::EMPTY.with(middle, turning_inwards_to(inwards));
    for side in Direction::ALL {
        let is_along_edge = side.is_horizontal() != inwards.is_horizontal();
        if let Some(beside) = middle.neighbour(side).filter(|_| is_along_edge) {
            board = board.with(beside, turning_inwards_to(side.opposite()));
        }
    }
    board
}

/// `board` with one more mirror, if one of the most promising is proved unique.
fn extend(board: &Board, noise: usize, dice: &mut Dice) -> Option<Board> {
    let mut candidates: Vec<(usize, Board)> = Cell::all()
        .filter(|&cell| board.get(cell).is_none())
        .flat_map(|cell| Mirror::ALL.map(|mirror| board.with(cell, Some(mirror))))
        .filter(|candidate| !flaws::is_flawed(candidate))
        .map(|candidate| (looseness(&candidate) + dice.below(noise), candidate))
        .collect();
    candidates.sort_by_key(|&(rank, _)| rank);
    let mut promising = candidates.into_iter().take(TRIES).map(|(_, candidate)| candidate);
    promising.find(|candidate| is_proved_unique(candidate, PROOF_STEPS))
}

/// The slack of `board` as one number, on a scale so fine that the noise seldom leaves a tie.
fn looseness(board: &Board) -> usize {
    let slack = Slack::new(&board.results(), board.cells().count());
    usize::try_from(300 * slack.turns + 500 * slack.crossings)
        .expect("a real board fits its results")
}

/// The bound on the random number that is added to a candidate's [`looseness`]. More noise gives
/// more varied boards, but more dead ends.
const fn rank_noise(mirrors: usize) -> usize {
    match mirrors {
        0..=12 => 60_000,
        13..=16 => 15_000,
        17..=18 => 6_000,
        _ => 2_000,
    }
}
