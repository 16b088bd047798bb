//! What the signs mean, and the rules that a reader needs.

use super::{placed, signs, text};
use crate::board::Cell;
use grid_core::Direction;

/// The room for one entry.
pub(super) const ENTRY_WIDTH: u32 = 240;
const ENTRY_HEIGHT: u32 = 54;

/// The height of a line of the rules.
const LINE_HEIGHT: u32 = 22;

/// Our readings of what the assignment leaves open. Every question has them all, since a choice
/// among them would hint at its answer.
pub(super) const RULES: [&str; 4] = [
    "Every cell that an arm of fire enters uses one unit of range,",
    "even a deflector, or a rock that a piercing bomb's arm crosses.",
    "An arm carries on past an enemy, and past a bomb that it lights.",
    "One bomb takes at most one life from each enemy.",
];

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
    let arrowhead = signs::arrowhead((0, 0), Direction::Right);
    vec![
        entry(&signs::fire(&signs::square((0, 0)), "M-40 6H0", &arrowhead), "last cell of an arm"),
        entry(&placed((0, 0), 2, &signs::order(1)), "order of the bombs"),
        entry(&placed((0, 0), 2, &signs::hit(1)), "bomb 1 took a life"),
        entry(&(signs::cell(Cell::Enemy(1)) + signs::CROSS), "fallen enemy"),
    ]
}

/// A `sign` at a smaller size, with its `meaning` at its right.
fn entry(sign: &str, meaning: &str) -> String {
    let words = text(meaning, (34, 6), 16, r#" text-anchor="start""#);
    format!(r#"<g transform="scale(0.64)">{sign}</g>{words}"#)
}

/// The `entries` in a table of `columns`, above the `rules`, with the width and the height of it all.
pub(super) fn draw(entries: &[String], columns: usize, rules: &[&str]) -> (String, [u32; 2]) {
    let width = columns as u32 * ENTRY_WIDTH;
    let (mut table, mut height) = (String::from("\n"), 0);
    for row in entries.chunks(columns) {
        for (n, entry) in (0..).zip(row) {
            table += &placed((20 + n * ENTRY_WIDTH, height + 20), 1, entry);
        }
        height += ENTRY_HEIGHT;
    }
    for line in rules {
        height += LINE_HEIGHT;
        table += &text(line, ((width / 2).into(), height.into()), 15, "");
    }
    (table, [width, height + 16])
}
