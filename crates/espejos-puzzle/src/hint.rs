//! A hint: some pages to read, and then a move.
//!
//! It is worked out from the marks on the screen, and its move leaves all that it concludes there.
//! So no hint rests on anything that the player cannot see.

use crate::canvas::{Button, Canvas, BACK, NEXT_PAGE};
use crate::game::{Game, Move};
use crate::narration::{Narrator, Rule};
use crate::pages::{self, Page};
use crate::{palette, picture::Picture};
use espejos_core::reasoner::{self, Candidates, Step};
use espejos_core::rules::{Cell, CellSet};
use espejos_core::screen::Input;
use espejos_core::Language;
use grid_core::{Direction::Down, Position};

pub struct Hint {
    /// A hint about a wrong mark, or one that gives a mirror away, has none.
    pub rule: Option<Rule>,
    /// There is at least one.
    pub pages: Vec<Page>,
    /// The index of the page that is shown.
    pub current: usize,
    pub conclusion: Move,
}

impl Hint {
    /// The hint for a game that has not ended.
    pub fn new(game: &Game, language: Language) -> Option<Self> {
        let notes = game.notes();
        let about_cell = |cell, text, candidates| Self {
            rule: None,
            pages: pages::of_text(
                &[text],
                &Picture { cells: CellSet::default().with(cell), ..Picture::of(notes) },
            ),
            current: 0,
            conclusion: Move(vec![(cell, candidates)]),
        };
        if let Some(cell) =
            Cell::all().find(|&cell| !notes.get(cell).contains(game.board.get(cell)))
        {
            let text = language.pick(
                format!("The mark at {cell} is wrong: the hidden board has something else there."),
                format!("La marca de {cell} está mal: el tablero oculto tiene ahí otra cosa."),
            );
            return Some(about_cell(cell, text, Candidates::ALL));
        }
        if let Some(step) = reasoner::easiest_step(&game.clues, &notes) {
            return Self::of_step(&step, &Narrator::on_board(game.clues, language));
        }
        let cell = game.board.cells().iter().find(|&cell| notes.get(cell).mirror().is_none())?;
        let text = language.pick(
            format!("No rule gets any further on this board. There is a mirror at {cell}."),
            format!("Ninguna regla llega más lejos en este tablero. Hay un espejo en {cell}."),
        );
        Some(about_cell(cell, text, Candidates::only(game.board.get(cell))))
    }

    /// The hint that explains `step`, unless that is a contradiction.
    pub fn of_step(step: &Step, narrator: &Narrator) -> Option<Self> {
        Some(Self {
            rule: Some(Rule::of(step)),
            pages: pages::of_step(step, narrator),
            current: 0,
            conclusion: Move::between(&step.before, &step.after?),
        })
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.current]
    }

    pub fn turn_back(&mut self) {
        self.current = self.current.saturating_sub(1);
    }

    pub fn turn_forward(&mut self) {
        self.current = (self.current + 1).min(self.pages.len() - 1);
    }

    /// Goes to the next page that is not a dead end, and tells whether there was one.
    pub fn read_on(&mut self) -> bool {
        let next = self.next_to_read();
        self.current = next.unwrap_or(self.current);
        next.is_some()
    }

    fn next_to_read(&self) -> Option<usize> {
        (self.current + 1..self.pages.len()).find(|&index| !self.pages[index].is_dead_end)
    }

    /// What to say below the grid, to help the player read the open page.
    pub fn footnote(&self, language: Language) -> Option<&'static str> {
        let next = self.pages.get(self.current + 1);
        if !self.page().is_dead_end && next.is_some_and(|page| page.is_dead_end) {
            return Some(language.pick(
                "Press > to see each dead end on the grid, or ? to skip them.",
                "Pulsa > para ver cada camino fallido en el tablero, o ? para saltarlos.",
            ));
        }
        (self.page().picture.tried.count() > 0).then_some(language.pick(
            "What the grid shows in round brackets is only being tried.",
            "Lo que el tablero muestra entre paréntesis es solo una prueba.",
        ))
    }

    /// Draws the open page from `corner` down, and the bar of commands.
    pub fn draw(&self, canvas: &mut Canvas, corner: Position) {
        let hint = canvas.language.pick("Hint", "Pista");
        let rule =
            self.rule.map_or(String::new(), |rule| format!(": {}", rule.name(canvas.language)));
        let title = format!(" {hint}{rule} ({}/{}) ", self.current + 1, self.pages.len());
        canvas.screen.write_styled(corner, &title, palette::FOCUS);
        canvas.screen.write_lines(corner.moved(Down, 1), &self.page().lines, palette::STRONG);
        let buttons = [BACK, NEXT_PAGE, (Input::Escape, "close", "cerrar"), self.hint_button()];
        canvas.draw_bar(if self.pages.len() > 1 { &buttons } else { &buttons[2..] });
    }

    /// What the next press of the hint key will do.
    fn hint_button(&self) -> Button {
        let key = Input::Character(b'?');
        match self.conclusion.0[..] {
            _ if self.next_to_read().is_some() => (key, "read on", "seguir leyendo"),
            [(_, Candidates::ALL)] => (key, "clear that cell", "borrar esa casilla"),
            _ => (key, "apply the hint", "aplicar la pista"),
        }
    }
}
