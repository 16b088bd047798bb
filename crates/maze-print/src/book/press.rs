//! What a print-on-demand service asks of a paperback. These are Amazon KDP's figures, and all
//! lengths are in millimetres.

use crate::paper::{Paper, MARGIN, MM_PER_INCH};

/// A little over 0.75 pt, and a little over 7 pt.
pub const THINNEST_LINE: f64 = 0.27;
pub const SMALLEST_TYPE: f64 = 2.5;

/// A book of fewer pages cannot be bound.
pub const FEWEST_PAGES: usize = 24;

/// How far a cover's background reaches past the line where it is cut.
pub const BLEED: f64 = 0.125 * MM_PER_INCH;
/// A fold may miss by this much, so the spine's text keeps clear of it.
pub const SPINE_CLEARANCE: f64 = 0.0625 * MM_PER_INCH;
/// The width and the height that stay clear for the barcode, and their distance from the edges.
pub const BARCODE: (f64, f64) = (2.0 * MM_PER_INCH, 1.2 * MM_PER_INCH);
pub const BARCODE_INSET: f64 = 0.25 * MM_PER_INCH;

/// The most pages that can be bound in the size of `paper`, unless no book can have that size.
pub fn most_pages(paper: Paper) -> Option<usize> {
    let hundredths_of_an_inch = |length: f64| (100.0 * length / MM_PER_INCH).round() as u32;
    match (hundredths_of_an_inch(paper.width), hundredths_of_an_inch(paper.height)) {
        (850, 850 | 1100) => Some(590),
        (827, 1169) => Some(780),
        (825, 600 | 825) => Some(800),
        (400..=850, 600..=1169) => Some(828),
        _ => None,
    }
}

/// The margin beside the binding, in a book of so many `pages`.
pub fn inner_margin(pages: usize) -> f64 {
    if pages < FEWEST_PAGES {
        return MARGIN;
    }
    let least_inches = match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        701.. => 0.875,
    };
    // The least margin is enough for reading, but a pencil needs more room beside the fold.
    (least_inches + 0.25) * MM_PER_INCH
}

/// The width of the spine, on white paper. A leaf has two pages, so an odd count is rounded up.
pub fn spine(pages: usize) -> f64 {
    pages.next_multiple_of(2) as f64 * 0.002252 * MM_PER_INCH
}
