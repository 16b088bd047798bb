//! A private copy of one student's work, in which the program is built and run. Whatever it does
//! there, the real files and the other students' stay as they are.

mod archive;
mod build;
mod copy;
mod environment;
mod hand_ins;
mod java;
mod project;
mod rust;

pub use archive::{archive_stem, FINDER_FOLDER};
pub use build::CompileError;
pub use environment::Environment;
pub use project::{find_project, Language, Project};

use crate::fingerprint::Fingerprint;
use crate::quote::printable;
use anyhow::{ensure, Context, Result};
use archive::{is_zip, Unpacker};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A download may be an archive of the archive that the student handed in, and so on, this deep.
const MAX_INNER_ARCHIVES: usize = 3;

/// The endings of the files that an interpreter is given to run.
const SCRIPTS: [&str; 7] = ["jar", "java", "js", "pl", "py", "rb", "sh"];

/// What a copy is made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The grader finds the project in it, and builds that.
    FindAndBuild,
    /// The user's own command builds it.
    Build,
    /// It holds a program that is ready to run.
    Run,
}

/// A program that the grader has built.
pub struct Program {
    pub command: Vec<OsString>,
    /// The shell command that builds it again, in the project's folder.
    pub build_command: String,
    /// The files that were compiled, or at least each one that has a `main`.
    pub sources: Vec<OsString>,
}

/// Dropping this removes the copy.
pub struct Submission {
    origin: PathBuf,
    /// The copy of all of `origin`.
    top: PathBuf,
    /// The folder of the copy in which commands run.
    folder: PathBuf,
    variables: Vec<(OsString, OsString)>,
    unpacker: Unpacker,
    /// The folders of the copy that were archives inside the download, the outer ones first.
    inner_archives: Vec<PathBuf>,
    temporary: TempDir,
}

impl Submission {
    /// Copies the folder at `origin`, or unpacks the archive there.
    pub fn new(origin: &Path, purpose: Purpose, environment: &Environment) -> Result<Self> {
        limited_run::catch_signals();
        let origin = real_path(origin)?;
        let temporary = limited_run::private_folder()?;
        let base = temporary.path().canonicalize()?;
        let home = base.join("home");
        fs::create_dir(&home)?;
        let top = base.join("copy").join(match purpose {
            // Cargo refuses a path with a colon in it, and Java one that is not UTF-8.
            Purpose::FindAndBuild => "submission".as_ref(),
            // The user's commands may go by the folder's name.
            _ if origin.is_dir() => origin.file_name().unwrap_or_default(),
            _ => origin.file_stem().unwrap_or_default(),
        });
        let mut unpacker = Unpacker::new(purpose != Purpose::Run);
        let mut folder = top.clone();
        if origin.is_dir() {
            copy::copy(&origin, &top, purpose != Purpose::Run)?;
        } else {
            ensure!(is_zip(&origin), "only a .zip can be opened: unpack this archive yourself");
            let archive = File::open(&origin).context("cannot read the archive")?;
            unpacker.unpack(archive, &top).context("cannot unpack the archive")?;
            if purpose != Purpose::FindAndBuild {
                folder = project::unwrapped(&top);
            }
        }
        let variables = environment.with_home(&home);
        Ok(Self { origin, top, folder, variables, unpacker, inner_archives: Vec::new(), temporary })
    }

    /// Adds to `fingerprint` all that a copy of `origin` would hold.
    pub fn fingerprint(
        origin: &Path,
        purpose: Purpose,
        fingerprint: &mut Fingerprint,
    ) -> Result<()> {
        if origin.is_dir() {
            return copy::fingerprint(&real_path(origin)?, purpose != Purpose::Run, fingerprint);
        }
        fingerprint.add_contents(origin);
        Ok(())
    }

    /// The folder of the copy in which commands run.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The whole environment of a build or a run.
    pub fn variables(&self) -> &[(OsString, OsString)] {
        &self.variables
    }

    /// Where to find what `path` means in the real folder: in the copy, unless it lies outside.
    pub fn locate(&self, path: &Path) -> PathBuf {
        let real = outside(&self.origin, path);
        // The last part stays as it is, since a program may go by the name of the link to it.
        let in_copy = || {
            let whole = real.parent()?.canonicalize().ok()?.join(real.file_name()?);
            Some(self.top.join(whole.strip_prefix(&self.origin).ok()?))
        };
        if path.is_relative() && !path.starts_with("..") {
            self.folder.join(path)
        } else {
            in_copy().unwrap_or(real)
        }
    }

