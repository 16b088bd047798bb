//! Takes one submission from its files to its verdicts: it is copied, built, run and judged.
//!
//! Points play no part here, so the findings hold whatever the rubric is.

use crate::fingerprint::Fingerprint;
use crate::judge::{bomberman, laberinto, Candidate, Report, RuleKind, Selection, Verdict};
use crate::source;
use crate::submission::{self, Environment, Language, Project, Purpose, Submission};
use crate::tool::Tool;
use anyhow::Result;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The programs with which the grader builds and runs a project by itself.
const TOOLCHAIN: [&str; 3] = ["cargo", "javac", "java"];

/// All that decides the verdicts on a submission, apart from its own files.
pub struct Procedure {
    pub tool: Tool,
    pub selection: Selection,
    pub time_limit: Duration,
    /// The user's shell command to run first, in the copy.
    pub build: Option<OsString>,
    /// The words that start the program. With none, the grader finds the project and builds it.
    pub command: Vec<OsString>,
    pub environment: Environment,
}

/// A fingerprint of each thing that decides the verdicts, by the words that name it to a teacher.
pub type Inputs = BTreeMap<String, String>;

/// What was found out about one program.
pub struct Findings {
    /// It has the source rules only if the project is in Rust.
    pub report: Report,
    /// How the grader built the program, as a shell command.
    pub build_command: Option<String>,
    /// The student's other programs and archives, one of which may be the one that was meant.
    pub other_code: Vec<String>,
}

impl Findings {
    /// Whether the program failed the simplest case of `tool`, and most rules with it. The cause may
    /// then be this machine's, such as a library that is not installed.
    pub fn fails_simplest_case(&self, tool: Tool) -> bool {
        let on_runs =
            || self.report.judgements().iter().filter(|it| it.rule.kind != RuleKind::Source);
        let passed = on_runs().filter(|judgement| judgement.verdict == Verdict::Ok).count();
        let fails_first_rule = on_runs().any(|judgement| {
            let failed = (judgement.verdict == Verdict::Failed).then_some(judgement.rule);
            failed.or(judgement.blocked_by).is_some_and(|rule| tool.first_rules().contains(&rule))
        });
        fails_first_rule && 2 * passed < on_runs().count()
    }
}

impl Procedure {
    /// Grades the folder or archive at `origin`. It is an error if the program cannot be run at all.
    pub fn grade(&self, origin: &Path) -> Result<Findings> {
        let tool = self.tool.name();
        let mut submission = Submission::new(origin, self.purpose(), &self.environment)?;
        let (on_source, command, build_command, other_code);
        if self.command.is_empty() {
            submission.unpack_inner_archives()?;
            let project = submission.find_project(tool)?;
            on_source = self.check_source(Some(&project));
            let program = submission.build_project(&project, tool)?;
            other_code = submission.other_code(&program.sources);
            build_command = Some(submission.in_project(&program.build_command)?);
            command = program.command;
        } else {
            submission.enter_only_archive()?;
            let project = submission.find_project(tool).ok();
            on_source = self.check_source(project.as_ref());
            other_code = submission.other_code(&self.command);
            self.build.as_ref().map_or(Ok(()), |build| submission.build(build))?;
            submission.check_script(&self.command)?;
            (command, build_command) = (self.command.clone(), None);
        }
        let candidate = Candidate::new(&command, submission, self.time_limit)?;
        let on_runs = match self.tool {
            Tool::Laberinto => laberinto::grade(&candidate, &self.selection)?,
            Tool::Bomberman => bomberman::grade(&candidate, self.time_limit, &self.selection)?,
        };
        let report = [on_runs.judgements(), on_source.judgements()].concat().into_iter().collect();
        Ok(Findings { report, build_command, other_code })
    }

    /// The source is checked before the build, which may change the files.
    fn check_source(&self, project: Option<&Project>) -> Report {
        let is_wanted = self.selection.rules().iter().any(|rule| rule.kind == RuleKind::Source);
        match project {
            Some(it) if is_wanted && it.language == Language::Rust => source::report(&it.folder),
            _ => Report::default(),
        }
    }

    fn purpose(&self) -> Purpose {
        match self.build {
            _ if self.command.is_empty() => Purpose::FindAndBuild,
            Some(_) => Purpose::Build,
            None => Purpose::Run,
        }
    }

    /// While these stay the same, grading `origin` again would give the same findings.
    pub fn inputs(&self, origin: &Path) -> Result<Inputs> {
        let mut files = Fingerprint::default();
        Submission::fingerprint(origin, self.purpose(), &mut files)?;
        // These are large and the same for all students, so their times stand for their bytes.
        let size_and_time = |path: &PathBuf| {
            let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
            Some((metadata.len(), metadata.modified().ok()))
        };
        let outside_files = Vec::from_iter(self.outside_files(origin).iter().map(size_and_time));
        // A folder's name can matter to the user's commands.
        let name = origin.file_name().filter(|_| !self.command.is_empty());
        Ok(Inputs::from([
            input("the student's files", (files.finish(), name)),
            input("--only or --skip", &self.selection),
            input("--timeout", self.time_limit),
            input("the commands or their programs", (&self.build, &self.command, outside_files)),
            input("the environment", &self.environment),
            input("the grader", size_and_time(&env::current_exe()?)),
        ]))
    }

    /// The files outside the submission that a word of the commands may mean: a script of the
    /// teacher's, or a program on the `PATH`.
    fn outside_files(&self, origin: &Path) -> Vec<PathBuf> {
        let build = self.build.as_deref().unwrap_or_default().to_string_lossy();
        let build = shlex::split(&build).unwrap_or_default();
        // A log that the build writes to is no part of what is graded.
        let is_output = |index: usize| index > 0 && build[index - 1].ends_with('>');
        let inputs = (0..build.len()).filter(|&index| !is_output(index)).map(|index| &build[index]);
        let build = inputs.map(|word| Path::new(word.trim_end_matches(';')));
        let toolchain = TOOLCHAIN.iter().filter(|_| self.command.is_empty()).map(Path::new);
        let search_path = env::var_os("PATH").unwrap_or_default();
        let file = |word: &Path| {
            if word.is_absolute() || word.starts_with("..") {
                return Some(submission::outside(origin, word));
            }
            env::split_paths(&search_path).map(|it| it.join(word)).find(|path| path.is_file())
        };
        self.command.iter().map(Path::new).chain(build).chain(toolchain).filter_map(file).collect()
    }
}

fn input(name: &str, value: impl Hash) -> (String, String) {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(value);
    (name.into(), fingerprint.finish())
}

/// Whether `error` comes from a lack of disk space, memory or processes. It would then spoil every
/// student's result alike.
pub fn is_fault_of_the_machine(error: &anyhow::Error) -> bool {
    use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    let mut kinds = error.chain().filter_map(|cause| cause.downcast_ref().map(io::Error::kind));
    kinds.any(|kind| matches!(kind, StorageFull | QuotaExceeded | OutOfMemory | WouldBlock))
}
