//! The output file, which appears whole or not at all.

use super::failure::Failure;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub struct Output {
    /// The path as the user gave it, for messages.
    name: PathBuf,
    /// Where that leads, if it is a link.
    target: PathBuf,
}

impl Output {
    /// Checks, before any work is done, that `name` can be written and is none of the `inputs`.
    pub fn prepare(name: PathBuf, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let target = name.canonicalize().unwrap_or_else(|_| name.clone());
        if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
            return Err(Failure::option(format!("-o {name:?} would replace an input")));
        }
        match target.metadata() {
            Ok(old) if !old.is_file() => {
                return Err(Failure::file(&name, "it is not a regular file"))
            }
            Ok(old) if old.permissions().readonly() => {
                return Err(Failure::file(&name, "it is read-only"));
            }
            _ => {}
        }
        let output = Self { name, target };
        let folder = output.folder();
        if !folder.is_dir() {
            return Err(Failure::file(&output.name, format!("there is no folder {folder:?}")));
        }
        output.new_file().map_err(|error| output.failure(&error))?;
        Ok(output)
    }

    /// Writes a new file beside the target, which takes its place only once it is complete.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let write = || {
            let mut file = self.new_file()?;
            file.as_file_mut().write_all(bytes)?;
            if let Ok(old) = self.target.metadata() {
                fs::set_permissions(file.path(), old.permissions())?;
            }
            file.as_file().sync_all()?;
            file.persist(&self.target).map(drop).map_err(|error| error.error)
        };
        write().map_err(|error| self.failure(&error))
    }

    fn folder(&self) -> &Path {
        self.target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }

    /// A file that removes itself unless it is kept. It has the permissions of any new file, and
    /// not the private ones of a temporary file.
    fn new_file(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new()
            .prefix(".maze-print-")
            .make_in(self.folder(), |path| File::create_new(path))
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::file(
            &self.name,
            format!("cannot write in the folder {:?}: {error}", self.folder()),
        )
    }
}
