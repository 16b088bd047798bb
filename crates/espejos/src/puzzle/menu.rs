//! The menu of games: a new one of each level, today's, and those that are unfinished.

use super::canvas::{Canvas, MESSAGE};
use super::{game::Game, palette};
use crate::deal::reasoner::Level;
use crate::deal::{Date, Dealer, Recipe};
use crate::front::{Input, Style, SIZE};
use crate::puzzle::words::{Label, Phrase};
use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::Position;

const FIRST_DEAL_ROW: u16 = 2;
const UNFINISHED_HEADING_ROW: u16 = 8;
const FIRST_UNFINISHED_ROW: u16 = 10;
/// How many unfinished games are on the screen at once.
const PAGE: usize = 10;
/// The row that says that there are more of them.
const MORE_ROW: u16 = FIRST_UNFINISHED_ROW + PAGE as u16;
/// The columns of the `<` and the `>` that change a number of mirrors.
const FEWER_COLUMN: u16 = 22;
const MORE_COLUMN: u16 = 35;

/// A game that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// A board of this recipe, but with a fresh seed.
    Fresh(Recipe),
    Daily(Date),
    /// The unfinished game with this index.
    Unfinished(usize),
}

pub(crate) struct Menu {
    /// The fresh boards, then today's, and then the unfinished games.
    choices: Vec<Choice>,
    selected: usize,
    /// The name of each unfinished game, and how far it has come.
    unfinished: Vec<(Option<Recipe>, Phrase<'static>)>,
    is_today_solved: bool,
}

impl Menu {
    /// The menu with a board like `last` selected. One that has no level gets a row of its own.
    pub fn new<'a>(
        last: Option<Recipe>,
        today: Date,
        is_today_solved: bool,
        games: impl Iterator<Item = &'a Game>,
    ) -> Self {
        let progress = |game: &Game| Phrase::Progress {
            placed: game.notes().board().cells().count(),
            mirrors: game.clues.mirrors,
            seconds: game.time.as_secs(),
        };
        let unfinished = Vec::from_iter(games.map(|game| (game.recipe, progress(game))));
        let mut recipes = Vec::from(Level::ALL.map(|level| Recipe::new(Dealer::Level(level), 0)));
        let last = last.unwrap_or(recipes[0]);
        let selected = recipes.iter().take_while(|recipe| recipe.dealer() != last.dealer()).count();
        match recipes.get_mut(selected) {
            Some(recipe) => *recipe = last,
            None => recipes.push(last),
        }
        let choices = (recipes.into_iter().map(Choice::Fresh))
            .chain([Choice::Daily(today)])
            .chain((0..unfinished.len()).map(Choice::Unfinished));
        Self { choices: choices.collect(), selected, unfinished, is_today_solved }
    }

    /// Acts on `input`, and gives the game that it picks, if any.
    pub(super) fn apply(&mut self, input: Input) -> Option<Choice> {
        let count = self.choices.len();
        match input {
            Input::Arrow(Up) | Input::BackTab => {
                self.selected = (self.selected + count - 1) % count
            }
            Input::Arrow(Down) | Input::Tab => self.selected = (self.selected + 1) % count,
            Input::Arrow(Left) | Input::Character(b'<' | b'-') => self.adjust(-1),
            Input::Arrow(Right) | Input::Character(b'>' | b'+') => self.adjust(1),
            Input::Enter | Input::Character(b' ') => return Some(self.choices[self.selected]),
            Input::Character(key) => {
                self.selected = (0..count).find(|&index| self.key_of(index) == Some(key))?;
                return Some(self.choices[self.selected]);
            }
            Input::LeftClick(at) => return self.click(at),
            _ => {}
        }
        None
    }

    fn click(&mut self, at: Position) -> Option<Choice> {
        if at.y == MORE_ROW && self.unfinished.len() > PAGE {
            let next = (self.page() + 1) % self.unfinished.len().div_ceil(PAGE);
            self.selected = self.first_unfinished() + next * PAGE;
            return None;
        }
        self.selected = self.rows().find(|&(_, row)| row == at.y && at.x < SIZE.width)?.0;
        match self.choices[self.selected] {
            Choice::Fresh(_) if at.x.abs_diff(FEWER_COLUMN) <= 1 => self.adjust(-1),
            Choice::Fresh(_) if at.x.abs_diff(MORE_COLUMN) <= 1 => self.adjust(1),
            choice => return Some(choice),
        }
        None
    }

