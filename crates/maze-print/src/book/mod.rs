//! Mazes on the pages of a PDF: first the puzzles, and then their answers.

mod heading;
mod layout;
mod section;
mod sheet;
mod words;

pub use layout::PerPage;
pub use words::Language;

use crate::drawing::Style;
use crate::paper::Paper;
use crate::puzzle::Puzzle;
use crate::typeface::Typeface;
use krilla::error::KrillaResult;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};
use laberinto::Difficulty;
use section::{Caption, Section};
use sheet::{points, Sheet};

/// The least space for a maze and its two arrows, in millimetres.
const LEAST_SPACE: f64 = 10.0;

/// What the user chose about the pages.
pub struct Design {
    pub paper: Paper,
    pub per_page: PerPage,
    pub title: String,
    pub title_typeface: Typeface,
    pub language: Language,
    pub with_answers: bool,
    /// How the puzzles are drawn. Their answers are the same, with the route.
    pub style: Style,
    /// What to print beside each puzzle, if it is known.
    pub difficulty: Option<Difficulty>,
}

/// The pages of a book, laid out and ready for its mazes.
pub struct Book {
    design: Design,
    regular: Typeface,
    bold: Typeface,
    puzzles: Section,
    answers: Option<Section>,
}

impl Book {
    /// The book for `count` mazes, unless its pages leave them no space.
    pub fn new(design: Design, count: usize) -> Option<Self> {
        let (regular, bold) = (Typeface::regular(), Typeface::bold());
        let words = design.language.words();
        let title = (design.title.as_str(), &design.title_typeface);
        let puzzles = Section::new(design.paper, design.per_page, title, design.style);
        let (heading, per_page) =
            if count == 1 { (words.answer, PerPage::One) } else { (words.answers, PerPage::Four) };
        let answers = design.with_answers.then(|| {
            Section::new(
                design.paper,
                per_page,
                (heading, &bold),
                Style { with_route: true, ..design.style },
            )
        });
        let book = Self { design, regular, bold, puzzles, answers };
        let has_space = book.sections().all(|section| section.least_space() >= LEAST_SPACE);
        has_space.then_some(book)
    }

    /// The side of a room of `maze` on its puzzle page, in millimetres.
    pub fn room_size(&self, maze: &Puzzle) -> f64 {
        self.puzzles.drawing(maze).room
    }

    /// The same on its page of answers, if there is one.
    pub fn answer_room_size(&self, maze: &Puzzle) -> Option<f64> {
        Some(self.answers.as_ref()?.drawing(maze).room)
    }

    pub fn page_count(&self, mazes: usize) -> usize {
        self.sections().map(|section| mazes.div_ceil(section.mazes_per_page())).sum()
    }

    /// The PDF of `mazes`. `report` hears how many pages are drawn so far.
    pub fn to_pdf(&self, mazes: &[Puzzle], mut report: impl FnMut(usize)) -> KrillaResult<Vec<u8>> {
        let mut document =
            Document::new_with(SerializeSettings { xmp_metadata: false, ..Default::default() });
        document.set_metadata(self.metadata());
        let Paper { width, height } = self.design.paper;
        let settings =
            PageSettings::from_wh(points(width), points(height)).expect("paper has an area");
        let numbered: Vec<(usize, &Puzzle)> = (1..).zip(mazes).collect();
        let pages = self.sections().flat_map(|section| {
            numbered.chunks(section.mazes_per_page()).map(move |mazes| (section, mazes))
        });
        for (page_number, (section, mazes)) in (1..).zip(pages) {
            let mut page = document.start_page_with(settings.clone());
            let captioned = mazes.iter().map(|&(number, maze)| (maze, self.caption(number)));
            let number = self.regular.set(&page_number.to_string());
            section.draw_page(&mut Sheet(page.surface()), captioned, &number);
            page.finish();
            report(page_number);
        }
        document.finish()
    }

    fn sections(&self) -> impl Iterator<Item = &Section> {
        std::iter::once(&self.puzzles).chain(&self.answers)
    }

    fn caption(&self, number: usize) -> Caption {
        let words = self.design.language.words();
        let difficulty = self.design.difficulty.map(|level| words.difficulty(level));
        Caption {
            name: self.bold.set(&format!("{} {number}", words.maze)),
            remark: difficulty.map(|name| self.regular.set(name)),
        }
    }

    /// The PDF's properties. They hold no date, so that the same options give the same bytes.
    fn metadata(&self) -> Metadata {
        let metadata = Metadata::new().creator("maze-print".into());
        metadata.language(self.design.language.words().code.into()).title(self.design.title.clone())
    }
}
