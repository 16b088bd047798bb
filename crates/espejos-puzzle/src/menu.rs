//! The menu of games: a new one of each level, the daily boards, and those that are unfinished.

use crate::canvas::{Canvas, BACK_TO_GAME, MESSAGE, PLAY, QUIT};
use crate::records::{Records, Summary};
use crate::{game::Game, palette, words};
use espejos_core::deal::{Date, Dealer, Recipe};
use espejos_core::reasoner::Level;
use espejos_core::screen::{Input, Style, SIZE};
use espejos_core::Language;
use grid_core::Direction::{Down, Left, Right, Up};
use grid_core::Position;

/// The rows of the three headings. The choices follow each of them.
const FRESH_ROW: u16 = 0;
const DAILY_ROW: u16 = 6;
const UNFINISHED_ROW: u16 = 15;
/// How many daily boards there are, from today's back.
const DAYS: usize = 7;
/// How many unfinished games are on the screen at once.
const PAGE: usize = 5;
/// The row that says that there are more of them.
const MORE_ROW: u16 = UNFINISHED_ROW + 1 + PAGE as u16;
/// The records stand beside the daily boards.
const RECORDS: Position = Position::new(52, DAILY_ROW);
/// The columns of the `<` and the `>` that change a number of mirrors.
const FEWER_COLUMN: u16 = 22;
const MORE_COLUMN: u16 = 35;

/// A game that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A board of this recipe, but with a fresh seed.
    Fresh(Recipe),
    Daily(Date),
    /// The unfinished game with this index.
    Unfinished(usize),
}

pub struct Menu {
    /// The fresh boards, then the daily ones, and then the unfinished games.
    choices: Vec<Choice>,
    selected: usize,
    today: Date,
    solved_days: Vec<Date>,
    unfinished: Vec<Game>,
    records: Summary,
}

impl Menu {
    /// The menu with a board like `last` selected. One that has no level gets a row of its own.
    pub fn new(
        last: Option<Recipe>,
        today: Date,
        records: &Records,
        unfinished: Vec<Game>,
    ) -> Self {
        let mut recipes = Vec::from(Level::ALL.map(|level| Recipe::new(Dealer::Level(level), 0)));
        let last = last.unwrap_or(recipes[0]);
        let selected = recipes.iter().take_while(|recipe| recipe.dealer() != last.dealer()).count();
        match recipes.get_mut(selected) {
            Some(recipe) => *recipe = last,
            None => recipes.push(last),
        }
        let days = std::iter::successors(Some(today), Date::pred_opt).take(DAYS);
        let solved_days =
            days.clone().filter(|&day| records.has_solved(Recipe::daily(day))).collect();
        let choices = (recipes.into_iter().map(Choice::Fresh))
            .chain(days.map(Choice::Daily))
            .chain((0..unfinished.len()).map(Choice::Unfinished));
        Self {
            choices: choices.collect(),
            selected,
            today,
            solved_days,
            unfinished,
            records: records.summary(today),
        }
    }

