//! Links, owners, permissions and devices, as Unix has them. Each test holds for root and for an
//! ordinary user.

use crate::scratch::{assert_error, Scratch, BOARD, BOMBERMAN, RESULT};
use crate::{filled, Outcome};
use std::fs::{self, Permissions};
use std::os::unix::fs::{symlink, MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Output;

/// A user and a group that own nothing.
pub const NOBODY: u32 = 65534;

/// Runs a shell script in which `"$0"` is `bomberman`.
pub fn shell(scratch: &Scratch, script: &str) -> Outcome<Output> {
    Ok(scratch.command("sh").args(["-c", script, BOMBERMAN]).output()?)
}

/// Whether the tests run as root.
pub fn is_root(scratch: &Scratch) -> Outcome<bool> {
    Ok(fs::metadata(scratch.path("."))?.uid() == 0)
}

/// Through any link, an error spares the input. A result replaces it, but for a hard link's
/// where GNU `cp` makes a rename possible.
#[test]
fn an_error_never_replaces_a_linked_input() -> Outcome {
    for directory in ["linked-dir", "soft", "hard"] {
        let scratch = Scratch::new(BOARD)?;
        fs::create_dir(scratch.path("soft"))?;
        fs::create_dir(scratch.path("hard"))?;
        symlink(".", scratch.path("linked-dir"))?;
        symlink("../maze.txt", scratch.path("soft/maze.txt"))?;
        fs::hard_link(scratch.path("maze.txt"), scratch.path("hard/maze.txt"))?;
        let output_file = format!("{directory}/maze.txt");

        assert_error(&scratch.run(&format!("maze.txt {directory} 1 1"))?, "no bomb");
        assert_error(&scratch.run(&format!("maze.txt/ {directory} 0 0"))?, "cannot be read");
        assert_eq!([scratch.read("maze.txt")?, scratch.read(&output_file)?], [BOARD; 2]);

        assert!(scratch.run(&format!("maze.txt {directory} 0 0"))?.status.success());
        assert_eq!(scratch.read(&output_file)?, RESULT);
        let stays = directory == "hard" && cfg!(target_os = "linux");
        assert_eq!(scratch.read("maze.txt")?, if stays { BOARD } else { RESULT });
        let kept = if directory == "hard" { "hard/maze.txt.~1~" } else { "maze.txt.~1~" };
        assert_eq!(scratch.read(kept)?, BOARD);
    }
    Ok(())
}

/// Links to a file that does not exist yet stay links, and that file is made. A loop is refused.
#[test]
fn a_dangling_link_is_followed() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    fs::create_dir(scratch.path("out"))?;
    symlink("../middle", scratch.path("out/maze.txt"))?;
    symlink("target.txt", scratch.path("middle"))?;
    assert!(scratch.run("maze.txt out 0 0")?.status.success());
    assert_eq!(scratch.read("target.txt")?, RESULT);

    fs::remove_file(scratch.path("target.txt"))?;
    symlink("middle", scratch.path("target.txt"))?;
    assert_error(&scratch.run("maze.txt out 0 0")?, "loop");
    for link in ["out/maze.txt", "middle", "target.txt"] {
        assert!(scratch.path(link).is_symlink(), "{link}");
    }
    Ok(())
}

