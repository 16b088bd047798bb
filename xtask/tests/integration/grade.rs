//! `cargo xtask grade` reaches the grader, and our own tools keep all its rules.

use crate::{folder_with, xtask, BINARIES};
use xtask::workspace::Tool;

#[test]
fn our_own_tools_keep_every_rule() {
    for tool in [Tool::Bomberman, Tool::Laberinto] {
        let script = format!("exec '{}' \"$@\"", BINARIES.path(tool).display());
        let folder = folder_with(&[("scripts/wrapper.sh", &script)]);
        let arguments = ["grade", tool.name(), "--timeout", "60", "--", "sh", "scripts/wrapper.sh"];
        let (status, report) = xtask(folder.path(), &arguments);
        let is_clean = report.ends_with(" ok, 0 failed, 0 with a remark, 0 not judged\n");
        assert!(status == 0 && is_clean, "{report}");
    }
}

#[test]
fn a_failure_exits_1_however_the_arguments_are_written() {
    let folder = folder_with(&[]);
    for arguments in [
        &["grade", "bomberman", "--", "true"][..],
        &["grade", "laberinto", "--timeout", "5", "--timeout=60", "--", "true", "--timeout"],
    ] {
        assert_eq!(xtask(folder.path(), arguments).0, 1, "{arguments:?}");
    }
}

#[test]
fn a_command_that_cannot_start_exits_2() {
    let folder = folder_with(&[("not-executable", "")]);
    for arguments in [
        &["bomberman", "--", "./absent"][..],
        &["laberinto", "--", "./not-executable"],
        &["laberinto", "--timeout", "0", "--", "true"],
        &["espejos", "--", "sh"],
        &["bomberman"],
    ] {
        assert_eq!(xtask(folder.path(), &[&["grade"], arguments].concat()), (2, String::new()));
    }
}
