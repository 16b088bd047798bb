//! What is known of one program so far, and the one way to run it.

use super::fire::USUAL_SIDES;
use super::puzzle::Puzzle;
use super::rules::COORDINATES;
use super::trial::{Invocation, Place, Program, Trial, OUTPUT};
use crate::judge::clock::Clock;
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use crate::judge::schedule;
use anyhow::Result;
use bomberman::Cell;
use std::time::Duration;

pub struct Exam<'a> {
    program: &'a dyn Program,
    pub clock: Clock,
    /// The line ends and the kind of output folder that work.
    pub usual: Invocation,
    pub place: Place,
    /// A puzzle that the program solves. Many cases are this one with one thing changed.
    pub base_puzzle: Puzzle,
    /// Whether the program can be trusted only with boards of the examples' size.
    pub has_one_size: bool,
    /// The kinds of cell that it does not read or write back.
    pub unsupported_cells: Vec<Cell>,
    /// The failed rules whose faults the invocations avoid, such as X and Y exchanged.
    pub worked_around: Vec<&'static Rule>,
    /// The runs in which it refused a bad input.
    pub refusals: Vec<Trial>,
    /// Each different panic, with the evidence of its first time.
    pub panics: Vec<(String, String)>,
}

impl<'a> Exam<'a> {
    pub fn new(program: &'a dyn Program, limit: Duration) -> Self {
        Self {
            program,
            clock: Clock::new(limit),
            usual: Invocation::plain(),
            place: Place::proper(),
            base_puzzle: Puzzle::lone_bomb(USUAL_SIDES[0]),
            has_one_size: false,
            unsupported_cells: Vec::new(),
            worked_around: Vec::new(),
            refusals: Vec::new(),
            panics: Vec::new(),
        }
    }

    pub fn invocation(&self, puzzle: &Puzzle) -> Invocation {
        self.invocation_of(&puzzle.text(), [puzzle.start.x, puzzle.start.y].map(|n| n.to_string()))
    }

    /// The invocation for any text as the board, and any words as the column and the row.
    pub fn invocation_of(&self, board: &str, mut coordinates: [String; 2]) -> Invocation {
        if self.worked_around.contains(&COORDINATES) {
            coordinates.reverse();
        }
        Invocation { board: Some(board.into()), coordinates, ..self.usual.clone() }
    }

    /// Whether the program makes its output file where the assignment says, with no help.
    pub fn makes_the_output_file(&self) -> bool {
        self.place == Place::proper()
            && self.usual.folder.name != OUTPUT
            && self.usual.old_output.is_none()
    }

    /// Runs `invocation`. A panic in this run does not fail `no-panic`.
    pub fn explore(&mut self, invocation: Invocation) -> Result<Trial> {
        let (run, files) = self.program.attempt(&invocation, self.clock.next_time_limit(1)?)?;
        self.clock.charge(&run);
        Ok(Trial {
            invocation,
            run,
            files,
            place: self.place.clone(),
            command: self.program.command(),
        })
    }

    /// Runs `invocation`, and takes note of a panic.
    pub fn run(&mut self, invocation: Invocation) -> Result<Trial> {
        let trial = self.explore(invocation)?;
        if let Some(panic) = trial.panic() {
            if self.panics.iter().all(|(known, _)| *known != panic) {
                let evidence = trial.evidence(&panic, None);
                self.panics.push((panic, evidence));
            }
        }
        Ok(trial)
    }

    /// Whether the program gives the right answer to `puzzle`.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Finding> {
        Ok(self.run(self.invocation(puzzle))?.finding(&puzzle.answer()))
    }

    /// Runs the base puzzle, with a `change` to the usual invocation.
    pub fn run_base_puzzle(&mut self, change: impl FnOnce(&mut Invocation)) -> Result<Trial> {
        let mut invocation = self.invocation(&self.base_puzzle);
        change(&mut invocation);
        self.run(invocation)
    }
}

impl schedule::Exam for Exam<'_> {
    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn works_around(&self, rule: &Rule) -> bool {
        self.worked_around.contains(&rule)
    }
}
