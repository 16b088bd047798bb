//! One run of the program on one input.

use crate::judge::candidate::{fatal_signal, stoppage, transcript, uncaught_error, Candidate};
use crate::quote::{block, excerpt, printf};
use anyhow::Result;
use runner::{Ending, Run, Sandbox};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub const INPUT: &str = "graded.txt";
/// Where the assignment wants the answer, from the working folder.
pub const OUTPUT: &str = "graded-out/graded.txt";
/// It is longer than a result, so its end shows if the program does not truncate the file.
const OLD_TEXT: &[u8] = b"An earlier run left this text in the output file and the next result should take its place so that none of it is left over\n";

/// A path that the program is given as an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The input file without its last line end, if there is such a file.
    pub board: Option<Vec<u8>>,
    pub last_line_end: &'static str,
    pub input: GivenPath,
    pub folder: GivenPath,
    pub folder_exists: bool,
    /// Whether the output file is there already, with [`OLD_TEXT`] in it.
    pub output_exists: bool,
    pub coordinates: [String; 2],
    /// How many of the four arguments are given.
    pub argument_count: usize,
}

impl Setup {
    /// The plainest invocation. It still needs a board and coordinates.
    pub fn plain() -> Self {
        Self {
            board: None,
            last_line_end: "\n",
            input: GivenPath { name: INPUT, is_absolute: false },
            folder: GivenPath { name: "graded-out/", is_absolute: false },
            folder_exists: true,
            output_exists: false,
            coordinates: Default::default(),
            argument_count: 4,
        }
    }

    /// The same, with a final newline if it had none, and with none if it had one.
    pub fn with_other_ending(&self) -> Self {
        Self {
            last_line_end: if self.last_line_end.is_empty() { "\n" } else { "" },
            ..self.clone()
        }
    }

    fn file(&self) -> Option<Vec<u8>> {
        Some([self.board.as_ref()?, self.last_line_end.as_bytes()].concat())
    }

