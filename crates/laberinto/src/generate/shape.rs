//! What a shape must be like for a maze to fill it.

use super::recipe_error::RecipeError;
use crate::flood;
use grid_core::{Direction, Grid, Position, Sides, Size};

/// Checks that `shape` has the `size`, reaches from its top row to its bottom row, and is one piece.
pub(super) fn check(shape: &Grid<bool>, size: Size) -> Result<(), RecipeError> {
    if shape.size() != size {
        return Err(RecipeError::ShapeSize);
    }
    let is_inside = |room: Position| shape.get(room) == Some(&true);
    let first_in_row =
        |y| (0..size.width).map(|x| Position::new(x, y)).find(|&room| is_inside(room));
    let (Some(top), Some(_)) = (first_in_row(0), first_in_row(size.height - 1)) else {
        return Err(RecipeError::ShapeTooShort);
    };
    let outline_at = |room: Position| {
        let outwards = Direction::ALL.into_iter().filter(|&side| !is_inside(room.moved(side, 1)));
        outwards.fold(Sides::NONE, Sides::with)
    };
    if flood::reached_from(&Grid::from_fn(size, outline_at), top) != *shape {
        return Err(RecipeError::ShapeInPieces);
    }
    Ok(())
}
