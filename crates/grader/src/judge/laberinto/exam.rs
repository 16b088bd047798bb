//! One program's examination, and the two ways to run it.

use super::rules::*;
use crate::judge::candidate::{
    fatal_signal, stoppage, transcript, uncaught_error, Candidate, HANGS_ALWAYS,
};
use crate::judge::rule::Rule;
use crate::judge::sheet::{Finding, Sheet};
use crate::quote::{block, excerpt, printf};
use anyhow::Result;
use runner::{Ending, Run};
use std::ffi::OsString;

/// A maze with this many rooms is large. A slow answer for it is only a remark.
const LARGE: usize = 100 * 100;
/// How many times the time limit a large maze gets, so that slow can be told from wrong.
const PATIENCE: u32 = 6;

/// These rules are judged on the cases of the others.
const RULES_ON_ALL_RUNS: [&Rule; 7] =
    [USAGE_MESSAGE, ONE_SIDED_WALLS, EXTRA_BYTES, SPEED, NO_EXCEPTION, EXIT_STATUS, STREAMS];

pub struct Exam<'a, 'b> {
    pub candidate: &'a Candidate,
    pub sheet: &'a mut Sheet<'b>,
}

/// One run of the program.
pub struct Trial {
    pub run: Run,
    is_large: bool,
    /// A shell command that does the same run.
    repeat: String,
}

/// A file to solve.
pub struct Input {
    pub bytes: Vec<u8>,
    /// A shell command that prints it.
    pub source: String,
}

impl From<Vec<u8>> for Input {
    fn from(bytes: Vec<u8>) -> Self {
        Self { source: printf(&bytes), bytes }
    }
}

impl Exam<'_, '_> {
    /// Runs the program with the words of `arguments`, which ask for a maze of so many `rooms`.
    pub fn invoke(&mut self, arguments: &str, rooms: usize) -> Result<Trial> {
        let words: Vec<OsString> = arguments.split(' ').map(OsString::from).collect();
        let repeat = format!("{} {arguments} < /dev/null > graded.mze", self.candidate.spelled());
        self.run(&words, b"", rooms, repeat)
    }

    pub fn solve(&mut self, input: &Input) -> Result<Trial> {
        let repeat = format!("{} | {} > graded.svg", input.source, self.candidate.spelled());
        self.run(&[], &input.bytes, input.bytes.len(), repeat)
    }

    fn run(
        &mut self,
        words: &[OsString],
        stdin: &[u8],
        rooms: usize,
        repeat: String,
    ) -> Result<Trial> {
        let (limit, is_large) = (self.candidate.time_limit(), rooms >= LARGE);
        let patience = if is_large { limit.saturating_mul(PATIENCE) } else { limit };
        let run = self.candidate.run(words, stdin, &self.candidate.sandbox()?, patience)?;
        let trial = Trial { run, is_large, repeat };
        if is_large {
            let took = stoppage(&trial.run)
                .unwrap_or_else(|| format!("it took {:.1} s", trial.run.duration.as_secs_f32()));
            let is_slow = trial.run.duration > limit;
            self.note_fault_if_any(SPEED, is_slow.then(|| trial.brief(&took)));
        }
        Ok(trial)
    }

    /// Judges `rule` by `cases`, up to the first on which it does not hold. They are not tried if
    /// the report has no use for them.
    pub fn judge<T>(
        &mut self,
        rule: &Rule,
        cases: impl IntoIterator<Item = T>,
        mut judge: impl FnMut(&mut Self, T) -> Result<Finding>,
    ) -> Result<()> {
        let serves_others = RULES_ON_ALL_RUNS.iter().any(|other| self.sheet.wants(other));
        if self.sheet.skips(rule) || !(self.sheet.wants(rule) || serves_others) {
            return Ok(());
        }
        for case in cases {
            let finding = if self.candidate.seems_to_hang_always() {
                Finding::Unclear(HANGS_ALWAYS.into())
            } else {
                judge(self, case)?
            };
            let goes_on = matches!(finding, Finding::Holds | Finding::Remark(_));
            self.sheet.note(rule, finding);
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// Notes how a run that did the right thing, and should exit with `status`, told of it.
    pub fn note_status_and_streams(&mut self, trial: &Trial, what: &str, status: i32) {
        let Run { ending, stdout, stderr, .. } = &trial.run;
        let crash = uncaught_error(&trial.run);
        let has_crashed = crash.is_some();
        self.note_fault_if_any(NO_EXCEPTION, crash.map(|line| trial.brief(&line)));
        if !has_crashed {
            let fault = trial.brief(&format!("{what} exits with status {ending}"));
            self.note_fault_if_any(
                EXIT_STATUS,
                (*ending != Ending::Status(status)).then_some(fault),
            );
            let (name, stream) = if status == 0 { ("stderr", stderr) } else { ("stdout", stdout) };
            let fault =
                trial.brief(&format!("{what} prints this{}", block(name, &excerpt(stream))));
            self.note_fault_if_any(STREAMS, (!stream.is_empty()).then_some(fault));
        }
    }

    fn note_fault_if_any(&mut self, rule: &Rule, fault: Option<String>) {
        self.sheet.note(rule, fault.map_or(Finding::Holds, Finding::Breaks));
    }
}

impl Trial {
    /// The finding on a run that hung, flooded its output or died of a signal.
    pub fn mishap(&self) -> Option<Finding> {
        match stoppage(&self.run) {
            // Nothing says how fast a large maze must be done, or how small its picture must be.
            Some(how) if self.is_large => {
                Some(Finding::Unclear(self.brief(&format!("a large maze got no answer: {how}"))))
            }
            how => Some(Finding::Breaks(self.evidence(&how.or_else(|| fatal_signal(&self.run))?))),
        }
    }

    /// `fault`, and how to see it again.
    pub fn brief(&self, fault: &str) -> String {
        format!("{fault}{}", block("repeat with", &self.repeat))
    }

    /// `fault`, what the program printed, and how to see it again.
    pub fn evidence(&self, fault: &str) -> String {
        // The bytes of a maze say nothing as text.
        let is_maze = self.run.stdout.starts_with(b"MAZE");
        let mut run = self.run.clone();
        if is_maze {
            run.stdout.clear();
        }
        self.brief(&format!("{fault}{}", transcript(&run)))
    }
}
