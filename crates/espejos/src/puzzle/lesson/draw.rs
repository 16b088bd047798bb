//! The lesson's screen: the small board, the rule beside it, and the task and the verdict below.

use super::exercise::{EXERCISES, SIDE};
use super::{Lesson, Verdict};
use crate::classic::grid;
use crate::front::{Input, Screen, Style, SIZE};
use crate::puzzle::canvas::{Canvas, MESSAGE};
use crate::puzzle::picture::Picture;
use crate::puzzle::words::{Label, Phrase};
use crate::puzzle::{draw::draw_board, palette, panel, wrap::wrap};
use crate::rules::Cell;
use grid_core::Direction::{Down, Right};
use grid_core::Position;

const TITLE: Position = Position::new(36, 0);
const MIRRORS_LEFT: Position = Position::new(3, 15);
const TASK: Position = Position::new(0, 17);
const VERDICT: Position = Position::new(0, 19);

impl Lesson {
    pub fn draw(&self, canvas: &mut Canvas) {
        let back = (Input::Character(b'<'), Label::Back);
        if self.is_on_last_page {
            panel::draw_page(&mut canvas.screen, self.language.after_the_lesson());
            return canvas.draw_bar(&[back, (Input::Enter, Label::Play)]);
        }
        let picture = match (&self.hint, &self.verdict) {
            (Some(hint), _) => hint.page().picture.clone(),
            (None, Some(Verdict::Wrong(_, picture))) => Picture::clone(picture),
            (None, _) => self.plain_picture(self.notes),
        };
        let mut whole = Screen::blank(SIZE);
        draw_board(&mut whole, &self.game, &picture, (!self.is_done()).then_some(self.cursor));
        copy_small_board(&whole, &mut canvas.screen);
        let left = canvas.say(panel::mirrors_left(&self.game, &picture.notes.board()));
        canvas.screen.write(MIRRORS_LEFT, &left);

        if let Some(hint) = &self.hint {
            panel::draw_hint(canvas, TITLE, hint);
            if let Some(footnote) = hint.footnote() {
                canvas.screen.write(MESSAGE, &canvas.say(footnote));
            }
            return;
        }
        self.draw_words(canvas);
        let (leave, quit) = ((Input::Escape, Label::Leave), (Input::Character(b'q'), Label::Quit));
        if self.is_done() {
            canvas.draw_bar(&[back, (Input::Enter, Label::GoOn), leave, quit]);
        } else {
            canvas.screen.write_styled(MESSAGE, &canvas.say(Phrase::LessonKeys), palette::DIM);
            let (skip, hint) = (Input::Character(b'>'), Input::Character(b'?'));
            canvas.draw_bar(&[back, (skip, Label::Skip), (hint, Label::Hint), leave, quit]);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let (script, rule) = (self.script(), canvas.say(Phrase::Rule(self.exercise().rule)));
        let title =
            canvas.say(Phrase::LessonTitle { number: self.index + 1, count: EXERCISES.len() });
        canvas.screen.write_styled(TITLE, &format!(" {title}: {rule} "), palette::FOCUS);
        let mut write = |at: Position, text: &str, style| {
            canvas.screen.write_lines(at, wrap(text, (SIZE.width - at.x).into()), style);
        };
        write(TITLE.moved(Down, 1), &script.rule, Style::PLAIN);
        if self.is_done() {
            return write(TASK, &script.right, palette::RIGHT);
        }
        write(TASK, &script.task, palette::STRONG);
        match &self.verdict {
            Some(Verdict::Right(text)) => write(VERDICT, text, palette::RIGHT),
            Some(Verdict::Wrong(text, _)) => write(VERDICT, text, palette::FOCUS),
            None => {}
        }
    }
}

/// Copies the `whole` board without the rows and the columns that a small one lacks.
fn copy_small_board(whole: &Screen, screen: &mut Screen) {
    let far_corner = |side| {
        let cell = Cell::new(side, side).expect("both boards have that cell");
        grid::edge(cell, Right).moved(Down, 1)
    };
    let (small, large) = (far_corner(SIDE), far_corner(Cell::SIDE as u8));
    let source =
        |at: u16, small: u16, large: u16| if at <= small { at } else { at + large - small };
    for at in SIZE.positions() {
        let from = Position::new(source(at.x, small.x, large.x), source(at.y, small.y, large.y));
        if let Some(&glyph) = whole.glyphs.get(from) {
            screen.glyphs.set(at, glyph);
        }
    }
}