/// No error line is written where a missing input points, whichever of the two is the link.
#[test]
fn an_error_never_becomes_a_linked_input() -> Outcome {
    for links in ["ln -s out/m m", "ln -s ../m out/m", "ln -s far m; ln -s ../far out/m"] {
        let scratch = Scratch::new(BOARD)?;
        let script = format!(r#"mkdir out; {links}; exec "$0" m out 0 0"#);
        assert_error(&shell(&scratch, &script)?, "cannot be read");
        assert!(!scratch.path("m").exists() && !scratch.path("out/m").exists(), "{links}");
    }
    Ok(())
}

/// A file size limit stands in for a full disk, or kills the process halfway through its write.
#[test]
fn the_file_is_whole_or_untouched() -> Outcome {
    let scratch = Scratch::new(&filled(100, "B1"))?;
    let full = shell(&scratch, r#"trap '' XFSZ; ulimit -f 1; exec "$0" maze.txt out 0 0"#)?;
    assert_error(&full, "cannot write");
    assert_eq!(fs::read_dir(scratch.path("out"))?.count(), 0);

    let killed = shell(&scratch, r#"ulimit -c 0; ulimit -f 1; exec "$0" maze.txt . 0 0"#)?;
    assert!(!killed.status.success());
    assert!(scratch.read("maze.txt")? == filled(100, "B1"));
    Ok(())
}

/// A name of 255 bytes leaves no room for a number, so the input cannot be kept, and stays.
#[test]
fn an_input_that_cannot_be_kept_stays() -> Outcome {
    let (scratch, name) = (Scratch::new(BOARD)?, "m".repeat(255));
    fs::rename(scratch.path("maze.txt"), scratch.path(&name))?;
    assert_error(&scratch.run(&format!("{name} . 0 0"))?, "cannot keep a copy");
    assert_eq!(scratch.read(&name)?, BOARD);
    assert_eq!(fs::read_dir(scratch.path("."))?.count(), 1);
    Ok(())
}

/// A replaced file keeps its permissions, owner and group. Root replaces another user's file, and
/// an ordinary user replaces a file of their last group.
#[test]
fn a_private_file_stays_its_owners() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    let owner = if is_root(&scratch)? { "65534:65533" } else { ":$(id -G | sed 's/.* //')" };
    let script = format!("chmod 600 maze.txt && PATH=$PATH:/usr/sbin chown {owner} maze.txt");
    assert!(shell(&scratch, &script)?.status.success());
    let rights = || fs::metadata(scratch.path("maze.txt")).map(|m| (m.mode(), m.uid(), m.gid()));
    let before = rights()?;
    assert!(scratch.run("maze.txt . 0 0")?.status.success());
    assert_eq!((rights()?, scratch.read("maze.txt")?), (before, RESULT.into()));
    Ok(())
}

/// The temporary file cannot be made, so the directory is named and the file stays. No directory is closed
/// to root, who therefore runs a copy of the program as another user.
#[test]
fn a_closed_directory_is_blamed() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    let script = r#"cp "$0" copy; mkdir out; echo old >out/maze.txt
        chmod a+rx . copy; chmod a+rw maze.txt out/maze.txt; chmod 555 out"#;
    assert!(shell(&scratch, script)?.status.success());
    let mut command = scratch.command(scratch.path("copy"));
    if is_root(&scratch)? {
        command.uid(NOBODY).gid(NOBODY);
    }
    let output = command.args(["maze.txt", "out", "0", "0"]).output()?;
    fs::set_permissions(scratch.path("out"), Permissions::from_mode(0o755))?;
    assert_error(&output, r#"cannot make a file in the directory "out""#);
    assert_eq!(scratch.read("out/maze.txt")?, "old\n");
    Ok(())
}

/// A device without end gets its error line.
#[test]
fn an_endless_device_is_refused() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    let output = scratch.run("/dev/zero out 0 0")?;
    assert_error(&output, "binary");
    assert_eq!(scratch.read("out/zero")?.as_bytes(), output.stderr);
    Ok(())
}

/// A full disk behind stdout is an error, and does not cost the result. Only Linux has `/dev/full`.
#[test]
#[cfg(target_os = "linux")]
fn a_full_stdout_is_reported() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    for arguments in ["--trace maze.txt out 0 0", "--explain maze.txt 0 0", "--rank maze.txt"] {
        assert_error(&shell(&scratch, &format!(r#""$0" {arguments} >/dev/full"#))?, "stdout");
    }
    assert_eq!(scratch.read("out/maze.txt")?, RESULT);
    Ok(())
}

/// Paths are bytes. Only Linux is sure to allow such names.
#[test]
#[cfg(target_os = "linux")]
fn paths_need_not_be_utf8() -> Outcome {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let scratch = Scratch::new(BOARD)?;
    let (name, directory) = (OsStr::from_bytes(b"a\xff\n.txt"), OsStr::from_bytes(b"\xfe"));
    let run = || scratch.command(BOMBERMAN).args([name, directory]).args(["0", "0"]).output();
    let result = || fs::read_to_string(scratch.path(".").join(directory).join(name));
    assert_error(&run()?, r#""a\xFF\n.txt": cannot be read"#);
    assert_eq!(result()?.lines().count(), 1);
    fs::write(scratch.path(".").join(name), BOARD)?;
    assert!(run()?.status.success());
    assert_eq!(result()?, RESULT);
    Ok(())
}
