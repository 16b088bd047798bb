//! Shapes for a maze to fill.
//!
//! A built-in shape, or a [`Part`] of a picture, becomes a [`Silhouette`] of pixels, and a text
//! becomes a [`Word`]. Either becomes rooms at each size that is asked for.

mod bridges;
mod built_in;
mod lettering;
mod overlay;
mod part;
mod pieces;
mod silhouette;
mod word;

pub use built_in::BuiltIn;
pub use part::Part;
pub use silhouette::Silhouette;
pub use word::Word;

use crate::tiling::AnyTiling;
use laberinto::{Grid, Size};

pub trait Shape: Sync {
    /// The rooms of the shape, in one piece, when it is as large as fits in `bounds`. There are
    /// none if they would not span two columns and two rows.
    fn rooms(&self, tiling: &AnyTiling, bounds: Size) -> Option<Grid<bool>>;
}

/// The `rooms` of a shape, unless they are too few for a maze. Squares are cropped, so that the ends
/// are on the border, where a `.mze` file needs them. Other rooms must keep their places, since odd
/// and even ones differ.
fn ready_for_maze(tiling: &AnyTiling, rooms: Grid<bool>) -> Option<Grid<bool>> {
    let cropped = pieces::cropped(&rooms)?;
    let Size { width, height } = cropped.size();
    (width >= 2 && height >= 2).then_some(if tiling.is_square() { cropped } else { rooms })
}