    /// Acts on `input`, and gives the game that it picks, if any.
    pub fn apply(&mut self, input: Input) -> Option<Choice> {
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
        let is_clicked = |&(index, row): &(usize, u16)| row == at.y && at.x < self.width_of(index);
        let (clicked, _) = self.rows().find(is_clicked)?;
        self.selected = clicked;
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
            Choice::Daily(date) => (date == self.today).then_some(b'd'),
            Choice::Unfinished(index) => (index == 0).then_some(b'c'),
        }
    }

    /// The columns that the row of the choice with that index takes.
    fn width_of(&self, index: usize) -> u16 {
        match self.choices[index] {
            Choice::Daily(_) => RECORDS.x - 1,
            _ => SIZE.width,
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
        let fresh = (0..first - DAYS).zip(FRESH_ROW + 1..);
        let daily = (first - DAYS..first).zip(DAILY_ROW + 1..);
        fresh.chain(daily).chain(unfinished.zip(UNFINISHED_ROW + 1..))
    }

    /// Draws the menu, with `notice` in place of its instructions.
    pub fn draw(&self, canvas: &mut Canvas, notice: Option<&str>) {
        let language = canvas.language;
        let mut write = |row, text: &str, style| {
            canvas.screen.write_styled(Position::new(0, row), text, style);
        };
        write(FRESH_ROW, language.pick("NEW GAME", "PARTIDA NUEVA"), palette::RAY);
        write(DAILY_ROW, language.pick("DAILY BOARDS", "TABLEROS DEL DÍA"), palette::RAY);
        if !self.unfinished.is_empty() {
            let heading = language.pick("UNFINISHED GAMES", "PARTIDAS SIN TERMINAR");
            write(UNFINISHED_ROW, heading, palette::RAY);
        }
        if self.unfinished.len() > PAGE {
            let (page, pages) = (self.page() + 1, self.unfinished.len().div_ceil(PAGE));
            let more = language.pick(
                format!("Page {page} of {pages}. Go on down, or click here, for more."),
                format!("Página {page} de {pages}. Sigue bajando, o haz clic aquí, para ver más."),
            );
            write(MORE_ROW, &more, palette::DIM);
        }
        let instructions = language.pick(
            "Up and down pick a game. Left and right change its number of mirrors.",
            "Arriba y abajo eligen partida. Izquierda y derecha cambian los espejos.",
        );
        write(MESSAGE.y, notice.unwrap_or(instructions), Style::PLAIN);
        for (index, row) in self.rows() {
            let (pointer, style) =
                if index == self.selected { ('→', palette::FOCUS) } else { (' ', Style::PLAIN) };
            let key = self.key_of(index).map_or(' ', char::from);
            let text = format!("{pointer} {key}  {}", self.describe(index, language));
            write(row, &format!("{text:<0$}", self.width_of(index).into()), style);
        }
        canvas.screen.write_lines(RECORDS, self.records.table(language), Style::PLAIN);
        canvas.draw_bar(&[PLAY, BACK_TO_GAME, (Input::Character(b'l'), "lesson", "lección"), QUIT]);
    }

    fn describe(&self, index: usize, language: Language) -> String {
        let dealer = |recipe: Recipe| words::dealer(recipe.dealer(), language);
        let mirrors = |recipe: Recipe| words::mirrors(recipe.mirrors(), language);
        match self.choices[index] {
            Choice::Fresh(recipe) => {
                let takes = what_it_takes(recipe.dealer(), language);
                format!("{:<17}< {:>10} >   {takes}", dealer(recipe), mirrors(recipe))
            }
            Choice::Daily(date) => {
                let (recipe, today) =
                    (Recipe::daily(date), language.pick("today's board", "tablero de hoy"));
                let title = if date == self.today { today.into() } else { date.to_string() };
                let solved = language.pick("√ solved", "√ resuelto");
                let solved = if self.solved_days.contains(&date) { solved } else { "" };
                format!("{title:<15}{:<8}{:>10}  {solved}", dealer(recipe), mirrors(recipe))
            }
            Choice::Unfinished(index) => {
                let game = &self.unfinished[index];
                let (placed, count) = (game.notes().board().cells().count(), game.clues.mirrors);
                let (name, time) =
                    (words::game_name(game.recipe, language), words::clock(game.time.as_secs()));
                language.pick(
                    format!("{name:<34}{placed} of {count} placed, in {time}"),
                    format!("{name:<34}{placed} de {count} puestos, en {time}"),
                )
            }
        }
    }
}

fn what_it_takes(dealer: Dealer, language: Language) -> &'static str {
    let (english, spanish) = match dealer {
        Dealer::Level(Level::Easy) => {
            ("takes count, groups and trace", "pide recuento, grupos y rastreo")
        }
        Dealer::Level(Level::Normal) => ("takes routes too", "pide también rutas"),
        Dealer::Level(Level::Hard) => ("takes suppositions too", "pide también suposiciones"),
        _ => ("may be beyond the rules", "quizá las reglas no basten"),
    };
    language.pick(english, spanish)
}
