//! Runs of deflectors that an arm can cross in one jump.

use super::marks::Marks;
use super::work;
use grid_core::{Grid, Position, Size};

/// A union-find over deflectors, with distances.
///
/// A deflector sends every arm the same way. Once nothing alive lies between it and the next
/// deflector, nothing will again, so the two are joined for good. Joined deflectors form trees, and
/// the root of a tree is the end of the track: the first deflector after which something may react.
pub(super) struct Tracks {
    /// For each deflector, the `x` and `y` of a later one on its track and the distance to it. Zeroed
    /// plain numbers take no memory until they are used, which spares the parts of the board that
    /// have no track. A track never repeats a stretch, so its length is at most four times the
    /// board's area and fits in 32 bits.
    links: Grid<(u16, u16, u32)>,
    /// The deflectors that have a link. This is small enough to stay in the processor's cache.
    linked: Marks,
}

impl Tracks {
    /// Tracks on a board of `size`, with nothing joined.
    pub fn new(size: Size) -> Self {
        Self { links: Grid::filled(size, (0, 0, 0)), linked: Marks::new(size) }
    }

    /// Joins the end of a track to the deflector `distance` cells on, unless that closes a ring.
    pub fn join(&mut self, end: Position, next: Position, distance: u16) {
        let (new_end, rest) = self.end_of(next);
        if new_end != end {
            self.links.set(end, (new_end.x, new_end.y, rest + u32::from(distance)));
            self.linked.mark(end);
        }
    }

    /// The end of the track that `start` is on, and the distance to it. Each deflector passed is
    /// linked two steps ahead, which halves the way for the next arm.
    #[inline(always)]
    pub fn end_of(&mut self, start: Position) -> (Position, u32) {
        let (mut at, mut total) = (start, 0);
        while let Some((mut next, mut distance)) = self.link(at) {
            work::count_step();
            if let Some((after_next, further)) = self.link(next) {
                (next, distance) = (after_next, distance + further);
                self.links.set(at, (next.x, next.y, distance));
            }
            (at, total) = (next, total + distance);
        }
        (at, total)
    }

    /// The deflector that `from` is linked to, and the distance to it.
    #[inline(always)]
    fn link(&self, from: Position) -> Option<(Position, u32)> {
        if !self.linked.contains(from) {
            return None;
        }
        self.links.get(from).map(|&(x, y, distance)| (Position::new(x, y), distance))
    }
}

#[cfg(test)]
mod tests {
    use super::{Position, Size, Tracks};

    /// Distances add up along a track and survive its shortening, and a ring stays open.
    #[test]
    fn a_ring_keeps_an_end_and_its_distances() {
        let at = |x| Position::new(x, 0);
        let mut tracks = Tracks::new(Size::new(5, 1));
        for (from, to, distance) in [(0, 1, 1), (1, 2, 20), (2, 3, 300), (3, 4, 4000), (4, 1, 5)] {
            tracks.join(at(from), at(to), distance);
        }
        for (start, distance) in [(0, 4321), (0, 4321), (1, 4320), (2, 4300), (4, 0)] {
            assert_eq!(tracks.end_of(at(start)), (at(4), distance));
        }
    }
}
