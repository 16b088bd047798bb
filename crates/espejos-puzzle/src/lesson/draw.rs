//! The lesson's screen: the small board, the rule beside it, and the task and the verdict below.

use super::exercise::{EXERCISES, SIDE};
use super::{script, Lesson, Verdict};
use crate::canvas::{Canvas, BACK, MESSAGE, PLAY, QUIT};
use crate::{board_view::draw_board, palette, picture::Picture, words};
use espejos_core::rules::Cell;
use espejos_core::screen::{grid, Input, Screen, Style, SIZE};
use grid_core::Direction::{Down, Right};
use grid_core::Position;

const TITLE: Position = Position::new(36, 0);
const MIRRORS_LEFT: Position = Position::new(3, 15);
const TASK: Position = Position::new(0, 17);
const VERDICT: Position = Position::new(0, 19);

impl Lesson {
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_on_last_page {
            canvas.write_page(script::last_page(self.language));
            return canvas.draw_bar(&[BACK, PLAY]);
        }
        let picture = match (&self.hint, &self.verdict) {
            (Some(hint), _) => hint.page().picture.clone(),
            (None, Some(Verdict::Wrong(_, picture))) => Picture::clone(picture),
            (None, _) => self.plain_picture(self.notes),
        };
        let mut whole = Screen::blank(SIZE);
        draw_board(&mut whole, &self.game, &picture, (!self.is_done()).then_some(self.cursor));
        copy_small_board(&whole, &mut canvas.screen);
        let placed = picture.notes.board().cells().count();
        let left = words::mirrors_left(placed, self.game.clues.mirrors, self.language);
        canvas.screen.write(MIRRORS_LEFT, &left);

        if let Some(hint) = &self.hint {
            hint.draw(canvas, TITLE);
            return canvas.screen.write(MESSAGE, hint.footnote(self.language).unwrap_or_default());
        }
        self.draw_words(canvas);
        let leave = (Input::Escape, "leave the lesson", "dejar la lección");
        if self.is_done() {
            return canvas.draw_bar(&[BACK, (Input::Enter, "go on", "seguir"), leave, QUIT]);
        }
        let keys = self.language.pick(
            r"Arrows: move. / \ | -, Space or a click: place a mirror. Full stop: empty.",
            r"Flechas: mover. / \ | -, Espacio o un clic: poner un espejo. Punto: vacía.",
        );
        canvas.screen.write_styled(MESSAGE, keys, palette::DIM);
        let (skip, hint) = (Input::Character(b'>'), Input::Character(b'?'));
        canvas.draw_bar(&[BACK, (skip, "skip", "saltar"), (hint, "hint", "pista"), leave, QUIT]);
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let (script, rule) = (self.script(), self.exercise().rule.name(self.language));
        let (number, count) = (self.index + 1, EXERCISES.len());
        let title = self.language.pick(
            format!(" Lesson {number} of {count}: {rule} "),
            format!(" Lección {number} de {count}: {rule} "),
        );
        canvas.screen.write_styled(TITLE, &title, palette::FOCUS);
        canvas.write_wrapped(TITLE.moved(Down, 1), &script.rule, Style::PLAIN);
        if self.is_done() {
            return canvas.write_wrapped(TASK, &script.right, palette::RIGHT);
        }
        canvas.write_wrapped(TASK, &script.task, palette::STRONG);
        match &self.verdict {
            Some(Verdict::Right(text)) => canvas.write_wrapped(VERDICT, text, palette::RIGHT),
            Some(Verdict::Wrong(text, _)) => canvas.write_wrapped(VERDICT, text, palette::FOCUS),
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
