//! What the player is looking at, and what each key does.

use super::game::{Game, Move};
use super::lesson::Lesson;
use super::marks::{self, Drag};
use super::menu::{Choice, Menu};
use super::{draw, hint::Hint, records::Summary};
use crate::classic::grid;
use crate::deal::reasoner::{self, Level};
use crate::deal::Recipe;
use crate::front::Input;
use crate::puzzle::words::{Language, Phrase, Request};
use crate::rules::{Cell, Port};
use grid_core::{Direction, Position};

/// What the player asks for that takes files or the clock, which an interface does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    OpenMenu,
    Start(Choice),
    Quit,
}

/// Which games are saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keeping {
    Nothing,
    /// A new game takes the place of the old one.
    LastGame,
    EveryGame,
}

/// What the next key goes to.
pub(super) enum Mode {
    Playing,
    Confirming(Request),
    /// The page of the rules with this index is shown.
    Reading(usize),
    Choosing(Menu),
    Learning(Box<Lesson>),
}

pub(crate) struct Interface {
    pub game: Game,
    pub keeping: Keeping,
    /// Why the last attempt to save failed, if it did.
    pub save_failure: Option<String>,
    pub language: Language,
    /// Whether this is the player's first game, and the lesson has not been taken.
    pub offers_lesson: bool,
    /// The records, once this game has been added to them.
    pub records: Option<Summary>,
    /// Why it was not added, or what went wrong as it was.
    pub records_warning: Option<Phrase<'static>>,
    pub(super) level: Option<Level>,
    pub(super) mode: Mode,
    pub(super) cursor: Cell,
    /// The laser whose path is drawn.
    pub(super) chosen: Option<Port>,
    pub(super) shows_groups: bool,
    pub(super) hint: Option<Hint>,
    pub(super) drag: Option<Drag>,
    /// What to say until the next key.
    pub notices: Vec<Phrase<'static>>,
}

impl Interface {
    pub fn new(game: Game, language: Language) -> Self {
        let level = reasoner::grade(&game.clues, Level::Hard).map(|(level, _)| level);
        let notices = match level {
            _ if game.is_under_way() => vec![Phrase::Resumed],
            Some(_) => vec![Phrase::Welcome, Phrase::WhereHelpIs],
            None => vec![Phrase::BeyondTheRules],
        };
        Self {
            game,
            keeping: Keeping::Nothing,
            save_failure: None,
            language,
            offers_lesson: false,
            records: None,
            records_warning: None,
            level,
            mode: Mode::Playing,
            cursor: Cell::new(1, 1).expect("the board has a first cell"),
            chosen: None,
            shows_groups: false,
            hint: None,
            drag: None,
            notices,
        }
    }

    /// Goes on to another game, which is saved as this one was.
    pub fn start(&mut self, game: Game) {
        let (keeping, save_failure) = (self.keeping, self.save_failure.take());
        *self = Self { keeping, save_failure, ..Self::new(game, self.language) };
    }

    /// Closes whatever covers the game.
    pub fn show_game(&mut self) {
        self.mode = Mode::Playing;
    }

    pub fn open_menu(&mut self, menu: Menu) {
        self.mode = Mode::Choosing(menu);
    }

    pub fn open_lesson(&mut self) {
        self.offers_lesson = false;
        self.mode = Mode::Learning(Box::new(Lesson::new(self.language)));
    }

