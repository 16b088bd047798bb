//! A directory to run the command in.

use crate::Outcome;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The command under test.
pub const BOMBERMAN: &str = env!("CARGO_BIN_EXE_bomberman");

/// A board with a bomb at (0, 0) and none at (1, 1).
pub const BOARD: &str = "B1 F2\n_ _\n";
/// That board after the blast.
pub const RESULT: &str = "_ F1\n_ _\n";

/// A directory with a `maze.txt`, removed when it is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    /// A new directory for this test, with `board` in `maze.txt`.
    pub fn new(board: &str) -> Outcome<Self> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        // Another user can enter the system's temporary directory, which one test needs.
        let name = format!("bomberman-{}-{number}", std::process::id());
        let scratch = Self(std::env::temp_dir().join(name));
        fs::create_dir_all(&scratch.0)?;
        fs::write(scratch.path("maze.txt"), board)?;
        Ok(scratch)
    }

    /// The full path of `name`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// The text of the file `name`.
    pub fn read(&self, name: &str) -> Outcome<String> {
        Ok(fs::read_to_string(self.path(name))?)
    }

    /// `program`, set to run here.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
        command
    }

    /// Runs `bomberman` with the words of `arguments`.
    pub fn run(&self, arguments: &str) -> Outcome<Output> {
        Ok(self.command(BOMBERMAN).args(arguments.split(' ')).output()?)
    }

    /// The stdout of a run that succeeds and leaves stderr empty.
    pub fn stdout(&self, arguments: &str) -> Outcome<String> {
        let output = self.run(arguments)?;
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}");
        Ok(String::from_utf8(output.stdout)?)
    }
}

impl Drop for Scratch {
    /// Removes the directory.
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Checks that a run ended with status 1 and an error line that contains `cause`.
pub fn assert_error(output: &Output, cause: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.starts_with("ERROR: ") && stderr.contains(cause), "{stderr}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}
