//! `-` as the input and as the output directory.

use crate::scratch::{assert_error, Scratch, BOARD, BOMBERMAN, RESULT};
use crate::Outcome;
use std::fs::{self, File};
use std::process::Output;

/// Runs `bomberman` with `maze.txt` on its stdin.
fn piped(scratch: &Scratch, arguments: &str) -> Outcome<Output> {
    let stdin = File::open(scratch.path("maze.txt"))?;
    Ok(scratch.command(BOMBERMAN).args(arguments.split(' ')).stdin(stdin).output()?)
}

/// Every mode prints the same for stdin as for a file, and makes no file.
#[test]
fn stdin_serves_every_mode() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    let pictures = ["--picture", "0 0 --picture", "0 0 --picture --question"];
    for rest in ["- 0 0", "- 0 0 --show", "0 0 --explain", "--rank"].into_iter().chain(pictures) {
        let from_file = scratch.stdout(&format!("maze.txt {rest}"))?;
        assert_eq!(String::from_utf8(piped(&scratch, &format!("- {rest}"))?.stdout)?, from_file);
    }
    assert_eq!(fs::read_dir(scratch.path("."))?.count(), 1);
    Ok(())
}

/// The board is all of stdout, or comes after what the options print.
#[test]
fn the_board_is_printed_last() -> Outcome {
    let scratch = Scratch::new(BOARD)?;
    assert_eq!(scratch.stdout("maze.txt - 0 0")?, RESULT);
    let trace = scratch.stdout("maze.txt out 0 0 --trace --show")?;
    assert_eq!(scratch.stdout("maze.txt - 0 0 --trace --show")?, trace + RESULT);
    Ok(())
}

/// The next program in the pipe gets no error line to take for a board.
#[test]
fn errors_go_to_stderr_alone() -> Outcome {
    let scratch = Scratch::new("B1 ?")?;
    assert_error(&piped(&scratch, "- - 0 0")?, "ERROR: stdin: line 1, position 2");
    assert_error(&scratch.run("absent - 0 0")?, "cannot be read");
    assert_eq!(fs::read_dir(scratch.path("."))?.count(), 1);
    Ok(())
}
