//! The cover of a paperback, as one sheet: the back, the spine and the front.

mod back;
mod front;

use super::design::Design;
use super::palette::Palette;
use super::press::{self, BLEED, SMALLEST_TYPE, SPINE_CLEARANCE, THINNEST_LINE};
use super::Book;
use crate::drawing::{Drawing, Scale, Style};
use crate::figure::Figure;
use crate::paper::{Paper, MARGIN};
use crate::pdf::{self, DamagedFont, Sheet};
use crate::picture::WHITE;
use crate::puzzle::Puzzle;
use back::Back;
use front::Front;
use laberinto::Recipe;
use maze_svg::plane::{Bounds, Point};

/// The texts of a cover, set for its paper. They do not depend on the mazes.
pub struct Cover {
    front: Front,
    back: Back,
}

/// The front or the back, as large as a page.
#[derive(Clone, Copy)]
struct Side(Paper);

impl Side {
    /// A length or a font size that follows the size of the paper, and is `on_a4` there.
    fn scaled(self, on_a4: f64) -> f64 {
        on_a4 * (self.0.width / Paper::A4.width).min(self.0.height / Paper::A4.height)
    }

    fn margin(self) -> f64 {
        self.scaled(16.0).max(MARGIN)
    }

    /// The width between the margins.
    fn width(self) -> f64 {
        self.0.width - 2.0 * self.margin()
    }
}

impl Cover {
    /// The cover for `design`, unless its texts do not fit.
    pub fn new(design: &Design) -> Option<Self> {
        let side = Side(design.paper);
        Some(Self { front: Front::new(design, side)?, back: Back::new(design, side)? })
    }

    pub fn to_pdf(&self, book: &Book) -> Result<Vec<u8>, DamagedFont> {
        let (Paper { width, height }, spine) = (book.design.paper, press::spine(book.page_count()));
        let size = Paper { width: 2.0 * (width + BLEED) + spine, height: height + 2.0 * BLEED };
        // Places are measured from the top left corner of the back, once it is cut.
        let mut sheet = Sheet::new(size, Point::new(BLEED, BLEED), true);
        let centre = Point::new(width + spine / 2.0, height / 2.0);
        let whole = Bounds::around(centre, size.width, size.height);
        draw_background(&mut sheet, whole, book.design);
        self.front.draw(&mut sheet, book, width + spine);
        write_spine(&mut sheet, Bounds::around(centre, spine, height), book.design);
        // The back comes last, since it credits the emoji of the whole sheet.
        self.back.draw(&mut sheet, book);
        pdf::assemble(&[sheet.finish()])
    }
}

/// The colour, with the faint walls of a large maze all over it.
fn draw_background(sheet: &mut Sheet, whole: Bounds, design: &Design) {
    sheet.fill(whole, 0.0, design.palette.background());
    let room = whole.width().max(whole.height()) / 36.0;
    let pattern = Puzzle::from(Recipe::new(39, 39, 1).expect("the size is valid").generate());
    let (wall, wall_colour) = (Some(room / 4.5), design.palette.pattern());
    let style = Style { wall, wall_colour, with_marks: false, ..Style::PUZZLE };
    sheet.draw(&Drawing::new(Figure::of(&pattern), Scale::Room(room), style), whole.centre());
}

/// The title and the author, or the title alone, if that fits. The smallest type first fits at 100
/// pages, which is past the 79 that the printer asks for.
fn write_spine(sheet: &mut Sheet, spine: Bounds, design: &Design) {
    let both =
        (!design.author.is_empty()).then(|| format!("{}  ·  {}", design.title, design.author));
    for text in both.iter().chain([&design.title]) {
        let line = design.bold.set(&text.replace('\n', " "));
        let (top, bottom) = line.ink_span();
        let across = (spine.width() - 2.0 * SPINE_CLEARANCE) / (bottom - top).max(1.0);
        let size = across.min((spine.height() - 2.0 * MARGIN) / line.width()).min(8.0);
        if size >= SMALLEST_TYPE {
            let start =
                spine.centre() - Point::new(-(top + bottom) / 2.0, line.width() / 2.0) * size;
            return sheet.write_down(&line, size, start, WHITE);
        }
    }
}

/// A maze as it is drawn on a white `card`, in the cover's colours.
fn on_card<'a>(
    card: Bounds,
    (figure, style): (Figure<'a>, Style),
    palette: Palette,
) -> Drawing<'a> {
    let padding = 0.1 * card.width().min(card.height());
    let (wall_colour, route_colour) = (palette.ink(), palette.background());
    // No pencil goes here, so the picture can be bright.
    let style =
        Style { wall_colour, route_colour, thinnest_line: THINNEST_LINE, paleness: 35, ..style };
    let scale = Scale::Within((card.width() - padding, card.height() - padding));
    // A cover is seen from afar, so its walls are bolder than those on a page.
    let wall = Some(0.2 * Drawing::new(figure, scale, style).widest_wall().min(10.0));
    Drawing::new(figure, scale, Style { wall, ..style })
}
