//! What the player is looking at, and what each key does.

use super::game::{Game, Move};
use super::hint::Hint;
use crate::classic::grid;
use crate::deal::reasoner::{self, Candidates, Level, CONTENTS};
use crate::front::Input;
use crate::puzzle::words::{Language, Phrase, Request};
use crate::rules::{Cell, Port};
use grid_core::{Direction, Position};

/// How the player leaves a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    NewGame,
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
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Playing,
    Confirming(Request),
    /// The page of the rules with this index is shown.
    Reading(usize),
}

pub(crate) struct Interface {
    pub game: Game,
    pub keeping: Keeping,
    /// Why the last attempt to save failed, if it did.
    pub save_failure: Option<String>,
    pub language: Language,
    pub(super) level: Option<Level>,
    pub(super) mode: Mode,
    pub(super) cursor: Cell,
    /// The laser whose path is drawn.
    pub(super) chosen: Option<Port>,
    pub(super) shows_groups: bool,
    pub(super) hint: Option<Hint>,
    /// What to say until the next key.
    pub notices: Vec<Phrase<'static>>,
}

impl Interface {
    pub fn new(game: Game, language: Language) -> Self {
        let level = reasoner::grade(&game.clues, Level::Hard).map(|(level, _)| level);
        let notice = match level {
            _ if game.is_under_way() => Phrase::Resumed,
            Some(_) => Phrase::Welcome,
            None => Phrase::BeyondTheRules,
        };
        Self {
            game,
            keeping: Keeping::Nothing,
            save_failure: None,
            language,
            level,
            mode: Mode::Playing,
            cursor: Cell::new(1, 1).expect("the board has a first cell"),
            chosen: None,
            shows_groups: false,
            hint: None,
            notices: vec![notice],
        }
    }

    /// Goes on to another game, which is saved as this one was.
    pub fn start(&mut self, game: Game) {
        let (keeping, save_failure) = (self.keeping, self.save_failure.take());
        *self = Self { keeping, save_failure, ..Self::new(game, self.language) };
    }

    /// Takes up `game`, which is what another window has made of this one, and then acts on `input`.
    pub fn catch_up(&mut self, game: Game, input: Input) -> Option<Departure> {
        // A key that was meant for one board is not played on another.
        let still_applies =
            game.has_board_of(&self.game) || matches!(input, Input::Character(b'q' | b'Q'));
        let cursor = self.cursor;
        self.start(game);
        self.cursor = cursor;
        let departure = if still_applies { self.apply(input) } else { None };
        self.notices = vec![Phrase::ChangedElsewhere];
        departure
    }

    /// Which games are saved as things stand.
    pub(super) const fn kept(&self) -> Keeping {
        if self.save_failure.is_some() {
            Keeping::Nothing
        } else {
            self.keeping
        }
    }

    /// Acts on `input`, and says whether the player leaves the game by it.
    pub fn apply(&mut self, input: Input) -> Option<Departure> {
        let input = match input {
            // A pipe's keys tend to end with a line end, which must not answer or close anything.
            Input::Enter => return None,
            Input::Character(key) => Input::Character(key.to_ascii_lowercase()),
            _ => input,
        };
        self.notices.clear();
        match std::mem::replace(&mut self.mode, Mode::Playing) {
            Mode::Playing => return self.play(input),
            Mode::Confirming(request) if input == Input::Character(self.language.yes()) => {
                return self.grant(request)
            }
            Mode::Confirming(_) => {}
            Mode::Reading(page) => self.turn_page(page, input),
        }
        None
    }

    fn turn_page(&mut self, page: usize, input: Input) {
        let last = self.language.rules().len() - 1;
        self.mode = match input {
            Input::Character(b' ') if page < last => Mode::Reading(page + 1),
            Input::Arrow(Direction::Right | Direction::Down) => Mode::Reading(last.min(page + 1)),
            Input::Arrow(Direction::Left | Direction::Up) => Mode::Reading(page.saturating_sub(1)),
            _ => Mode::Playing,
        };
    }

