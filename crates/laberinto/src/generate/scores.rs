//! The scores of a new maze.

use crate::maze::MAX_SCORE;
use grid_core::{Dice, Grid, Size};

/// Uniform scores. If there are rooms enough, sixteen of them then get one score each, so that
/// none is missing.
pub fn draw_scores(size: Size, dice: &mut Dice) -> Grid<u8> {
    // A score is four bits, so each random word gives eight.
    let mut scores = vec![0; size.area().next_multiple_of(8)];
    for eight in scores.chunks_exact_mut(8) {
        let word = dice.word();
        for (place, score) in eight.iter_mut().enumerate() {
            *score = (word >> (4 * place)) as u8 & MAX_SCORE;
        }
    }
    scores.truncate(size.area());
    if scores.len() > usize::from(MAX_SCORE) {
        plant_every_score(&mut scores, dice);
    }
    Grid::from_cells(size, scores).expect("a score for each room")
}

fn plant_every_score(scores: &mut [u8], dice: &mut Dice) {
    let mut planted = Vec::new();
    for score in 0..=MAX_SCORE {
        let mut room = dice.below(scores.len());
        while planted.contains(&room) {
            room = dice.below(scores.len());
        }
        scores[room] = score;
        planted.push(room);
    }
}
