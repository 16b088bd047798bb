//! All that the user chose about a book, but its mazes.

use super::layout::PerPage;
use super::palette::Palette;
use super::words::Words;
use crate::drawing::Style;
use crate::paper::Paper;
use crate::typeface::Typeface;

/// A text that was not given is empty.
#[derive(Clone)]
pub struct Design {
    pub paper: Paper,
    pub words: &'static Words,
    /// The typefaces for the user's texts, which have all their characters.
    pub bold: Typeface,
    pub regular: Typeface,
    pub title: String,
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    /// The text on the back of the cover.
    pub blurb: String,
    pub palette: Palette,
    /// The index of the maze for the cover and the title page.
    pub cover_maze: Option<usize>,
    /// Whether it starts with a title page, a copyright page and contents.
    pub has_front_matter: bool,
    pub sections: Vec<Section>,
    pub has_puzzles: bool,
    pub has_answers: bool,
    /// Loose sheets have no inner margin and no page numbers.
    pub is_loose: bool,
    pub in_colour: bool,
}

/// A run of puzzles whose pages look alike.
#[derive(Clone)]
pub struct Section {
    pub title: String,
    pub subtitle: String,
    pub has_name_line: bool,
    pub per_page: PerPage,
    pub style: Style,
    pub count: usize,
}

impl Design {
    /// The design of a file that holds only the answers.
    pub fn answers_apart(&self) -> Self {
        let (has_front_matter, has_puzzles) = (false, false);
        Self { has_front_matter, has_puzzles, has_answers: true, is_loose: true, ..self.clone() }
    }

    pub fn maze_count(&self) -> usize {
        self.sections.iter().map(|section| section.count).sum()
    }

    /// The indices that the mazes of a section have in the whole book.
    pub fn mazes_of(&self, section: usize) -> std::ops::Range<usize> {
        let first: usize = self.sections[..section].iter().map(|section| section.count).sum();
        first..first + self.sections[section].count
    }
}
