//! The CPU time and the peak memory of a whole process.

use anyhow::{ensure, Context, Result};
use nix::sys::resource::{getrusage, UsageWho::RUSAGE_CHILDREN};
use nix::sys::time::TimeValLike;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The task that `bench` runs to measure memory. It is not for people.
pub const PEAK_MEMORY_TASK: &str = "peak-memory";

/// A command to measure. Its stdout goes to `/dev/null`.
pub(super) struct Job {
    words: Vec<OsString>,
    folder: PathBuf,
    stdin: Option<PathBuf>,
}

impl Job {
    /// `program` with the words of `arguments`, run in `folder`.
    pub fn new(program: impl AsRef<Path>, arguments: &str, folder: &Path) -> Self {
        let mut words = vec![locate(program.as_ref()).into()];
        words.extend(arguments.split_whitespace().map(OsString::from));
        Self { words, folder: folder.into(), stdin: None }
    }

    pub fn reading(self, name: &str) -> Self {
        Self { stdin: Some(self.folder.join(name)), ..self }
    }

    /// Runs the job once, and gives its user and system time together.
    pub fn milliseconds(&self) -> Result<f64> {
        let spent = || {
            getrusage(RUSAGE_CHILDREN)
                .map(|usage| (usage.user_time() + usage.system_time()).num_microseconds())
        };
        let before = spent()?;
        let status =
            self.command(&self.words)?.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        ensure!(status.success(), "{:?} failed", self.words);
        Ok((spent()? - before) as f64 / 1e3)
    }

    /// A child's peak counts the memory of its parent at the time, so a fresh, small process starts it.
    pub fn peak_bytes(&self) -> Result<f64> {
        let helper = [std::env::current_exe()?.into(), PEAK_MEMORY_TASK.into()];
        let output = self.command(&[&helper, &self.words[..]].concat())?.output()?;
        Ok(String::from_utf8(output.stdout)?.trim().parse()?)
    }

    pub fn stdout(&self) -> Result<Vec<u8>> {
        let output = self.command(&self.words)?.output()?;
        ensure!(output.status.success(), "{:?} failed", self.words);
        Ok(output.stdout)
    }

    /// The environment is empty, since cargo's library path would slow every start alike.
    fn command(&self, words: &[OsString]) -> Result<Command> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder).env_clear().env("LC_ALL", "C");
        command.stdin(
            self.stdin.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from),
        );
        Ok(command)
    }
}

/// The full path of `program`, so that the search for it is not part of its time.
fn locate(program: &Path) -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&folders)
        .map(|folder| folder.join(program))
        .find(|path| path.is_file());
    found.unwrap_or_else(|| program.into())
}

/// Runs `command`, and prints its peak resident memory in bytes.
pub fn report_peak_memory(command: Vec<OsString>) -> Result<bool> {
    let (program, arguments) = command.split_first().context("no command")?;
    ensure!(Command::new(program).args(arguments).stdout(Stdio::null()).status()?.success());
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    println!("{}", getrusage(RUSAGE_CHILDREN)?.max_rss() * unit);
    Ok(true)
}

/// The median times of a baseline and a job that take turns, so that both meet the same noise.
pub(super) fn in_turns(
    rounds: usize,
    baseline: &Job,
    mut job: impl FnMut(usize) -> Result<f64>,
) -> Result<(f64, f64)> {
    let pairs = (0..rounds).map(|round| Ok((baseline.milliseconds()?, job(round)?)));
    let (baseline, job) = pairs.collect::<Result<(Vec<_>, Vec<_>)>>()?;
    Ok((median(baseline), median(job)))
}

pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
