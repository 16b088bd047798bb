//! A private copy of one student's folder, in which the program is built and run. Whatever it does
//! there, the real files and the other students' stay as they are.

mod copy;
mod environment;

pub use environment::Environment;

use crate::quote::{block, printable};
use anyhow::{bail, Context, Result};
use runner::{Ending, Sandbox};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(600);
/// How many of a failed build's last lines are kept from each stream.
const BUILD_LINES: usize = 40;

/// Dropping this removes the copy.
pub struct Submission {
    real_folder: PathBuf,
    folder: PathBuf,
    variables: Vec<(OsString, OsString)>,
    _temporary: TempDir,
}

impl Submission {
    /// Copies `folder`, and runs the shell command `build` in the copy.
    pub fn new(folder: &Path, build: Option<&OsStr>, environment: &Environment) -> Result<Self> {
        runner::catch_signals();
        let real_folder =
            folder.canonicalize().with_context(|| format!("cannot read the folder {folder:?}"))?;
        let temporary = tempfile::tempdir().context("cannot make a temporary folder")?;
        let base = temporary.path().canonicalize()?;
        let home = base.join("home");
        fs::create_dir(&home)?;
        // The copy keeps the folder's name, which a build may go by.
        let folder = base.join("copy").join(real_folder.file_name().unwrap_or_default());
        copy::copy(&real_folder, &folder, build.is_some())?;

        let variables = environment.with_home(&home);
        let submission = Self { real_folder, folder, variables, _temporary: temporary };
        build.map_or(Ok(()), |command| submission.build(command))?;
        Ok(submission)
    }

    /// The copy.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The whole environment of a build or a run.
    pub fn variables(&self) -> &[(OsString, OsString)] {
        &self.variables
    }

    /// Where to find what `path` means in the real folder: in the copy, unless it lies outside.
    pub fn locate(&self, path: &Path) -> PathBuf {
        let real = self.real_folder.join(path);
        // The last part stays as it is, since a program may go by the name of the link to it.
        let in_copy = || {
            let whole = real.parent()?.canonicalize().ok()?.join(real.file_name()?);
            Some(self.folder.join(whole.strip_prefix(&self.real_folder).ok()?))
        };
        if path.is_relative() && !path.starts_with("..") {
            self.folder.join(path)
        } else {
            in_copy().unwrap_or(real)
        }
    }

    fn build(&self, command: &OsStr) -> Result<()> {
        let shell = ["sh".into(), "-c".into(), command.into()];
        let sandbox = Sandbox::working_in(&self.folder)?.with_environment(&self.variables);
        let run = runner::run(&shell, b"", &sandbox, BUILD_TIME_LIMIT)?;
        let how = match run.ending {
            Ending::Status(0) => return Ok(()),
            Ending::Status(status) => format!("exit status {status}"),
            other => other.to_string(),
        };
        let last_lines = |(name, bytes): (&str, &[u8])| {
            let text = String::from_utf8_lossy(bytes);
            let lines: Vec<String> = text.lines().map(printable).collect();
            let kept = &lines[lines.len().saturating_sub(BUILD_LINES)..];
            if kept.is_empty() {
                String::new()
            } else {
                block(name, &kept.join("\n"))
            }
        };
        let printed = [("stdout", &run.stdout[..]), ("stderr", &run.stderr)].map(last_lines);
        bail!("the build failed: {how}{}", printed.concat())
    }
}
