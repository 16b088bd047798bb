//! Finds the programs and archives that a student handed in besides the program that is graded.
//! One of them may be the version that was meant.

use super::archive;
use super::project::{files, is_under, read_text};
use std::path::{Path, PathBuf};

/// The ending of a source file, and a text that shows that such a file has a `main`.
const MAIN_SIGNS: [(&str, &str); 5] = [
    ("rs", "fn main("),
    ("java", "void main"),
    ("py", "__main__"),
    ("c", " main("),
    ("cpp", " main("),
];

/// The programs in these folders are tests and examples of the real one.
const TEST_FOLDERS: [&str; 4] = ["test", "tests", "examples", "benches"];

/// Every archive in `top`, and every program there whose file is not among the `used` ones.
pub fn others(top: &Path, used: &[PathBuf]) -> Vec<PathBuf> {
    let (mut others, files): (Vec<_>, Vec<_>) =
        files(top).into_iter().partition(|path| archive::kind(path).is_some());
    // A script needs no `main`, so another file of its name counts too.
    let is_program = |path: &PathBuf| {
        let is_like_script = |script: &PathBuf| script.file_name() == path.file_name();
        let is_test = path.strip_prefix(top).is_ok_and(|path| is_under(path, &TEST_FOLDERS));
        !is_test && (has_main(path) || used.iter().any(is_like_script))
    };
    let programs: Vec<PathBuf> = files.into_iter().filter(is_program).collect();
    // The user's own command need not name its source, but a lone program must be the one.
    if programs.len() > 1 {
        others.extend(programs.into_iter().filter(|path| !used.contains(path)));
    }
    others
}

fn has_main(path: &Path) -> bool {
    let sign = MAIN_SIGNS.iter().find(|(ending, _)| path.extension() == Some(ending.as_ref()));
    sign.is_some_and(|(_, sign)| {
        let is_code = |line: &&str| !line.trim_start().starts_with(['/', '*']);
        read_text(path).lines().filter(is_code).any(|line| line.contains(sign))
    })
}
