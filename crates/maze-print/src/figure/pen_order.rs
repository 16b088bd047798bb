//! Orders strokes for a plotter: the pen always goes on to the nearest end of a stroke not yet drawn.

use crate::tiling::Corner;
use laberinto::{Grid, Position, Size};
use maze_svg::plane::{Bounds, Point};

/// The side of a bucket, in rooms. It then holds a few ends of strokes.
const BUCKET: f64 = 3.0;

/// `trails` in the order and the direction to draw them in, from the top left of `bounds`.
pub fn nearest_first(
    mut trails: Vec<Vec<Corner>>,
    bounds: Bounds,
    point: impl Fn(Corner) -> Point,
) -> Vec<Vec<Corner>> {
    let tips_of = |trail: &[Corner]| [trail[0], trail[trail.len() - 1]].map(&point);
    let mut tips = Tips::new(bounds);
    for (number, trail) in trails.iter().enumerate() {
        for (point, is_last) in tips_of(trail).into_iter().zip([false, true]) {
            tips.bucket(point).push(Tip { point, trail: number, is_last });
        }
    }
    let mut pen = bounds.least;
    let mut ordered = Vec::with_capacity(trails.len());
    while let Some(tip) = tips.nearest(pen) {
        let mut trail = std::mem::take(&mut trails[tip.trail]);
        if tip.is_last {
            trail.reverse();
        }
        pen = tips_of(&trail)[1];
        for point in [tip.point, pen] {
            tips.bucket(point).retain(|other| other.trail != tip.trail);
        }
        ordered.push(trail);
    }
    ordered
}

/// One end of a stroke.
#[derive(Clone, Copy)]
struct Tip {
    point: Point,
    trail: usize,
    is_last: bool,
}

/// Tips in square buckets, so that a search need only look nearby.
struct Tips {
    origin: Point,
    buckets: Grid<Vec<Tip>>,
}

impl Tips {
    fn new(bounds: Bounds) -> Self {
        // One more is for a point that rounding has put just outside.
        let count = |length: f64| (length / BUCKET) as u16 + 2;
        let size = Size::new(count(bounds.width()), count(bounds.height()));
        Self { origin: bounds.least, buckets: Grid::filled(size, Vec::new()) }
    }

    fn place(&self, point: Point) -> Position {
        let Point { x, y } = (point - self.origin) * (1.0 / BUCKET);
        Position::new(x as u16, y as u16)
    }

    fn bucket(&mut self, point: Point) -> &mut Vec<Tip> {
        self.buckets.get_mut(self.place(point)).expect("every wall is within the bounds")
    }

    /// Looks in a square around `pen`, which it doubles until the nearest tip is sure to be in it.
    fn nearest(&self, pen: Point) -> Option<Tip> {
        let Size { width, height } = self.buckets.size();
        let mut reach = BUCKET / 2.0;
        while reach < 4.0 * BUCKET * f64::from(width.max(height)) {
            let half = Point::new(reach, reach);
            let (least, most) = (self.place(pen - half), self.place(pen + half));
            let (mut nearest, mut least_square) = (None, reach * reach);
            for y in least.y..most.y.min(height - 1) + 1 {
                for x in least.x..most.x.min(width - 1) + 1 {
                    for tip in self.buckets.get(Position::new(x, y))? {
                        let square = (tip.point - pen).dot(tip.point - pen);
                        if square < least_square {
                            (nearest, least_square) = (Some(*tip), square);
                        }
                    }
                }
            }
            if nearest.is_some() {
                return nearest;
            }
            reach *= 2.0;
        }
        None
    }
}
