//! The course of a game: each action makes the next state. Nothing here knows of a screen.

use super::command::{Command, Mistake};
use super::verdict::Verdict;
use espejos_core::rules::{Board, Cell, CellSet, Port};
use std::collections::BTreeSet;

/// How many characters the input line holds.
const LINE_LENGTH: usize = 4;

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Type(u8),
    Backspace,
    Enter,
    /// A click on something that stands for a whole command.
    Click(Command),
    /// A click on a menu box whose command needs more than this letter.
    Begin(u8),
    /// A click on the yes or the no of a question.
    Answer(bool),
}

/// The options that change how a game goes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub fair: bool,
    pub assist: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Waiting for `S` or `N`.
    Asking,
    Playing,
    /// Resolved, with the lasers' paths still to be looked at.
    Reviewing(Verdict),
    Resolved(Verdict),
    Quit,
}

impl Phase {
    pub const fn is_final(self) -> bool {
        matches!(self, Self::Resolved(_) | Self::Quit)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub options: Options,
    pub phase: Phase,
    pub board: Board,
    pub marks: CellSet,
    pub fired: BTreeSet<Port>,
    pub last_fired: Option<Port>,
    pub line: String,
    /// What was wrong with the last command, until the player goes on.
    pub mistake: Option<Mistake>,
    /// A command that was clicked, perhaps by accident, and waits for a yes.
    pub unconfirmed: Option<Command>,
    pub bell: bool,
}

impl Game {
    /// A game on `board`.
    pub fn playing(board: Board, options: Options) -> Self {
        Self {
            options,
            phase: Phase::Playing,
            board,
            marks: CellSet::default(),
            fired: BTreeSet::new(),
            last_fired: None,
            line: String::new(),
            mistake: None,
            unconfirmed: None,
            bell: false,
        }
    }

    /// A game that first asks whether to play the debug board in place of `board`.
    pub fn asking(board: Board, options: Options) -> Self {
        Self { phase: Phase::Asking, ..Self::playing(board, options) }
    }

    /// Whether the game has begun, and on `board` rather than on the debug board.
    pub fn is_played_on(&self, board: &Board) -> bool {
        self.phase != Phase::Asking && self.board == *board
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.phase {
            Phase::Reviewing(verdict) | Phase::Resolved(verdict) => Some(verdict),
            Phase::Asking | Phase::Playing | Phase::Quit => None,
        }
    }

    pub fn marks_left(&self) -> usize {
        self.board.cells().count() - self.marks.count()
    }

    /// The number of marks that are on a mirror.
    pub fn hits(&self) -> usize {
        self.marks.iter().filter(|&cell| self.board.get(cell).is_some()).count()
    }

    pub(super) fn act(&mut self, action: Action) {
        if let Some(command) = self.unconfirmed.take() {
            if matches!(action, Action::Type(b'S' | b's') | Action::Answer(true)) {
                self.execute(Ok(command));
            }
            return;
        }
        match (self.phase, action) {
            (Phase::Asking, Action::Type(b'S' | b's')) => {
                *self = Self::playing(Board::debug(), self.options)
            }
            (Phase::Asking, Action::Type(b'N' | b'n')) => self.phase = Phase::Playing,
            (Phase::Asking | Phase::Resolved(_) | Phase::Quit, _) | (_, Action::Answer(_)) => {}
            // Doing nothing for an empty line also makes CRLF one Enter.
            (_, Action::Enter) if self.line.is_empty() => {}
            (_, Action::Enter) => self.execute(Command::parse(&self.line)),
            (Phase::Playing, Action::Click(command)) if self.would_lose_the_game(command) => {
                self.unconfirmed = Some(command)
            }
            (_, Action::Click(command)) => self.execute(Ok(command)),
            (_, Action::Type(_)) if self.line.len() == LINE_LENGTH => self.bell = true,
            (_, Action::Type(character)) => self.edit(|line| line.push(character.into())),
            (_, Action::Backspace) => self.edit(|line| line.truncate(line.len().saturating_sub(1))),
            (_, Action::Begin(letter)) => self.edit(|line| *line = char::from(letter).into()),
        }
    }

    fn would_lose_the_game(&self, command: Command) -> bool {
        command == Command::Quit || (command == Command::Resolve && self.marks_left() > 0)
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.line);
        self.mistake = None;
    }

    fn execute(&mut self, command: Result<Command, Mistake>) {
        self.mistake = command.and_then(|command| self.obey(command)).err();
        // Once resolved, only a laser is worth correcting: no mark or other command could work.
        if self.verdict().is_some()
            && !matches!(self.mistake, None | Some(Mistake::LaserSyntax | Mistake::NoSuchLaser))
        {
            self.mistake = Some(Mistake::AlreadyResolved);
        }
        if self.phase != Phase::Quit {
            self.line.clear();
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Mistake> {
        match (command, self.verdict()) {
            (Command::Fire(laser), _) => {
                self.fired.insert(laser);
                self.last_fired = Some(laser);
            }
            (Command::FireAll, _) if !self.options.assist => return Err(Mistake::LaserSyntax),
            (Command::FireAll, _) => (self.fired, self.last_fired) = (Port::all().collect(), None),
            (Command::Mark(cell), None) => self.mark(cell)?,
            (Command::Resolve, None) => {
                let verdict = Verdict::of(self.marks, &self.board, self.options.fair);
                self.phase = if self.options.assist {
                    Phase::Reviewing(verdict)
                } else {
                    Phase::Resolved(verdict)
                };
                self.last_fired = None;
            }
            (Command::Mark(_) | Command::Resolve, Some(_)) => return Err(Mistake::AlreadyResolved),
            (Command::Quit, verdict) => self.phase = verdict.map_or(Phase::Quit, Phase::Resolved),
        }
        Ok(())
    }

    fn mark(&mut self, cell: Cell) -> Result<(), Mistake> {
        match (self.marks.contains(cell), self.options.assist) {
            (true, true) => self.marks = self.marks.without(cell),
            (true, false) => {}
            (false, _) if self.marks_left() == 0 => return Err(Mistake::NoMarksLeft),
            (false, _) => self.marks = self.marks.with(cell),
        }
        Ok(())
    }
}
