//! The tasks, from outside.

mod dist;
mod goldens;
mod grade;
mod imports;
mod manuals;
mod tidy;
mod verify;

use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use xtask::workspace::Binaries;

static BINARIES: LazyLock<Binaries> = LazyLock::new(|| Binaries::build().unwrap());

/// The exit status and the stdout of `cargo xtask`, run in `folder`.
fn xtask(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

/// A temporary folder that holds `files`.
fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}
