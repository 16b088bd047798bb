//! The `grader` command: it hands each task to its module, and prints what comes back.

mod arguments;

use crate::class::{self, Class, Results, Roster, Worksheet};
use crate::grading::{is_fault_of_the_machine, Procedure};
use crate::judge::{self, rules_with_ids, RuleKind, Selection, Verdict};
use crate::marks::{Decision, Marks, Rubric};
use crate::quote::{printable, printable_lines};
use crate::source::{self, Standard};
use crate::submission::Environment;
use crate::tool::Tool;
use anyhow::{anyhow, bail, ensure, Context, Result};
use arguments::{Grading, OneProgram, RulesFormat, Task, WholeClass};
use clap::{CommandFactory, Parser};
use laberinto::Maze;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The most that is read of any file, which is also the most that a program may write.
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
        Task::Rules { tool, format: RulesFormat::Text } => list_rules(tool),
        Task::Rules { tool, format: RulesFormat::Rubric } => {
            print(&Rubric::template(tool)).map(|()| Status::Passed)
        }
        Task::Completions { shell } => print_completions(shell),
    };
    let status = status.unwrap_or_else(|error| complain(&error));
    ExitCode::from(status as u8)
}

fn complain(error: &anyhow::Error) -> Status {
    // If stderr is closed too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "grader: {}", printable_lines(error));
    if limited_run::was_interrupted() {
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

/// Checks the options before any long work.
fn prepare(
    tool: Tool,
    grading: &Grading,
    build: Option<OsString>,
    rubric_file: Option<&Path>,
) -> Result<(Procedure, Rubric)> {
    let Grading { timeout, only, skip, require, env, command, .. } = grading;
    let selection = Selection::new(&tool.rules(), only, skip)?;
    let required = rules_with_ids(&tool.rules(), require)?;
    if let Some(rule) = required.iter().find(|rule| selection.skips(rule)) {
        bail!("{} is given to both --require and --skip", rule.id);
    }
    let file = rubric_file.map(read).transpose()?;
    let rubric = Rubric::new(tool, &selection, file, &required)
        .with_context(|| format!("the rubric {}", rubric_file.unwrap_or("".as_ref()).display()))?;
    let (command, environment) = (command.clone(), Environment::new(env)?);
    Ok((Procedure { tool, selection, time_limit: *timeout, build, command, environment }, rubric))
}

fn grade_one(tool: Tool, OneProgram { grading, format }: &OneProgram) -> Result<Status> {
    let (procedure, rubric) = prepare(tool, grading, None, grading.rubric.as_deref())?;
    match procedure.grade(Path::new(".")) {
        Ok(findings) => {
            let marks = Marks::new(tool, findings, &rubric);
            print(&format.report(tool, &marks, &Decision::default()))?;
            Ok(Status::failed_if(marks.counted.has_failure()))
        }
        Err(error) => {
            // A course tool needs a report even now, to show the student what went wrong.
            let is_students_fault =
                !limited_run::was_interrupted() && !is_fault_of_the_machine(&error);
            if format.is_for_course_tool() && is_students_fault {
                print(&format.not_graded(tool, &format!("{error:#}"), &Decision::default()))?;
            }
            Err(error)
        }
    }
}

fn grade_class(arguments: &WholeClass) -> Result<Status> {
    let WholeClass { tool, download, build, jobs, out, format, worksheet, fresh, grading } =
        arguments;
    let last_rubric = Some(out.join(class::RUBRIC)).filter(|path| path.exists());
    let rubric_file = grading.rubric.as_deref().or(last_rubric.as_deref());
    let (procedure, rubric) = prepare(*tool, grading, build.clone(), rubric_file)?;
    let roster = Roster::read(download, out)?;
    let read_worksheet = |path: &PathBuf| {
        Worksheet::read(&read(path)?, &roster.entries)
            .with_context(|| format!("the worksheet {}", path.display()))
    };
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let class = Class {
        procedure: &procedure,
        rubric: &rubric,
        format: *format,
        jobs: jobs.unwrap_or(cores),
        is_fresh: *fresh,
        worksheet: worksheet.as_ref().map(read_worksheet).transpose()?,
        options: grading.options_for_scores(),
    };
    let (mut done, all) = (0, roster.entries.len());
    let Results { has_passed, mut summary } = class.grade(&roster, out, |line| {
        done += 1;
        // The files matter more than the progress, so an error here does not stop the class.
        let _ = print(&format!("[{done}/{all}] {line}\n"));
    })?;
    if grading.rubric.is_none() {
        summary.extend(last_rubric.map(|it| format!("The last rubric was used: {}", it.display())));
    }
    let lines: Vec<String> = summary.iter().map(|line| printable(line)).collect();
    print(&format!("\n{}\n", lines.join("\n")))?;
    Ok(Status::failed_if(!has_passed))
}

fn judge_picture(maze_path: &Path, picture_path: &Path) -> Result<Status> {
    let maze = Maze::from_bytes(&read(maze_path)?)
        .map_err(|invalid| anyhow!("{} is no valid maze: {invalid}", maze_path.display()))?;
    let report = judge::laberinto::grade_picture(&maze, &read(picture_path)?);
    print(&report.to_string())?;
    Ok(match Status::failed_if(report.has_failure()) {
        Status::Passed if report.with_verdict(Verdict::NotJudged).count() > 0 => Status::NotJudged,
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
            print(&(note.line_from(folder) + "\n"))?;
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
        let kind = match rule.kind {
            RuleKind::Source => "source",
            RuleKind::Required => "required",
            RuleKind::Open => "remark",
        };
        print(&format!(
            "{:<18}{kind:<10}{}\n{:28}basis: {}\n",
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
