//! A case's files, and the ways to run a tool on them.

use super::{difference, terminal};
use crate::files::{self, Files};
use crate::workspace::{Binaries, Tool};
use anyhow::{Context, Result};
use limited_run::{Run, Sandbox};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(super) struct Case {
    pub tool: Tool,
    pub files: Files,
    binary: PathBuf,
}

impl Case {
    pub fn load(tool: Tool, folder: &Path, binaries: &Binaries) -> Result<Self> {
        Ok(Self { tool, files: files::read_all(folder)?, binary: binaries.path(tool) })
    }

    pub fn file(&self, name: &str) -> Result<&[u8]> {
        self.files.get(name).map(Vec::as_slice).with_context(|| format!("the case has no {name}"))
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        std::str::from_utf8(self.file(name)?).with_context(|| format!("{name} is not UTF-8"))
    }

    /// Runs the tool with the words of `arguments`, in a copy of the case's folder. Also gives
    /// the files that it made or changed there.
    pub fn run(&self, arguments: &str, stdin: &[u8]) -> Result<(Run, Files)> {
        let sandbox = self.sandbox()?;
        let run =
            limited_run::run(&self.command(arguments), stdin, &sandbox, limited_run::TIME_LIMIT)?;
        let mut written = files::read_all(&sandbox.folder())?;
        written.retain(|name, bytes| self.files.get(name) != Some(bytes));
        Ok((run, written))
    }

    /// Plays the case's `keys` on a terminal, and checks that a pipe ends in the same screen.
    pub fn play(&self, arguments: &str) -> Result<Files> {
        let keys = self.text("keys")?.trim_end_matches(['\r', '\n']);
        let keys = keys.replace("<CR>", "\r").replace("<BS>", "\x7f");
        let seen = terminal::play(&self.command(arguments), keys.as_bytes(), &self.sandbox()?)?;
        let (piped, _) = self.run(arguments, keys.as_bytes())?;
        difference::compare_file("the screen through a pipe", &seen["screen.txt"], &piped.stdout)?;
        difference::compare_file("stderr through a pipe", &seen["stderr"], &piped.stderr)?;
        difference::compare_file(
            "the status through a pipe",
            b"0",
            piped.ending.to_string().as_bytes(),
        )?;
        Ok(seen)
    }

    fn command(&self, arguments: &str) -> Vec<OsString> {
        let words = arguments.split_whitespace().map(OsString::from);
        std::iter::once(self.binary.clone().into()).chain(words).collect()
    }

    fn sandbox(&self) -> Result<Sandbox> {
        let sandbox = Sandbox::new()?;
        self.files.iter().try_for_each(|(name, bytes)| sandbox.write(name, bytes))?;
        Ok(sandbox)
    }
}
