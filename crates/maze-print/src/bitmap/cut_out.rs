//! The part of a bitmap that is printed.

use super::Bitmap;
use crate::picture::{Art, Picture, WHITE};
use laberinto::{Grid, Position, Size};
use maze_svg::plane::{Bounds, Point};

/// The pixels of `bitmap` that are `shown`, on white paper, unless there are none. They are cropped,
/// and scaled so that the longer side has `side` pixels.
pub fn cut_out(bitmap: &Bitmap, shown: impl Fn(Position) -> bool, side: u32) -> Option<Picture> {
    let places = bitmap.size().positions().filter(|&at| shown(at));
    let [left, top, right, bottom] = places
        .map(|at| [at.x, at.y, at.x + 1, at.y + 1].map(u32::from))
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
    let longer = (right - left).max(bottom - top);
    let scaled = |length: u32| (length * side).div_ceil(longer) as u16;
    let size = Size::new(scaled(right - left), scaled(bottom - top));

    // Each new pixel is the mean of the old ones that it covers.
    let covered = |first: u32, index: u16| {
        let index = u32::from(index);
        first + index * longer / side..first + ((index + 1) * longer).div_ceil(side)
    };
    let mean = |at: Position| {
        let (columns, rows) = (covered(left, at.x), covered(top, at.y));
        let count = (columns.len() * rows.len()) as u32;
        let old =
            rows.flat_map(|y| columns.clone().map(move |x| Position::new(x as u16, y as u16)));
        let colours =
            old.map(|at| bitmap.get(at).filter(|_| shown(at)).map_or(WHITE, |it| it.on_paper()));
        let sums = colours.fold([0; 3], |sums, it| [0, 1, 2].map(|i| sums[i] + u32::from(it[i])));
        sums.map(|sum| (sum / count) as u8)
    };
    let bounds = Bounds::from_corner(Point::ORIGIN, size.width.into(), size.height.into());
    Some(Picture { art: Art::Pixels(Grid::from_fn(size, mean)), bounds, is_emoji: false })
}
