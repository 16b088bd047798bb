//! The part of a page between its margins. Places in it are measured from its top left corner.

use super::press::SMALLEST_TYPE;
use crate::paper::{Paper, MARGIN};
use crate::pdf::Sheet;
use crate::picture::{Colour, CREDIT, SHORT_CREDIT};
use crate::typeface::Typeface;
use maze_svg::plane::Point;

pub const DARK_GREY: Colour = [80; 3];
pub const LIGHT_GREY: Colour = [232; 3];

#[derive(Clone, Copy)]
pub struct Frame {
    pub paper: Paper,
    /// The margin beside the binding.
    pub inner_margin: f64,
}

impl Frame {
    pub fn width(self) -> f64 {
        self.paper.width - self.inner_margin - MARGIN
    }

    /// The height above the page's number.
    pub fn height(self) -> f64 {
        self.paper.height - 2.0 * MARGIN - 1.4 * self.small_type()
    }

    /// The point at `y` on its middle line.
    pub fn middle(self, y: f64) -> Point {
        Point::new(self.width() / 2.0, y)
    }

    /// A length or a font size that follows the size of the paper, and is `on_a4` there.
    pub fn scaled(self, on_a4: f64) -> f64 {
        on_a4 * (self.paper.width.min(self.paper.height) / Paper::A4.width).max(0.6)
    }

    /// The font size of page numbers and remarks.
    pub fn small_type(self) -> f64 {
        self.scaled(3.6).max(3.0)
    }

    /// A blank page. Page 1 is a right-hand page, so odd pages are bound at their left.
    pub fn sheet(self, page_number: usize, in_colour: bool) -> Sheet {
        let left = if page_number % 2 == 1 { self.inner_margin } else { MARGIN };
        Sheet::new(self.paper, Point::new(left, MARGIN), in_colour)
    }

    /// Writes the credit for emoji and the page's number. Each stands in the middle if it is alone.
    pub fn write_footer(self, sheet: &mut Sheet, with_credit: bool, page_number: Option<usize>) {
        let (size, set) = (self.small_type(), |text: &str| Typeface::regular().set(text));
        let mut middle = self.middle(self.height() + 1.2 * size);
        if with_credit {
            let is_long =
                page_number.is_none() && set(CREDIT).width() * SMALLEST_TYPE <= self.width();
            let credit = set(if is_long { CREDIT } else { SHORT_CREDIT });
            let half = credit.width() * SMALLEST_TYPE / 2.0;
            let x = if page_number.is_some() { half } else { middle.x };
            sheet.write_centred(&credit, SMALLEST_TYPE, Point::new(x, middle.y), DARK_GREY);
            middle.x = middle.x.max(x + half + 2.0 * size);
        }
        if let Some(number) = page_number {
            sheet.write_centred(&set(&number.to_string()), size, middle, DARK_GREY);
        }
    }
}
