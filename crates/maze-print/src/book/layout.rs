//! Where the mazes go on a page. All lengths are in millimetres.

use super::frame::Frame;
use super::press::SMALLEST_TYPE;
use maze_svg::plane::{Bounds, Point};

/// These are multiples of the font size: the first two of the caption's, and the last of the note's.
const CAPTION_HEIGHT: f64 = 1.7;
const MAZE_TOP: f64 = 2.0;
const NOTE_HEIGHT: f64 = 1.3;

/// How many mazes share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PerPage {
    #[default]
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

impl PerPage {
    /// How many mazes lie along the shorter side of the paper, and how many along the longer.
    fn grid(self) -> (u8, u8) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

/// The equal slots of a page. Each has a caption, a maze, and perhaps a note under that.
pub struct Layout {
    /// The top left corner of each slot, in reading order.
    corners: Vec<Point>,
    /// The width and the height that a maze has in its slot.
    pub maze_space: (f64, f64),
    pub caption_size: f64,
    pub note_size: f64,
}

pub struct Slot {
    /// The band that holds the caption.
    pub caption: Bounds,
    pub maze_centre: Point,
    /// The right end of the note's baseline.
    pub note_end: Point,
}

impl Layout {
    /// The slots that lie under a heading of `heading_height`.
    pub fn new(frame: Frame, per_page: PerPage, heading_height: f64, has_notes: bool) -> Self {
        let (fewer, more) = per_page.grid();
        let is_wide = frame.paper.width > frame.paper.height;
        let (columns, rows) = if is_wide { (more, fewer) } else { (fewer, more) };
        let (caption_size, note_size) = if per_page == PerPage::One {
            (frame.scaled(5.5), frame.small_type())
        } else {
            (frame.scaled(4.0).max(SMALLEST_TYPE), frame.scaled(3.0).max(SMALLEST_TYPE))
        };
        let gap = frame.scaled(6.0);
        // The distance from one slot to the next, when `count` of them share `length`.
        let pitch = |length: f64, count: u8| (length + gap) / f64::from(count);
        let across = pitch(frame.width(), columns);
        let down = pitch(frame.height() - heading_height, rows);
        let corner = |column, row| {
            Point::new(f64::from(column) * across, heading_height + f64::from(row) * down)
        };
        let note_height = if has_notes { NOTE_HEIGHT * note_size } else { 0.0 };
        Self {
            corners: (0..rows)
                .flat_map(|row| (0..columns).map(move |column| corner(column, row)))
                .collect(),
            maze_space: (across - gap, down - gap - MAZE_TOP * caption_size - note_height),
            caption_size,
            note_size,
        }
    }

    pub fn slot_count(&self) -> usize {
        self.corners.len()
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + '_ {
        let ((width, height), maze_top) = (self.maze_space, MAZE_TOP * self.caption_size);
        let note_baseline = maze_top + height + (NOTE_HEIGHT - 0.25) * self.note_size;
        self.corners.iter().map(move |&corner| Slot {
            caption: Bounds::from_corner(corner, width, CAPTION_HEIGHT * self.caption_size),
            maze_centre: corner + Point::new(width / 2.0, maze_top + height / 2.0),
            note_end: corner + Point::new(width, note_baseline),
        })
    }
}
