//! The program being graded.

use crate::quote::{block, excerpt};
use crate::submission::Submission;
use anyhow::Result;
use limited_run::{Ending, ProgramFolder, Run, Sandbox};
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

/// The name of every file that a case uses starts so. A "repeat with" command leaves such files in
/// the user's folder, and they must not leak back into a run.
const CASE_FILES: &str = "graded";

/// In a "repeat with" command, this follows the program.
pub(super) const PRINT_STATUS: &str = "echo exit status: $?";

/// Left alone, Java sizes its heap by the machine's memory, and lets garbage grow past the limit of
/// a run. With this, a program that really needs too much ends in an `OutOfMemoryError`.
const JAVA_HEAP: (&str, &str) = ("JAVA_TOOL_OPTIONS", "-Xmx1g");

/// Java starts stderr with such a line for each variable that gives it options.
const JAVA_NOTICES: [&str; 3] = [
    "Picked up JAVA_TOOL_OPTIONS:",
    "Picked up _JAVA_OPTIONS:",
    "NOTE: Picked up JDK_JAVA_OPTIONS:",
];

/// What Rust and Java print on the line that tells of an uncaught error.
const CRASH_LINES: [&str; 2] = ["panicked at", "Exception in thread \""];
/// Python prints this first, and the error last.
const PYTHON_CRASH: &str = "Traceback (most recent call last)";

pub struct Candidate {
    command: Vec<OsString>,
    submission: Submission,
    folder: Rc<ProgramFolder>,
    variables: Vec<(OsString, OsString)>,
    time_limit: Duration,
}

impl Candidate {
    /// The program that `command` starts when it is typed in the folder of `submission`.
    pub fn new(command: &[OsString], submission: Submission, time_limit: Duration) -> Result<Self> {
        let folder = Rc::new(ProgramFolder::new(submission.folder(), CASE_FILES)?);
        let mut variables = submission.variables().to_vec();
        variables.insert(0, (JAVA_HEAP.0.into(), JAVA_HEAP.1.into()));
        Ok(Self { command: command.to_vec(), submission, folder, variables, time_limit })
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// Runs the program in a new sandbox. `prepare` puts the case's files there, and gives its
    /// arguments.
    pub(super) fn run(
        &self,
        prepare: impl Fn(&Sandbox) -> Result<Vec<OsString>>,
        stdin: &[u8],
        time_limit: Duration,
    ) -> Result<(Run, Sandbox)> {
        let attempt = || -> Result<(Run, Sandbox)> {
            let sandbox = Sandbox::linked_to(&self.folder)?.with_environment(&self.variables);
            let command = [self.command_in_sandbox(), prepare(&sandbox)?].concat();
            let mut run = limited_run::run(&command, stdin, &sandbox, time_limit)?;
            let is_notice = |line: &&[u8]| {
                JAVA_NOTICES.iter().any(|notice| line.starts_with(notice.as_bytes()))
            };
            let lines = run.stderr.split_inclusive(|&byte| byte == b'\n');
            run.stderr = lines.filter(|line| !is_notice(line)).collect::<Vec<_>>().concat();
            Ok((run, sandbox))
        };
        let (first, sandbox) = attempt()?;
        // A program that worked all the time is really too slow. One that mostly waited may have
        // waited for a busy disk, so its time-out counts only if it happens again.
        if !matches!(first.ending, Ending::TimedOut(_)) || first.cpu_time > time_limit / 2 {
            return Ok((first, sandbox));
        }
        let (mut second, sandbox) = attempt()?;
        if second.ending == first.ending {
            second.duration += first.duration;
        }
        Ok((second, sandbox))
    }

    fn command_in_sandbox(&self) -> Vec<OsString> {
        // The sandbox's links serve every path but these three kinds.
        let resolve = |(index, word): (usize, &OsString)| {
            let path = Path::new(word);
            let is_program_path = index == 0 && path.components().count() > 1;
            if is_program_path || path.starts_with("..") || path.is_absolute() {
                self.submission.locate(path).into()
            } else {
                word.clone()
            }
        };
        self.command.iter().enumerate().map(resolve).collect()
    }

    /// The command as it can be pasted into a shell.
    pub(super) fn spelled(&self) -> String {
        let words: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        shlex::try_join(words.iter().map(AsRef::as_ref)).expect("an argument cannot hold a NUL")
    }
}

/// The limit of time, output or memory that a run was stopped for, if it was.
pub(super) fn exceeded_limit(run: &Run) -> Option<String> {
    let is_stopped = !matches!(run.ending, Ending::Status(_) | Ending::Signal(_));
    is_stopped.then(|| run.ending.to_string())
}

/// How a run died of a signal, if it did.
pub(super) fn fatal_signal(run: &Run) -> Option<String> {
    // A wrapper script passes on its program's fatal signal as a status.
    let passed_on = |signal| run.ending == Ending::Status(128 + signal);
    let signal = match run.ending {
        Ending::Signal(signal) => signal,
        _ => [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV]
            .into_iter()
            .find(|&signal| passed_on(signal))?,
    };
    Some(Ending::Signal(signal).to_string())
}

/// The line that tells of a panic or an uncaught exception, if there was one.
pub(super) fn uncaught_error(run: &Run) -> Option<String> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    // What comes before the sign is left out: Rust puts a number there that differs in each run.
    let from_sign = CRASH_LINES.iter().find_map(|sign| stderr[stderr.find(sign)?..].lines().next());
    let line =
        from_sign.or(stderr.lines().next_back().filter(|_| stderr.contains(PYTHON_CRASH)))?;
    Some(excerpt(line.as_bytes()))
}

/// Blocks that quote each stream on which the run printed anything, and give its exit status.
pub(super) fn transcript(run: &Run) -> String {
    let mut text = String::new();
    for (name, bytes) in [("stdout", &run.stdout), ("stderr", &run.stderr)] {
        if !bytes.is_empty() {
            text += &block(name, &excerpt(bytes));
        }
    }
    if let Ending::Status(status @ 1..) = run.ending {
        text += &format!("\nexit status: {status}");
    }
    text
}
