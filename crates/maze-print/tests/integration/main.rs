//! The command's files, read back by other programs and by plain code.

mod bitmaps;
mod book_files;
mod books;
mod children;
mod completions;
mod emoji;
mod faults;
mod fonts;
mod graph;
mod grids;
mod lists;
#[cfg(unix)]
mod manual;
mod names;
mod pictures;
mod pixels;
mod plotter;
mod poppler;
mod printing;
mod seeds;
mod shapes;
#[cfg(unix)]
mod unix;
mod words;

use laberinto::Maze;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const MAZE_PRINT: &str = env!("CARGO_BIN_EXE_maze-print");

/// A folder to run the command in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn maze(&self, name: &str) -> Maze {
        Maze::from_bytes(&self.read(name)).unwrap()
    }

    /// The names of its files, in order.
    fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The status and the stderr of a run with the words of `arguments`, and then those of `more`.
    fn run_with(&self, arguments: &str, more: &[&str]) -> (i32, String) {
        let mut command = Command::new(MAZE_PRINT);
        command.current_dir(&self.0).args(arguments.split_whitespace()).args(more);
        let output = command.output().unwrap();
        assert!(output.stdout.is_empty());
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn run(&self, arguments: &str) -> (i32, String) {
        self.run_with(arguments, &[])
    }

    /// Runs the command, which must succeed in silence.
    fn make(&self, arguments: &str) {
        assert_eq!(self.run(arguments), (0, String::new()), "{arguments}");
    }
}
