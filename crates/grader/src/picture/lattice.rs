//! Guesses the lattice, which is where the rooms lie in the picture, one axis at a time.
//!
//! Whatever the style, much of the ink lies along evenly spaced lines: the walls between columns, or
//! the centres of the columns. Any two well inked lines may be the first and the last of those, and
//! the more ink there is on the lines that this puts between them, the likelier the guess.

use super::drawing::{Drawing, Mark};
use grid_core::Size;
use tiny_skia::Point;

/// How many guesses are kept for each axis.
const GUESSES: usize = 16;
/// How many of the best inked lines, and of the outermost at each side, may be an end.
const HEAVIEST: usize = 40;
const OUTERMOST: usize = 8;
/// How far ink may be from a line to count as on it, in rooms.
const TOLERANCE: f32 = 0.03;
/// The same for a second round of guesses, since each room may draw its walls inside itself.
const WIDE_TOLERANCE: f32 = 0.12;
/// A line that only ends at a place says this much less about it than one that runs along it.
const END_WEIGHT: f32 = 0.05;
/// A room may be at most this many times as long one way as the other.
const MAX_STRETCH: f32 = 2.5;

/// Where the rooms lie along one axis, in the picture's units.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The middle of the first outer wall.
    pub start: f32,
    /// The size of a room.
    pub pitch: f32,
    /// Whether the ink lies right on the evenly spaced lines, and not merely near them.
    is_exact: bool,
    likelihood: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub x: Axis,
    pub y: Axis,
}

impl Lattice {
    pub fn is_exact(&self) -> bool {
        self.x.is_exact && self.y.is_exact
    }

    /// Whether this is exact, and is `other` moved by less than a room.
    pub fn is_shift_of(&self, other: &Self) -> bool {
        let is_shift = |a: Axis, b: Axis| {
            (a.pitch - b.pitch).abs() < TOLERANCE * b.pitch && (a.start - b.start).abs() < b.pitch
        };
        self.is_exact() && is_shift(self.x, other.x) && is_shift(self.y, other.y)
    }

    /// Whether the centre of every room of a maze of `size` is on the `page`.
    pub fn fits_on(&self, page: usvg::Size, size: Size) -> bool {
        let (first, last) = (self.in_rooms(0.0, 0.0), self.in_rooms(page.width(), page.height()));
        let lost =
            [first.x, first.y, f32::from(size.width) - last.x, f32::from(size.height) - last.y];
        lost.into_iter().all(|rooms| rooms < 0.5)
    }

    /// Whether `mark` may show among the top left rooms, up to `size`.
    pub fn shows(&self, mark: &Mark, size: Size) -> bool {
        mark.pieces.iter().any(|piece| {
            let start = self.in_rooms(piece.bounds.left(), piece.bounds.top());
            start.x < f32::from(size.width + 1) && start.y < f32::from(size.height + 1)
        })
    }

    /// A point of the picture, measured in rooms from the maze's top left corner.
    pub fn in_rooms(&self, x: f32, y: f32) -> Point {
        Point::from_xy((x - self.x.start) / self.x.pitch, (y - self.y.start) / self.y.pitch)
    }
}

/// The ways to lay a maze of `size` over `drawing`, the likeliest first.
pub fn guesses(drawing: &Drawing, size: Size) -> impl Iterator<Item = Lattice> {
    let verticals = lines(drawing, |point| (point.x, point.y));
    let horizontals = lines(drawing, |point| (point.y, point.x));
    [TOLERANCE, WIDE_TOLERANCE].into_iter().flat_map(move |tolerance| {
        combine(
            &axes(&verticals, size.width, tolerance),
            &axes(&horizontals, size.height, tolerance),
        )
    })
}

fn combine(columns: &[Axis], rows: &[Axis]) -> Vec<Lattice> {
    let pairs = columns.iter().flat_map(|&x| rows.iter().map(move |&y| Lattice { x, y }));
    let is_plausible = |Lattice { x, y }: &Lattice| {
        x.pitch < MAX_STRETCH * y.pitch && y.pitch < MAX_STRETCH * x.pitch
    };
    let mut lattices: Vec<Lattice> = pairs.filter(is_plausible).collect();
    let likelihood = |lattice: &Lattice| lattice.x.likelihood * lattice.y.likelihood;
    lattices.sort_by(|a, b| likelihood(b).total_cmp(&likelihood(a)));
    lattices
}

/// A line across the axis, and the length of ink along it.
#[derive(Clone, Copy)]
struct Line {
    place: f32,
    ink: f32,
}

