//! What is known of one program so far, and the two ways to run it.

use super::file::Flaw;
use super::mazes::{Ends, Input};
use super::rules::{EXIT_STATUS, GENERATES, NO_EXCEPTION, SOLVES, SPEED, STREAMS};
use crate::judge::candidate::{
    exceeded_limit, fatal_signal, transcript, uncaught_error, Candidate, PRINT_STATUS,
};
use crate::judge::clock::Clock;
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use crate::judge::schedule;
use crate::quote::{block, excerpt};
use anyhow::Result;
use laberinto::Maze;
use limited_run::{Ending, Run};
use std::collections::HashSet;
use std::ffi::OsString;

/// A maze with this many rooms is large. A slow answer for it is only a remark.
const LARGE: usize = 100 * 100;
/// The runs on large mazes share this many time limits, so that slow can be told from wrong.
const LIMITS_FOR_LARGE: u32 = 6;

pub struct Exam<'a> {
    candidate: &'a Candidate,
    pub clock: Clock,
    /// How many time limits the next run on a large maze gets. It is never less than one.
    limits_for_large: u32,
    /// The first run of `-g`, as long as every run for `generates` has written a whole file.
    pub first_maze_run: Option<Trial>,
    /// Each kind of flaw in a generated maze, with the rule that met it first.
    pub flaws: Vec<(Flaw, &'static Rule)>,
    /// The first run that drew a picture.
    pub first_picture_run: Option<Trial>,
    /// The places for the two ends at which a maze gets a picture.
    pub working_ends: Vec<Ends>,
    /// The pictures that are yet to be read for their walls and their route.
    pub pictures: Vec<(Maze, Trial)>,
    /// What the cases of one rule have shown about another.
    pub observations: Vec<(&'static Rule, Finding)>,
}

/// One run of the program.
pub struct Trial {
    pub run: Run,
    is_large: bool,
    /// A shell command that does the same run.
    command: String,
}

impl<'a> Exam<'a> {
    pub fn new(candidate: &'a Candidate) -> Self {
        Self {
            candidate,
            clock: Clock::new(candidate.time_limit()),
            limits_for_large: LIMITS_FOR_LARGE,
            first_maze_run: None,
            flaws: Vec::new(),
            first_picture_run: None,
            working_ends: Vec::new(),
            pictures: Vec::new(),
            observations: Vec::new(),
        }
    }

    /// Runs the program with the words of `arguments`, which ask for a maze of so many `rooms`.
    pub fn invoke(&mut self, arguments: &str, rooms: usize) -> Result<Trial> {
        let words: Vec<OsString> = arguments.split(' ').map(OsString::from).collect();
        let command = format!("{} {arguments} < /dev/null", self.candidate.spelled());
        self.run(&words, b"", rooms, command)
    }

    pub fn solve(&mut self, input: &Input) -> Result<Trial> {
        let command = format!("{}; {} < graded.mze", input.source, self.candidate.spelled());
        self.run(&[], &input.bytes, input.bytes.len(), command)
    }

    fn run(
        &mut self,
        words: &[OsString],
        stdin: &[u8],
        rooms: usize,
        command: String,
    ) -> Result<Trial> {
        let is_large = rooms >= LARGE;
        let limit = self.clock.next_time_limit(if is_large { self.limits_for_large } else { 1 })?;
        let run = self.candidate.run(|_| Ok(words.into()), stdin, limit)?.0;
        self.clock.charge(&run);
        if is_large {
            let used = run.duration.div_duration_f64(self.clock.limit()) as u32;
            self.limits_for_large = self.limits_for_large.saturating_sub(used).max(1);
        }
        let trial = Trial { run, is_large, command };
        if is_large && !trial.run.stdout.is_empty() && exceeded_limit(&trial.run).is_none() {
            let took = format!("it took {:.1} s", trial.run.duration.as_secs_f32());
            let repeat =
                block("repeat with", &format!("date; {} > /dev/null; date", trial.command));
            self.observe(SPEED, (trial.run.duration > self.clock.limit()).then(|| took + &repeat));
        }
        Ok(trial)
    }

    /// Notes that a run kept `rule`, unless there is a `fault`.
    pub fn observe(&mut self, rule: &'static Rule, fault: Option<String>) {
        self.observations.push((rule, Finding::from_fault(fault)));
    }

    /// The worst of the observations on `rule`.
    pub fn observed(&self, rule: &Rule) -> Finding {
        let on_rule = self.observations.iter().filter(|(other, _)| *other == rule);
        Finding::worst(on_rule.map(|(_, finding)| finding.clone()))
    }

    /// Notes the exit status and the output streams of a run that did the right thing. `status` is
    /// the one that it should have.
    pub fn observe_status_and_streams(&mut self, trial: &Trial, what: &str, status: i32) {
        let Run { ending, stdout, stderr, .. } = &trial.run;
        let crash = uncaught_error(&trial.run);
        self.observe(NO_EXCEPTION, crash.as_ref().map(|line| trial.brief(line)));
        if crash.is_none() {
            let fault = trial.brief(&format!("{what} exits with status {ending}"));
            self.observe(EXIT_STATUS, (*ending != Ending::Status(status)).then_some(fault));
            let (name, stream) = if status == 0 { ("stderr", stderr) } else { ("stdout", stdout) };
            let fault =
                trial.brief(&format!("{what} prints this{}", block(name, &excerpt(stream))));
            self.observe(STREAMS, (!stream.is_empty()).then_some(fault));
        }
    }
}

impl schedule::Exam for Exam<'_> {
    fn clock(&self) -> &Clock {
        &self.clock
    }

    /// A program that refuses everything must not pass the rules on bad input. So the other rules
    /// of generating, or of solving, are judged only if the simplest case gives a maze or a picture.
    fn works_around(&self, rule: &Rule) -> bool {
        (rule == GENERATES && self.first_maze_run.is_some())
            || (rule == SOLVES && self.first_picture_run.is_some())
    }
}

