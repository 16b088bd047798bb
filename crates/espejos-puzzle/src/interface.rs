//! What the player is looking at, and what each key does.

use crate::game::{Game, Move};
use crate::lesson::Lesson;
use crate::marks::{self, Drag};
use crate::menu::{Choice, Menu};
use crate::{hint::Hint, records::Summary, words};
use espejos_core::deal::Recipe;
use espejos_core::reasoner::{self, Level, Notes};
use espejos_core::rules::{Cell, Port};
use espejos_core::screen::{grid, Input};
use espejos_core::Language;
use grid_core::{Direction, Position};

/// What the interface leaves to its caller, because it takes files or the date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    OpenMenu,
    Start(Choice),
    Quit,
}

/// Something that may lose the player's work, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    NewGame(Choice),
    GiveUp,
    Quit,
}

/// Which games are saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Off,
    /// A new game takes the place of the old one.
    LastGame,
    EveryGame,
}

/// What the next key goes to.
pub enum Mode {
    Playing,
    Confirming(Request),
    /// The page of the rules with this index is shown.
    Reading(usize),
    Choosing(Menu),
    Learning(Box<Lesson>),
}

pub struct Interface {
    pub game: Game,
    pub saving: Saving,
    /// Why the last attempt to save failed, if it did.
    pub save_failure: Option<String>,
    pub language: Language,
    /// Whether this is the player's first game, and the lesson has not been taken.
    pub offers_lesson: bool,
    /// The records, once this game has been added to them.
    pub records: Option<Summary>,
    /// Why it was not added, or what went wrong as it was.
    pub records_warning: Option<&'static str>,
    pub level: Option<Level>,
    pub mode: Mode,
    pub cursor: Cell,
    /// The laser whose path is drawn.
    pub chosen: Option<Port>,
    pub shows_groups: bool,
    pub hides_clock: bool,
    pub hint: Option<Hint>,
    pub drag: Option<Drag>,
    /// What to say until the next key.
    pub notices: Vec<&'static str>,
}

impl Interface {
    pub fn new(game: Game, language: Language) -> Self {
        let level = reasoner::grade(&game.clues, Level::Hard).map(|(level, _)| level);
        let notices = match level {
            _ if game.is_under_way() => vec![language.pick(
                "Your saved game is back. Press n for a new one.",
                "Continúas la partida guardada. Pulsa n para empezar otra.",
            )],
            Some(_) => welcome(language),
            None => vec![language.pick(
                "The rules of deduction do not solve this board, and it may have several answers. \
                The option --level deals boards that they do solve.",
                "Las reglas de deducción no resuelven este tablero, y puede tener varias soluciones. \
                La opción --level da tableros que sí resuelven.",
            )],
        };
        Self {
            game,
            saving: Saving::Off,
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
            hides_clock: false,
            hint: None,
            drag: None,
            notices,
        }
    }

    /// Goes on to another game, which is saved as this one was.
    pub fn start(&mut self, game: Game) {
        let Self { saving, hides_clock, .. } = *self;
        let save_failure = self.save_failure.take();
        *self = Self { saving, hides_clock, save_failure, ..Self::new(game, self.language) };
    }

