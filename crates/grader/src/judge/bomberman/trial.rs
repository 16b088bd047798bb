//! One run of the program on one input.

use super::rules::NO_PANIC;
use crate::judge::candidate::{
    exceeded_limit, fatal_signal, transcript, uncaught_error, Candidate, PRINT_STATUS,
};
use crate::judge::finding::Finding;
use crate::quote::{block, excerpt, printf};
use anyhow::Result;
use limited_run::{Ending, Run, Sandbox};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::WalkDir;

pub const INPUT: &str = "graded.txt";
pub const FOLDER: &str = "graded-out";
/// Where the assignment wants the answer, from the working folder.
pub const OUTPUT: &str = "graded-out/graded.txt";
/// It is longer than a result, so its end shows if the program does not truncate the file.
pub const OLD_TEXT: &[u8] = b"An earlier run left this text in the output file and the next result should take its place so that none of it is left over\n";

/// A path that the program is given as an argument.
#[derive(Clone, Copy)]
pub struct GivenPath {
    /// The path from the working folder.
    pub name: &'static str,
    pub is_absolute: bool,
}

impl GivenPath {
    fn argument(self, working_folder: &Path) -> OsString {
        if self.is_absolute {
            working_folder.join(self.name).into()
        } else {
            self.name.into()
        }
    }

    fn spelled(self) -> String {
        format!("{}{}", if self.is_absolute { "\"$PWD\"/" } else { "" }, self.name)
    }
}

/// The files and the arguments of a run.
#[derive(Clone)]
pub struct Invocation {
    /// The input file, if there is one, with line feeds between its rows.
    pub board: Option<Vec<u8>>,
    pub has_crlf: bool,
    pub has_final_newline: bool,
    pub input: GivenPath,
    pub folder: GivenPath,
    pub folder_exists: bool,
    /// What the output file holds before the run, if it is there.
    pub old_output: Option<&'static [u8]>,
    pub coordinates: [String; 2],
    /// How many of the four arguments are given.
    pub argument_count: usize,
}

impl Invocation {
    /// The plainest invocation. It still needs a board and coordinates.
    pub fn plain() -> Self {
        Self {
            board: None,
            has_crlf: false,
            has_final_newline: true,
            input: GivenPath { name: INPUT, is_absolute: false },
            folder: GivenPath { name: "graded-out/", is_absolute: false },
            folder_exists: true,
            old_output: None,
            coordinates: Default::default(),
            argument_count: 4,
        }
    }

    /// The bytes of the input file.
    pub fn file(&self) -> Option<Vec<u8>> {
        let mut rows: Vec<&[u8]> = self.board.as_ref()?.split(|&byte| byte == b'\n').collect();
        rows.extend(self.has_final_newline.then_some(&b""[..]));
        Some(rows.join(if self.has_crlf { &b"\r\n"[..] } else { b"\n" }))
    }

    /// Puts the files in `sandbox`, and gives the program's arguments.
    fn prepare(&self, sandbox: &Sandbox) -> Result<Vec<OsString>> {
        let folder = sandbox.folder();
        if let Some(bytes) = self.file() {
            sandbox.write(self.input.name, &bytes)?;
        }
        if self.folder_exists {
            fs::create_dir(folder.join(FOLDER))?;
        }
        if let Some(text) = self.old_output {
            sandbox.write(OUTPUT, text)?;
        }
        let [x, y] = self.coordinates.clone().map(OsString::from);
        let arguments = [self.input.argument(&folder), self.folder.argument(&folder), x, y];
        Ok(arguments[..self.argument_count].into())
    }

    /// A shell command that does the same run, and shows its status and what it left at `place`.
    fn repeat(&self, command: &str, place: &Place) -> String {
        let mut steps = vec![format!("rm -rf {FOLDER}")];
        let input_folder = self.input.name.rsplit_once('/').map(|(folder, _)| folder);
        let folders = [input_folder, self.folder_exists.then_some(FOLDER)];
        steps.extend(folders.iter().flatten().map(|folder| format!("mkdir -p {folder}")));
        steps.push(match self.file() {
            Some(bytes) => format!("{} > {}", printf(&bytes), self.input.name),
            None => format!("rm -f {}", self.input.name),
        });
        steps.extend(self.old_output.map(|text| format!("{} > {OUTPUT}", printf(text))));
        let [x, y] = self.coordinates.clone();
        let words = [command.into(), self.input.spelled(), self.folder.spelled(), x, y];
        steps.push(words[..=self.argument_count].join(" "));
        steps.push(PRINT_STATUS.into());
        let mut paths = vec![Cow::from(OUTPUT)];
        if let Place::File(path) = place {
            paths.push(path.to_string_lossy());
        }
        paths.dedup();
        for path in paths.iter().flat_map(|path| shlex::try_quote(path)) {
            steps.push(format!("test -f {path} && cat {path} || echo there is no file {path}"));
        }
        steps.join("; ")
    }
}

/// Where a program puts its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A path from the working folder.
    File(PathBuf),
    Stdout,
}

impl Place {
    pub fn proper() -> Self {
        Self::File(OUTPUT.into())
    }
}

/// The files that a run wrote, by their paths from the working folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// A `bomberman`. The mutation tests put a simulator in the place of a process.
pub trait Program {
    /// The command that starts it, as it can be pasted into a shell.
    fn command(&self) -> String;

    fn attempt(&self, invocation: &Invocation, time_limit: Duration) -> Result<(Run, Files)>;
}

impl Program for Candidate {
    fn command(&self) -> String {
        self.spelled()
    }