/// The lines of `stream` that `usual`, the same stream of a successful run, does not have. Digits
/// are passed over, since a program may print times and counts.
pub fn unusual_lines(stream: &[u8], usual: &[u8]) -> Vec<String> {
    let words = |line: &str| line.trim().replace(|c: char| c.is_ascii_digit(), "");
    let usual: HashSet<String> = String::from_utf8_lossy(usual).lines().map(words).collect();
    let is_unusual = |line: &&str| !line.trim().is_empty() && !usual.contains(&words(line));
    String::from_utf8_lossy(stream).lines().filter(is_unusual).map(String::from).collect()
}

/// `fault`, and a command that repeats `trials` and prints a checksum of each one's output.
pub fn comparison(fault: &str, trials: &[&Trial]) -> String {
    let commands = trials.iter().map(|trial| format!("{} | cksum", trial.command));
    format!("{fault}{}", block("repeat with", &Vec::from_iter(commands).join("; ")))
}

impl Trial {
    /// Whether its stdout has `text`.
    pub fn prints(&self, text: &str) -> bool {
        // Without its zeros, ASCII is the same in UTF-16 and UTF-32.
        let bytes: Vec<u8> = self.run.stdout.iter().copied().filter(|&byte| byte != 0).collect();
        bytes.windows(text.len()).any(|part| part == text.as_bytes())
    }

    /// The finding on a run that hung, flooded its output or died of a signal.
    pub fn abnormal_end(&self) -> Option<Finding> {
        let how = exceeded_limit(&self.run).or_else(|| fatal_signal(&self.run))?;
        // Nothing says how small the picture of a large maze must be.
        Some(if self.is_large && self.run.ending == Ending::Flooded {
            Finding::Undecided(self.brief(&format!("a large maze got no answer: {how}")))
        } else {
            Finding::Failed(self.evidence(&how))
        })
    }

    /// The finding on this run: its abnormal end if it had one, and otherwise `fault`.
    pub fn finding(&self, fault: Option<&str>) -> Finding {
        self.abnormal_end().unwrap_or(Finding::from_fault(fault.map(|it| self.evidence(it))))
    }

    /// `fault`, and how to see it again.
    pub fn brief(&self, fault: &str) -> String {
        // A maze or a picture goes to a file, and to a program that says what is wrong with it.
        let (redirection, check) = if self.run.stdout.starts_with(b"MAZE") {
            (" > graded.mze", "; od -Ad -tu1 -N64 graded.mze; laberinto < graded.mze > /dev/null")
        } else if self.prints("<svg") {
            (
                " > graded.svg",
                "; head -c 200 graded.svg; echo; grader picture graded.mze graded.svg",
            )
        } else {
            ("", "")
        };
        let repeat = format!("{}{redirection}; {PRINT_STATUS}{check}", self.command);
        format!("{fault}{}", block("repeat with", &repeat))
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
