//! The five small boards of the lesson.
//!
//! Each is the top left corner of a real board whose other cells are known to be empty. So the
//! reasoner and the hints work on it as they are.

use crate::game::Game;
use crate::narration::Rule;
use espejos_core::reasoner::{self, Candidates, DirectRule, Notes, Step};
use espejos_core::rules::{Cell, Mirror, Port};

/// The number of rows, and of columns, of a small board.
pub(super) const SIDE: u8 = 4;

/// The cell that the supposition is about, and the mirror that it cannot hold.
const SUPPOSED: ((u8, u8), Mirror) = ((2, 2), Mirror::Backslash);

pub(super) struct Exercise {
    pub rule: Rule,
    /// A word for each cell: what it holds.
    answer: [&'static str; SIDE as usize],
    /// A word for each cell: its candidates at the start, or `?` for all five.
    start: [&'static str; SIDE as usize],
    /// The lasers that show why a move is wrong.
    lasers: &'static [u8],
}

#[rustfmt::skip]
pub(super) const EXERCISES: [Exercise; 5] = [
    Exercise {
        rule: Rule::Trace,
        answer: [". . . .", r". . \ .", ". . . .", ". . . ."],
        start:  [". . . .", r". . ? .", ". . . .", ". . . ."],
        lasers: &[3],
    },
    Exercise {
        rule: Rule::Count,
        answer: [". - . .", ". . . .", ".  - . .", ". - . ."],
        start:  [". - . .", ". . . .", ". .- . .", ". - . ."],
        lasers: &[],
    },
    Exercise {
        rule: Rule::Groups,
        answer: [". . . .", r". / . \", ". . . .", r". . \ ."],
        start:  ["? ? ? ?", r"? ? ? ?", "? ? ? ?", r"? ? ? ?"],
        lasers: &[],
    },
    Exercise {
        rule: Rule::Route,
        answer: [". . . .", r".  \  .  / ", ". . . .", r".  .  . ."],
        start:  [". . . .", r". ./\ . ./\", ". . . .", r". ./\ . ."],
        lasers: &[2],
    },
    Exercise {
        rule: Rule::Suppose,
        answer: [". . . .", r". .  . . ", r".  \ .  /", ". . . ."],
        start:  [". . . .", r". .\ . ./", r". .\ . ./", ". . . ."],
        lasers: &[2],
    },
];

impl Exercise {
    pub fn game(&self) -> Game {
        Game::new(parse(self.answer).board(), None)
    }

    pub fn start(&self) -> Notes {
        parse(self.start)
    }

    pub fn lasers(&self) -> impl Iterator<Item = Port> {
        self.lasers.iter().filter_map(|&number| Port::new(number))
    }

    /// The step that this exercise's rule makes from `notes`, if it has any left to make.
    pub fn step(&self, game: &Game, notes: &Notes) -> Option<Step> {
        let rule = match self.rule {
            Rule::Count => DirectRule::Count,
            Rule::Groups => DirectRule::Groups,
            Rule::Trace => DirectRule::Trace(self.lasers().next()?),
            Rule::Route => DirectRule::Route(self.lasers().next()?),
            Rule::Suppose => {
                return reasoner::supposition(&game.clues, notes, supposed(), usize::MAX)
            }
        };
        rule.step(&game.clues, notes)
    }

    /// Whether `notes` have all that the player was asked for.
    pub fn is_done(&self, game: &Game, notes: &Notes) -> bool {
        let (cell, content) = supposed();
        match self.rule {
            Rule::Suppose => !notes.get(cell).contains(content),
            _ => notes.board() == game.board,
        }
    }
}

fn supposed() -> (Cell, Option<Mirror>) {
    let ((row, column), mirror) = SUPPOSED;
    (Cell::new(row, column).expect("the cell is on the board"), Some(mirror))
}

pub(super) const fn is_on_small_board(cell: Cell) -> bool {
    cell.row() <= SIDE && cell.column() <= SIDE
}

fn parse(rows: [&str; SIDE as usize]) -> Notes {
    let cells = Cell::all().filter(|&cell| is_on_small_board(cell));
    let words = rows.into_iter().flat_map(str::split_whitespace);
    cells.zip(words).fold(Notes::BLANK.map(|_, _| Candidates::EMPTY), |notes, (cell, word)| {
        notes.with(cell, Candidates::from_symbols(word).unwrap_or(Candidates::ALL))
    })
}
