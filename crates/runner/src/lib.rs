//! Runs a program within limits, and leaves no process or file behind.
//!
//! The first run changes the whole process: it catches the signals that would end it, and on Linux
//! it adopts the orphans of its children. While a run lasts, start no other child by other means.
//!
//! ```
//! use runner::{Ending, Sandbox};
//!
//! let run = runner::run(&["cat".into()], b"hello", &Sandbox::new()?, runner::TIME_LIMIT)?;
//! assert_eq!((run.ending, &run.stdout[..]), (Ending::Status(0), &b"hello"[..]));
//! # Ok::<(), anyhow::Error>(())
//! ```

#![deny(unsafe_code, missing_docs)]

#[cfg(not(unix))]
compile_error!("running programs needs a Unix: Linux, macOS, or WSL on Windows");

mod group;
mod home;
#[cfg(target_os = "linux")]
mod linux;
mod sandbox;
mod signals;

pub use home::Home;
pub use sandbox::{write_file, Sandbox};
pub use signals::{catch_signals, was_interrupted};

use anyhow::{ensure, Context, Result};
use group::Group;
use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::{Duration, Instant};

/// How long one run may take, unless the user says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The program exited with this status.
    Status(i32),
    /// It died of this signal.
    Signal(i32),
    /// It was killed after this long.
    TimedOut(Duration),
    /// It wrote too many bytes or files.
    Flooded,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => write!(f, "{status}"),
            Self::Signal(signal) => write!(f, "crashed with signal {signal}"),
            Self::TimedOut(limit) => write!(f, "still running after {limit:?}"),
            Self::Flooded => write!(f, "flooded its output, past {}", sandbox::LIMITS),
        }
    }
}

/// What a program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, which is left empty after a flood.
    pub stdout: Vec<u8>,
    /// Its standard error, which is left empty after a flood.
    pub stderr: Vec<u8>,
    /// The time from its start to its end.
    pub duration: Duration,
}

/// Runs `command`, a program and its arguments, in `sandbox`. The streams are files there, so no
/// pipe can fill up and one measure covers all that the program writes.
///
/// # Errors
///
/// If the program cannot start, or this process is asked to stop.
pub fn run(
    command: &[OsString],
    stdin: &[u8],
    sandbox: &Sandbox,
    time_limit: Duration,
) -> Result<Run> {
    catch_signals();
    let (program, arguments) = command.split_first().context("the command is empty")?;
    let [stdin_path, stdout_path, stderr_path] =
        ["stdin", "stdout", "stderr"].map(|name| sandbox.aside(name));
    fs::write(&stdin_path, stdin)?;
    let mut child = Command::new(program);
    if let Some(variables) = sandbox.environment() {
        child.env_clear().envs(variables.iter().cloned());
    }
    let group = Group::start(
        child
            .args(arguments)
            .current_dir(sandbox.folder())
            .env("TMPDIR", sandbox.aside(""))
            .stdin(File::open(&stdin_path)?)
            .stdout(File::create(&stdout_path)?)
            .stderr(File::create(&stderr_path)?),
    );
    let group = group.with_context(|| format!("cannot start {program:?}"))?;
    let start = Instant::now();
    let ending = watch(&group, sandbox, time_limit)?;
    let duration = start.elapsed();
    drop(group);
    let read = |path| match ending {
        Ending::Flooded => Vec::new(),
        _ => fs::read(path).unwrap_or_default(),
    };
    Ok(Run { ending, stdout: read(&stdout_path), stderr: read(&stderr_path), duration })
}

/// Waits until the program ends or passes a limit.
fn watch(group: &Group, sandbox: &Sandbox, time_limit: Duration) -> Result<Ending> {
    let start = Instant::now();
    loop {
        // Read before waiting, so that a slow look at the files never counts against the program.
        let is_late = start.elapsed() > time_limit;
        let status = group.wait_for_leader(TICK)?;
        ensure!(!was_interrupted(), "interrupted");
        if sandbox.is_flooded() {
            return Ok(Ending::Flooded);
        }
        if let Some(status) = status {
            let ending = status.code().map(Ending::Status).or(status.signal().map(Ending::Signal));
            return ending.context("the program ended with neither a status nor a signal");
        }
        if is_late {
            return Ok(Ending::TimedOut(time_limit));
        }
    }
}
