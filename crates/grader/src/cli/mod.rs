//! The `grader` command: it hands each task to its module, and prints what comes back.

mod arguments;

use crate::class::{self, Class, Results, Student};
use crate::judge::{self, Candidate, Tool, Verdict, Weight};
use crate::quote::printable;
use crate::source::{self, Standard};
use crate::submission::{Environment, Submission};
use anyhow::{anyhow, ensure, Context, Result};
use arguments::{Format, OneProgram, Task, WholeClass};
use clap::{CommandFactory, Parser};
use laberinto::Maze;
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The most that is read of a maze or a picture, which is also the most that a program may write.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// Each is the exit status of that number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Passed = 0,
    Failed = 1,
    Error = 2,
    NotJudged = 3,
    Interrupted = 130,
}

impl Status {
    fn failed_if(has_failed: bool) -> Self {
        if has_failed {
            Self::Failed
        } else {
            Self::Passed
        }
    }
}

/// Runs the `grader` command on the arguments of this process.
pub fn run() -> ExitCode {
    let status = match Task::parse() {
        Task::Laberinto(program) => grade_one(Tool::Laberinto, &program),
        Task::Bomberman(program) => grade_one(Tool::Bomberman, &program),
        Task::Class(class) => grade_class(&class),
        Task::Picture { maze, picture } => judge_picture(&maze, &picture),
        Task::Source { crates, strict } => {
            check_sources(&crates, if strict { Standard::Strict } else { Standard::Assignment })
        }
        Task::Rules { tool } => list_rules(tool),
        Task::Completions { shell } => print_completions(shell),
    };
    let status = status.unwrap_or_else(|error| complain(&error));
    ExitCode::from(status as u8)
}

fn complain(error: &anyhow::Error) -> Status {
    // An error may quote a student's file.
    let lines: Vec<String> = format!("{error:#}").lines().map(printable).collect();
    // If stderr is closed too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "grader: {}", lines.join("\n"));
    if runner::was_interrupted() {
        Status::Interrupted
    } else {
        Status::Error
    }
}

/// A reader that has gone away, as `head` does, changes no verdict.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

fn grade_one(tool: Tool, OneProgram { grading, format }: &OneProgram) -> Result<Status> {
    let selection = grading.selection(tool)?;
    let submission = Submission::new(Path::new("."), None, &Environment::new(&grading.env)?)?;
    let candidate = Candidate::new(&grading.command, submission, grading.timeout)?;
    let report = judge::grade(tool, &candidate, &selection)?;
    print(&match format {
        Format::Text => report.to_string(),
        Format::Json => format!("{:#}\n", report.to_json()),
    })?;
    Ok(Status::failed_if(report.has_failure()))
}

fn grade_class(arguments: &WholeClass) -> Result<Status> {
    let WholeClass { tool, folder, build, jobs, out, grading } = arguments;
    let selection = grading.selection(*tool)?;
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let class = Class {
        tool: *tool,
        selection: &selection,
        time_limit: grading.timeout,
        build: build.as_deref(),
        environment: &Environment::new(&grading.env)?,
        command: &grading.command,
        jobs: jobs.unwrap_or(cores),
    };
    let Results { students, set_aside } = class.grade(folder, out, |student, done, all| {
        let name = printable(&student.name.to_string_lossy());
        // The files matter more than the progress, so an error here does not stop the class.
        let _ = print(&format!("[{done}/{all}] {name}: {}\n", student.summary()));
    })?;

    let passed = students.iter().filter(|student| student.has_passed()).count();
    let ungraded = students.iter().filter(|student| student.outcome.is_err()).count();
    let failed = students.len() - passed - ungraded;
    let mut summary =
        format!("\n{passed} with no failure, {failed} with failures, {ungraded} not graded\n");
    for rule in selection.rules() {
        let has_failed = |student: &&Student| student.verdict(rule.id) == Verdict::Failed;
        let count = students.iter().filter(has_failed).count();
        if count > 0 {
            summary += &format!("{count:>4} failed {}: {}\n", rule.id, rule.title);
        }
    }
    for student in students.iter().filter(|student| student.needs_a_look()) {
        let name = printable(&student.name.to_string_lossy());
        summary += &format!("look at {name}: nothing failed, but some rules were not judged\n");
    }
    for path in set_aside {
        summary += &format!("kept the earlier file as {}\n", printable(&path.to_string_lossy()));
    }
    print(&format!("{summary}The reports are beside {}\n", out.join(class::TABLE).display()))?;
    Ok(Status::failed_if(passed < students.len()))
}

fn judge_picture(maze_path: &Path, picture_path: &Path) -> Result<Status> {
    let maze = Maze::from_bytes(&read(maze_path)?)
        .map_err(|invalid| anyhow!("{} is no valid maze: {invalid}", maze_path.display()))?;
    let report = judge::grade_picture(&maze, &read(picture_path)?)?;
    print(&report.to_string())?;
    Ok(match Status::failed_if(report.has_failure()) {
        Status::Passed if report.has_rule_not_judged() => Status::NotJudged,
        status => status,
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "{} is over 64 MiB", path.display());
    Ok(bytes)
}

/// A crate that cannot be read does not keep the others from being checked.
fn check_sources(crates: &[PathBuf], standard: Standard) -> Result<Status> {
    let mut worst = Status::Passed;
    for folder in crates {
        let notes = match source::check(folder, standard) {
            Ok(notes) => notes,
            Err(error) => {
                worst = complain(&error);
                continue;
            }
        };
        for note in &notes {
            let label = if note.is_breach { "" } else { "remark: " };
            let place = format!("{}:{}", folder.join(&note.path).display(), note.line);
            print(&(printable(&format!("{place}: {label}{}", note.text)) + "\n"))?;
        }
        let breaches = notes.iter().filter(|note| note.is_breach).count();
        let name = printable(&folder.to_string_lossy());
        print(&format!("{name}: breaches: {breaches}, remarks: {}\n", notes.len() - breaches))?;
        worst = worst.max(Status::failed_if(breaches > 0));
    }
    Ok(worst)
}

fn list_rules(tool: Tool) -> Result<Status> {
    for rule in tool.rules() {
        let weight = if rule.weight == Weight::Required { "required" } else { "remark" };
        print(&format!(
            "{:<18}{weight:<10}{}\n{:28}basis: {}\n",
            rule.id, rule.title, "", rule.basis
        ))?;
    }
    Ok(Status::Passed)
}

fn print_completions(shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Task::command(), "grader", &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| Status::Passed)
}