    /// A newcomer is better served by the lesson, so its offer takes the second row.
    pub fn offer_lesson(&mut self) {
        self.offers_lesson = true;
        self.notices.truncate(1);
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

    /// Loads `game`, in which another window has played on, and then acts on `input`.
    pub fn catch_up(&mut self, game: Game, input: Option<Input>) -> Option<Command> {
        // A key that was meant for one board is not played on another.
        let input = input.filter(|input| {
            game.has_board_of(&self.game) || matches!(input, Input::Character(b'q' | b'Q'))
        });
        let cursor = self.cursor;
        self.start(game);
        self.cursor = cursor;
        let command = input.and_then(|input| self.apply(input));
        self.notices = vec![self.language.pick(
            "Another window has played on. This is how the game stands now.",
            "Se ha seguido jugando en otra ventana. Así está ahora la partida.",
        )];
        command
    }

    /// Which games are saved as things stand.
    const fn saving_now(&self) -> Saving {
        if self.save_failure.is_some() {
            Saving::Off
        } else {
            self.saving
        }
    }

    /// Acts on `input`, and gives what is left for the caller to do.
    pub fn apply(&mut self, input: Input) -> Option<Command> {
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
            _ => input,
        };
        if matches!((&self.mode, input), (Mode::Playing, Input::Character(b't'))) {
            self.hides_clock = !self.hides_clock;
            return None;
        }
        self.notices.clear();
        self.drag = None;
        match (std::mem::replace(&mut self.mode, Mode::Playing), input) {
            (Mode::Playing, _)
            | (Mode::Choosing(_) | Mode::Learning(_), Input::Character(b'q')) => {
                return self.play(input)
            }
            (Mode::Confirming(request), Input::Character(key))
                if key == words::yes_key(self.language) =>
            {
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
                    self.notices = welcome(self.language);
                }
            }
        }
        None
    }

    fn turn_page(&mut self, page: usize, input: Input) {
        use Direction::{Down, Left, Right, Up};
        let last = words::rules(self.language).len() - 1;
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

    fn choose(&mut self, mut menu: Menu, input: Input) -> Option<Command> {
        let choice = menu.apply(input);
        if matches!(choice, Some(Choice::Daily(date)) if self.game.recipe == Some(Recipe::daily(date)))
        {
            return None;
        }
        // The menu stays on the screen until the next game is ready.
        self.open_menu(menu);
        self.request(Request::NewGame(choice?))
    }

    fn play(&mut self, input: Input) -> Option<Command> {
        match input {
            Input::Character(b'n') => return Some(Command::OpenMenu),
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
            Input::Character(b'u') => {
                self.revisit(Game::undo, "There is nothing to undo.", "No hay nada que deshacer.")
            }
            Input::Character(b'r') => {
                self.revisit(Game::redo, "There is nothing to redo.", "No hay nada que rehacer.")
            }
            Input::Character(b'b') => self.restart(),
            _ => self.edit(input),
        }
        None
    }

    fn request(&mut self, request: Request) -> Option<Command> {
        let loses_nothing = match request {
            Request::NewGame(_) => {
                self.saving_now() == Saving::EveryGame || !self.game.is_under_way()
            }
            Request::Quit => self.saving_now() != Saving::Off || !self.game.is_under_way(),
            Request::GiveUp => self.game.has_ended(),
        };
        if loses_nothing {
            return self.grant(request);
        }
        self.mode = Mode::Confirming(request);
        None
    }

    fn grant(&mut self, request: Request) -> Option<Command> {
        self.hint = None;
        match request {
            Request::NewGame(choice) => return Some(Command::Start(choice)),
            Request::Quit => return Some(Command::Quit),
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

    /// Undoes or redoes a move, and takes the cursor there. If there is none, the player is told so.
    fn revisit(
        &mut self,
        change: fn(&mut Game) -> Option<&Move>,
        english: &'static str,
        spanish: &'static str,
    ) {
        self.hint = None;
        match change(&mut self.game) {
            Some(Move(changes)) => {
                if let [(cell, _)] = changes[..] {
                    self.cursor = cell;
                }
            }
            None => self.notices.push(self.language.pick(english, spanish)),
        }
    }

    /// Clears every cell, as one move.
    fn restart(&mut self) {
        self.hint = None;
        if self.game.notes() != Notes::BLANK {
            self.game.make(Move::between(&self.game.notes(), &Notes::BLANK));
            self.notices.push(self.language.pick(
                "Every cell is clear again. Press u to get your marks back.",
                "Todas las casillas vuelven a estar en blanco. Pulsa u para recuperar tus marcas.",
            ));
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

fn welcome(language: Language) -> Vec<&'static str> {
    let goal = language.pick(
        "Place the mirrors so that each laser joins the two ports with its letter.",
        "Pon los espejos de modo que cada láser una los dos puertos de su letra.",
    );
    let help = language.pick(
        "Press v to see the groups, h for the rules, or ? for a hint.",
        "Pulsa v para ver los grupos, h para las reglas, o ? para una pista.",
    );
    vec![goal, help]
}
