//! Puts the steps of the plain simulator into words.

use super::left_out::LeftOut;
use super::words;
use crate::board::{Board, Cell};
use crate::rules::{Arm, Ending, Step};
use grid_core::{Direction, Grid, Position};

/// After this many turns and crossed rocks in a row, one that has been named before is only counted.
/// Thousands of arms may follow one winding track, and in full that would be millions of lines.
const PASSAGES_IN_FULL: usize = 10;

/// Writes a paragraph for each bomb, with a line for each step of its arms, and gathers the chains.
pub(super) struct Narrator<'a> {
    before: &'a Board,
    story: String,
    /// The bomb whose paragraph is open, and the side of the arm on the paragraph's last line.
    open: (Position, Option<Direction>),
    /// The chains, each after a line feed.
    chains: String,
    /// The bomb at the end of the last chain.
    last_lit: Option<Position>,
    /// The deflectors and the crossed rocks that the story has named.
    named: Grid<bool>,
    /// How many turns and crossed rocks there have been since any other step.
    passages_in_a_row: usize,
    /// What was left out since the last line.
    left_out: Option<LeftOut>,
}

impl<'a> Narrator<'a> {
    /// Starts the story of the bomb at `first` on the board `before`.
    pub fn new(before: &'a Board, first: Position) -> Self {
        Self {
            before,
            story: format!("\n{} explodes.\n", bomb_name(before, first)),
            open: (first, None),
            chains: String::new(),
            last_lit: None,
            named: Grid::filled(before.size(), false),
            passages_in_a_row: 0,
            left_out: None,
        }
    }

    /// Tells what `arm` has just done.
    pub fn tell(&mut self, arm: &Arm, step: Step) {
        let is_passage = matches!(step, Step::Turned | Step::CrossedRock);
        self.passages_in_a_row = if is_passage { self.passages_in_a_row + 1 } else { 0 };
        if self.passages_in_a_row > PASSAGES_IN_FULL && self.named.get(arm.at) == Some(&true) {
            let last = (arm.at, arm.heading);
            let left_out = self.left_out.get_or_insert(LeftOut { turns: 0, rocks: 0, last });
            left_out.turns += usize::from(step == Step::Turned);
            left_out.rocks += usize::from(step == Step::CrossedRock);
            left_out.last = last;
            return;
        }
        if let Some(left_out) = self.left_out.take() {
            self.add_line(arm, &left_out.to_string());
        }
        self.add_line(arm, &self.describe(arm, step));
        match step {
            Step::Turned | Step::CrossedRock => self.named.set(arm.at, true),
            Step::Lit => self.start_bomb(arm.at, arm.bomb),
            Step::Hit { .. } | Step::HitAgain | Step::Stopped(_) => {}
        }
    }

    /// The story, and then the chains.
    pub fn finish(self) -> String {
        let chains = if self.chains.is_empty() { "\nNo other bomb is lit." } else { &self.chains };
        format!("{}\nChains:{chains}\n", self.story)
    }

    /// The words for one step.
    fn describe(&self, &Arm { at, heading, .. }: &Arm, step: Step) -> String {
        match step {
            Step::Turned => format!("turns {} at {at}", words::direction(heading)),
            Step::CrossedRock => format!("crosses the rock at {at}"),
            Step::Lit => format!("lights {}", bomb_name(self.before, at)),
            Step::Hit { lives_left } => words::hits(at, lives_left),
            Step::HitAgain => {
                format!("passes the enemy at {at}: this bomb has already taken a life from it")
            }
            Step::Stopped(Ending::RangeUsedUp) => format!("stops at {at}: its range is used up"),
            Step::Stopped(Ending::Edge) => format!("stops at {at}: the board ends there"),
            Step::Stopped(Ending::Wall(wall)) => format!("stops before the wall at {wall}"),
            Step::Stopped(Ending::Rock(rock)) => format!("stops before the rock at {rock}"),
            Step::Stopped(Ending::Ring(deflector)) => {
                format!("stops before the deflector at {deflector}: it has gone round a ring")
            }
        }
    }

    /// Adds a line about `arm`, and says which bomb and which arm it is if either has changed.
    fn add_line(&mut self, arm: &Arm, text: &str) {
        if self.open.0 != arm.bomb {
            self.story += &format!("\nBack to {}.\n", bomb_name(self.before, arm.bomb));
        }
        let this_arm = (arm.bomb, Some(arm.side));
        let side = if self.open == this_arm { "" } else { words::direction(arm.side) };
        self.story += &format!("  {side:5}  {text}\n");
        self.open = this_arm;
    }

    /// Opens the paragraph of a bomb that was just lit, and adds its link to the chains.
    fn start_bomb(&mut self, bomb: Position, lit_by: Position) {
        self.story += &format!("\n{} explodes.\n", bomb_name(self.before, bomb));
        self.open = (bomb, None);
        if self.last_lit != Some(lit_by) {
            self.chains += &format!("\n{lit_by}");
        }
        self.chains += &format!(" -> {bomb}");
        self.last_lit = Some(bomb);
    }
}

/// A bomb's type, range and place.
fn bomb_name(board: &Board, bomb: Position) -> String {
    format!("{} at {bomb}", board.cell(bomb).unwrap_or(Cell::Empty))
}
