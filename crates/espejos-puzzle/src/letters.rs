//! The letter that the board shows at both ends of each laser.

use espejos_core::rules::{Board, Port, Results};

/// A letter for each of up to 16 lasers. I, L and O would pass for numbers or for a port's name.
const LETTERS: &str = "ABCDEFGHJKMNPQRS";

/// The letter at `port`. It is `@` if the laser comes back, and small if it goes straight across.
pub fn letter(results: &Results, port: Port) -> char {
    let mut lasers = Vec::from_iter(results.lasers().filter(|&laser| !results.returns(laser)));
    lasers.sort_by_key(|&laser| goes_across(results, laser));
    let ends_at_port = |&(laser, _): &(Port, char)| laser == port || results.exit(laser) == port;
    match lasers.into_iter().zip(LETTERS.chars()).find(ends_at_port) {
        Some((_, letter)) if goes_across(results, port) => letter.to_ascii_lowercase(),
        Some((_, letter)) => letter,
        None => '@',
    }
}

/// Whether `laser` comes out where it would on an empty board.
pub fn goes_across(results: &Results, laser: Port) -> bool {
    results.exit(laser) == Board::EMPTY.fire(laser)
}
