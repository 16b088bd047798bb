//! What is known of one program so far, and the one way to run it.

use super::fire::USUAL_SIDES;
use super::puzzle::Puzzle;
use super::rules::COORDINATES;
use super::trial::{Place, Program, Setup, Trial, OUTPUT};
use crate::judge::clock::Clock;
use crate::judge::rule::Rule;
use crate::judge::schedule;
use crate::judge::sheet::Finding;
use anyhow::Result;
use bomberman::Cell;
use std::collections::HashSet;
use std::time::Duration;

pub struct Exam<'a> {
    program: &'a dyn Program,
    pub clock: Clock,
    /// The line ends and the kind of output folder that work.
    pub usual: Setup,
    pub place: Place,
    /// A puzzle that the program solves.
    pub probe: Puzzle,
    /// Whether the program can be trusted only with boards of the examples' size.
    pub has_one_size: bool,
    /// The kinds of cell that it does not read or write back.
    pub mishandled: Vec<Cell>,
    /// The rules of the blast that have gone wrong on some board.
    pub faulty: Vec<&'static Rule>,
    /// The rules whose faults do not keep later cases from being tried.
    pub worked_around: Vec<&'static Rule>,
    /// The runs in which it refused a bad input.
    pub refusals: Vec<Trial>,
    /// Each different panic, with the evidence of its first time.
    pub panics: Vec<(String, String)>,
    /// The runs that have been watched for a panic.
    pub watched: HashSet<Setup>,
}

impl<'a> Exam<'a> {
    pub fn new(program: &'a dyn Program, limit: Duration) -> Self {
        Self {
            program,
            clock: Clock::new(limit),
            usual: Setup::plain(),
            place: Place::proper(),
            probe: Puzzle::lone_bomb(USUAL_SIDES[0]),
            has_one_size: false,
            mishandled: Vec::new(),
            faulty: Vec::new(),
            worked_around: Vec::new(),
            refusals: Vec::new(),
            panics: Vec::new(),
            watched: HashSet::new(),
        }
    }

    pub fn setup(&self, puzzle: &Puzzle) -> Setup {
        self.setup_of(&puzzle.text(), [puzzle.start.x, puzzle.start.y].map(|n| n.to_string()))
    }

    /// The setup for any text as the board, and any words as the column and the row.
    pub fn setup_of(&self, board: &str, mut coordinates: [String; 2]) -> Setup {
        if self.worked_around.contains(&COORDINATES) {
            coordinates.reverse();
        }
        Setup { board: Some(board.into()), coordinates, ..self.usual.clone() }
    }

    /// Whether the program makes its output file where the assignment says, with no help.
    pub fn makes_the_output_file(&self) -> bool {
        self.place == Place::proper()
            && self.usual.folder.name != OUTPUT
            && self.usual.old_output.is_none()
    }

    /// Runs `setup`, and does not hold a panic against the program.
    pub fn explore(&mut self, setup: Setup) -> Result<Trial> {
        let (run, files) = self.program.attempt(&setup, self.clock.grant(1)?)?;
        self.clock.charge(&run);
        Ok(Trial { setup, run, files, place: self.place.clone(), command: self.program.command() })
    }

    /// Runs `setup`, and takes note of a panic.
    pub fn run(&mut self, setup: Setup) -> Result<Trial> {
        let trial = self.explore(setup)?;
        self.watched.insert(trial.setup.clone());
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
        Ok(self.run(self.setup(puzzle))?.finding(&puzzle.answer()))
    }

    /// Runs the probe, with a `change` to the usual setup.
    pub fn run_probe(&mut self, change: impl FnOnce(&mut Setup)) -> Result<Trial> {
        let mut setup = self.setup(&self.probe);
        change(&mut setup);
        self.run(setup)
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