    fn attempt(&self, invocation: &Invocation, time_limit: Duration) -> Result<(Run, Files)> {
        let input = invocation.file();
        let (run, sandbox) = self.run(|sandbox| invocation.prepare(sandbox), b"", time_limit)?;
        let folder = sandbox.folder();
        if run.ending == Ending::Flooded {
            return Ok((run, Files::new()));
        }

        let entries = WalkDir::new(&folder).into_iter().flatten();
        let mut paths: Vec<PathBuf> = entries
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| Some(entry.path().strip_prefix(&folder).ok()?.into()))
            .collect();
        // The program's own folder is slow to search, so that is done only for a missing answer.
        if !paths.iter().any(|path| path.starts_with(FOLDER)) {
            paths.extend(sandbox.written_through_links());
        }
        let read = |path: PathBuf| fs::read(folder.join(&path)).ok().map(|bytes| (path, bytes));
        let mut files: Files = paths.into_iter().filter_map(read).collect();
        files.retain(|path, bytes| {
            path != Path::new(invocation.input.name) || Some(&*bytes) != input.as_ref()
        });
        Ok((run, files))
    }
}

pub struct Trial {
    pub invocation: Invocation,
    pub run: Run,
    pub files: Files,
    /// Where the answer is looked for first.
    pub place: Place,
    pub command: String,
}

impl Trial {
    /// What the program wrote at its place, or else at the proper one.
    pub fn answer(&self) -> Option<&[u8]> {
        self.read(&self.place).or_else(|| self.read(&Place::proper()))
    }

    fn read(&self, place: &Place) -> Option<&[u8]> {
        match place {
            Place::File(path) => self.files.get(path).map(Vec::as_slice),
            Place::Stdout => Some(&self.run.stdout),
        }
    }

    /// How the program panicked or crashed, if it did.
    pub fn panic(&self) -> Option<String> {
        uncaught_error(&self.run).or_else(|| fatal_signal(&self.run))
    }

    /// Whether the program ended by itself, without a crash.
    pub fn ended_well(&self) -> bool {
        exceeded_limit(&self.run).is_none() && self.panic().is_none()
    }

    /// Whether the answer has the cells of `expected`, whatever its white space.
    pub fn shows(&self, expected: &[u8]) -> bool {
        self.answer().is_some_and(|answer| same_cells(answer, expected))
    }

    /// The place, of all that the program wrote to, that has the cells of `expected`.
    pub fn find(&self, expected: &[u8]) -> Option<Place> {
        let files = self.files.keys().cloned().map(Place::File);
        let mut places = [Place::proper()].into_iter().chain(files).chain([Place::Stdout]);
        places.find(|place| self.read(place).is_some_and(|bytes| same_cells(bytes, expected)))
    }

    /// What the run shows, given that its answer should be the board `expected`.
    pub fn finding(&self, expected: &[u8]) -> Finding {
        match (self.shows(expected), self.panic()) {
            // The answer can be judged even after a panic, which has a rule of its own.
            (true, _) if exceeded_limit(&self.run).is_none() => Finding::Passed,
            (_, Some(_)) => Finding::SameFault(NO_PANIC, self.mismatch(expected)),
            (_, None) => Finding::Failed(self.mismatch(expected)),
        }
    }

    /// `fault`, and then all that a student needs to see it happen.
    pub fn evidence(&self, fault: &str, expected: Option<&[u8]>) -> String {
        let Invocation { board, coordinates: [x, y], argument_count, .. } = &self.invocation;
        let mut text = fault.to_owned();
        // Rust gives the place of a panic on one line, and its cause on the next.
        if self.panic().is_some_and(|panic| panic == fault && panic.ends_with(':')) {
            let stderr = String::from_utf8_lossy(&self.run.stderr);
            let cause = stderr.lines().skip_while(|line| !line.ends_with(fault)).nth(1);
            text.extend(cause.map(|cause| format!(" {}", excerpt(cause.as_bytes()))));
        }
        if *argument_count == 4 {
            let board = board.as_ref().map_or("(no such file)".into(), |board| excerpt(board));
            text += &block(&format!("board, lit at {x} {y}"), &board);
        }
        if !self.invocation.folder_exists {
            text += "\nthe output folder did not exist";
        }
        if let Some(expected) = expected {
            text += &block("expected", &excerpt(expected));
        }
        if let (Some(answer), Place::File(_)) = (self.answer(), &self.place) {
            text += &block("written", &excerpt(answer));
        }
        text + &transcript(&self.run)
            + &block("repeat with", &self.invocation.repeat(&self.command, &self.place))
    }

    /// The evidence that the answer is not `expected`.
    pub fn mismatch(&self, expected: &[u8]) -> String {
        let fault =
            self.panic().or_else(|| exceeded_limit(&self.run)).unwrap_or_else(|| {
                match self.answer() {
                    Some(_) => "the result is not the expected one".into(),
                    None => format!("there is no file {OUTPUT}"),
                }
            });
        self.evidence(&fault, Some(expected))
    }
}

/// A fallen enemy that is written as `F0` passes for an empty cell here, and fails `lives` alone.
fn same_cells(answer: &[u8], expected: &[u8]) -> bool {
    let rows = |text: &str| -> Vec<Vec<String>> {
        let rows = text.lines().filter(|row| !row.trim().is_empty());
        rows.map(|row| row.split_whitespace().map(String::from).collect()).collect()
    };
    let text = String::from_utf8_lossy;
    answer == expected || rows(&text(answer).replace("F0", "_")) == rows(&text(expected))
}
