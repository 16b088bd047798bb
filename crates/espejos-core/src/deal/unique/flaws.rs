//! Signs, seen at a glance, that a board is not worth the search for a proof.
//!
//! A board that shows none must still be proved unique. Seeds depend on which boards they rule out.

use crate::rules::{Board, Cell, Mirror, Port};

/// Whether `board` shows one of these signs of a rival:
///
/// - A ray that returns crosses an empty cell. Its straight mirror could slide there.
/// - Two rays bounce off the same diagonal and meet again. They could swap paths in between.
/// - Some mirror is not met by two different rays, so little holds it in place.
pub(super) fn is_flawed(board: &Board) -> bool {
    let mirrors = board.cells().bits();
    let diagonals = Cell::all()
        .filter(|&cell| board.get(cell).is_some_and(Mirror::is_diagonal))
        .fold(0, |cells, cell| cells | cell.bit());

    let mut earlier_paths: Vec<u64> = Vec::new();
    let mut met_by_two = 0;
    for laser in Port::all() {
        let exit = board.fire(laser);
        if exit < laser {
            continue; // the same ray, run backwards
        }
        let path = board.path(laser).fold(0, |cells, passage| cells | passage.cell.bit());
        if exit == laser && path & !mirrors != 0 {
            return true;
        }
        for earlier in &earlier_paths {
            let shared = path & earlier;
            if shared & diagonals != 0 && shared.count_ones() > 1 {
                return true;
            }
            met_by_two |= shared;
        }
        earlier_paths.push(path);
    }
    mirrors & !met_by_two != 0
}
