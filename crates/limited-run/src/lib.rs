//! Runs a program within limits, and leaves no process or file behind.
//!
//! The first run changes the whole process: it catches the signals that would end it, and on Linux
//! it adopts the orphans of its children. While a run lasts, start no other child by other means.
//!
//! ```
//! use limited_run::{Ending, Sandbox};
//!
//! let run = limited_run::run(&["cat".into()], b"hello", &Sandbox::new()?, limited_run::TIME_LIMIT)?;
//! assert_eq!((run.ending, &run.stdout[..]), (Ending::Status(0), &b"hello"[..]));
//! # Ok::<(), anyhow::Error>(())
//! ```

#![deny(unsafe_code, missing_docs)]

#[cfg(not(unix))]
compile_error!("running programs needs a Unix: Linux, macOS, or WSL on Windows");

mod group;
#[cfg(target_os = "linux")]
mod linux;
mod meter;
mod program_folder;
mod sandbox;
mod signals;

pub use program_folder::ProgramFolder;
pub use sandbox::{private_folder, write_file, Sandbox};
pub use signals::{catch_signals, was_interrupted};

use anyhow::{ensure, Context, Result};
use group::Group;
use meter::Meter;
use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::time::Duration;

/// How long one run may take, unless the user says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// How much memory the processes of one run may use together.
const MAX_MEMORY_GIB: u64 = 2;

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
    /// It used too much memory.
    OutOfMemory,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => write!(f, "{status}"),
            Self::Signal(signal) => write!(f, "crashed with signal {signal}"),
            Self::TimedOut(limit) => write!(f, "still running after {limit:?}"),
            Self::Flooded => write!(f, "flooded its output, past {}", sandbox::LIMITS),
            Self::OutOfMemory => write!(f, "used more than {MAX_MEMORY_GIB} GiB of memory"),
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
    /// The time from its start to its end, less what it spent waiting for a core.
    pub duration: Duration,
    /// The CPU time that it used, to within a tenth of a second.
    pub cpu_time: Duration,
}

/// Runs `command`, a program and its arguments, in `sandbox`. The streams are files there, so no
/// pipe can fill up and one measure covers all that the program writes.
///
/// # Errors
///
/// If the program cannot start, the disk of the temporary folder is full, or this process is asked
/// to stop.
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
    let mut meter = Meter::start(group.leader);
    let ending = watch(&group, &mut meter, sandbox, time_limit)?;
    let (duration, cpu_time) = (meter.time(), meter.cpu_time);
    drop(group);
    sandbox.check_free_space()?;
    let read = |path| match ending {
        Ending::Flooded => Vec::new(),
        _ => fs::read(path).unwrap_or_default(),
    };
    Ok(Run { ending, stdout: read(&stdout_path), stderr: read(&stderr_path), duration, cpu_time })
}

/// Waits until the program ends or passes a limit.
fn watch(group: &Group, meter: &mut Meter, sandbox: &Sandbox, limit: Duration) -> Result<Ending> {
    loop {
        // Read before waiting, so that a slow look at the files never counts against the program.
        let is_late = meter.time() > limit;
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
            return Ok(Ending::TimedOut(limit));
        }
        meter.update();
        if meter.memory_bytes > MAX_MEMORY_GIB << 30 && !sandbox.is_for_a_build() {
            return Ok(Ending::OutOfMemory);
        }
    }
}
