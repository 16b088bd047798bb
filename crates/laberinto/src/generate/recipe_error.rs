//! What a recipe refuses.

use std::fmt;

/// A value that a [`Recipe`](crate::Recipe) cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    /// The width or the height is below 2.
    Size,
    /// The share of dead ends is above 100.
    Loops,
    /// The shape's grid is not of the recipe's size.
    ShapeSize,
    /// The shape has no room in the top row or none in the bottom row, where the ends must be.
    ShapeTooShort,
    /// Some rooms of the shape are not joined to the rest, side by side.
    ShapeInPieces,
    /// The algorithm is Wilson's, and its random walks ran out of steps in the shape.
    WalksTooLong,
    /// The algorithm works on whole rectangles only.
    AlgorithmNeedsRectangle,
}

impl std::error::Error for RecipeError {}

impl fmt::Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "a maze has 2 to 255 columns and rows",
            Self::Loops => "the share of dead ends to open is 0 to 100",
            Self::ShapeSize => "the shape's grid must have the size of the maze",
            Self::ShapeTooShort => "the shape must reach the top row and the bottom row",
            Self::ShapeInPieces => "the shape must be one piece",
            Self::WalksTooLong => "wilson's random walks take too long in so narrow a shape",
            Self::AlgorithmNeedsRectangle => "the algorithm cannot fill a shape",
        })
    }
}
