//! Replacing a file never widens who may read it.

use crate::scratch::{assert_error, Scratch, BOARD, RESULT};
use crate::unix::{shell, NOBODY};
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
#[test]
#[cfg(target_os = "linux")]
fn an_access_control_list_is_neither_dropped_nor_inherited() -> Outcome {
    for setup in [
        "chmod 600 maze.txt; setfacl -m u:65534:r maze.txt",
        "chmod 644 maze.txt; setfacl -m u:65534:- maze.txt",
        "chmod 640 maze.txt; setfacl -d -m u:65534:r .",
        "chmod 640 maze.txt; setfacl -m g:65533:r maze.txt; setfacl -d -m u:65534:r .",
    ] {
        let scratch = Scratch::new(BOARD)?;
        stdout(&scratch, setup)?;
        let list = |name| stdout(&scratch, &format!("getfacl -cn {name}"));
        let before = list("maze.txt")?;
        stdout(&scratch, r#""$0" maze.txt . 0 0"#)?;
        assert_eq!([list("maze.txt")?, list("maze.txt.~1~")?], [before.as_str(); 2], "{setup}");
    }
    Ok(())
}

/// A user who is not in the file's group cannot make another file like it. So the file itself is
/// written, and the input is kept in a private copy.
#[test]
#[ignore = "only root can set this up"]
fn as_root_another_group_gains_nothing() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    stdout(&scratch, r#"cp "$0" copy; chmod 640 maze.txt; chown -R 65534:65533 ."#)?;
    let mut command = scratch.command(scratch.path("copy"));
    let output = command.uid(NOBODY).gid(NOBODY).args(["maze.txt", ".", "0", "0"]).output()?;
    assert!(output.status.success());
    let rights = |name| fs::metadata(scratch.path(name)).map(|m| (m.mode() & 0o777, m.gid()));
    assert_eq!([rights("maze.txt")?, rights("maze.txt.~1~")?], [(0o640, 65533), (0o600, NOBODY)]);
    assert_eq!([scratch.read("maze.txt")?, scratch.read("maze.txt.~1~")?], [RESULT, BOARD]);
    Ok(())
}

/// A file that is written in place holds just the new text, whether it was shorter or longer.
#[test]
#[ignore = "only root can set this up"]
fn as_root_a_file_written_in_place_grows_and_shrinks() -> Outcome {
    for old in ["x".to_owned(), "x".repeat(100)] {
        let scratch = Scratch::new(BOARD)?;
        let setup = format!(r#"cp "$0" copy; mkdir out; echo {old} >out/maze.txt"#);
        stdout(&scratch, &format!("{setup}; chown -R 65534:65533 ."))?;
        let mut command = scratch.command(scratch.path("copy"));
        command.uid(NOBODY).gid(NOBODY).args(["maze.txt", "out", "0", "0"]);
        assert!(command.status()?.success());
        assert_eq!(scratch.read("out/maze.txt")?, RESULT);
        assert_eq!(fs::metadata(scratch.path("out/maze.txt"))?.gid(), 65533);
    }
    Ok(())
}

/// There is room for the result but not for a copy of the input, so the input stays, and alone.
#[test]
#[ignore = "only root can set this up"]
fn as_root_half_a_copy_is_not_kept() -> Outcome {
    let board = BOARD.to_owned() + &"\n".repeat(5000);
    let scratch = Scratch::new(&board)?;
    stdout(&scratch, r#"cp "$0" copy; chown -R 65534:65533 ."#)?;
    let script = "trap '' XFSZ; ulimit -f 1; exec ./copy maze.txt . 0 0";
    let output = scratch.command("sh").uid(NOBODY).gid(NOBODY).args(["-c", script]).output()?;
    assert_error(&output, "cannot keep a copy");
    assert_eq!(scratch.read("maze.txt")?, board);
    assert_eq!(fs::read_dir(scratch.path("."))?.count(), 2);
    Ok(())
}

/// A process that is killed as it writes leaves its temporary file in a directory that is closed to others.
#[test]
fn the_temporary_file_is_private_under_any_umask() -> Outcome {
    for umask in ["000", "177"] {
        let scratch = Scratch::new(&filled(100, "B1"))?;
        let limits = format!("umask {umask}; ulimit -c 0; ulimit -f 1");
        shell(&scratch, &format!(r#"{limits}; exec "$0" maze.txt . 0 0"#))?;
        let script = "test -s .bomberman-*/result; stat -c %A .bomberman-*";
        assert_eq!(stdout(&scratch, script)?, "drwx------\n");
    }
    Ok(())
}
