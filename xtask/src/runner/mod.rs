//! Runs a program within limits, and leaves no process or file behind. `verify` and `grade` share it.

mod cleanup;
mod sandbox;

pub use cleanup::was_interrupted;
pub use sandbox::Sandbox;

use anyhow::{ensure, Context, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fmt, thread};

/// How long one run may take, unless the user says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Status(i32),
    Signal(i32),
    TimedOut(Duration),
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

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Runs `command`, a program and its arguments, in `sandbox`. The streams are files there, so no
/// pipe can fill up and one measure covers all that the program writes.
pub fn run(
    command: &[OsString],
    stdin: &[u8],
    sandbox: &Sandbox,
    time_limit: Duration,
) -> Result<Run> {
    cleanup::prepare()?;
    let (program, arguments) = command.split_first().context("the command is empty")?;
    let [stdin_path, stdout_path, stderr_path] =
        ["stdin", "stdout", "stderr"].map(|name| sandbox.aside(name));
    fs::write(&stdin_path, stdin)?;
    let mut child = Command::new(program)
        .args(arguments)
        .current_dir(sandbox.folder())
        .env("TMPDIR", sandbox.aside(""))
        .stdin(File::open(&stdin_path)?)
        .stdout(File::create(&stdout_path)?)
        .stderr(File::create(&stderr_path)?)
        .process_group(0)
        .spawn()
        .with_context(|| format!("cannot start {program:?}"))?;
    let ending = watch(&mut child, sandbox, time_limit);
    cleanup::kill_all(&mut child);
    let ending = ending?;
    let read = |path| {
        if ending == Ending::Flooded {
            Vec::new()
        } else {
            fs::read(path).unwrap_or_default()
        }
    };
    Ok(Run { ending, stdout: read(&stdout_path), stderr: read(&stderr_path) })
}

/// Waits until the program ends or passes a limit.
fn watch(child: &mut Child, sandbox: &Sandbox, time_limit: Duration) -> Result<Ending> {
    let start = Instant::now();
    loop {
        ensure!(!was_interrupted(), "interrupted");
        let status = child.try_wait()?;
        if sandbox.is_flooded() {
            return Ok(Ending::Flooded);
        }
        if let Some(status) = status {
            let ending = status.code().map(Ending::Status).or(status.signal().map(Ending::Signal));
            return ending.context("the program ended with neither a status nor a signal");
        }
        if start.elapsed() > time_limit {
            return Ok(Ending::TimedOut(time_limit));
        }
        thread::sleep(Duration::from_millis(1));
    }
}