    /// Changes the number of mirrors of the selected board, as far as its dealer allows.
    fn adjust(&mut self, change: isize) {
        if let Choice::Fresh(recipe) = &mut self.choices[self.selected] {
            let mirrors = recipe.mirrors().saturating_add_signed(change);
            *recipe = recipe.with_mirrors(mirrors).unwrap_or(*recipe);
        }
    }

    /// The key that picks the choice with that index.
    fn key_of(&self, index: usize) -> Option<u8> {
        match self.choices[index] {
            Choice::Fresh(_) => Some(b'1' + index as u8),
            Choice::Daily(_) => Some(b'd'),
            Choice::Unfinished(_) => None,
        }
    }

    fn first_unfinished(&self) -> usize {
        self.choices.len() - self.unfinished.len()
    }

    /// Which page of the unfinished games is shown.
    fn page(&self) -> usize {
        self.selected.saturating_sub(self.first_unfinished()) / PAGE
    }

    /// The index of each choice that is on the screen, and its row.
    fn rows(&self) -> impl Iterator<Item = (usize, u16)> {
        let first = self.first_unfinished();
        let unfinished = (first..self.choices.len()).skip(self.page() * PAGE).take(PAGE);
        (0..first).zip(FIRST_DEAL_ROW..).chain(unfinished.zip(FIRST_UNFINISHED_ROW..))
    }

    /// Draws the menu, with `notice` in place of its instructions.
    pub(super) fn draw(&self, canvas: &mut Canvas, notice: Option<Phrase>) {
        let language = canvas.language;
        let mut write = |row, text: &str, style| {
            canvas.screen.write_styled(Position::new(0, row), text, style);
        };
        write(0, &language.say(Phrase::NewGameHeading), palette::RAY);
        if !self.unfinished.is_empty() {
            write(UNFINISHED_HEADING_ROW, &language.say(Phrase::UnfinishedHeading), palette::RAY);
        }
        if self.unfinished.len() > PAGE {
            let pages = self.unfinished.len().div_ceil(PAGE);
            let more = language.say(Phrase::MoreGames { page: self.page() + 1, pages });
            write(MORE_ROW, &more, palette::DIM);
        }
        write(MESSAGE.y, &language.say(notice.unwrap_or(Phrase::MenuKeys)), Style::PLAIN);
        for (index, row) in self.rows() {
            let (pointer, style) =
                if index == self.selected { ('→', palette::FOCUS) } else { (' ', Style::PLAIN) };
            let key = self.key_of(index).map_or(' ', char::from);
            let text = format!("{pointer} {key}  {:<75}", self.describe(index, canvas));
            canvas.screen.write_styled(Position::new(0, row), &text, style);
        }
        canvas.draw_bar(&[
            (Input::Enter, Label::Play),
            (Input::Escape, Label::BackToGame),
            (Input::Character(b'l'), Label::Lesson),
            (Input::Character(b'q'), Label::Quit),
        ]);
    }

    fn describe(&self, index: usize, canvas: &Canvas) -> String {
        let dealer = |recipe: Recipe| canvas.say(Phrase::Dealer(recipe.dealer()));
        let mirrors = |recipe: Recipe| canvas.say(Phrase::Mirrors(recipe.mirrors()));
        match self.choices[index] {
            Choice::Fresh(recipe) => {
                let takes = canvas.say(Phrase::WhatItTakes(recipe.dealer()));
                format!("{:<17}< {:>10} >   {takes}", dealer(recipe), mirrors(recipe))
            }
            Choice::Daily(date) => {
                let (recipe, title) = (Recipe::daily(date), canvas.say(Phrase::TodaysBoard));
                let solved = self.is_today_solved.then(|| canvas.say(Phrase::SolvedAlready));
                let (dealer, solved) = (dealer(recipe), solved.unwrap_or_default());
                format!("{title:<19}{:>10}     {date}, {dealer}  {solved}", mirrors(recipe))
            }
            Choice::Unfinished(index) => {
                let (recipe, progress) = self.unfinished[index];
                let name =
                    recipe.map_or_else(|| canvas.say(Phrase::FromFile), |name| name.to_string());
                format!("{name:<34}{}", canvas.say(progress))
            }
        }
    }
}
