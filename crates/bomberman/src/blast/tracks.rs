//! Runs of deflectors that an arm can cross in one jump.

use grid_core::{Grid, Position, Size};

/// A union-find over deflectors, with distances.
///
/// A deflector sends every arm the same way. Once nothing alive lies between it and the next
/// deflector, nothing will again, so the two are joined for good. Joined deflectors form trees, and
/// the root of a tree is the end of the track: the first deflector after which something may react.
pub(super) struct Tracks {
    /// For each deflector, the `x` and `y` of a later one on its track and the distance to it, or
    /// zeros at the end of a track. Zeroed plain numbers take no memory until they are written,
    /// which spares the cells that hold no deflector. A track never repeats a stretch, so its
    /// length is at most four times the board's area and fits in 32 bits.
    links: Grid<(u16, u16, u32)>,
}

impl Tracks {
    /// Tracks on a board of `size`, with nothing joined.
    pub fn new(size: Size) -> Self {
        Self { links: Grid::filled(size, (0, 0, 0)) }
    }

    /// Joins the end of a track to the deflector `distance` cells on, unless that closes a ring.
    pub fn join(&mut self, end: Position, next: Position, distance: u16) {
        let (new_end, rest) = self.end_of(next);
        if new_end != end {
            self.set_link(end, new_end, rest.saturating_add(distance.into()));
        }
    }

    /// The end of the track that `start` is on, and the distance to it. Each deflector passed is
    /// linked two steps ahead, which halves the way for the next arm.
    pub fn end_of(&mut self, start: Position) -> (Position, u32) {
        let (mut at, mut total) = (start, 0_u32);
        while let Some((mut next, mut distance)) = self.link(at) {
            if let Some((after_next, further)) = self.link(next) {
                (next, distance) = (after_next, distance.saturating_add(further));
                self.set_link(at, next, distance);
            }
            (at, total) = (next, total.saturating_add(distance));
        }
        (at, total)
    }

    /// The deflector that `from` is linked to, and the distance to it.
    #[inline]
    fn link(&self, from: Position) -> Option<(Position, u32)> {
        let &(x, y, distance) = self.links.get(from)?;
        (distance > 0).then_some((Position::new(x, y), distance))
    }

    /// Links `from` to a later deflector.
    #[inline]
    fn set_link(&mut self, from: Position, to: Position, distance: u32) {
        if let Some(link) = self.links.get_mut(from) {
            *link = (to.x, to.y, distance);
        }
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
