//! The front of a cover: the title, a maze that someone has begun, a row of stickers, the author.

use super::{on_card, Side};
use crate::book::block::Block;
use crate::book::design::Design;
use crate::book::palette::YELLOW;
use crate::book::press::SMALLEST_TYPE;
use crate::book::Book;
use crate::drawing::{Style, LARGEST_ICON};
use crate::pdf::Sheet;
use crate::picture::{Picture, WHITE};
use maze_svg::plane::{Bounds, Point};

/// How much of the route is drawn. The rest is left for the reader.
const ROUTE_SHARE: f64 = 0.4;
/// The least height of the maze's card, in millimetres.
const LEAST_CARD: f64 = 12.0;
/// How many icons stand on each side of the number of mazes.
const STICKERS_A_SIDE: usize = 2;

pub struct Front {
    side: Side,
    title: Block,
    subtitle: Block,
    author: Block,
}

impl Front {
    pub fn new(design: &Design, side: Side) -> Option<Self> {
        let fit = |text: &str, typeface, size: f64, share: f64| {
            Block::fit(text, typeface, side.scaled(size), (side.width(), share * side.0.height))
        };
        let front = Self {
            side,
            title: fit(&design.title, &design.bold, 27.0, 0.2),
            subtitle: fit(&design.subtitle, &design.bold, 7.5, 0.07),
            author: fit(&design.author, &design.bold, 8.5, 0.06),
        };
        (front.card(0.0).height() >= LEAST_CARD).then_some(front)
    }

    /// Draws it with its left edge at `left`.
    pub fn draw(&self, sheet: &mut Sheet, book: &Book, left: f64) {
        let (side, palette) = (self.side, book.design.palette);
        let card = self.card(left);
        let middle = |y| Point::new(card.centre().x, y);
        self.title.write_centred(sheet, middle(side.margin()), YELLOW);
        self.subtitle.write_centred(sheet, middle(self.subtitle_top()), WHITE);

        let (figure, style) = book.cover_maze();
        let drawing = on_card(card, (figure, Style { route_share: ROUTE_SHARE, ..style }), palette);
        // A tall maze gets a narrower card.
        let width = (drawing.extent().0 + 0.3 * card.height()).min(card.width());
        let card = Bounds::around(card.centre(), width, card.height());
        let (rim, radius) = (side.scaled(2.5), 0.05 * width.min(card.height()));
        let outer =
            Bounds::around(card.centre(), card.width() + 2.0 * rim, card.height() + 2.0 * rim);
        sheet.fill(outer, radius + rim, YELLOW);
        sheet.fill(card, radius, WHITE);
        sheet.draw(&drawing, card.centre());

        self.draw_stickers(sheet, book, middle(card.most.y + self.stickers_height() / 2.0 + rim));
        self.author.write_centred(sheet, middle(self.author_top()), WHITE);
    }

    /// The number of mazes at `centre`, between the icons of some of them.
    fn draw_stickers(&self, sheet: &mut Sheet, book: &Book, centre: Point) {
        let (design, scaled) = (book.design, |length| self.side.scaled(length));
        let disc = |sheet: &mut Sheet, centre, diameter: f64, colour| {
            sheet.fill(Bounds::around(centre, diameter, diameter), diameter / 2.0, colour);
        };
        let icons = different_icons(book);
        let places = (1..=icons.len() / 2).flat_map(|step| [-(step as f64), step as f64]);
        let places =
            places.map(|step| centre + Point::new(scaled(34.0 * step + 3.0 * step.signum()), 0.0));
        for (icon, place) in icons.into_iter().zip(places) {
            disc(sheet, place, scaled(28.0), WHITE);
            sheet.icon(icon, place, scaled(19.0).min(LARGEST_ICON));
        }
        let word = design.bold.set(&design.words.mazes.to_lowercase());
        let word_size = (scaled(24.0) / word.width()).min(scaled(5.5));
        if design.maze_count() > 1 && word_size >= SMALLEST_TYPE {
            disc(sheet, centre, scaled(34.0), YELLOW);
            let (number, ink) =
                (design.bold.set(&design.maze_count().to_string()), design.palette.ink());
            let size = (scaled(24.0) / number.width()).min(scaled(14.0));
            sheet.write_centred(&number, size, centre + Point::new(0.0, scaled(1.5)), ink);
            sheet.write_centred(&word, word_size, centre + Point::new(0.0, scaled(8.0)), ink);
        }
    }

    fn card(&self, left: f64) -> Bounds {
        let side = self.side;
        let top = self.subtitle_top() + self.subtitle.height() + side.scaled(8.0);
        let height = self.author_top() - self.stickers_height() - side.scaled(3.0) - top;
        let centre = Point::new(left + side.0.width / 2.0, top + height / 2.0);
        Bounds::around(centre, (side.width() - side.scaled(5.0)).min(1.4 * height), height)
    }

    fn subtitle_top(&self) -> f64 {
        self.side.margin() + self.title.height_with(self.side.scaled(2.0))
    }

    fn stickers_height(&self) -> f64 {
        self.side.scaled(42.0)
    }

    fn author_top(&self) -> f64 {
        self.side.0.height - 0.8 * self.side.margin() - self.author.height()
    }
}

/// The icons of the first maze of each section and then all the others, as far as there is space.
fn different_icons(book: &Book) -> Vec<&'static Picture> {
    let firsts = (0..book.design.sections.len()).map(|section| book.design.mazes_of(section).start);
    let firsts = firsts.map(|index| book.figures[index].puzzle.icon());
    let mut icons: Vec<&'static Picture> = Vec::new();
    for icon in firsts.chain(book.figures.iter().flat_map(|it| it.puzzle.icons)).flatten() {
        if icons.len() < 2 * STICKERS_A_SIDE
            && !icons.iter().any(|&known| std::ptr::eq(known, icon))
        {
            icons.push(icon);
        }
    }
    icons
}