/// The inked lines, in order. `split` gives a point's place on the axis, and its other coordinate.
fn lines(drawing: &Drawing, split: fn(Point) -> (f32, f32)) -> Vec<Line> {
    let mut lines = Vec::new();
    for piece in drawing.marks.iter().flat_map(|mark| &mark.pieces) {
        for pair in piece.corners.windows(2) {
            let ((from, from_side), (to, to_side)) = (split(pair[0]), split(pair[1]));
            let (length, drift) = (pair[0].distance(pair[1]), (to - from).abs());
            let runs_along = drift < 0.01 * (to_side - from_side).abs();
            let ink = if runs_along { length / 2.0 } else { length * END_WEIGHT };
            lines.extend([Line { place: from, ink }, Line { place: to, ink }]);
        }
        // A closed shape may be a wall, a room or a dot, and each is placed by its middle.
        if piece.is_closed() {
            let (low, low_side) = split(Point::from_xy(piece.bounds.left(), piece.bounds.top()));
            let (high, high_side) =
                split(Point::from_xy(piece.bounds.right(), piece.bounds.bottom()));
            lines.push(Line { place: (low + high) / 2.0, ink: high_side - low_side });
        }
    }
    lines.sort_by(|a, b| a.place.total_cmp(&b.place));
    let extent =
        lines.last().zip(lines.first()).map_or(0.0, |(last, first)| last.place - first.place);
    lines.dedup_by(|next, kept| {
        let is_same = next.place - kept.place <= extent * 1e-5;
        kept.ink += if is_same { next.ink } else { 0.0 };
        is_same
    });
    lines
}

/// The lines that may be the first or the last of a maze of so many `rooms`, in order.
fn possible_ends(lines: &[Line], rooms: u16) -> Vec<f32> {
    let mut heavy = lines.to_vec();
    heavy.sort_by(|a, b| b.ink.total_cmp(&a.ink));
    heavy.truncate(HEAVIEST + 4 * usize::from(rooms));
    let mut ends: Vec<f32> = heavy.iter().take(HEAVIEST).map(|line| line.place).collect();
    heavy.sort_by(|a, b| a.place.total_cmp(&b.place));
    let outermost = heavy.iter().take(OUTERMOST).chain(heavy.iter().rev().take(OUTERMOST));
    ends.extend(outermost.map(|line| line.place));
    ends.sort_by(f32::total_cmp);
    ends.dedup();
    ends
}

fn axes(lines: &[Line], rooms: u16, tolerance: f32) -> Vec<Axis> {
    let ends = possible_ends(lines, rooms);
    let mut all = Vec::new();
    for (index, &first) in ends.iter().enumerate() {
        for &last in &ends[index + 1..] {
            all.push(spaced(lines, first, last, rooms, tolerance));
            // The two may also be the centres of the first and the last room.
            let centres = spaced(lines, first, last, rooms - 1, tolerance);
            all.push(Axis { start: first - centres.pitch / 2.0, ..centres });
        }
    }
    all.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    let mut best: Vec<Axis> = Vec::new();
    for axis in all {
        let end = |axis: &Axis| axis.start + axis.pitch * f32::from(rooms);
        let is_near = |a: f32, b: f32| (a - b).abs() < TOLERANCE * axis.pitch;
        let is_same =
            |kept: &&mut Axis| is_near(kept.start, axis.start) && is_near(end(kept), end(&axis));
        if let Some(same) = best.iter_mut().find(is_same) {
            same.is_exact |= axis.is_exact;
        } else if best.len() < GUESSES {
            best.push(axis);
        }
    }
    best
}

/// The axis with lines at `first`, at `last`, and at even steps that leave so many `gaps`.
fn spaced(lines: &[Line], first: f32, last: f32, gaps: u16, tolerance: f32) -> Axis {
    let pitch = (last - first) / f32::from(gaps);
    let places = || (0..=gaps).map(|gap| first + pitch * f32::from(gap));
    let ink_near = |place: f32, tolerance: f32| {
        let from = lines.partition_point(|line| line.place < place - tolerance * pitch);
        let near = lines[from..].iter().take_while(|line| line.place <= place + tolerance * pitch);
        near.map(|line| line.ink).fold(0.0, f32::max)
    };
    let inks: Vec<f32> = places().map(|place| ink_near(place, tolerance)).collect();
    // A line may lack ink because it has no walls, but then there is none beside it either.
    let missed: Vec<f32> = places().filter(|&place| ink_near(place, TOLERANCE) == 0.0).collect();
    let is_exact = missed.len() * 5 <= usize::from(gaps)
        && missed.iter().all(|&place| ink_near(place, WIDE_TOLERANCE) == 0.0);
    // The root keeps a few long lines, such as a frame, from outweighing many short ones. The pitch
    // favours the whole maze over a part of it at half the scale.
    let mean = inks.iter().map(|ink| ink.sqrt()).sum::<f32>() / inks.len() as f32;
    let share_inked = inks.iter().filter(|&&ink| ink > 0.0).count() as f32 / inks.len() as f32;
    let likelihood = mean * share_inked.powi(2) * pitch;
    Axis { start: first, pitch, is_exact, likelihood }
}
