//! The command line. The doc comments here are its help.

use crate::marks::Format;
use crate::tool::Tool;
use clap::{Args, Parser, ValueEnum};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

const EXIT_STATUS: &str = "\
Exit status: 0 if nothing failed, 1 if something did, 2 if the grader could not do its work,
and 3 for a picture that is not judged.";

/// Judges other people's solutions of the laberinto and bomberman assignments.
#[derive(Parser)]
#[command(name = "grader", version, args_override_self = true, after_help = EXIT_STATUS)]
pub enum Task {
    /// Build and grade the laberinto in this folder
    Laberinto(OneProgram),
    /// Build and grade the bomberman in this folder
    Bomberman(OneProgram),
    /// Build and grade each student in DOWNLOAD, and write the reports and a table of marks
    Class(WholeClass),
    /// Judge one SVG picture of a maze
    Picture {
        /// The .mze file
        maze: PathBuf,
        /// The SVG that should show it and its cheapest route
        picture: PathBuf,
    },
    /// Check a Rust crate against the source rules of the bomberman assignment
    Source {
        /// A folder with the Cargo.toml of a package or a workspace
        #[arg(value_name = "CRATE", required = true)]
        crates: Vec<PathBuf>,
        /// Use the stricter rules of the reference program, which are not for students
        #[arg(long)]
        strict: bool,
    },
    /// List the rules, with the place in the assignment that each rests on
    Rules {
        tool: Tool,
        /// How to write them
        #[arg(long, default_value = "text")]
        format: RulesFormat,
    },
    /// Print the script that completes this command in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct OneProgram {
    #[command(flatten)]
    pub grading: Grading,
    /// How to write the report
    #[arg(long, default_value = "text")]
    pub format: Format,
}

#[derive(Args)]
pub struct WholeClass {
    pub tool: Tool,
    /// The course site's .zip, or a folder with a subfolder or an archive for each student
    pub download: PathBuf,
    /// Your own shell command to run first, in a copy of each student's folder
    #[arg(long, value_name = "COMMAND", requires = "command")]
    pub build: Option<OsString>,
    /// How many students to grade at once [default: the number of cores]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// The folder for the reports, class.xlsx and class.csv
    #[arg(long)]
    pub out: PathBuf,
    /// Write each report in this form too, beside the text
    #[arg(long, default_value = "text")]
    pub format: Format,
    /// Moodle's grading worksheet, to fill in and write as OUT/worksheet.csv
    #[arg(long, value_name = "FILE")]
    pub worksheet: Option<PathBuf>,
    /// Also run the submissions that have not changed since the last grading
    #[arg(long)]
    pub fresh: bool,
    #[command(flatten)]
    pub grading: Grading,
}

#[derive(Args)]
pub struct Grading {
    /// A file with the points of each rule [default: the last one given for OUT, or else those
    /// that `grader rules TOOL --format rubric` prints]
    #[arg(long, value_name = "FILE")]
    pub rubric: Option<PathBuf>,
    /// The seconds that one run may take
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// Report only these rules, given as ids with commas between
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Leave out these rules
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    pub skip: Vec<String>,
    /// Make a remark on these rules a failure
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    pub require: Vec<String>,
    /// Pass these environment variables too. A program gets only those that toolchains need
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub env: Vec<String>,
    /// The words that start the program, before each case's arguments [default: find the Rust or
    /// Java project, and build it]
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

impl Grading {
    /// The options that can change the score of a program, as the user would type them.
    pub fn options_for_scores(&self) -> String {
        let mut text = String::new();
        for (option, ids) in
            [("only", &self.only), ("skip", &self.skip), ("require", &self.require)]
        {
            if !ids.is_empty() {
                text += &format!("--{option} {} ", ids.join(","));
            }
        }
        format!("{text}--timeout {}", self.timeout.as_secs_f64())
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum RulesFormat {
    /// A list to read
    Text,
    /// A file of points, to edit and give to --rubric
    Rubric,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("it must be a positive number of seconds")
}
