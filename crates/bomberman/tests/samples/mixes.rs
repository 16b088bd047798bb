//! Boards of cells drawn at random.

use super::random::Random;
use grid_core::Position;

/// Mixes of cells, each of which leans on another part of the fast simulator.
pub const MIXES: [&str; 6] = [
    "_ _ _ _ _ _ R W F1 F2 F3 B1 B2 B3 B7 S1 S2 S5 DL DR DU DD",
    "DL DR DU DD DL DR DU DD _ _ F3 F9 B9 S14 B4294967295 S4294967295",
    "DL DR DU DD DL DR DU DD DL DR DU DD F9 F9 F2 R B5 B11 B23 S6 S17",
    "_ _ _ _ _ _ _ _ _ _ _ _ DL DR DU DD F9 F9 F5 R R B40 S40 S1000000000",
    "DR DR DR DR DR DR DD DD DL F9 _ B8 B20 S33",
    "F1 F9 F9 R B1 B2 B300 S1 S300",
];

/// A board of cells drawn from `mix`, with a far-reaching bomb whose place is also given.
pub fn board(random: &mut Random, size: (usize, usize), mix: &str) -> (String, Position) {
    let mix: Vec<&str> = mix.split(' ').collect();
    let first = (random.below(size.0), random.below(size.1));
    let text = random.board(size, |x, y, random| {
        random.pick(if (x, y) == first { &["B200", "S200"] } else { &mix }).into()
    });
    (text, Position::new(first.0 as u16, first.1 as u16))
}
