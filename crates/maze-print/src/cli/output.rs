//! The output file, which appears whole or not at all.

use super::failure::Failure;
use std::path::PathBuf;

pub struct Output(PathBuf);

impl Output {
    /// Checks, before any work is done, that `path` can be written and is none of the `inputs`.
    pub fn prepare(path: PathBuf, inputs: &[PathBuf]) -> Result<Self, Failure> {
        if let Ok(target) = path.canonicalize() {
            if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
                return Err(Failure::option(format!("-o {path:?} would replace an input")));
            }
        }
        replace_file::check(&path).map_err(|error| Failure::file(&path, error))?;
        Ok(Self(path))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        replace_file::write(&self.0, bytes).map_err(|error| Failure::file(&self.0, error))
    }
}
