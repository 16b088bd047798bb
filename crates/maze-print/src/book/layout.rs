//! Where everything goes on a page. All lengths are millimetres, from the top left corner.

use crate::paper::{Paper, MARGIN};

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

/// The font sizes, which follow the size of the paper.
pub struct TypeSizes {
    pub heading: f64,
    pub page_number: f64,
    /// That of a caption, when a maze has the page to itself.
    caption: f64,
}

impl TypeSizes {
    pub fn on(paper: Paper) -> Self {
        let scale = (paper.width.min(paper.height) / Paper::A4.width).max(0.6);
        Self { heading: 8.0 * scale, page_number: 3.6 * scale.max(0.85), caption: 5.0 * scale }
    }
}

/// The equal slots of a page, each for a maze with its caption above it.
pub struct Layout {
    /// The top left corner of each slot, in reading order.
    pub slots: Vec<(f64, f64)>,
    /// The width and the height that a maze has in its slot, under its caption.
    pub maze_space: (f64, f64),
    pub caption_size: f64,
    pub caption_height: f64,
}

impl Layout {
    /// The slots that lie between a heading of `heading_height` and the page number.
    pub fn new(paper: Paper, per_page: PerPage, heading_height: f64) -> Self {
        let sizes = TypeSizes::on(paper);
        let (fewer, more) = per_page.grid();
        let (columns, rows) =
            if paper.width > paper.height { (more, fewer) } else { (fewer, more) };
        let caption_size = if more == 1 { sizes.caption } else { (sizes.caption * 0.75).max(2.6) };
        let (caption_height, gap) = (caption_size * 1.6, sizes.caption * 1.2);

        let top = MARGIN + if heading_height > 0.0 { heading_height + gap / 2.0 } else { 0.0 };
        let bottom = paper.height - MARGIN - 2.0 * sizes.page_number;
        // The distance from one slot to the next, when `count` of them share `length`.
        let pitch = |length: f64, count: u8| (length + gap) / f64::from(count);
        let (across, down) = (pitch(paper.printable().0, columns), pitch(bottom - top, rows));
        let corner =
            |column, row| (MARGIN + f64::from(column) * across, top + f64::from(row) * down);
        Self {
            slots: (0..rows)
                .flat_map(|row| (0..columns).map(move |column| corner(column, row)))
                .collect(),
            maze_space: (across - gap, down - gap - caption_height),
            caption_size,
            caption_height,
        }
    }
}
