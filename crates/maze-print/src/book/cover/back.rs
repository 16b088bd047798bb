//! The back of a cover: the title, the blurb, a few of the mazes, and a space for the barcode.

use super::{on_card, Side};
use crate::book::block::Block;
use crate::book::design::Design;
use crate::book::palette::YELLOW;
use crate::book::press::{BARCODE, BARCODE_INSET, SMALLEST_TYPE};
use crate::book::{Book, SMALLEST_ANSWER_ROOM};
use crate::drawing::Style;
use crate::pdf::Sheet;
use crate::picture::{SHORT_CREDIT, WHITE};
use crate::typeface::Typeface;
use maze_svg::plane::{Bounds, Point};

/// The cards with mazes stand in rows of this many.
const COLUMNS: usize = 3;
const MOST_ROWS: usize = 2;

pub struct Back {
    side: Side,
    title: Block,
    blurb: Block,
}

impl Back {
    pub fn new(design: &Design, side: Side) -> Option<Self> {
        let space = |share: f64| (0.94 * side.width(), share * side.0.height);
        let title = design.title.replace('\n', " ");
        let back = Self {
            side,
            title: Block::fit(&title, &design.bold, side.scaled(11.0), space(0.1)),
            blurb: Block::fit(&design.blurb, &design.regular, side.scaled(6.0), space(0.26)),
        };
        (back.texts_bottom() <= back.barcode().least.y).then_some(back)
    }

    pub fn draw(&self, sheet: &mut Sheet, book: &Book) {
        let middle = |y| Point::new(self.side.0.width / 2.0, y);
        self.title.write_centred(sheet, middle(self.title_top()), YELLOW);
        self.blurb.write_centred(sheet, middle(self.texts_bottom() - self.blurb.height()), WHITE);
        self.draw_samples(sheet, book);
        sheet.fill(self.barcode(), 0.0, WHITE);
        if sheet.needs_credit {
            let start = Point::new(BARCODE_INSET, self.barcode().most.y);
            sheet.write(&Typeface::regular().set(SHORT_CREDIT), SMALLEST_TYPE, start, WHITE);
        }
    }

    /// Draws mazes from all through the book, between the texts and the barcode.
    fn draw_samples(&self, sheet: &mut Sheet, book: &Book) {
        let (side, gap) = (self.side, self.side.scaled(6.0));
        let (top, bottom) = (self.texts_bottom() + gap, self.barcode().least.y - gap);
        let pitch = (side.width() + gap) / COLUMNS as f64;
        let rows = (((bottom - top + gap) / pitch) as usize).min(MOST_ROWS);
        let card = |centre| Bounds::around(centre, pitch - gap, pitch - gap);
        let plain = Style { with_marks: false, with_icons: false, ..Style::PUZZLE };
        let drawing = |&figure| on_card(card(Point::ORIGIN), (figure, plain), book.design.palette);
        let drawings = book.figures.iter().map(drawing);
        let legible: Vec<_> = drawings.filter(|it| it.room >= SMALLEST_ANSWER_ROOM).collect();
        let rows = rows.min(legible.len() / COLUMNS);
        for place in 0..rows * COLUMNS {
            let from_middle = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
            let steps = Point::new(
                from_middle(place % COLUMNS, COLUMNS),
                from_middle(place / COLUMNS, rows),
            );
            let centre = Point::new(side.0.width / 2.0, (top + bottom) / 2.0) + steps * pitch;
            sheet.fill(card(centre), side.scaled(4.0), WHITE);
            sheet.draw(&legible[(2 * place + 1) * legible.len() / (2 * rows * COLUMNS)], centre);
        }
    }

    fn title_top(&self) -> f64 {
        1.4 * self.side.margin()
    }

    fn texts_bottom(&self) -> f64 {
        self.title_top() + self.title.height() + self.blurb.height_with(self.side.scaled(7.0))
    }

    fn barcode(&self) -> Bounds {
        let most =
            Point::new(self.side.0.width - BARCODE_INSET, self.side.0.height - BARCODE_INSET);
        Bounds { least: most - Point::new(BARCODE.0, BARCODE.1), most }
    }
}
