//! Limits on the work of reading a picture, which is painted again for each guess at its lattice.

use super::drawing::{Drawing, Mark};
use super::lattice::Lattice;
use grid_core::Size;

pub const TOO_MUCH: &str = "it has too many shapes for a maze of this size";

/// Each limit grows by this much for each room. A maze made of tiles needs about a quarter of it.
const PER_ROOM: usize = 100;
const MAX_CORNERS: usize = 20_000;
const MAX_PAINTING: usize = 200_000;
const MAX_SEARCH: usize = 4_000_000;

/// Whether `drawing` has too many corners to look for a maze of `size` in it.
pub fn is_crowded(drawing: &Drawing, size: Size) -> bool {
    drawing.marks.iter().map(corners).sum::<usize>() > MAX_CORNERS + PER_ROOM * size.area()
}

/// The most effort for one painting of a whole maze of `size`.
pub fn painting_limit(size: Size) -> usize {
    MAX_PAINTING + PER_ROOM * size.area()
}

/// The most effort for all the guesses together.
pub fn search_limit(size: Size) -> usize {
    MAX_SEARCH + PER_ROOM * size.area()
}

/// The effort of painting the top left rooms up to `size`: one for each corner of a mark that is in
/// view, and one for each room that it may fill.
pub fn of_painting(drawing: &Drawing, lattice: &Lattice, size: Size) -> usize {
    let effort = |mark: &Mark| {
        let rooms = mark.pieces.iter().filter(|_| mark.is_fill()).map(|piece| {
            let width = (piece.bounds.width() / lattice.x.pitch).min(size.width.into());
            let height = (piece.bounds.height() / lattice.y.pitch).min(size.height.into());
            (width * height) as usize
        });
        corners(mark) + rooms.sum::<usize>().min(size.area())
    };
    drawing.marks.iter().filter(|mark| lattice.shows(mark, size)).map(effort).sum()
}

fn corners(mark: &Mark) -> usize {
    mark.pieces.iter().map(|piece| piece.corners.len()).sum()
}
