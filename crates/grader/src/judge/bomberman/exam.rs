//! One program's examination: what is known of it so far, and the one way to put a case to it.

use super::fire::{self, Skill};
use super::habits::Habits;
use super::puzzle::Puzzle;
use super::rules::{BOARD_SIZE, FINAL_NEWLINE, NO_PANIC};
use super::trial::{Setup, Trial};
use crate::judge::candidate::{stoppage, Candidate, HANGS_ALWAYS};
use crate::judge::rule::Rule;
use crate::judge::sheet::{Finding, Sheet};
use anyhow::Result;
use std::collections::HashSet;

pub struct Exam<'a, 'b> {
    pub candidate: &'a Candidate,
    pub sheet: &'a mut Sheet<'b>,
    pub habits: Habits,
    /// The skills that the program lacks, each with the rule that showed it.
    pub lacking: Vec<(Skill, &'static Rule)>,
    /// Each different panic, with the evidence of its first time.
    pub panics: Vec<(String, String)>,
    /// The runs that have been watched for a panic.
    pub attempted: HashSet<Setup>,
}

impl<'a, 'b> Exam<'a, 'b> {
    pub fn new(candidate: &'a Candidate, sheet: &'a mut Sheet<'b>, habits: Habits) -> Self {
        let (lacking, panics, attempted) = Default::default();
        Self { candidate, sheet, habits, lacking, panics, attempted }
    }

    /// Whether the report shows any of `rules`, or a rule that is judged on the cases of all.
    pub fn has_use_for(&self, rules: impl IntoIterator<Item = &'static Rule>) -> bool {
        rules.into_iter().chain([FINAL_NEWLINE, NO_PANIC]).any(|rule| self.sheet.wants(rule))
    }

    /// Runs `setup`, and takes note of nothing.
    pub fn run(&self, setup: Setup) -> Result<Trial> {
        let mut trial = Trial::run(self.candidate, setup, &self.habits.place)?;
        if let Some(answer) = trial.answer.as_mut().filter(|_| self.habits.writes_f0) {
            *answer = String::from_utf8_lossy(answer).replace("F0", "_").into();
        }
        Ok(trial)
    }

    /// Runs `setup`, and takes note of a panic.
    ///
    /// A run that goes wrong is repeated with the other ending of the last row. If that alone mends
    /// it, the program gets that ending from then on, and the first run is not held against it.
    pub fn attempt(&mut self, setup: Setup, is_right: impl Fn(&Trial) -> bool) -> Result<Trial> {
        let goes_well = |trial: &Trial| trial.ended_well() && is_right(trial);
        let mut trial = self.run(setup.clone())?;
        let may_retry = self.sheet.holds(FINAL_NEWLINE) && stoppage(&trial.run).is_none();
        if may_retry && !goes_well(&trial) {
            let other = self.run(setup.with_other_ending())?;
            // The third run tells a program that minds the newline from one that is right by luck.
            if goes_well(&other) && !goes_well(&self.run(setup)?) {
                self.note_refused_ending(&trial);
                self.habits.usual.last_line_end = other.setup.last_line_end;
                trial = other;
            }
        }
        self.note_panic(&trial);
        self.attempted.insert(trial.setup.clone());
        Ok(trial)
    }

    pub fn note_refused_ending(&mut self, failed: &Trial) {
        let good = if failed.setup.last_line_end.is_empty() { "with" } else { "without" };
        let fault = format!("the board works only {good} a final newline, so it is given that way");
        self.sheet.note(FINAL_NEWLINE, Finding::Breaks(failed.evidence(&fault, None)));
    }

    pub fn note_panic(&mut self, trial: &Trial) {
        if let Some(panic) = trial.panic() {
            if self.panics.iter().all(|(known, _)| *known != panic) {
                let evidence = trial.evidence(&panic, None);
                self.panics.push((panic, evidence));
            }
        }
    }

    /// Whether the program, run as `setup` says, writes the board `expected`.
    pub fn expect(&mut self, setup: Setup, expected: &[u8]) -> Result<Finding> {
        if self.candidate.seems_to_hang_always() {
            return Ok(Finding::Unclear(HANGS_ALWAYS.into()));
        }
        Ok(finding(&self.attempt(setup, |trial| trial.shows(expected))?, expected))
    }

    /// Whether the program solves `puzzle`, unless that takes a skill that it lacks.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Finding> {
        match self.fair_form(puzzle) {
            Ok(puzzle) => self.expect(self.habits.setup(&puzzle), &puzzle.answer()),
            Err(cause) => Ok(Finding::DependsOn(cause)),
        }
    }

    /// Whether `puzzle` rests on no known fault and on no point that the assignment leaves open.
    pub fn is_fair(&self, puzzle: &Puzzle) -> bool {
        self.fair_form(puzzle).is_ok() && fire::is_settled(puzzle)
    }

    /// `puzzle` in a form that steers clear of the known faults, or the rule of one that it cannot.
    pub fn fair_form(&self, puzzle: &Puzzle) -> Result<Puzzle, &'static Rule> {
        let puzzle = self.habits.adapt(puzzle).ok_or(BOARD_SIZE)?;
        let skills = fire::skills(&puzzle);
        match self.lacking.iter().find(|(skill, _)| skills.contains(skill)) {
            Some(&(_, cause)) => Err(cause),
            None => Ok(puzzle),
        }
    }
}

/// What `trial` shows, given that its answer should be the board `expected`.
pub fn finding(trial: &Trial, expected: &[u8]) -> Finding {
    match (trial.shows(expected), trial.panic()) {
        // The answer can be judged even so, and the panic has a rule of its own.
        (true, _) if stoppage(&trial.run).is_none() => Finding::Holds,
        (_, Some(_)) => Finding::SameFault(NO_PANIC, trial.mismatch(expected)),
        (_, None) => Finding::Breaks(trial.mismatch(expected)),
    }
}
