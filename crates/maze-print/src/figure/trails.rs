//! Joins walls into the fewest strokes that draw each wall once.
//!
//! A stroke must end wherever an odd number of walls meet, and Euler showed that no other ends are
//! needed, but for a piece that has no such corner. A walk from an odd corner can only get stuck at
//! another one. The walls that such walks leave over form loops, which Hierholzer's algorithm
//! splices into them.

use crate::tiling::Corner;
use laberinto::{Grid, Side, Size};

/// The corners along each stroke.
pub fn fewest(walls: &[[Corner; 2]]) -> Vec<Vec<Corner>> {
    let mut undrawn = Undrawn::new(walls);
    let corners = || walls.as_flattened().iter().copied();
    let mut trails = Vec::new();
    for corner in corners() {
        if undrawn.count_at(corner) % 2 == 1 {
            trails.push(std::iter::successors(Some(corner), |&at| undrawn.follow(at)).collect());
        }
    }
    for trail in &mut trails {
        undrawn.splice_loops(trail);
    }
    for corner in corners() {
        if undrawn.count_at(corner) > 0 {
            let mut trail = vec![corner];
            undrawn.splice_loops(&mut trail);
            trails.push(trail);
        }
    }
    trails
}

/// The walls that no stroke has taken yet, listed at both their corners.
struct Undrawn(Grid<FarEnds>);

/// The corners that the walls from one corner lead to.
#[derive(Clone, Copy)]
struct FarEnds {
    corners: [Corner; Side::MOST as usize],
    count: u8,
}

impl Undrawn {
    fn new(walls: &[[Corner; 2]]) -> Self {
        let size = walls.as_flattened().iter().fold(Size::new(0, 0), |size, corner| {
            Size::new(size.width.max(corner.x + 1), size.height.max(corner.y + 1))
        });
        let none = FarEnds { corners: [Corner::new(0, 0); _], count: 0 };
        let mut undrawn = Self(Grid::filled(size, none));
        for &[a, b] in walls {
            for (near, far) in [(a, b), (b, a)] {
                let ends = undrawn.at(near);
                ends.corners[usize::from(ends.count)] = far;
                ends.count += 1;
            }
        }
        undrawn
    }

    fn at(&mut self, corner: Corner) -> &mut FarEnds {
        self.0.get_mut(corner).expect("the grid holds every corner")
    }

    fn count_at(&self, corner: Corner) -> u8 {
        self.0.get(corner).map_or(0, |ends| ends.count)
    }

    /// Takes a wall that starts at `corner`, if there is one, and gives its far end.
    fn follow(&mut self, corner: Corner) -> Option<Corner> {
        let ends = self.at(corner);
        ends.count = ends.count.checked_sub(1)?;
        let far = ends.corners[usize::from(ends.count)];
        let ends = self.at(far);
        let back = ends.corners.iter().position(|&other| other == corner)?;
        ends.count -= 1;
        ends.corners.swap(back, ends.count.into());
        Some(far)
    }

    /// Takes the loops that touch `trail` into it.
    fn splice_loops(&mut self, trail: &mut Vec<Corner>) {
        if trail.iter().all(|&corner| self.count_at(corner) == 0) {
            return;
        }
        let mut pending = std::mem::take(trail);
        while let Some(&corner) = pending.last() {
            match self.follow(corner) {
                Some(next) => pending.push(next),
                None => trail.extend(pending.pop()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A line with two loops that hang on it and on each other, and a loop that stands alone.
    #[test]
    fn loops_cost_a_stroke_only_where_they_touch_nothing() {
        let lines: [&[u16]; 4] = [&[1, 3, 4, 1], &[4, 5, 6, 4], &[0, 1, 2], &[7, 8, 9, 7]];
        let pairs = |line: &[u16]| -> Vec<[u16; 2]> {
            line.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
        };
        let mut walls: Vec<_> = lines.into_iter().flat_map(pairs).collect();
        let corners: Vec<_> = walls.iter().map(|wall| wall.map(|x| Corner::new(x, 0))).collect();
        let trails = fewest(&corners);
        assert_eq!(trails.len(), 2);
        let numbers = |trail: &Vec<Corner>| trail.iter().map(|corner| corner.x).collect::<Vec<_>>();
        let mut drawn: Vec<_> = trails.iter().flat_map(|trail| pairs(&numbers(trail))).collect();
        walls.sort();
        drawn.sort();
        assert_eq!(drawn, walls);
    }
}
