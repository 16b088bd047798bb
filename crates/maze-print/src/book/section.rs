//! A run of pages that look alike: the puzzles, or their answers.

use super::heading::{Heading, LEADING};
use super::layout::{Layout, PerPage, TypeSizes};
use super::sheet::{Sheet, BLACK, DARK_GREY};
use crate::drawing::{Drawing, Scale, Style};
use crate::paper::{Paper, MARGIN};
use crate::puzzle::Puzzle;
use crate::typeface::{Line, Typeface};

pub struct Section {
    paper: Paper,
    heading: Heading,
    layout: Layout,
    style: Style,
}

/// What stands above a maze: its name and, on a puzzle that is wide enough, a remark.
pub struct Caption {
    pub name: Line,
    pub remark: Option<Line>,
}

impl Section {
    pub fn new(paper: Paper, per_page: PerPage, heading: (&str, &Typeface), style: Style) -> Self {
        let (text, typeface) = heading;
        let heading =
            Heading::fit(text, typeface, paper.printable().0, TypeSizes::on(paper).heading);
        let layout = Layout::new(paper, per_page, heading.height());
        Self { paper, heading, layout, style }
    }

    pub fn mazes_per_page(&self) -> usize {
        self.layout.slots.len()
    }

    /// The shorter side of the space that each maze has, in millimetres.
    pub fn least_space(&self) -> f64 {
        self.layout.maze_space.0.min(self.layout.maze_space.1)
    }

    pub fn drawing<'a>(&self, maze: &'a Puzzle) -> Drawing<'a> {
        Drawing::new(maze, Scale::Within(self.layout.maze_space), self.style)
    }

    /// Draws the heading, as many of `mazes` as a page holds, and the page's `number`.
    pub fn draw_page<'a>(
        &self,
        sheet: &mut Sheet,
        mazes: impl Iterator<Item = (&'a Puzzle, Caption)>,
        number: &Line,
    ) {
        let centred = |line: &Line, size: f64| (self.paper.width - line.width() * size) / 2.0;
        let size = self.heading.size;
        for (row, line) in (0..).zip(&self.heading.lines) {
            // Accents rise above the capitals, by up to a whole font size over the baseline.
            let baseline = MARGIN + size * (1.0 + f64::from(row) * LEADING);
            sheet.write(line, size, (centred(line, size), baseline), BLACK);
        }
        for (&slot, (maze, caption)) in self.layout.slots.iter().zip(mazes) {
            self.draw_slot(sheet, slot, maze, &caption);
        }
        let size = TypeSizes::on(self.paper).page_number;
        let baseline = self.paper.height - MARGIN - size / 4.0;
        sheet.write(number, size, (centred(number, size), baseline), DARK_GREY);
    }

    /// Draws a maze in its slot, with the caption between the maze's two sides.
    fn draw_slot(&self, sheet: &mut Sheet, slot: (f64, f64), maze: &Puzzle, caption: &Caption) {
        let Layout { maze_space: space, caption_size, caption_height, .. } = self.layout;
        let drawing = self.drawing(maze);
        let (width, height) = drawing.extent();
        // A maze alone is centred on its page. Neighbours have their captions level.
        let is_alone = self.mazes_per_page() == 1;
        let drop = if is_alone { (space.1 - height) / 2.0 } else { 0.0 };
        let (middle, top) = (slot.0 + space.0 / 2.0, slot.1 + drop);

        let size = caption_size.min(space.0 / caption.name.width());
        let maze_width = drawing.room * drawing.figure.bounds.width();
        let half_span = maze_width.max(caption.name.width() * size) / 2.0;
        let (left, baseline) = (middle - half_span, top + size);
        sheet.write(&caption.name, size, (left, baseline), BLACK);
        if let Some(remark) = caption.remark.as_ref().filter(|_| !self.style.with_route) {
            let remark_size = size * 0.8;
            let after_name = left + (caption.name.width() + 0.7) * size;
            let flush_right = middle + half_span - remark.width() * remark_size;
            if after_name <= flush_right {
                // On the right, it would seem to belong to a neighbour's name.
                let start = if is_alone { flush_right } else { after_name };
                sheet.write(remark, remark_size, (start, baseline), DARK_GREY);
            }
        }
        sheet.draw(&drawing, (middle - width / 2.0, top + caption_height));
    }
}
