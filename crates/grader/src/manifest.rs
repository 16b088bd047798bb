//! What a `Cargo.toml` says. Cargo itself reads it, so the targets, the members of a workspace and
//! the inherited values are just those that a build would have.

use anyhow::{ensure, Context, Result};
use limited_run::{Ending, Sandbox, TIME_LIMIT};
use serde::Deserialize;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub const CARGO_MANIFEST: &str = "Cargo.toml";

#[derive(Deserialize)]
pub struct Manifest {
    #[serde(rename = "manifest_path")]
    pub path: PathBuf,
    pub targets: Vec<Target>,
    /// Its dependencies of every kind, for every platform.
    pub dependencies: Vec<Dependency>,
    pub rust_version: Option<String>,
}

#[derive(Deserialize)]
pub struct Target {
    /// Such as `bin`, `lib` or `test`.
    kind: Vec<String>,
    /// The file at the root of its modules.
    pub src_path: PathBuf,
}

/// What a file is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TargetKind {
    /// A library, a binary or a build script.
    Program,
    IntegrationTest,
    /// An example or a benchmark.
    Extra,
}

#[derive(Deserialize)]
pub struct Dependency {
    pub name: String,
    /// Its folder, if it is given by a path and so is the author's own.
    pub path: Option<PathBuf>,
    /// `dev`, `build`, or none for a plain dependency.
    kind: Option<String>,
}

/// The part of the output of `cargo metadata` that is used here.
#[derive(Deserialize)]
pub struct Workspace {
    pub workspace_root: PathBuf,
    pub packages: Vec<Manifest>,
}

impl Workspace {
    /// The workspace that the manifest in `folder` belongs to. A package on its own makes one.
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(CARGO_MANIFEST);
        let context = || format!("cannot read {}", path.display());
        let words = "cargo metadata --format-version=1 --no-deps --offline --manifest-path";
        let mut command: Vec<OsString> = words.split(' ').map(OsString::from).collect();
        command.push(path.canonicalize().with_context(context)?.into());
        // Cargo runs in an empty folder, so no configuration of the student's applies to it.
        let run = limited_run::run(&command, b"", &Sandbox::new()?, TIME_LIMIT)?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        ensure!(run.ending == Ending::Status(0), "{}: {}", context(), stderr.trim());
        serde_json::from_slice(&run.stdout).with_context(context)
    }
}

impl Manifest {
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn has_binary(&self) -> bool {
        self.targets.iter().any(|target| target.kind == ["bin"])
    }

    /// The line that sets `key` or opens its table, or else the first.
    pub fn line_of(&self, key: &str) -> usize {
        let sets_key = |line: &str| {
            let left_side = line.split(['=', '#']).next().unwrap_or_default();
            left_side.split(['.', '[', ']', '"', ' ', '\t']).any(|part| part == key)
        };
        let text = fs::read_to_string(&self.path).unwrap_or_default();
        text.lines().position(sets_key).map_or(1, |index| index + 1)
    }
}

impl Target {
    pub fn target_kind(&self) -> TargetKind {
        match self.kind.first().map(String::as_str) {
            Some("test") => TargetKind::IntegrationTest,
            Some("example" | "bench") => TargetKind::Extra,
            _ => TargetKind::Program,
        }
    }
}

impl Dependency {
    pub fn is_for_tests(&self) -> bool {
        self.kind.as_deref() == Some("dev")
    }
}
