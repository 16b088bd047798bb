//! A game as text. The manual gives the format.

use crate::game::{Game, Move};
use espejos_core::deal::{Dealer, Recipe};
use espejos_core::reasoner::Candidates;
use espejos_core::rules::{Board, Cell};
use espejos_core::text_file::numbered_lines;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const TITLE: &str = "espejos saved game";
const VERSION: &str = "1";

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} {VERSION}")?;
        writeln!(f, "board {}", self.board.to_string().trim_end().replace('\n', " "))?;
        if let Some(recipe) = self.recipe {
            writeln!(f, "deal {} {}", recipe.dealer().name(), recipe.seed)?;
        }
        writeln!(f, "seconds {}\nhints {}", self.time.as_secs(), self.hints)?;
        self.made_moves().try_for_each(|made| writeln!(f, "move{made}"))?;
        self.undone_moves().try_for_each(|undone| writeln!(f, "undone{undone}"))?;
        if self.gave_up {
            writeln!(f, "gave-up")?;
        }
        writeln!(f, "end")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(cell, candidates)| write!(f, " {cell}={candidates}"))
    }
}

impl FromStr for Game {
    type Err = String;

    /// Reads a saved game. White space, blank lines, any line ends and a byte-order mark are fine.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut lines = Lines::new(text);
        match lines.take(&Vec::from_iter(TITLE.split(' '))) {
            Some(version) if version == [VERSION] => {}
            Some(_) => return Err(lines.fault(&format!("only version {VERSION} can be read"))),
            None => {
                return Err(format!("this is not a saved game: it does not start with {TITLE:?}"))
            }
        }
        let board: Board =
            lines.require("board", "eight rows", |rows| rows.join("\n").parse().ok())?;
        let recipe = lines.read("deal", "a way to deal this board, and a seed", |words| {
            let [dealer, seed] = words else { return None };
            Recipe::new(Dealer::from_name(dealer)?, seed.parse().ok()?)
                .with_mirrors(board.cells().count())
        })?;
        let mut game = Self::new(board, recipe);
        game.time = Duration::from_secs(lines.require("seconds", "a number", number)?);
        game.hints = lines.require("hints", "a number", number)?;
        while let Some(made) = lines.read("move", MOVE_FORM, parse_move)? {
            game.make(made);
        }
        let standing = game.made_moves().count();
        while let Some(undone) = lines.read("undone", MOVE_FORM, parse_move)? {
            game.make(undone);
        }
        for _ in standing..game.made_moves().count() {
            game.undo();
        }
        game.gave_up = lines.read("gave-up", "nothing", nothing)?.is_some();
        lines.require("end", "nothing", nothing)?;
        lines.finish()?;
        Ok(game)
    }
}

/// Whether two saved games are alike but for the time played.
pub fn differ_only_in_time(one: &str, other: &str) -> bool {
    let is_timeless = |line: &&str| !line.starts_with("seconds ");
    one.lines().filter(is_timeless).eq(other.lines().filter(is_timeless))
}

const MOVE_FORM: &str = "cells with their candidates, such as 2,6=./";

fn parse_move(words: &[&str]) -> Option<Move> {
    let parse_change = |word: &&str| {
        let (cell, symbols) = word.split_once('=')?;
        let (row, column) = cell.split_once(',')?;
        let candidates = Candidates::from_symbols(symbols)?;
        Some((Cell::new(row.parse().ok()?, column.parse().ok()?)?, candidates))
    };
    let changes: Vec<_> = words.iter().map(parse_change).collect::<Option<_>>()?;
    (!changes.is_empty()).then_some(Move(changes))
}

fn number<T: FromStr>(words: &[&str]) -> Option<T> {
    let [word] = words else { return None };
    word.parse().ok()
}

fn nothing(words: &[&str]) -> Option<()> {
    words.is_empty().then_some(())
}

/// The lines of a file that are not blank, to be taken in order.
struct Lines<'a> {
    /// The lines still to take, with their numbers. The next one is at the end.
    rest: Vec<(usize, &'a str)>,
    /// The number of the line that was looked at last.
    number: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        let mut rest: Vec<_> = numbered_lines(text).collect();
        rest.reverse();
        Self { rest, number: 1 }
    }

    /// Takes the next line if it starts with `keywords`, and gives its other words.
    fn take(&mut self, keywords: &[&str]) -> Option<Vec<&'a str>> {
        let &(number, line) = self.rest.last()?;
        self.number = number;
        let words: Vec<&str> = line.split_whitespace().collect();
        let others = words.starts_with(keywords).then(|| words[keywords.len()..].to_vec())?;
        self.rest.pop();
        Some(others)
    }

    /// What `parse` makes of the next line, if that starts with `keyword`.
    fn read<T>(
        &mut self,
        keyword: &str,
        form: &str,
        parse: impl Fn(&[&str]) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(words) = self.take(&[keyword]) else { return Ok(None) };
        parse(&words).map(Some).ok_or_else(|| self.fault(&format!("{keyword:?} takes {form}")))
    }

    /// The same for a line that must be there.
    fn require<T>(
        &mut self,
        keyword: &str,
        form: &str,
        parse: impl Fn(&[&str]) -> Option<T>,
    ) -> Result<T, String> {
        self.read(keyword, form, parse)?.ok_or_else(|| match self.rest.last() {
            Some(_) => self.fault(&format!("this line should start with {keyword:?}")),
            None => self.fault(&format!("the file stops here, without its {keyword:?} line")),
        })
    }

    fn finish(self) -> Result<(), String> {
        self.rest.last().map_or(Ok(()), |(number, _)| {
            Err(format!("line {number}: nothing may follow the \"end\" line"))
        })
    }

    fn fault(&self, cause: &str) -> String {
        format!("line {}: {cause}", self.number)
    }
}
