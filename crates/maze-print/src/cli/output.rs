//! The output files of a run, which appear together or not at all.

use super::failure::Failure;
use super::options::Options;
use std::fs;
use std::path::{Path, PathBuf};

/// Checks, before any work is done, that each output of the `options` can be written, and differs
/// from the others, from their own inputs, and from the other `inputs`.
pub fn check(options: &Options, mut inputs: Vec<PathBuf>) -> Result<(), Failure> {
    let Options { output, cover, answers, files, names, .. } = options;
    let outputs = [("-o", output), ("--cover", cover), ("--answers", answers)].into_iter();
    let outputs =
        Vec::from_iter(outputs.filter_map(|(option, path)| Some((option, path.as_deref()?))));
    inputs.extend(files.iter().chain(names).cloned());
    for (index, &(option, path)) in outputs.iter().enumerate() {
        let target = path.canonicalize().ok();
        if target.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == target) {
            return Err(Failure::option(&[], format!("{option} {path:?} would replace an input")));
        }
        replace_file::check(path).map_err(|error| Failure::file(path, error))?;
        if let Some((other, _)) = outputs[..index].iter().find(|other| is_same_file(other.1, path))
        {
            return Err(Failure::option(&[], format!("{option} and {other} name the same file")));
        }
    }
    Ok(())
}

/// Whether both would write one file, which need not exist yet. Many systems ignore case.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let full_name = |path: &Path| {
        let target = std::path::absolute(replace_file::follow_links(path).ok()?).ok()?;
        let path = target.parent()?.canonicalize().ok()?.join(target.file_name()?);
        Some(path.into_os_string().to_ascii_lowercase())
    };
    full_name(one).is_some_and(|name| Some(name) == full_name(other))
}

/// Writes the `files` in turn. If one fails, the earlier ones are put back as they were.
pub fn write(files: &[(&Path, Vec<u8>)]) -> Result<(), Failure> {
    let [(path, bytes), later @ ..] = files else { return Ok(()) };
    let old = (!later.is_empty() && path.exists()).then(|| fs::read(path)).transpose();
    let old = old.map_err(|error| Failure::file(path, error))?;
    replace_file::write(path, bytes).map_err(|error| Failure::file(path, error))?;
    let Err(failure) = write(later) else { return Ok(()) };
    let undone = match old {
        Some(old) => replace_file::write(path, old),
        None => replace_file::follow_links(path).and_then(fs::remove_file),
    };
    let note = undone.map_or(format!("; {path:?} is already the new one"), |()| "".into());
    Err(Failure { message: failure.message + &note, ..failure })
}
