//! The table of contents: a row for each section, and one for the answers.

use super::block::Block;
use super::design::Design;
use super::frame::{Frame, DARK_GREY, LIGHT_GREY};
use crate::drawing::LARGEST_ICON;
use crate::figure::Figure;
use crate::pdf::Sheet;
use crate::picture::{Picture, BLACK};
use crate::typeface::Typeface;
use maze_svg::plane::Point;
use maze_svg::{Paint, PenTip, Stroke};
use std::ops::Range;

pub struct Contents {
    frame: Frame,
    heading: Block,
    rows: Vec<Row>,
    /// The width of the column of icons, which is 0 in a book that has none.
    indent: f64,
}

struct Row {
    icon: Option<&'static Picture>,
    title: Block,
}

/// What a row says once the book is laid out.
pub struct Listing {
    /// Which mazes it has, and how hard they are.
    pub mazes: String,
    pub rating: String,
    pub page: usize,
}

impl Contents {
    /// The contents, unless a row is higher than a page. A section has the first picture of its mazes.
    pub fn new(design: &Design, figures: &[Figure], frame: Frame) -> Option<Self> {
        let heading =
            Block::heading(design.words.contents, &design.bold, frame.scaled(9.5), frame.width());
        let icon_of = |section| figures.get(design.mazes_of(section).start)?.puzzle.icon();
        let sections = (0..).zip(&design.sections).map(|(n, it)| (icon_of(n), it.title.as_str()));
        let answers = design.has_answers.then_some((None, design.words.answers));
        let entries: Vec<_> = sections.chain(answers).collect();
        let has_icons = entries.iter().any(|(icon, _)| icon.is_some());
        let indent = if has_icons { frame.scaled(21.0) } else { 0.0 };
        let width = frame.width() - indent - frame.scaled(20.0);
        let row = |(icon, title): (_, &str)| {
            let title =
                Block::heading(&title.replace('\n', " "), &design.bold, frame.scaled(6.2), width);
            Row { icon, title }
        };
        let contents =
            Self { frame, heading, rows: entries.into_iter().map(row).collect(), indent };
        let fits = |row| contents.top() + contents.height_of(row) <= frame.height();
        (width > 0.0 && contents.rows.iter().all(fits)).then_some(contents)
    }

    /// The rows on each of its pages.
    pub fn pages(&self) -> Vec<Range<usize>> {
        let (mut pages, mut first, mut bottom) = (Vec::new(), 0, self.top());
        for (index, row) in self.rows.iter().enumerate() {
            if bottom + self.height_of(row) > self.frame.height() {
                pages.push(first..index);
                (first, bottom) = (index, self.top());
            }
            bottom += self.height_of(row);
        }
        pages.push(first..self.rows.len());
        pages
    }

    pub fn draw(&self, sheet: &mut Sheet, rows: Range<usize>, listing: impl Fn(usize) -> Listing) {
        self.heading.write_centred(sheet, self.frame.middle(0.0), BLACK);
        let mut top = self.top();
        for index in rows {
            self.draw_row(sheet, &self.rows[index], &listing(index), top);
            top += self.height_of(&self.rows[index]);
        }
    }

    fn draw_row(&self, sheet: &mut Sheet, row: &Row, listing: &Listing, top: f64) {
        let (frame, middle) = (self.frame, top + self.height_of(row) / 2.0);
        let mut rule = Stroke::new(Point::new(0.0, top));
        rule.line_to(Point::new(frame.width(), top));
        sheet.paint(&[rule], LIGHT_GREY, Paint::Line { width: 0.6, tip: PenTip::Flat });
        if let Some(icon) = row.icon {
            let side = frame.scaled(14.0).min(LARGEST_ICON);
            sheet.icon(icon, Point::new(frame.scaled(8.0), middle), side);
        }
        let corner = Point::new(self.indent, top + self.padding());
        row.title.write(sheet, corner, BLACK);

        // On small paper the remark loses its stars, or is left out.
        let (size, Listing { mazes, rating, page }) = (self.remark_size(), listing);
        let remarks =
            [&format!("{mazes}   {rating}"), mazes].map(|it| Typeface::regular().set(it.trim()));
        let width = frame.width() - self.indent - frame.scaled(18.0);
        if let Some(remark) = remarks.iter().find(|remark| remark.width() * size <= width) {
            sheet.write(
                remark,
                size,
                corner + Point::new(0.0, row.title.height() + size),
                DARK_GREY,
            );
        }
        let (page, size) = (Typeface::bold().set(&page.to_string()), frame.scaled(6.2));
        let start = Point::new(frame.width() - page.width() * size, middle + 0.36 * size);
        sheet.write(&page, size, start, BLACK);
    }

    fn top(&self) -> f64 {
        self.heading.height() + self.frame.scaled(8.0)
    }

    fn padding(&self) -> f64 {
        self.frame.scaled(4.2)
    }

    fn remark_size(&self) -> f64 {
        self.frame.scaled(4.2)
    }

    fn height_of(&self, row: &Row) -> f64 {
        row.title.height() + 1.3 * self.remark_size() + 2.0 * self.padding()
    }
}
