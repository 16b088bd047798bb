//! Mazes on the pages of a PDF: the front matter, the sections of puzzles, and their answers.
//!
//! A worksheet is a book too, with one section and no front matter.

mod block;
mod contents;
mod cover;
mod design;
mod frame;
mod layout;
mod pagination;
mod palette;
mod press;
mod template;
mod title_pages;
mod words;

pub use cover::Cover;
pub use design::{Design, Section};
pub use layout::PerPage;
pub use palette::Palette;
pub use press::{most_pages, FEWEST_PAGES};
pub use words::Language;

use crate::drawing::Style;
use crate::figure::Figure;
use crate::paper::Paper;
use crate::pdf::{self, DamagedFont, SharedWalls, Sheet};
use crate::puzzle::Puzzle;
use contents::Listing;
use frame::Frame;
use pagination::{paginate, Page, Templates};
use rayon::prelude::*;
use std::ops::Range;
use template::{stars, Entry, Template};

/// An answer is only looked at, so its rooms may be smaller than a puzzle's. In millimetres.
const SMALLEST_ANSWER_ROOM: f64 = 1.4;

/// A maze of about this many rooms looks rich on a cover, and can still be read from afar.
const ROOMS_OF_A_COVER_MAZE: usize = 180;

/// What the paper is too small for.
#[derive(Clone, Copy)]
pub enum NoSpace {
    /// The heading and the mazes of the section with this index.
    Section(usize),
    FrontMatter,
}

/// A book with all its mazes, laid out.
pub struct Book<'a> {
    design: &'a Design,
    figures: Vec<Figure<'a>>,
    walls: Vec<SharedWalls>,
    templates: Templates,
    pages: Vec<Page>,
    /// For each maze, the number of the page with its answer, if the book has answers.
    answer_pages: Vec<usize>,
}

impl Design {
    /// Checks that the pages have space, before any maze is made.
    pub fn check(&self) -> Result<(), NoSpace> {
        paginate(self, &[]).map(drop)
    }
}

impl<'a> Book<'a> {
    /// The book of `mazes`, which are those of each section in turn.
    pub fn new(design: &'a Design, mazes: &'a [Puzzle]) -> Result<Self, NoSpace> {
        let figures = mazes.par_iter().map(Figure::of).collect::<Vec<_>>();
        let (templates, pages) = paginate(design, &figures)?;
        let mut answer_pages = Vec::new();
        for (number, page) in (1..).zip(&pages) {
            if let Page::Answers { mazes, .. } = page {
                answer_pages.resize(mazes.end, number);
            }
        }
        let walls = mazes.iter().map(|_| SharedWalls::default()).collect();
        Ok(Self { design, figures, walls, templates, pages, answer_pages })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The size that the smallest room of a `section` would have on `paper`, in millimetres.
    pub fn smallest_room(&self, section: usize, paper: Paper) -> f64 {
        let frame = Frame { paper, ..self.templates.frame };
        Template::new(self.design, &self.design.sections[section], frame).map_or(0.0, |template| {
            let figures = self.figures[self.design.mazes_of(section)].iter();
            figures.map(|&figure| template.drawing(figure).room).fold(f64::MAX, f64::min)
        })
    }

    /// The whole file. Each page is `report`ed when it is drawn.
    pub fn to_pdf(&self, report: impl Fn() + Sync) -> Result<Vec<u8>, DamagedFont> {
        let sheets =
            self.pages.par_iter().enumerate().map(|(index, page)| self.draw(index + 1, page));
        let sheets: Vec<Sheet> = sheets.inspect(|_| report()).collect();
        let needs_credit = sheets.iter().any(|sheet| sheet.needs_credit);
        let finish = |(index, mut sheet): (usize, Sheet)| {
            // Emoji are credited on the copyright page, or else on each page that shows one.
            let (with_credit, has_number) = match self.pages[index] {
                Page::Title | Page::Blank => (false, false),
                Page::Copyright => (needs_credit, false),
                _ => (sheet.needs_credit && !self.design.has_front_matter, !self.design.is_loose),
            };
            self.templates.frame.write_footer(
                &mut sheet,
                with_credit,
                has_number.then_some(index + 1),
            );
            sheet.finish()
        };
        pdf::assemble(&sheets.into_par_iter().enumerate().map(finish).collect::<Vec<_>>())
    }

    fn draw(&self, number: usize, page: &Page) -> Sheet {
        let Templates { frame, front_matter, sections, answers } = &self.templates;
        let mut sheet = frame.sheet(number, self.design.in_colour);
        match (page, front_matter) {
            (Page::Title, Some((pages, _))) => pages.draw_title(&mut sheet, self.cover_maze()),
            (Page::Copyright, Some((pages, _))) => pages.draw_copyright(&mut sheet),
            (Page::Contents(rows), Some((_, contents))) => {
                contents.draw(&mut sheet, rows.clone(), |row| self.listing(row));
            }
            (Page::Puzzles { section, mazes }, _) => {
                sections[*section].draw(&mut sheet, self.entries(mazes, !self.design.is_loose));
            }
            (Page::Answers { template, mazes }, _) => {
                answers[*template].draw(&mut sheet, self.entries(mazes, false));
            }
            _ => {}
        }
        sheet
    }

    fn entries(&self, mazes: &Range<usize>, with_notes: bool) -> impl Iterator<Item = Entry<'_>> {
        mazes.clone().map(move |index| Entry {
            figure: self.figures[index],
            walls: &self.walls[index],
            number: index + 1,
            answer_page: self.answer_pages.get(index).copied().filter(|_| with_notes),
        })
    }

    /// What the contents say of the section `row`, or of the answers after the last one.
    fn listing(&self, row: usize) -> Listing {
        let is_section = row < self.design.sections.len();
        let all = if is_section { self.design.mazes_of(row) } else { 0..self.figures.len() };
        let mazes = match all.len() {
            1 => format!("{} {}", self.design.words.maze, all.end),
            _ => format!("{} {}–{}", self.design.words.mazes, all.start + 1, all.end),
        };
        if !is_section {
            return Listing { mazes, rating: String::new(), page: self.answer_pages[0] };
        }
        // A section is in order of effort, unless it has several shapes or the user's own mazes.
        let ratings = self.figures[all].iter().map(|figure| figure.puzzle.stars());
        let (least, most) = ratings.fold((5, 1), |(least, most), it| (it.min(least), it.max(most)));
        let rating = if least == most {
            stars(most)
        } else {
            format!("{} – {}", stars(least), stars(most))
        };
        let is_its_page =
            |page: &Page| matches!(page, Page::Puzzles { section, .. } if *section == row);
        let index = self.pages.iter().position(is_its_page).expect("a section has a page");
        Listing { mazes, rating, page: index + 1 }
    }

    /// The maze for the cover and the title page, with the style of its section.
    fn cover_maze(&self) -> (Figure<'a>, Style) {
        let distance_from_ideal = |&index: &usize| {
            self.figures[index].puzzle.rooms().count().abs_diff(ROOMS_OF_A_COVER_MAZE)
        };
        let index = self
            .design
            .cover_maze
            .or_else(|| (0..self.figures.len()).min_by_key(distance_from_ideal));
        let index = index.expect("a book has a maze");
        let mut sections = 0..self.design.sections.len();
        let section = sections.find(|&section| self.design.mazes_of(section).contains(&index));
        (self.figures[index], self.design.sections[section.expect("each maze has a section")].style)
    }
}
