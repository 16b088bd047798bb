//! Scores every bomb of a small board as the first one.
//!
//! A detonation for each bomb would walk the same arms thousands of times. But an arm's path does
//! not depend on what has burnt, so each bomb's arms are walked once. Which bombs a first bomb sets
//! off is then a question of reachability in a graph, and an enemy loses a life to each of those
//! whose fire reaches it.

mod cell_set;
mod score;

pub(crate) use cell_set::SMALL_SIDE;
pub(crate) use score::Score;

use crate::board::{Board, Cell};
use crate::rules::Arm;
use cell_set::CellSet;
use grid_core::Position;
use std::cmp::Reverse;

/// A bomb, and the cells that it reaches.
type Reach = (Position, CellSet);

/// An enemy's lives, and the bombs whose own fire reaches it.
type Target = (u32, CellSet);

/// Scores the bombs of a board of at most [`SMALL_SIDE`] rows and columns. The most enemies
/// defeated come first, then the most lives taken, and then the order is the board's.
pub(crate) fn rank(board: &Board) -> Vec<Score> {
    let bombs = || board.cells().filter(|(_, cell)| cell.is_bomb()).map(|(position, _)| position);
    let mut reaches: Vec<Reach> = bombs().map(|bomb| (bomb, own_fire(board, bomb))).collect();
    let targets = targets(board, &reaches);
    extend_through_chains(&mut reaches);

    let all_bombs = CellSet::of(bombs());
    let mut scores: Vec<Score> =
        reaches.iter().map(|reach| score(reach, &all_bombs, &targets)).collect();
    scores.sort_by_key(|score| Reverse((score.enemies_defeated, score.lives_taken)));
    scores
}

/// A bomb's cell, and the cells that its arms enter.
fn own_fire(board: &Board, bomb: Position) -> CellSet {
    let mut fire = CellSet::of([bomb]);
    for mut arm in Arm::all_four(board, bomb) {
        while arm.advance(board).is_ok() {
            fire.insert(arm.at);
        }
    }
    fire
}

/// Every enemy, given each bomb's own fire.
fn targets(board: &Board, own_fires: &[Reach]) -> Vec<Target> {
    let target = |(enemy, cell)| {
        let Cell::Enemy(lives) = cell else { return None };
        let attackers = own_fires.iter().filter(|(_, fire)| fire.contains(enemy));
        Some((lives.into(), CellSet::of(attackers.map(|&(bomb, _)| bomb))))
    };
    board.cells().filter_map(target).collect()
}

/// Extends each bomb's reach to all that its chain burns, by Warshall's algorithm: for each bomb in
/// turn, whatever reaches that bomb also reaches all that it reaches.
fn extend_through_chains(reaches: &mut [Reach]) {
    for index in 0..reaches.len() {
        let Some((via, onwards)) = reaches.get(index).cloned() else { return };
        for (_, cells) in reaches.iter_mut() {
            if cells.contains(via) {
                cells.insert_all(&onwards);
            }
        }
    }
}

/// The score of a first bomb, given all that its chain burns.
fn score((first, burnt): &Reach, all_bombs: &CellSet, targets: &[Target]) -> Score {
    let (mut lives_taken, mut enemies_defeated, mut enemies_left) = (0, 0, 0);
    for (lives, attackers) in targets {
        let hits = burnt.count_common(attackers);
        lives_taken += hits.min(*lives);
        if hits >= *lives {
            enemies_defeated += 1;
        } else {
            enemies_left += 1;
        }
    }
    let bombs_detonated = burnt.count_common(all_bombs);
    Score { first: *first, bombs_detonated, lives_taken, enemies_defeated, enemies_left }
}
