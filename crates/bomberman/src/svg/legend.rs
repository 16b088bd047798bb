//! What the signs mean.

use super::{placed, signs, text};
use crate::board::Cell;
use grid_core::Direction;

/// The room for one entry.
pub(super) const ENTRY_WIDTH: u32 = 210;
const ENTRY_HEIGHT: u32 = 46;

/// An entry for each kind of cell.
pub(super) fn cells() -> Vec<String> {
    let kinds = [
        (Cell::Bomb(2), "bomb, range 2"),
        (Cell::PiercingBomb(2), "piercing bomb"),
        (Cell::Enemy(2), "enemy, 2 lives"),
        (Cell::Deflector(Direction::Right), "deflector"),
        (Cell::Rock, "rock"),
        (Cell::Wall, "wall"),
    ];
    kinds.map(|(cell, meaning)| entry(&signs::cell(cell), meaning)).into()
}

/// The entries for what a blast adds.
pub(super) fn blast() -> Vec<String> {
    let (step, arrowhead) = ("M-30 6H0", signs::arrowhead((0, 0), Direction::Right));
    let arm = signs::tint("M-30 -30h60v60h-60z") + &signs::fire(step, &arrowhead);
    let badge = format!(r#"<g transform="scale(1.6) translate(-7 -7)">{}</g>"#, signs::badge(1));
    vec![entry(&arm, "arm of fire"), entry(&badge, "order of the bombs")]
}

/// A `sign` at a smaller size, with its `meaning` at its right.
fn entry(sign: &str, meaning: &str) -> String {
    let words = text(meaning, (28, 6), 16, r#" text-anchor="start""#);
    format!(r#"<g transform="scale(0.64)">{sign}</g>{words}"#)
}

/// The `entries` in a table of one or more `columns`, with its width and its height.
pub(super) fn draw(entries: &[String], columns: usize) -> (String, [u32; 2]) {
    let (mut table, mut height) = (String::from("\n"), 0);
    for row in entries.chunks(columns) {
        for (n, entry) in (0..).zip(row) {
            table += &placed((20 + n * ENTRY_WIDTH, height + 20), 1, entry);
        }
        height += ENTRY_HEIGHT;
    }
    (table, [columns as u32 * ENTRY_WIDTH, height + 10])
}