    /// A shell command that does the same run, and shows its result.
    fn repeat(&self, candidate: &Candidate) -> String {
        let mut steps = vec!["rm -rf graded-out".to_owned()];
        let input_folder = self.input.name.rsplit_once('/').map(|(folder, _)| folder);
        let folders = [input_folder, self.folder_exists.then_some("graded-out")];
        steps.extend(folders.iter().flatten().map(|folder| format!("mkdir -p {folder}")));
        steps.push(match self.file() {
            Some(bytes) => format!("{} > {}", printf(&bytes), self.input.name),
            None => format!("rm -f {}", self.input.name),
        });
        steps.extend(self.output_exists.then(|| format!("{} > {OUTPUT}", printf(OLD_TEXT))));
        let [x, y] = self.coordinates.clone();
        let words = [candidate.spelled(), self.input.spelled(), self.folder.spelled(), x, y];
        steps.push(words[..=self.argument_count].join(" "));
        steps.push(format!("cat {OUTPUT}"));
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

pub struct Trial {
    pub setup: Setup,
    pub run: Run,
    /// What the program wrote at `place`, if anything.
    pub answer: Option<Vec<u8>>,
    place: Place,
    repeat: String,
    sandbox: Sandbox,
}

impl Trial {
    pub fn run(candidate: &Candidate, setup: Setup, place: &Place) -> Result<Self> {
        let sandbox = candidate.sandbox()?;
        let folder = sandbox.folder();
        if let Some(bytes) = setup.file() {
            sandbox.write(setup.input.name, &bytes)?;
        }
        if setup.folder_exists {
            fs::create_dir(folder.join(setup.folder.name))?;
        }
        if setup.output_exists {
            sandbox.write(OUTPUT, OLD_TEXT)?;
        }
        let [x, y] = setup.coordinates.clone().map(OsString::from);
        let arguments = [setup.input.argument(&folder), setup.folder.argument(&folder), x, y];
        let arguments = &arguments[..setup.argument_count];
        let run = candidate.run(arguments, b"", &sandbox, candidate.time_limit())?;
        let repeat = setup.repeat(candidate);
        let trial = Self { setup, run, answer: None, place: place.clone(), repeat, sandbox };
        Ok(Self { answer: trial.read(place).or_else(|| trial.read(&Place::proper())), ..trial })
    }

    fn read(&self, place: &Place) -> Option<Vec<u8>> {
        let Place::File(name) = place else { return Some(self.run.stdout.clone()) };
        let path = self.sandbox.folder().join(name);
        let can_read = self.run.ending != Ending::Flooded && path.is_file();
        let bytes = can_read.then(|| fs::read(path).ok()).flatten();
        let is_untouched_input =
            name == Path::new(self.setup.input.name) && bytes == self.setup.file();
        bytes.filter(|_| !is_untouched_input)
    }

    /// How the program panicked or crashed, if it did.
    pub fn panic(&self) -> Option<String> {
        uncaught_error(&self.run).or_else(|| fatal_signal(&self.run))
    }

    /// Whether the program ended by itself, without a crash.
    pub fn ended_well(&self) -> bool {
        stoppage(&self.run).is_none() && self.panic().is_none()
    }

    /// Whether the answer has the cells of `expected`, whatever its white space.
    pub fn shows(&self, expected: &[u8]) -> bool {
        self.answer.as_ref().is_some_and(|answer| same_cells(answer, expected))
    }

    /// The place in the sandbox, of all that the program wrote to, that has the cells of `expected`.
    pub fn find(&self, expected: &[u8]) -> Option<Place> {
        let folder = self.sandbox.folder();
        let entries = WalkDir::new(&folder).sort_by_file_name().into_iter().flatten();
        let files = entries
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| Some(Place::File(entry.path().strip_prefix(&folder).ok()?.into())));
        let mut places = [Place::proper()].into_iter().chain(files).chain([Place::Stdout]);
        places.find(|place| self.has_at(place, expected))
    }

    /// The file of the program's own folder that it filled with the cells of `expected`.
    pub fn find_in_home(&self, expected: &[u8]) -> Option<PathBuf> {
        let mut paths = self.sandbox.written_through_links().into_iter();
        paths.find(|path| self.has_at(&Place::File(path.clone()), expected))
    }

    fn has_at(&self, place: &Place, expected: &[u8]) -> bool {
        self.read(place).is_some_and(|bytes| same_cells(&bytes, expected))
    }

    /// `fault`, and then all that a student needs to see it happen.
    pub fn evidence(&self, fault: &str, expected: Option<&[u8]>) -> String {
        let Setup { board, coordinates: [x, y], argument_count, .. } = &self.setup;
        let mut text = fault.to_owned();
        if *argument_count == 4 {
            let board = board.as_ref().map_or("(no such file)".into(), |board| excerpt(board));
            text += &block(&format!("board, lit at {x} {y}"), &board);
        }
        if !self.setup.folder_exists {
            text += "\nthe output folder did not exist";
        }
        if let Some(expected) = expected {
            text += &block("expected", &excerpt(expected));
        }
        if let (Some(answer), Place::File(_)) = (&self.answer, &self.place) {
            text += &block("written", &excerpt(answer));
        }
        text + &transcript(&self.run) + &block("repeat with", &self.repeat)
    }

    /// The evidence that the answer is not `expected`.
    pub fn mismatch(&self, expected: &[u8]) -> String {
        let fault =
            self.panic().or_else(|| stoppage(&self.run)).unwrap_or_else(|| match self.answer {
                Some(_) => "the result is not the expected one".into(),
                None => format!("there is no file {OUTPUT}"),
            });
        self.evidence(&fault, Some(expected))
    }
}

fn same_cells(one: &[u8], other: &[u8]) -> bool {
    let rows = |bytes| -> Vec<Vec<String>> {
        let text = String::from_utf8_lossy(bytes);
        let rows = text.lines().filter(|row| !row.trim().is_empty());
        rows.map(|row| row.split_whitespace().map(String::from).collect()).collect()
    };
    rows(one) == rows(other)
}