    fn play(&mut self, input: Input) -> Option<Departure> {
        match input {
            Input::Character(b'n') => return self.request(Request::NewGame),
            Input::Character(b'g') => return self.request(Request::GiveUp),
            Input::Character(b'q') => return self.request(Request::Quit),
            Input::Character(b'h') => self.mode = Mode::Reading(0),
            Input::Arrow(direction) => self.move_cursor(direction),
            Input::Tab => self.choose_next_laser(),
            Input::LeftClick(at) | Input::RightClick(at) => self.click(at, input),
            _ if self.game.has_ended() => {}
            Input::Character(b'v') => self.shows_groups = !self.shows_groups,
            Input::Character(b'?') => self.advance_hint(),
            Input::Character(b'u') => self.revisit(Game::undo, Phrase::NothingToUndo),
            Input::Character(b'r') => self.revisit(Game::redo, Phrase::NothingToRedo),
            _ => self.edit(input),
        }
        None
    }

    fn request(&mut self, request: Request) -> Option<Departure> {
        // A saved game comes back by itself after quitting, but not after the other requests.
        let is_kept = request == Request::Quit && self.kept() != Keeping::Nothing;
        if self.game.is_under_way() && !is_kept {
            self.mode = Mode::Confirming(request);
            return None;
        }
        self.grant(request)
    }

    fn grant(&mut self, request: Request) -> Option<Departure> {
        self.hint = None;
        match request {
            Request::NewGame => return Some(Departure::NewGame),
            Request::Quit => return Some(Departure::Quit),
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
    fn choose_next_laser(&mut self) {
        let lasers = if self.game.has_ended() {
            self.game.clues.results.lasers().collect()
        } else {
            self.game.wrong_lasers(&self.game.notes().board())
        };
        self.chosen = lasers.into_iter().find(|&laser| Some(laser) > self.chosen);
    }

    fn click(&mut self, at: Position, click: Input) {
        if let Some(cell) = grid::cell_at(at) {
            self.cursor = cell;
            if !self.game.has_ended() {
                self.edit(click);
            }
        } else if let Some(port) = grid::port_named_at(at).or(grid::port_with_result_at(at)) {
            self.chosen = (self.chosen != Some(port)).then_some(port);
        }
    }

    /// Changes the cell under the cursor, if `input` is one of those that do.
    fn edit(&mut self, input: Input) {
        let old = self.game.notes().get(self.cursor);
        let new = match input {
            Input::Backspace | Input::Delete => Some(Candidates::ALL),
            Input::RightClick(_) if old == Candidates::EMPTY => Some(Candidates::ALL),
            Input::RightClick(_) => Some(Candidates::EMPTY),
            Input::Character(b' ') | Input::LeftClick(_) => Some(next_mirror(old)),
            Input::Character(key @ b'1'..=b'5') => toggled(old, usize::from(key - b'1')),
            Input::Character(key) => Candidates::from_symbol(key.into()),
            _ => None,
        };
        if let Some(new) = new {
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

    /// Opens a hint, turns its page, or makes its move.
    fn advance_hint(&mut self) {
        self.chosen = None;
        match self.hint.take() {
            None => {
                self.hint = Hint::new(&self.game, self.language);
                self.game.hints = self.game.hints.saturating_add(1);
            }
            Some(hint) if hint.is_on_last_page() => self.game.make(hint.conclusion),
            Some(hint) => self.hint = Some(Hint { current: hint.current + 1, ..hint }),
        }
    }
}

/// The mirror that Space places after `old`. After the last one, the cell is cleared.
fn next_mirror(old: Candidates) -> Candidates {
    let mut later = CONTENTS.into_iter().skip_while(|&content| content != old.mirror()).skip(1);
    later.next().map_or(Candidates::ALL, Candidates::only)
}

/// `old` with the candidate of that index struck out or put back. The last one cannot be struck out.
fn toggled(old: Candidates, index: usize) -> Option<Candidates> {
    let one = Candidates::only(CONTENTS[index]);
    let new = if old.overlaps(one) { old - one } else { old | one };
    (new != Candidates::NONE).then_some(new)
}
