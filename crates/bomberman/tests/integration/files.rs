//! Nothing is lost: the output file, whatever its path and whatever goes wrong.

use crate::scratch::{assert_error, Scratch, BOARD, RESULT};
use crate::Outcome;
use std::fs::{self, File};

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

/// By any path, an error spares the input and a result replaces it.
#[test]
fn an_error_never_replaces_the_input() -> Outcome {
    for directory in [".", "new/.."] {
        let scratch = Scratch::new(BOARD)?;
        fs::create_dir(scratch.path("new"))?;
        assert_error(&scratch.run(&format!("maze.txt {directory} 1 1"))?, "no bomb");
        assert_eq!(scratch.read("maze.txt")?, BOARD);
        assert!(scratch.run(&format!("maze.txt {directory} 0 0"))?.status.success());
        assert_eq!(scratch.read("maze.txt")?, RESULT);
    }
    Ok(())
}

/// The input that a result replaces is kept under a name that is free, and stderr says which.
#[test]
fn a_replaced_input_is_kept() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    fs::write(scratch.path("maze.txt.~1~"), "older")?;
    let output = scratch.run("maze.txt . 0 0")?;
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr)?.ends_with("maze.txt.~2~\"\n"));
    assert_eq!(scratch.read("maze.txt")?, RESULT);
    assert_eq!([scratch.read("maze.txt.~1~")?, scratch.read("maze.txt.~2~")?], ["older", BOARD]);
    assert_eq!(fs::read_dir(scratch.path("."))?.count(), 3);
    Ok(())
}

/// An earlier result is replaced in silence, and is not kept.
#[test]
fn an_earlier_result_is_replaced() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    assert_error(&scratch.run("maze.txt out 1 1")?, "no bomb");
    assert_eq!(scratch.stdout("maze.txt out 0 0")?, "");
    assert_eq!(scratch.read("out/maze.txt")?, RESULT);
    assert_eq!(fs::read_dir(scratch.path("out"))?.count(), 1);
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

/// A read-only file is refused, even to root.
#[test]
fn a_read_only_file_stays() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    let mut permissions = fs::metadata(scratch.path("maze.txt"))?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.path("maze.txt"), permissions)?;
    assert_error(&scratch.run("maze.txt . 0 0")?, "it is read-only");
    assert_eq!(scratch.read("maze.txt")?, BOARD);
    Ok(())
}

/// A file over the limit and a directory each get their error line.
#[test]
fn impossible_inputs_are_refused() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    File::create(scratch.path("huge"))?.set_len(268_435_457)?;
    fs::create_dir(scratch.path("folder"))?;
    for (input, cause) in [("huge", "over the limit of 256 MiB"), ("folder", "cannot be read")] {
        let output = scratch.run(&format!("{input} out 0 0"))?;
        assert_error(&output, cause);
        assert_eq!(scratch.read(&format!("out/{input}"))?.as_bytes(), output.stderr);
    }
    Ok(())
}