    /// While no project is in sight, unpacks the archives in the copy, each into a folder of its own
    /// name.
    pub fn unpack_inner_archives(&mut self) -> Result<()> {
        for _ in 0..MAX_INNER_ARCHIVES {
            if !project::all_in(&self.top).is_empty() {
                break;
            }
            for path in project::files(&self.top).into_iter().filter(|path| is_zip(path)) {
                let archive = File::open(&path)?;
                fs::remove_file(&path)?;
                let context = format!("cannot unpack {:?}", self.within(&path));
                self.unpacker.unpack(archive, &path).context(context)?;
                self.inner_archives.push(path);
            }
        }
        Ok(())
    }

    /// Builds `project`, whose folder is from now on the one in which commands run.
    pub fn build_project(&mut self, project: &Project, tool: &str) -> Result<Program> {
        self.folder.clone_from(&project.folder);
        // An old program must not pass for the one about to be built.
        let output = self.folder.join("target");
        if output.is_dir() {
            fs::remove_dir_all(output).context("cannot remove the copy of target")?;
        }
        match project.language {
            Language::Rust => rust::build(self, tool),
            Language::Java => java::build(self),
        }
    }

    /// The names of the student's files that could be another hand-in than the one that is graded.
    /// `used` are the files of that one, or the words that start it.
    pub fn other_hand_ins(&self, used: &[OsString]) -> Vec<String> {
        let used: Vec<PathBuf> = used.iter().map(|word| self.locate(word.as_ref())).collect();
        let others = hand_ins::others(&self.top, &used);
        others.iter().map(|path| self.within(path).to_string_lossy().into()).collect()
    }

    /// Runs the user's shell `command`.
    pub fn build(&self, command: &OsStr) -> Result<()> {
        build::run(self, &["sh".into(), "-c".into(), command.into()]).map(drop)
    }

    /// An interpreter starts even if the file that it should run is missing. Its complaint would
    /// then be taken for the answer of the student's program.
    pub fn check_script(&self, command: &[OsString]) -> Result<()> {
        let after_jar = command.iter().skip_while(|word| *word != "-jar").nth(1);
        let is_script = |word: &&OsString| {
            SCRIPTS.iter().any(|ending| Path::new(word).extension() == Some(ending.as_ref()))
                && !word.as_encoded_bytes().starts_with(b"-")
        };
        if let Some(file) = after_jar.or(command.get(1).filter(is_script)) {
            let exists = self.locate(file.as_ref()).exists();
            ensure!(exists, "cannot start {:?}: there is no {file:?}", command[0]);
        }
        Ok(())
    }

    /// The shell `command`, after the steps from the top of the student's files to the project.
    pub fn in_project(&self, command: &str) -> Result<String> {
        let word = |path: &Path, from: &Path| -> Result<String> {
            Ok(shlex::try_quote(&path.strip_prefix(from)?.to_string_lossy())?.into_owned())
        };
        let (mut steps, mut reached) = (Vec::new(), &self.top);
        for archive in self.inner_archives.iter().filter(|it| self.folder.starts_with(it)) {
            steps.push(format!("unzip -qn {}", word(archive, reached)?));
            reached = archive;
        }
        if self.folder != *reached {
            steps.push(format!("cd {}", word(&self.folder, reached)?));
        }
        steps.push(command.into());
        Ok(printable(&steps.join(" && ")))
    }

    /// A `path` into the copy, as the student knows it.
    fn within<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.top).unwrap_or(path)
    }
}

/// What `path` means from the real submission at `origin`. An archive stands for a folder.
pub fn outside(origin: &Path, path: &Path) -> PathBuf {
    match (origin.parent(), path.strip_prefix("..")) {
        (Some(above), Ok(rest)) if origin.is_file() => above.join(rest),
        _ => origin.join(path),
    }
}

fn real_path(origin: &Path) -> Result<PathBuf> {
    origin.canonicalize().with_context(|| format!("cannot read {origin:?}"))
}
