//! What the pages of one section, or the pages of answers, have in common.

use super::block::Block;
use super::design::{Design, Section};
use super::frame::{Frame, DARK_GREY, LIGHT_GREY};
use super::layout::{Layout, Slot};
use super::press::{SMALLEST_TYPE, THINNEST_LINE};
use super::words::Words;
use crate::drawing::{Drawing, Scale, Style};
use crate::figure::Figure;
use crate::pdf::{SharedWalls, Sheet};
use crate::picture::BLACK;
use crate::typeface::{Line, Typeface};
use maze_svg::plane::{Bounds, Point};
use maze_svg::{Paint, PenTip, Stroke};

/// The least space for a maze and its two arrows, in millimetres.
const LEAST_SPACE: f64 = 5.0;

pub struct Template {
    frame: Frame,
    words: &'static Words,
    /// The height of the lines for the name and the date, or 0.
    name_height: f64,
    title: Block,
    subtitle: Block,
    layout: Layout,
    style: Style,
}

/// A maze, and what is said about it.
pub struct Entry<'a> {
    pub figure: Figure<'a>,
    pub walls: &'a SharedWalls,
    pub number: usize,
    pub answer_page: Option<usize>,
}

/// So many filled stars out of five.
pub fn stars(count: usize) -> String {
    "★".repeat(count) + &"☆".repeat(5 - count)
}

impl Template {
    /// The pages of `section`, unless they leave a maze no space.
    pub fn new(design: &Design, section: &Section, frame: Frame) -> Option<Self> {
        let name_height = if section.has_name_line { frame.scaled(11.0) } else { 0.0 };
        let title = Block::heading(&section.title, &design.bold, frame.scaled(9.5), frame.width());
        let subtitle =
            Block::heading(&section.subtitle, &design.regular, frame.scaled(5.0), frame.width());
        let texts_height = title.height() + subtitle.height();
        let gap = if texts_height > 0.0 { frame.scaled(2.0) } else { 0.0 };
        let has_notes = design.has_answers && !design.is_loose && section.style.route_share == 0.0;
        let layout =
            Layout::new(frame, section.per_page, name_height + texts_height + gap, has_notes);
        let (words, style) =
            (design.words, Style { thinnest_line: THINNEST_LINE, ..section.style });
        let has_space = layout.maze_space.0.min(layout.maze_space.1) >= LEAST_SPACE;
        has_space.then_some(Self { frame, words, name_height, title, subtitle, layout, style })
    }

    pub fn mazes_per_page(&self) -> usize {
        self.layout.slot_count()
    }

    pub fn drawing<'a>(&self, figure: Figure<'a>) -> Drawing<'a> {
        Drawing::new(figure, Scale::Within(self.layout.maze_space), self.style)
    }

    /// Draws the heading, and as many `entries` as a page holds.
    pub fn draw<'a>(&self, sheet: &mut Sheet, entries: impl Iterator<Item = Entry<'a>>) {
        if self.name_height > 0.0 {
            self.draw_name_line(sheet);
        }
        self.title.write_centred(sheet, self.frame.middle(self.name_height), BLACK);
        let under_title = self.frame.middle(self.name_height + self.title.height());
        self.subtitle.write_centred(sheet, under_title, BLACK);
        for (slot, entry) in self.layout.slots().zip(entries) {
            self.draw_caption(sheet, slot.caption, &entry);
            sheet.draw_sharing(&self.drawing(entry.figure), slot.maze_centre, entry.walls);
            if let Some(page) = entry.answer_page {
                self.write_note(sheet, &slot, page);
            }
        }
    }

    fn draw_name_line(&self, sheet: &mut Sheet) {
        let (width, baseline) = (self.frame.width(), 0.7 * self.name_height);
        let size = self.frame.scaled(4.2).max(SMALLEST_TYPE);
        for (word, left, right) in [(self.words.name, 0.0, 0.6), (self.words.date, 0.63, 0.998)] {
            let label = Typeface::regular().set(word);
            sheet.write(&label, size, Point::new(left * width, baseline), BLACK);
            let start = left * width + (label.width() + 0.4) * size;
            let mut rule = Stroke::new(Point::new(start, baseline));
            rule.line_to(Point::new(right * width, baseline));
            sheet.paint(
                &[rule],
                DARK_GREY,
                Paint::Line { width: THINNEST_LINE, tip: PenTip::Flat },
            );
        }
    }

    /// The maze's name at the left of a `band`, and the stars of a puzzle at the right. A narrow
    /// band gets smaller type, and then a shorter form.
    fn draw_caption(&self, sheet: &mut Sheet, band: Bounds, entry: &Entry) {
        /// The space at both ends of the band, and at least between its texts, in ems.
        const PADDING: f64 = 0.7;
        let is_puzzle = self.style.route_share == 0.0;
        let rating = if is_puzzle { stars(entry.figure.puzzle.stars()) } else { String::new() };
        let number = entry.number.to_string();
        let name = format!("{} {number}", self.words.maze);
        let set = |(name, rating): (&str, &str)| {
            let (name, rating) = (Typeface::bold().set(name), Typeface::regular().set(rating));
            let fitting = band.width() / (name.width() + rating.width() + 2.5 * PADDING);
            (name, rating, fitting.min(self.layout.caption_size))
        };
        let forms =
            [(&*name, &*rating), (&number, &rating), (&number, rating.trim_end_matches('☆'))];
        let (name, rating, size): (Line, Line, f64) = (forms.into_iter().map(set))
            .find(|&(.., size)| size >= SMALLEST_TYPE)
            .unwrap_or_else(|| set((&number, "")));
        let size = size.max(SMALLEST_TYPE);

        sheet.fill(band, band.height().min(band.width()) / 2.0, LIGHT_GREY);
        let (baseline, padding) = (band.centre().y + 0.36 * size, PADDING * size);
        let left = (band.least.x + padding).min(band.most.x - name.width() * size);
        sheet.write(&name, size, Point::new(left, baseline), BLACK);
        let left = band.most.x - padding - rating.width() * size;
        sheet.write(&rating, size, Point::new(left, baseline), BLACK);
    }

    /// Says on which `page` the answer is.
    fn write_note(&self, sheet: &mut Sheet, slot: &Slot, page: usize) {
        let size = self.layout.note_size;
        let mut note = Typeface::regular().set(&format!("{} {page}", self.words.answer_on_page));
        if note.width() * size > slot.caption.width() {
            note = Typeface::regular().set(&format!("→{page}"));
        }
        sheet.write(&note, size, slot.note_end - Point::new(note.width() * size, 0.0), DARK_GREY);
    }
}
