//! Grows a board of a level, one mirror at a time, and starts again at a dead end.
//!
//! Few large random boards can be deduced. But one that can be often stays so with one more
//! mirror, so each mirror is drawn until the rules still solve the board.
//!
//! The crate's page defines every draw made here, and seeds depend on that definition.

use crate::deal::dice::seeded_dice;
use crate::reasoner::{self, Beams, Clues, Level, Notes};
use crate::rules::{Board, Cell, Mirror, Port};
use grid_core::Dice;
use std::cmp::Ordering;

/// How many draws a board gets for its next mirror before it is given up.
const DRAWS_PER_MIRROR: usize = 40;

/// Diagonals alone tie nearly all beams into one group by this many, and then the groups rule says
/// little. So each mirror above it comes with one more straight mirror, which ties no beams.
const MOST_WITHOUT_STRAIGHT: usize = 13;

/// The most cells on the beam that a straight mirror cuts.
const LONGEST_CUT_BEAM: usize = 5;

/// The straight mirror is on one of this many first cells of that beam.
const PLACES_FOR_STRAIGHT: usize = 3;

/// A board of `level`, whose number of `mirrors` must be among [`Level::mirrors`]. The level's rules
/// find every mirror and its type, and those of the level below do not solve it.
pub fn by_level(level: Level, mirrors: usize, seed: u64) -> Board {
    let mut dice = seeded_dice(seed, [level as u8 + 1, mirrors as u8]);
    // This is drawn once, or the kind of board that is easier to grow would come up more often.
    let straights = dice.below(2) + mirrors.saturating_sub(MOST_WITHOUT_STRAIGHT);
    loop {
        if let Some(board) = grow(level, mirrors, straights, &mut dice) {
            return board;
        }
    }
}

fn grow(level: Level, mirrors: usize, straights: usize, dice: &mut Dice) -> Option<Board> {
    let mut board = Board::EMPTY;
    for _ in 0..straights {
        board = (0..DRAWS_PER_MIRROR).find_map(|_| with_straight_mirror(board, dice))?;
    }
    let is_good = |board: &Board| is_good(board, level, mirrors);
    if !is_good(&board) {
        return None;
    }
    while board.cells().count() < mirrors {
        board = (0..DRAWS_PER_MIRROR).filter_map(|_| with_diagonal(board, dice)).find(is_good)?;
    }
    Some(board)
}

/// Whether `board` is on its way to a board of `level` with `mirrors` mirrors, or is one.
fn is_good(board: &Board, level: Level, mirrors: usize) -> bool {
    let clues = Clues::of(board);
    // With no mirror to spare, the groups rule is a good first step.
    if Beams::new(&clues.results, &Notes::BLANK).fewest_mirrors() != clues.mirrors {
        return false;
    }
    match clues.mirrors.cmp(&mirrors) {
        Ordering::Less => reasoner::grade(&clues, level.min(Level::Normal)).is_some(),
        Ordering::Equal => reasoner::grade(&clues, level)
            .is_some_and(|(graded, notes)| graded == level && notes.is_complete()),
        Ordering::Greater => false,
    }
}

/// `board` with a diagonal on a random cell, unless that cell is taken.
fn with_diagonal(board: Board, dice: &mut Dice) -> Option<Board> {
    let cell = Cell::all().nth(dice.below(Cell::COUNT))?;
    let mirror = diagonal(dice);
    board.get(cell).is_none().then(|| board.with(cell, Some(mirror)))
}

fn diagonal(dice: &mut Dice) -> Mirror {
    [Mirror::Slash, Mirror::Backslash][dice.below(2)]
}

/// `board` with a straight mirror that has nowhere to slide, because every other cell of the beam
/// that it cuts holds a diagonal. The beam is a random walk from a port, which may fail.
fn with_straight_mirror(mut board: Board, dice: &mut Dice) -> Option<Board> {
    let (mut cell, mut heading) = Port::all().nth(dice.below(Port::COUNT))?.entry();
    let place_of_straight = dice.below(PLACES_FOR_STRAIGHT);
    for place in 0..LONGEST_CUT_BEAM {
        if board.get(cell).is_some() {
            return None;
        }
        let mirror =
            if place == place_of_straight { Mirror::across(heading) } else { diagonal(dice) };
        board = board.with(cell, Some(mirror));
        if mirror.is_diagonal() {
            heading = mirror.deflect(heading);
        }
        match cell.neighbour(heading) {
            Some(next) => cell = next,
            None => return (place >= place_of_straight).then_some(board),
        }
    }
    None
}
