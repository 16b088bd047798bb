//! Nothing is lost: the output file, whatever its path and whatever goes wrong.

use crate::scratch::{assert_error, Scratch, BOMBERMAN};
use crate::Outcome;
use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{symlink, PermissionsExt};

/// A board with a bomb at (0, 0) and none at (1, 1).
const BOARD: &str = "B1 F2\n_ _\n";
/// That board after the blast.
const RESULT: &str = "_ F1\n_ _\n";

/// The directory is made, however deep and however spelled, and holds only the result.
#[test]
fn the_directory_is_created() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    for directory in ["plain", "slash/", "a/b/c"] {
        assert!(scratch.run(&format!("./maze.txt {directory} 0 0"))?.status.success());
        assert_eq!(scratch.read(&format!("{directory}/maze.txt"))?, RESULT);
        assert_eq!(fs::read_dir(scratch.path(directory))?.count(), 1);
    }
    Ok(())
}

/// By any path or link, an error spares the input and a result replaces it.
#[test]
fn an_error_never_replaces_the_input() -> Outcome {
    for directory in [".", "new/..", "linked-dir", "soft", "hard"] {
        let scratch = Scratch::new(BOARD)?;
        fs::create_dir(scratch.path("soft"))?;
        fs::create_dir(scratch.path("hard"))?;
        symlink(".", scratch.path("linked-dir"))?;
        symlink("../maze.txt", scratch.path("soft/maze.txt"))?;
        fs::hard_link(scratch.path("maze.txt"), scratch.path("hard/maze.txt"))?;
        let output_file = format!("{directory}/maze.txt");

        assert_error(&scratch.run(&format!("maze.txt {directory} 1 1"))?, "no bomb");
        assert_eq!([scratch.read("maze.txt")?, scratch.read(&output_file)?], [BOARD; 2]);

        assert!(scratch.run(&format!("maze.txt {directory} 0 0"))?.status.success());
        assert_eq!(scratch.read(&output_file)?, RESULT);
        assert_eq!(scratch.read("maze.txt")?, if directory == "hard" { BOARD } else { RESULT });
    }
    Ok(())
}

/// An error line where the input should be would be taken for a board by the next run.
#[test]
fn an_error_never_becomes_the_input() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    for (input, directory) in [("absent", "."), ("out/absent", "./out/")] {
        assert_error(&scratch.run(&format!("{input} {directory} 0 0"))?, "cannot be read");
        assert!(!scratch.path(input).exists());
    }
    Ok(())
}

/// A file size limit stands in for a full disk, or kills the process halfway through its write.
#[test]
fn the_file_is_whole_or_untouched() -> Outcome {
    let board = format!("{}\n", ["B1"; 100].join(" ")).repeat(100);
    let scratch = Scratch::new(&board)?;
    let full = scratch.shell(r#"trap '' XFSZ; ulimit -f 1; exec "$0" maze.txt out 0 0"#)?;
    assert_error(&full, "cannot write");
    assert_eq!(fs::read_dir(scratch.path("out"))?.count(), 0);

    let killed = scratch.shell(r#"ulimit -c 0; ulimit -f 1; exec "$0" maze.txt . 0 0"#)?;
    assert!(!killed.status.success());
    assert!(scratch.read("maze.txt")? == board);
    Ok(())
}

/// A replaced file keeps who may read it.
#[test]
fn permissions_are_kept() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    fs::set_permissions(scratch.path("maze.txt"), Permissions::from_mode(0o600))?;
    assert!(scratch.run("maze.txt . 0 0")?.status.success());
    assert_eq!(fs::metadata(scratch.path("maze.txt"))?.permissions().mode() & 0o777, 0o600);
    Ok(())
}

/// An output that cannot be written is explained, and what is there stays.
#[test]
fn an_unwritable_output_is_explained() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    fs::create_dir_all(scratch.path("out/maze.txt"))?;
    assert_error(&scratch.run("maze.txt out 0 0")?, "not a regular file");
    assert_error(&scratch.run("maze.txt maze.txt 0 0")?, "cannot make the directory");
    assert_error(&scratch.run("maze.txt  0 0")?, "OUTPUT_DIR is empty");
    assert_error(&scratch.run(".. out 0 0")?, "no file name");
    assert_eq!(scratch.read("maze.txt")?, BOARD);
    Ok(())
}

/// Paths are bytes. Only Linux is sure to allow such names.
#[test]
#[cfg(target_os = "linux")]
fn paths_need_not_be_utf8() -> Outcome {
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

/// A device without end, a file over the limit and a directory each get their error line.
#[test]
fn impossible_inputs_are_refused() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    File::create(scratch.path("huge"))?.set_len(268_435_457)?;
    fs::create_dir(scratch.path("folder"))?;
    for (input, name, cause) in [
        ("/dev/zero", "out/zero", "binary"),
        ("huge", "out/huge", "over the limit of 256 MiB"),
        ("folder", "out/folder", "cannot be read"),
    ] {
        let output = scratch.run(&format!("{input} out 0 0"))?;
        assert_error(&output, cause);
        assert_eq!(scratch.read(name)?.as_bytes(), output.stderr);
    }
    Ok(())
}