    /// Whether the game waits, with its clock stopped, behind the menu or the lesson.
    pub const fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Choosing(_) | Mode::Learning(_))
    }

    /// Takes up `game`, which is what another window has made of this one, and then acts on `input`.
    pub fn catch_up(&mut self, game: Game, input: Option<Input>) -> Option<Errand> {
        // A key that was meant for one board is not played on another.
        let input = input.filter(|input| {
            game.has_board_of(&self.game) || matches!(input, Input::Character(b'q' | b'Q'))
        });
        let cursor = self.cursor;
        self.start(game);
        self.cursor = cursor;
        let errand = input.and_then(|input| self.apply(input));
        self.notices = vec![Phrase::ChangedElsewhere];
        errand
    }

    /// Which games are saved as things stand.
    const fn kept(&self) -> Keeping {
        if self.save_failure.is_some() {
            Keeping::Nothing
        } else {
            self.keeping
        }
    }

    /// Acts on `input`, and gives what is left for the caller to do.
    pub fn apply(&mut self, input: Input) -> Option<Errand> {
        let input = match input {
            // A pipe's keys tend to end with a line end, which must not answer or close anything.
            Input::Enter if !self.is_paused() => return None,
            Input::RightDrag(at) => {
                self.drag_to(at);
                return None;
            }
            Input::Character(key) | Input::StandIn(key) => {
                Input::Character(key.to_ascii_lowercase())
            }
            Input::PageUp => Input::Character(b'<'),
            Input::PageDown => Input::Character(b'>'),
            Input::LeftClick(at) => draw::canvas(self).key_at(at).unwrap_or(input),
            _ => input,
        };
        self.notices.clear();
        self.drag = None;
        match (std::mem::replace(&mut self.mode, Mode::Playing), input) {
            (Mode::Playing, _)
            | (Mode::Choosing(_) | Mode::Learning(_), Input::Character(b'q')) => {
                return self.play(input)
            }
            (Mode::Confirming(request), Input::Character(key)) if key == self.language.yes() => {
                return self.grant(request)
            }
            (Mode::Confirming(_), _) => {}
            (Mode::Reading(page), _) => self.turn_page(page, input),
            (Mode::Choosing(_), Input::Escape | Input::Character(b'n')) => {}
            (Mode::Choosing(_), Input::Character(b'l')) => self.open_lesson(),
            (Mode::Choosing(menu), _) => return self.choose(menu, input),
            (Mode::Learning(mut lesson), _) => {
                if lesson.apply(input).is_continue() {
                    self.mode = Mode::Learning(lesson);
                } else if !self.game.has_moves() {
                    self.notices = vec![Phrase::Welcome, Phrase::WhereHelpIs];
                }
            }
        }
        None
    }

    fn turn_page(&mut self, page: usize, input: Input) {
        use Direction::{Down, Left, Right, Up};
        let last = self.language.rules().len() - 1;
        self.mode = match input {
            Input::Character(b' ') if page < last => Mode::Reading(page + 1),
            Input::Arrow(Right | Down) | Input::Character(b'>') | Input::Tab => {
                Mode::Reading(last.min(page + 1))
            }
            Input::Arrow(Left | Up) | Input::Character(b'<') | Input::BackTab => {
                Mode::Reading(page.saturating_sub(1))
            }
            _ => Mode::Playing,
        };
    }

    fn choose(&mut self, mut menu: Menu, input: Input) -> Option<Errand> {
        let choice = menu.apply(input);
        if matches!(choice, Some(Choice::Daily(date)) if self.game.recipe == Some(Recipe::daily(date)))
        {
            return None;
        }
        // The menu stays on the screen until the next game is ready.
        self.open_menu(menu);
        self.request(Request::NewGame(choice?))
    }

    fn play(&mut self, input: Input) -> Option<Errand> {
        match input {
            Input::Character(b'n') => return Some(Errand::OpenMenu),
            Input::Character(b'g') => return self.request(Request::GiveUp),
            Input::Character(b'q') => return self.request(Request::Quit),
            Input::Character(b'h') => self.mode = Mode::Reading(0),
            Input::Character(b'l') => self.open_lesson(),
            Input::Arrow(direction) => self.move_cursor(direction),
            Input::Tab | Input::BackTab => self.choose_laser(input),
            Input::Escape => (self.hint, self.chosen) = (None, None),
            Input::LeftClick(at) | Input::RightClick(at) => self.click(at, input),
            _ if self.game.has_ended() => {}
            Input::Character(b'v') => self.shows_groups = !self.shows_groups,
            Input::Character(b'?') => self.advance_hint(),
            Input::Character(b'<') => self.turn_hint(Hint::turn_back),
            Input::Character(b'>') => self.turn_hint(Hint::turn_forward),
            Input::Character(b'u') => self.revisit(Game::undo, Phrase::NothingToUndo),
            Input::Character(b'r') => self.revisit(Game::redo, Phrase::NothingToRedo),
            _ => self.edit(input),
        }
        None
    }

    fn request(&mut self, request: Request) -> Option<Errand> {
        let loses_nothing = match request {
            Request::NewGame(_) => self.kept() == Keeping::EveryGame || !self.game.is_under_way(),
            Request::Quit => self.kept() != Keeping::Nothing || !self.game.is_under_way(),
            Request::GiveUp => self.game.has_ended(),
        };
        if loses_nothing {
            return self.grant(request);
        }
        self.mode = Mode::Confirming(request);
        None
    }

    fn grant(&mut self, request: Request) -> Option<Errand> {
        self.hint = None;
        match request {
            Request::NewGame(choice) => return Some(Errand::Start(choice)),
            Request::Quit => return Some(Errand::Quit),
            Request::GiveUp => self.game.gave_up |= !self.game.is_solved(),
        }
        None
    }

    /// At the edge of the board the cursor stays, and chooses the port that it pushes against.
    fn move_cursor(&mut self, direction: Direction) {
        match self.cursor.neighbour(direction) {
            Some(next) => self.cursor = next,
            None => self.chosen = Some(Port::ahead_of(self.cursor, direction)),
        }
    }

    /// Goes through the lasers that come out wrong, or all once the game has ended, and then none.
    /// Shift-Tab goes the other way.
    fn choose_laser(&mut self, key: Input) {
        let lasers = if self.game.has_ended() {
            self.game.clues.results.lasers().collect()
        } else {
            self.game.wrong_lasers(&self.game.notes().board())
        };
        self.chosen = if key == Input::BackTab {
            lasers.into_iter().rfind(|&laser| self.chosen.is_none_or(|chosen| laser < chosen))
        } else {
            lasers.into_iter().find(|&laser| Some(laser) > self.chosen)
        };
    }

    fn click(&mut self, at: Position, click: Input) {
        let cell = grid::cell_at(at);
        if let Some(cell) = cell {
            self.cursor = cell;
            if !self.game.has_ended() {
                self.edit(click);
            }
        } else if let Some(port) = grid::port_named_at(at).or(grid::port_with_result_at(at)) {
            self.chosen = (self.chosen != Some(port)).then_some(port);
        }
        if matches!(click, Input::RightClick(_)) && !self.game.has_ended() {
            self.drag = Some(Drag::after_click(cell, &self.game));
        }
    }

    fn drag_to(&mut self, at: Position) {
        if let (Some(drag), Some(cell)) = (&mut self.drag, grid::cell_at(at)) {
            (self.cursor, self.hint) = (cell, None);
            drag.reach(cell, &mut self.game);
        }
    }

    /// Changes the cell under the cursor, if `input` is one of those that do.
    fn edit(&mut self, input: Input) {
        if let Some(new) = marks::edited(self.game.notes().get(self.cursor), input) {
            self.hint = None;
            self.game.make(Move(vec![(self.cursor, new)]));
            // The words about a laser would take the place of those that end the game.
            self.chosen.take_if(|_| self.game.is_solved());
        }
    }

    /// Undoes or redoes a move, and takes the cursor there.
    fn revisit(&mut self, change: fn(&mut Game) -> Option<&Move>, otherwise: Phrase<'static>) {
        self.hint = None;
        match change(&mut self.game) {
            Some(Move(changes)) => {
                if let [(cell, _)] = changes[..] {
                    self.cursor = cell;
                }
            }
            None => self.notices.push(otherwise),
        }
    }

    /// Opens a hint, reads on in it, or makes its move.
    fn advance_hint(&mut self) {
        self.chosen = None;
        if self.hint.is_none() {
            self.hint = Hint::new(&self.game, self.language);
            self.game.hints = self.game.hints.saturating_add(1);
        } else if let Some(hint) = self.hint.take_if(|hint| !hint.read_on()) {
            self.game.make(hint.conclusion);
        }
    }

    fn turn_hint(&mut self, turn: fn(&mut Hint)) {
        if let Some(hint) = &mut self.hint {
            self.chosen = None;
            turn(hint);
        }
    }
}
