//! Puts the steps of the plain simulator into words.

use super::words;
use crate::board::{Board, Cell};
use crate::rules::{Arm, Ending, Step};
use grid_core::{Direction, Grid, Position};

/// After this many turns in a row, those at deflectors that were named before are only counted.
/// Thousands of arms may follow one winding track, and in full that would be millions of lines.
const TURNS_IN_FULL: usize = 10;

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
    /// The deflectors that the story has named.
    named: Grid<bool>,
    turns_in_a_row: usize,
    /// How many turns were left out since the last line, and the place and heading of the last.
    left_out: Option<(usize, Position, Direction)>,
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
            turns_in_a_row: 0,
            left_out: None,
        }
    }

    /// Tells what `arm` has just done.
    pub fn tell(&mut self, arm: &Arm, step: Step) {
        self.turns_in_a_row = if step == Step::Turned { self.turns_in_a_row + 1 } else { 0 };
        if self.turns_in_a_row > TURNS_IN_FULL && self.named.get(arm.at) == Some(&true) {
            let earlier = self.left_out.map_or(0, |(count, ..)| count);
            self.left_out = Some((earlier + 1, arm.at, arm.heading));
            return;
        }
        if let Some((count, at, heading)) = self.left_out.take() {
            let (turns, way) = (words::counted(count, "more turn", "more turns"), word(heading));
            self.add_line(
                arm,
                &format!("makes {turns} as told above, and leaves {at} going {way}"),
            );
        }
        self.add_line(arm, &self.describe(arm, step));
        match step {
            Step::Turned => self.named.set(arm.at, true),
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
            Step::Turned => format!("turns {} at {at}", word(heading)),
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
        let side = if self.open == this_arm { "" } else { word(arm.side) };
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

/// The word for a direction.
fn word(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Right => "right",
        Direction::Down => "down",
        Direction::Left => "left",
    }
}
