//! `--rank`: every bomb's score, as a table.

use crate::board::Board;
use crate::rank::{rank, Score};

/// A header, and a tab-separated line for each bomb of a small board, the best first.
pub(crate) fn ranking(board: &Board) -> String {
    let mut table = String::from("x\ty\tbombs\tlives\tdefeated\tleft\n");
    for score in rank(board) {
        let Score { first, bombs_detonated, lives_taken, enemies_defeated, enemies_left } = score;
        table += &format!("{}\t{}\t{bombs_detonated}\t{lives_taken}\t", first.x, first.y);
        table += &format!("{enemies_defeated}\t{enemies_left}\n");
    }
    table
}
