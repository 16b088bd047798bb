//! Grades a `laberinto`: what it generates, what it refuses, and what it draws.

mod generating;
mod mazes;
mod route;
mod shapes;
mod solving;

use super::candidate::{excerpt, misbehaviour, printf, Candidate};
use super::report::{Finding, Report};
use crate::runner::{Ending, Run, Sandbox};
use anyhow::Result;

pub(super) fn grade(candidate: &Candidate, report: &mut Report) -> Result<()> {
    generating::grade(candidate, report)?;
    solving::grade(candidate, report)
}

/// One run of the program.
struct Trial {
    run: Run,
    /// A shell command that does the same run.
    repeat: String,
}

impl Trial {
    /// A run with the words of `arguments`, and nothing on stdin.
    fn invoke(candidate: &Candidate, arguments: &str) -> Result<Self> {
        let words: Vec<String> = arguments.split(' ').map(String::from).collect();
        let run = candidate.run(&words, b"", &Sandbox::new()?)?;
        Ok(Self {
            run,
            repeat: format!("{} {arguments} < /dev/null > graded.mze", candidate.spelled()),
        })
    }

    /// A run on `file`, which the shell command `source` prints. Without one, the file is spelled out.
    fn solve(candidate: &Candidate, file: &[u8], source: Option<&str>) -> Result<Self> {
        let run = candidate.run(&[], file, &Sandbox::new()?)?;
        let source = source.map_or_else(|| printf(file), String::from);
        Ok(Self { run, repeat: format!("{source} | {} > graded.svg", candidate.spelled()) })
    }

    /// The finding, given what is wrong with a run that behaved.
    fn judge(&self, fault: impl FnOnce(&Run) -> Option<String>) -> Finding {
        let details = |what: &str| format!("{what}\nrepeat with:\n  {}", self.repeat);
        misbehaviour(&self.run, details).unwrap_or_else(|| {
            fault(&self.run).map_or(Finding::Holds, |what| Finding::Differs(details(&what)))
        })
    }
}

/// A refusal means nothing from a program that refuses everything, such as one that cannot load.
fn unless_it_refuses_all(
    accepts_any: bool,
    judge: impl FnOnce() -> Result<Finding>,
) -> Result<Finding> {
    if accepts_any {
        judge()
    } else {
        Ok(Finding::NotJudged("valid input is refused too".into()))
    }
}

/// `fault`, and what the program itself said of the run.
fn with_stderr(fault: String, run: &Run) -> String {
    if run.stderr.is_empty() {
        fault
    } else {
        format!("{fault}\nstderr: {}", excerpt(&run.stderr))
    }
}

/// How a run departs from our conventions: that exit status, and on only one of the two streams.
fn other_manners(run: &Run, status: i32) -> Option<String> {
    let (name, quiet) = if status == 0 { ("stderr", &run.stderr) } else { ("stdout", &run.stdout) };
    if run.ending != Ending::Status(status) {
        Some(format!("exit status {}", run.ending))
    } else {
        (!quiet.is_empty()).then(|| format!("{name}: {}", excerpt(quiet)))
    }
}
