//! Which page holds what.

use super::contents::Contents;
use super::design::{Design, Section};
use super::frame::Frame;
use super::layout::PerPage;
use super::press;
use super::template::Template;
use super::title_pages::TitlePages;
use super::{NoSpace, SMALLEST_ANSWER_ROOM};
use crate::drawing::Style;
use crate::figure::Figure;
use std::ops::Range;

/// The kinds of page that a book has, set for one frame.
pub struct Templates {
    pub frame: Frame,
    pub front_matter: Option<(TitlePages, Contents)>,
    pub sections: Vec<Template>,
    /// From the most answers on a page to the fewest.
    pub answers: Vec<Template>,
}

/// A range holds the indices of rows or of mazes.
pub enum Page {
    Title,
    Copyright,
    Contents(Range<usize>),
    Puzzles { section: usize, mazes: Range<usize> },
    Answers { template: usize, mazes: Range<usize> },
    Blank,
}

/// The pages for `figures`. A wider inner margin can make more pages, which may ask for a wider one
/// again, so this tries each in turn.
pub fn paginate(design: &Design, figures: &[Figure]) -> Result<(Templates, Vec<Page>), NoSpace> {
    let mut frame = Frame { paper: design.paper, inner_margin: press::inner_margin(0) };
    loop {
        let templates = Templates::new(design, figures, frame)?;
        let pages = templates.pages(design, figures);
        let needed = press::inner_margin(pages.len());
        if design.is_loose || needed <= frame.inner_margin {
            return Ok((templates, pages));
        }
        frame.inner_margin = needed;
    }
}

impl Templates {
    fn new(design: &Design, figures: &[Figure], frame: Frame) -> Result<Self, NoSpace> {
        let section =
            |(index, section)| Template::new(design, section, frame).ok_or(NoSpace::Section(index));
        let sections = design.sections.iter().enumerate().map(section).collect::<Result<_, _>>()?;
        let front_matter = design.has_front_matter.then(|| {
            TitlePages::new(design, frame)
                .zip(Contents::new(design, figures, frame))
                .ok_or(NoSpace::FrontMatter)
        });
        let (title, choices) = match design.maze_count() {
            1 => (design.words.answer, &[PerPage::One][..]),
            _ => (design.words.answers, &[PerPage::Four, PerPage::Two, PerPage::One][..]),
        };
        let with_marks = design.sections.iter().any(|section| section.style.with_marks);
        let answers = choices.iter().filter(|_| design.has_answers).filter_map(|&per_page| {
            let section = Section {
                title: title.into(),
                subtitle: String::new(),
                has_name_line: false,
                per_page,
                style: Style { with_marks, with_icons: false, ..Style::answer(design.in_colour) },
                count: design.maze_count(),
            };
            Template::new(design, &section, frame)
        });
        Ok(Self {
            frame,
            front_matter: front_matter.transpose()?,
            sections,
            answers: answers.collect(),
        })
    }

    fn pages(&self, design: &Design, figures: &[Figure]) -> Vec<Page> {
        let mut pages = Vec::new();
        if let Some((_, contents)) = &self.front_matter {
            pages.extend([Page::Title, Page::Copyright]);
            pages.extend(contents.pages().into_iter().map(Page::Contents));
        }
        for (section, template) in self.sections.iter().enumerate().filter(|_| design.has_puzzles) {
            let (all, step) = (design.mazes_of(section), template.mazes_per_page());
            let page =
                |first: usize| Page::Puzzles { section, mazes: first..all.end.min(first + step) };
            pages.extend(all.clone().step_by(step).map(page));
        }
        let mut first = 0;
        while design.has_answers && first < design.maze_count() {
            let template = self.answers_template(figures.get(first..).unwrap_or_default());
            let end = design.maze_count().min(first + self.answers[template].mazes_per_page());
            pages.push(Page::Answers { template, mazes: first..end });
            first = end;
        }
        // A leaf has two pages.
        if design.has_front_matter && pages.len() % 2 == 1 {
            pages.push(Page::Blank);
        }
        pages
    }

    /// The template that holds the most of the `next` answers at a size that can be followed.
    fn answers_template(&self, next: &[Figure]) -> usize {
        let is_legible = |template: &Template| {
            let mut on_page = next.iter().take(template.mazes_per_page());
            on_page.all(|&figure| template.drawing(figure).room >= SMALLEST_ANSWER_ROOM)
        };
        self.answers.iter().position(is_legible).unwrap_or(self.answers.len() - 1)
    }
}
