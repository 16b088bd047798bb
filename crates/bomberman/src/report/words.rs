//! The phrases that the trace and the explanation share.

use crate::blast::Detonation;
use grid_core::{Direction, Position};

/// What follows the name of whatever took a life from an enemy.
pub(super) fn hits(enemy: Position, lives_left: u8) -> String {
    match lives_left {
        0 => format!("hits the enemy at {enemy}: it falls"),
        _ => format!("hits the enemy at {enemy}: {} left", lives(lives_left.into())),
    }
}

/// The totals, and whether every enemy fell.
pub(super) fn totals(detonation: &Detonation) -> String {
    let verdict = match detonation.enemies_left {
        0 if detonation.defeated.is_empty() => "there was no enemy".to_owned(),
        0 => "every enemy fell".to_owned(),
        standing => counted(standing, "enemy still stands", "enemies still stand"),
    };
    let bombs = counted(detonation.bombs.len(), "bomb", "bombs");
    let lives = lives(detonation.hits.len());
    let enemies = counted(detonation.defeated.len(), "enemy", "enemies");
    format!("{bombs} detonated, {lives} taken, {enemies} defeated: {verdict}")
}

/// A number of lives.
fn lives(number: usize) -> String {
    counted(number, "life", "lives")
}

/// A number and the words that agree with it.
pub(super) fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// The word for a direction.
pub(super) fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}
