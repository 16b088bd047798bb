//! A private copy of one student's work, in which the program is built and run. Whatever it does
//! there, the real files and the other students' stay as they are.
//!
//! No other user can read the copy, and it is removed afterwards. A word of the user's command that
//! is a path out of the student's folder, such as `../run.sh`, means the real file.

mod archive;
mod build;
mod copy;
mod environment;
mod java;
mod other_code;
mod project;
mod rust;

pub use archive::{archive_stem, Unpacker, FINDER_FOLDER};
pub use build::CompileError;
pub use copy::composed;
pub use environment::Environment;
pub use project::{Language, Project, POM};

use crate::fingerprint::Fingerprint;
use crate::quote::printable;
use anyhow::{anyhow, ensure, Context, Result};
use std::ffi::{OsStr, OsString};
use std::fs;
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
        let mut top = base.join("copy").join(match purpose {
            // Cargo refuses a path with a colon in it, and Java one that is not UTF-8.
            Purpose::FindAndBuild => "submission".as_ref(),
            // The user's commands may go by the folder's name.
            _ => archive_stem(&origin).or(origin.file_name()).unwrap_or_default(),
        });
        let mut unpacker = Unpacker::new(purpose != Purpose::Run, 1);
        if origin.is_dir() {
            let copied = folder_to_copy(&origin, purpose);
            copy::copy(&copied, &top, purpose != Purpose::Run)?;
            top.extend(&composed(origin.strip_prefix(copied)?));
        } else {
            unpacker.unpack(&origin, &top).context("cannot unpack the archive")?;
        }
        let is_wrapped = !origin.is_dir() && purpose != Purpose::FindAndBuild;
        let folder = if is_wrapped { project::unwrapped(&top) } else { top.clone() };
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
            let copied = folder_to_copy(&real_path(origin)?, purpose);
            return copy::fingerprint(&copied, purpose != Purpose::Run, fingerprint);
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

    /// Until a project is found, unpacks the archives in the copy, each into a folder of its own
    /// name.
    pub fn unpack_inner_archives(&mut self) -> Result<()> {
        for _ in 0..MAX_INNER_ARCHIVES {
            if !project::all_in(&self.top).is_empty() {
                break;
            }
            for path in project::files(&self.top).iter().filter(|path| archive::can_open(path)) {
                self.unpack_in_place(path)?;
            }
        }
        Ok(())
    }

    /// If the student handed in one archive and no other code, unpacks it. Commands then run in it.
    pub fn enter_only_archive(&mut self) -> Result<()> {
        if let Some(path) = project::only_archive(&self.folder) {
            self.unpack_in_place(&path)?;
            self.folder = project::unwrapped(&path);
        }
        Ok(())
    }

    fn unpack_in_place(&mut self, path: &Path) -> Result<()> {
        let context = format!("cannot unpack {:?}", self.within(path));
        self.inner_archives.push(path.into());
        self.unpacker.unpack(path, path).context(context)
    }

    /// Finds the project for `tool` in the copy, and makes sure that cargo can read it.
    pub fn find_project(&self, tool: &str) -> Result<Project> {
        let project = project::find_project(&self.folder, tool)?;
        if project.language == Language::Rust {
            rust::leave_broken_workspace(&project.folder)?;
        }
        Ok(project)
    }

    /// Builds `project`, whose folder is from now on the one in which commands run.
    pub fn build_project(&mut self, project: &Project, tool: &str) -> Result<Program> {
        self.folder.clone_from(&project.folder);
        // An old program must not pass for the one about to be built.
        let output = self.folder.join("target");
        if output.is_dir() {
            fs::remove_dir_all(output).context("cannot remove the copy of target")?;
        }
        let built = match project.language {
            Language::Rust => rust::build(self, tool),
            Language::Java => java::build(self),
        };
        built.map_err(|error| match self.source_with_doubtful_name() {
            Some(name) => anyhow!(
                "the encoding of the file name {name:?} is unknown, so ask for names in UTF-8. The \
                 source itself may be right.\n{error:#}"
            ),
            None => error,
        })
    }

    /// A source file of the project whose name the compiler may not recognise.
    fn source_with_doubtful_name(&self) -> Option<PathBuf> {
        project::files(&self.folder).into_iter().find_map(|path| {
            let name = path.strip_prefix(&self.folder).ok()?;
            let is_source = project::has_ending(name, "java") || project::has_ending(name, "rs");
            let is_guessed =
                |name: &str| !name.is_ascii() && self.unpacker.doubtful_names.contains(&path);
            (is_source && name.to_str().is_none_or(is_guessed)).then(|| name.into())
        })
    }

    /// The student's other programs and archives, in case one of them was meant to be graded.
    /// `used` are the files of the graded program, or the words that start it.
    pub fn other_code(&self, used: &[OsString]) -> Vec<String> {
        let used: Vec<PathBuf> = used.iter().map(|word| self.locate(word.as_ref())).collect();
        let others = other_code::others(&self.top, &used);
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
            let is_zip = archive.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
            let unpack = if is_zip { "unzip -qn" } else { "tar -xkf" };
            steps.push(format!("{unpack} {}", word(archive, reached)?));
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

/// A member of a cargo workspace may need the rest of it to build, so then all of that is copied.
fn folder_to_copy(origin: &Path, purpose: Purpose) -> PathBuf {
    let root = (purpose == Purpose::FindAndBuild).then(|| rust::workspace_root(origin));
    root.flatten().unwrap_or(origin.into())
}

fn real_path(origin: &Path) -> Result<PathBuf> {
    origin.canonicalize().with_context(|| format!("cannot read {origin:?}"))
}
