//! `--deal`: draws random boards until one is a good exercise.
//!
//! Users keep seeds, so every draw and every condition here is frozen, and so is the order of the
//! ranking.

use crate::board::{Board, Cell};
use crate::rank::rank;
use grid_core::{Dice, Direction, Position, Size};
use std::ops::RangeInclusive;

/// The sides that an exercise may have.
pub(crate) const SIDES: RangeInclusive<u16> = 5..=30;

/// The first bomb, and three that it sets off.
const MIN_BOMBS: u32 = 4;

/// The exercise that `seed` gives for a side among [`SIDES`], and its first bomb.
pub(crate) fn deal(side: u16, seed: u64) -> (Board, Position) {
    let mut dice = split_mix_64(seed);
    loop {
        let board = Board::from_fn(Size::new(side, side), |at| random_cell(at, &mut dice));
        if let Some(first) = good_first_bomb(&board) {
            return (board, first);
        }
    }
}

/// Dice that use the SplitMix64 generator, which steps a counter and scrambles its bits.
fn split_mix_64(mut counter: u64) -> Dice {
    Dice::new(move || {
        counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (counter ^ (counter >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((word ^ (word >> 31)) >> 32) as u32
    })
}

/// A cell for `position`. As in the assignment's examples, pillars stand on the odd rows and
/// columns, and bombs and deflectors stand where two corridors cross.
fn random_cell(position: Position, dice: &mut Dice) -> Cell {
    let is_pillar = position.x % 2 == 1 && position.y % 2 == 1;
    let is_crossing = position.x % 2 == 0 && position.y % 2 == 0;
    match (is_crossing, dice.below(100)) {
        _ if is_pillar => Cell::Wall,
        (true, 0..=21) => Cell::Bomb(2 + dice.below::<u32>(4)),
        (true, 22..=27) => Cell::PiercingBomb(2 + dice.below::<u32>(4)),
        (true, 28..=30) => Cell::Deflector(Direction::Up),
        (true, 31..=33) => Cell::Deflector(Direction::Right),
        (true, 34..=36) => Cell::Deflector(Direction::Down),
        (true, 37..=39) => Cell::Deflector(Direction::Left),
        (true, 40..=54) | (false, 0..=4) => Cell::Enemy(1 + dice.below::<u8>(3)),
        (false, 5..=22) => Cell::Rock,
        _ => Cell::Empty,
    }
}

/// The first bomb of the ranking, if a student needs every rule to follow its blast.
fn good_first_bomb(board: &Board) -> Option<Position> {
    // Most small boards fail this test, which is much quicker than a ranking.
    if board.cells().filter(|(_, cell)| cell.is_bomb()).count() < MIN_BOMBS as usize {
        return None;
    }
    let best = *rank(board).first()?;
    let is_rock = |cell| cell == Cell::Rock;
    let is_deflector = |cell| matches!(cell, Cell::Deflector(_));
    let is_good = best.bombs_detonated >= MIN_BOMBS
        && best.enemies_defeated > 0
        && matters(board, best.first, is_rock, &[Cell::Empty])
        // A deflector that a wall could stand in for only blocks the fire.
        && matters(board, best.first, is_deflector, &[Cell::Empty, Cell::Wall]);
    is_good.then_some(best.first)
}

/// Whether the cells of a kind decide which bombs and enemies survive. That must change with each
/// of the `stand_ins` in the place of all of them, and also in the place of some single one.
fn matters(board: &Board, first: Position, is_kind: fn(Cell) -> bool, stand_ins: &[Cell]) -> bool {
    let result = survivors(board.clone(), first);
    let changes_result = |places: &[Position]| {
        stand_ins.iter().all(|&cell| survivors(replaced(board, places, cell), first) != result)
    };
    let places: Vec<_> =
        board.cells().filter(|&(_, cell)| is_kind(cell)).map(|(place, _)| place).collect();
    changes_result(&places) && places.iter().any(|&place| changes_result(&[place]))
}

/// A copy of `board` with `cell` at each of `places`.
fn replaced(board: &Board, places: &[Position], cell: Cell) -> Board {
    Board::from_fn(board.size(), |at| {
        board.cell(at).filter(|_| !places.contains(&at)).unwrap_or(cell)
    })
}

/// The bombs and the enemies that are left after the bomb at `first` is detonated.
fn survivors(mut board: Board, first: Position) -> Option<Vec<(Position, Cell)>> {
    board.detonate(first).ok()?;
    Some(
        board
            .cells()
            .filter(|(_, cell)| cell.is_bomb() || matches!(cell, Cell::Enemy(_)))
            .collect(),
    )
}
