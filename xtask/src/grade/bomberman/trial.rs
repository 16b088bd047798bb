//! One run of the program on one board, beside the right answer.

use crate::grade::candidate::{excerpt, misbehaviour, printf, Candidate};
use crate::grade::report::Finding;
use crate::runner::{Ending, Run, Sandbox};
use anyhow::Result;
use bomberman::{Board, Dialect, Position};
use std::fs;

/// How any error line starts. The rest is the program's own wording.
const ERROR: &[u8] = b"ERROR:";

/// The files and the arguments of a run.
#[derive(Clone)]
pub(super) struct Setup {
    /// The input file's text, if there is such a file.
    pub text: Option<String>,
    pub coordinates: String,
    pub input: &'static str,
    pub directory: &'static str,
    pub directory_exists: bool,
}

impl Setup {
    /// The original's own invocation, on a board with `/` between its rows.
    pub fn new(board: &str, coordinates: &str) -> Self {
        Self {
            text: Some(format!("{}\n", board.replace('/', "\n"))),
            coordinates: coordinates.into(),
            input: "graded.txt",
            directory: "graded-out/",
            directory_exists: true,
        }
    }

    /// The final board, unless the right answer is an error.
    pub fn solve(&self) -> Option<Vec<u8>> {
        let (x, y) = self.coordinates.split_once(' ')?;
        let mut board = Board::read(self.text.as_ref()?.as_bytes(), Dialect::Original).ok()?;
        board.detonate(Position::new(x.parse().ok()?, y.parse().ok()?)).ok()?;
        let mut text = Vec::new();
        board.write(&mut text).ok()?;
        Some(text)
    }

    fn output(&self) -> String {
        let name = self.input.rsplit('/').next().unwrap_or(self.input);
        format!("{}/{name}", self.directory.trim_end_matches('/'))
    }

    /// A shell command that does the same run, and shows its result.
    fn repeat(&self, candidate: &Candidate) -> String {
        let Self { input, directory, coordinates, .. } = self;
        let folders = [
            input.rsplit_once('/').map(|(folder, _)| folder),
            self.directory_exists.then_some(directory),
        ];
        let mut steps: Vec<String> =
            folders.iter().flatten().map(|folder| format!("mkdir -p {folder}")).collect();
        steps.push(match &self.text {
            Some(text) => format!("{} > {input}", printf(text.as_bytes())),
            None => format!("rm -f {input}"),
        });
        steps.push(format!("{} {input} {directory} {coordinates}", candidate.spelled()));
        steps.push(format!("cat {}", self.output()));
        steps.join("; ")
    }
}

pub(super) struct Trial {
    pub run: Run,
    /// The output file, if the program wrote one.
    pub output: Option<Vec<u8>>,
    /// The final board, or [`ERROR`].
    pub expected: Vec<u8>,
    setup: Setup,
    repeat: String,
}

impl Trial {
    pub fn run(candidate: &Candidate, setup: &Setup) -> Result<Self> {
        let sandbox = Sandbox::new()?;
        if let Some(text) = &setup.text {
            sandbox.write(setup.input, text.as_bytes())?;
        }
        if setup.directory_exists {
            fs::create_dir(sandbox.folder().join(setup.directory))?;
        }
        let words = [setup.input, setup.directory].into_iter().chain(setup.coordinates.split(' '));
        let run = candidate.run(&words.map(String::from).collect::<Vec<_>>(), b"", &sandbox)?;
        let path = sandbox.folder().join(setup.output());
        let output = (run.ending != Ending::Flooded && path.is_file())
            .then(|| fs::read(path).ok())
            .flatten();
        let expected = setup.solve().unwrap_or_else(|| ERROR.into());
        Ok(Self { run, output, expected, setup: setup.clone(), repeat: setup.repeat(candidate) })
    }

    /// Compares cells, whatever the white space, and takes any error line for any other.
    pub fn finding(&self) -> Finding {
        if let Some(finding) = misbehaviour(&self.run, |how| self.details(how)) {
            return finding;
        }
        match &self.output {
            Some(output)
                if self.expected == ERROR && output.trim_ascii_start().starts_with(ERROR) =>
            {
                Finding::Holds
            }
            Some(output) if cells(output) == cells(&self.expected) => Finding::Holds,
            Some(output) => Finding::Differs(self.details(&excerpt(output))),
            None => {
                let printed = excerpt(&[&self.run.stdout[..], &self.run.stderr].concat());
                Finding::Differs(
                    self.details(&format!("no file {}; printed {printed}", self.setup.output())),
                )
            }
        }
    }

    fn details(&self, actual: &str) -> String {
        let board = self.setup.text.as_deref().unwrap_or("(no such file)");
        let expected = if self.expected == ERROR {
            "ERROR: and any cause".into()
        } else {
            excerpt(&self.expected)
        };
        let block = |name: &str, text: &str| {
            format!("{name}:\n  {}\n", text.lines().collect::<Vec<_>>().join("\n  "))
        };
        let board = block(&format!("board, lit at {}", self.setup.coordinates), board);
        [
            board,
            block("expected", &expected),
            block("actual", actual),
            block("repeat with", &self.repeat),
        ]
        .concat()
    }
}

fn cells(text: &[u8]) -> Vec<Vec<String>> {
    let text = String::from_utf8_lossy(text);
    text.trim().lines().map(|row| row.split_whitespace().map(String::from).collect()).collect()
}
