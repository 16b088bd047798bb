//! A word or a number as the shape of one maze.

use super::lettering::{Lettering, PIXELS_AN_EM, STEM};
use super::overlay::{pitch, Overlay};
use super::pieces::{flood, Cells};
use super::{bridges, ready_for_maze, Shape};
use crate::picture::Picture;
use crate::sizes::LONGEST_SIDE;
use crate::tiling::AnyTiling;
use crate::typeface::Line;
use laberinto::tiling::Room;
use laberinto::{Grid, Size};
use maze_svg::plane::{Bounds, Point};

/// The width of an upright stroke of the font, in pixels. A word's scale is given by its *stem*:
/// the number of rooms across such a stroke.
const STEM_PIXELS: f64 = (STEM * PIXELS_AN_EM) as f64;

/// With a thinner stem, level strokes break and holes close.
const THINNEST_STEM: f64 = 2.0;

/// A word about this many rooms wide has rooms of 4 mm along the longer side of A4.
const GOOD_WIDTH: f64 = 70.0;

pub struct Word {
    lettering: Lettering,
    /// The piece that each dark pixel is in: a letter, an accent or a dot. They count from 0.
    pieces: Grid<Option<u16>>,
    piece_count: u16,
    pub runs_leftwards: bool,
}

impl Word {
    /// The word that `lines` show, unless it is blank.
    pub fn new(lines: &[Line]) -> Option<Self> {
        let lettering = Lettering::of(lines)?;
        let mut unseen = lettering.pixels.clone();
        let (mut pieces, mut piece_count) = (Grid::filled(unseen.size(), None), 0);
        for start in unseen.size().positions() {
            if unseen.get(start) == Some(&true) {
                flood(&mut unseen, Cells::Pixels, start, |at| pieces.set(at, Some(piece_count)));
                piece_count += 1;
            }
        }
        let runs_leftwards = lines[0].runs_leftwards();
        (piece_count > 0).then_some(Self { lettering, pieces, piece_count, runs_leftwards })
    }

    pub fn is_wide(&self) -> bool {
        self.pieces.size().width > self.pieces.size().height
    }

    /// The smallest size at which it can be read. That may be past the largest size of a maze.
    pub fn least_size(&self, tiling: &AnyTiling) -> Size {
        self.size_at(tiling, THINNEST_STEM)
    }

    /// A size with corridors side by side in each stroke, and with rooms that a pencil fits in.
    pub fn suitable_size(&self, tiling: &AnyTiling) -> Size {
        let stem = GOOD_WIDTH * STEM_PIXELS / f64::from(self.pieces.size().width);
        // Small letters read far better with four rooms than with three, so that is worth some width.
        let stem = if stem > 2.8 { stem.round().clamp(4.0, 6.0) } else { 3.0 };
        let Size { width, height } = self.size_at(tiling, stem);
        Size::new(width.min(LONGEST_SIDE), height.min(LONGEST_SIDE))
    }

    /// The size that gives this `stem`. It has a row to spare, so that the baseline can be moved
    /// down to the edge of a row.
    pub fn size_at(&self, tiling: &AnyTiling, stem: f64) -> Size {
        let (pitch, pixels) = (pitch(tiling.geometry()), self.pieces.size());
        let count = |pixels, pitch: f64| (f64::from(pixels) * stem / STEM_PIXELS / pitch).ceil();
        Size::new(count(pixels.width, pitch.x) as u16, count(pixels.height, pitch.y) as u16 + 1)
    }

    fn overlay<'a>(&self, tiling: &'a AnyTiling, bounds: Size) -> Overlay<'a> {
        let (pitch, pixels) = (pitch(tiling.geometry()), self.pieces.size());
        let across = f64::from(bounds.width) * pitch.x / f64::from(pixels.width);
        let down = f64::from(bounds.height - 1) * pitch.y / f64::from(pixels.height);
        let widest = across.min(down) * STEM_PIXELS;
        // With a whole number of rooms, all stems are equally wide. That is worth a little size.
        let stem = if widest >= 2.0 && widest.fract() < 0.35 { widest.floor() } else { widest };
        let pixel = stem / STEM_PIXELS;
        let baseline = self.lettering.baseline * pixel;
        // Without this nudge, the edge of a stem could run through the very middle of a room.
        let nudge = if stem % 2.0 == 0.0 { 0.0 } else { -0.2 };
        let offset = Point::new(nudge, (baseline / pitch.y).ceil() * pitch.y - baseline);
        Overlay { tiling, pixel, offset }
    }

    /// For each piece, the room that it covers most.
    fn best_rooms(&self, overlay: &Overlay, bounds: Size) -> Vec<Room> {
        let mut best = vec![None; self.piece_count.into()];
        for room in Room::all(bounds) {
            let mut under: Vec<u16> =
                overlay.pixels_under(room).filter_map(|at| *self.pieces.get(at)?).collect();
            under.sort_unstable();
            for same_piece in under.chunk_by(u16::eq) {
                let best = &mut best[usize::from(same_piece[0])];
                *best = (*best).max(Some((same_piece.len(), room)));
            }
        }
        best.into_iter().flatten().map(|(_, room)| room).collect()
    }
}

impl Shape for Word {
    fn rooms(&self, tiling: &AnyTiling, bounds: Size) -> Option<(Grid<bool>, Bounds)> {
        let overlay = self.overlay(tiling, bounds);
        let mut rooms = overlay.covered_rooms(&self.lettering.pixels, bounds);
        // A dot may be too small to cover most of any room, and must not vanish for that.
        for room in self.best_rooms(&overlay, bounds) {
            rooms.set(room.position(), true);
        }
        let rooms = bridges::join_pieces(tiling.geometry(), &rooms);
        ready_for_maze(tiling, rooms, overlay.place(self.pieces.size()))
    }

    fn picture(&self) -> Option<&'static Picture> {
        Some(self.lettering.picture)
    }
}
