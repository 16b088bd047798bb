//! Replacing a file never widens who may read it.

use crate::scratch::{Scratch, BOARD, RESULT};
use crate::unix::{is_root, shell, NOBODY};
use crate::{filled, Outcome};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;

/// The stdout of a shell script in which every command must succeed.
fn stdout(scratch: &Scratch, script: &str) -> Outcome<String> {
    let output = shell(scratch, &format!("set -e; {script}"))?;
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The result and the kept input have the file's own ACL, or none, and never the directory's.
/// Without `setfacl`, or on a file system that has no ACLs, there is nothing to test.
#[test]
fn an_access_control_list_is_neither_dropped_nor_inherited() -> Outcome {
    for setup in [
        "chmod 600 maze.txt; setfacl -m u:65534:r maze.txt",
        "chmod 644 maze.txt; setfacl -m u:65534:- maze.txt",
        "chmod 640 maze.txt; setfacl -d -m u:65534:r .",
        "chmod 640 maze.txt; setfacl -m g:65533:r maze.txt; setfacl -d -m u:65534:r .",
    ] {
        let scratch = Scratch::new(BOARD)?;
        if !shell(&scratch, &format!("set -e; {setup}"))?.status.success() {
            return Ok(());
        }
        let list = |name| stdout(&scratch, &format!("getfacl -cn {name}"));
        let before = list("maze.txt")?;
        let said = stdout(&scratch, r#""$0" maze.txt . 0 0 2>&1"#)?;
        assert_eq!(list("maze.txt.~1~")?, before, "{setup}");
        // Some versions of `cp` leave an inherited ACL in place.
        if said.contains("stricter") && !before.contains("mask") {
            assert_eq!(fs::metadata(scratch.path("maze.txt"))?.mode() & 0o777, 0o600);
        } else {
            assert_eq!(list("maze.txt")?, before, "{setup}");
        }
    }
    Ok(())
}

/// A user who is not in the file's group cannot keep that group, and their own does not get its
/// permissions. Only root can set this up.
#[test]
fn another_group_gains_nothing() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    if !is_root(&scratch)? {
        return Ok(());
    }
    stdout(&scratch, r#"cp "$0" copy; chmod 640 maze.txt; chown -R 65534:65533 ."#)?;
    let mut command = scratch.command(scratch.path("copy"));
    let output = command.uid(NOBODY).gid(NOBODY).args(["maze.txt", ".", "0", "0"]).output()?;
    assert!(String::from_utf8(output.stderr)?.contains("stricter permissions"));
    let rights = |name| fs::metadata(scratch.path(name)).map(|m| (m.mode() & 0o777, m.gid()));
    assert_eq!([rights("maze.txt")?, rights("maze.txt.~1~")?], [(0o600, NOBODY), (0o640, 65533)]);
    assert_eq!(scratch.read("maze.txt")?, RESULT);
    Ok(())
}

/// A process that is killed as it writes leaves its draft in a directory that is closed to others.
#[test]
fn the_draft_is_private_under_any_umask() -> Outcome {
    for umask in ["000", "177"] {
        let scratch = Scratch::new(&filled(100, "B1"))?;
        let limits = format!("umask {umask}; ulimit -c 0; ulimit -f 1");
        shell(&scratch, &format!(r#"{limits}; exec "$0" maze.txt . 0 0"#))?;
        let script = "test -s .bomberman-*/draft; stat -c %A .bomberman-*";
        assert_eq!(stdout(&scratch, script)?, "drwx------\n");
    }
    Ok(())
}
