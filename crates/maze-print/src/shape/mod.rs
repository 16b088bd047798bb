//! Shapes for a maze to fill.
//!
//! A built-in shape, an emoji or a [`Part`] of a file becomes a [`Silhouette`] of pixels, and a text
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
pub use overlay::pitch;
pub use part::Part;
pub use silhouette::Silhouette;
pub use word::Word;

use crate::picture::Picture;
use crate::tiling::AnyTiling;
use laberinto::{Grid, Size};
use maze_svg::plane::{Bounds, Point};

pub trait Shape: Sync {
    /// The rooms of the shape, in one piece, when it is as large as fits in `bounds`, and the place
    /// of its pixels among them. There are none if they would not span two columns and two rows.
    fn rooms(&self, tiling: &AnyTiling, bounds: Size) -> Option<(Grid<bool>, Bounds)>;

    /// What those pixels look like.
    fn picture(&self) -> Option<&'static Picture>;
}

/// The `rooms` of a shape and its `place`, unless they are too few for a maze. Squares are cropped,
/// so that the ends are on the border, where a `.mze` file needs them. Other rooms must keep their
/// places, since odd and even ones differ.
fn ready_for_maze(
    tiling: &AnyTiling,
    rooms: Grid<bool>,
    place: Bounds,
) -> Option<(Grid<bool>, Bounds)> {
    let (cropped, corner) = pieces::cropped(&rooms)?;
    let Size { width, height } = cropped.size();
    let shift = Point::new(corner.x.into(), corner.y.into());
    let moved = Bounds { least: place.least - shift, most: place.most - shift };
    let ready = if tiling.is_square() { (cropped, moved) } else { (rooms, place) };
    (width >= 2 && height >= 2).then_some(ready)
}
