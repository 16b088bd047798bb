//! The options.

use crate::scratch::{assert_error, Scratch, BOMBERMAN};
use crate::{filled, Outcome};
use std::fs;
use std::process::Stdio;

/// A reader that stops early does not cost the result.
#[test]
fn the_result_survives_a_closed_pipe() -> Outcome {
    // The trace is longer than a pipe holds, so some of it is written after the pipe is closed.
    let scratch = Scratch::new(&filled(300, "B1"))?;
    let mut command = scratch.command(BOMBERMAN);
    command.args(["--trace", "maze.txt", "out", "0", "0"]).stdout(Stdio::piped());
    let mut child = command.spawn()?;
    drop(child.stdout.take());
    assert!(child.wait()?.success());
    assert!(scratch.read("out/maze.txt")? == filled(300, "_"));
    Ok(())
}

/// After `--`, an argument that looks like an option is a path.
#[test]
fn a_double_dash_ends_the_options() -> Outcome {
    let scratch = Scratch::new("B1 _\n_ _")?;
    assert!(scratch.run("-- maze.txt --show 0 0")?.stdout.is_empty());
    assert_eq!(scratch.read("--show/maze.txt")?, "_ _\n_ _\n");
    Ok(())
}

/// A bad invocation is named, and nothing is written.
#[test]
fn bad_invocations_are_refused() -> Outcome {
    let scratch = Scratch::new("B1 _\n_ _")?;
    for (arguments, cause) in [
        ("maze.txt --shwo 0 0", r#"unknown option "--shwo""#),
        ("maze.txt out 0 --1", r#"unknown option "--1""#),
        ("--lenient=yes out 0 0", r#"unknown option "--lenient=yes""#),
        ("maze.txt out 0 0 -s", r#"unknown option "-s""#),
        ("--explain maze.txt out 0 0", "--explain expects 3 arguments, got 4"),
        ("--rank maze.txt 0 0", "--rank expects 1 argument, got 3"),
        ("--explain --rank maze.txt 0 0", "--explain takes no other option but --lenient"),
        ("--explain --trace maze.txt 0 0", "--explain takes no other option but --lenient"),
        ("--picture maze.txt 0", "--picture expects 1 or 3 arguments, got 2"),
        ("--picture --question maze.txt", "--picture --question expects 3 arguments, got 1"),
        ("--question maze.txt 0 0", "--question goes only with --picture"),
        ("--deal 7 --lenient", "--deal takes no other option but --seed"),
        ("--deal 4", r#"the side is a whole number from 5 to 30, not "4""#),
        ("--deal 31", r#"the side is a whole number from 5 to 30, not "31""#),
        ("maze.txt out 0 0 --seed 1", "--seed goes only with --deal"),
        ("- out 0 0", "stdin has no file name to give the output: write - as OUTPUT_DIR too"),
        ("--rank --show maze.txt", "--rank takes no other option but --lenient"),
    ] {
        let output = scratch.run(arguments)?;
        assert!(String::from_utf8(output.stderr)?.starts_with(&format!("bomberman: {cause}\n")));
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert_eq!(fs::read_dir(scratch.path("."))?.count(), 1, "{arguments}");
    }
    Ok(())
}

/// A side of 64 is accepted, with a chain as deep as the board is large, and one more is not.
#[test]
fn explain_rank_and_picture_take_up_to_64_a_side() -> Outcome {
    let scratch = Scratch::new(&filled(64, "B1"))?;
    let explanation = scratch.stdout("--explain maze.txt 63 63")?;
    assert_eq!(explanation.matches(" explodes.").count(), 4096);
    let ranking = scratch.stdout("--rank maze.txt")?;
    assert_eq!(ranking.matches("\t4096\t0\t0\t0\n").count(), 4096);
    assert!(scratch.stdout("--picture maze.txt 0 0")?.contains(">4096</text>"));
    for (board, unit) in [("B1 ".repeat(65), "cells"), ("B1\n".repeat(6000), "rows")] {
        fs::write(scratch.path("maze.txt"), board)?;
        for arguments in ["--explain maze.txt 0 0", "maze.txt --rank", "--picture maze.txt"] {
            let limit = format!("over the limit of 64 {unit} for --explain, --rank and --picture");
            assert_error(&scratch.run(&format!("--lenient {arguments}"))?, &limit);
        }
    }
    assert_eq!(fs::read_dir(scratch.path("."))?.count(), 1);
    Ok(())
}

/// Hundreds of arms follow one winding track. Each turn is told once in full, and then counted.
#[test]
fn a_long_track_is_not_told_again() -> Outcome {
    let (bombs, walls) = (["B999"; 40].join(" "), ["W"; 40].join(" "));
    let (upper, lower) = ("DD DR DR DR ".repeat(10), "DR DU W W ".repeat(10));
    let scratch = Scratch::new(&format!("{bombs}\n{upper}\n{lower}\n{walls}"))?;
    let explanation = scratch.stdout("--explain maze.txt 0 0 --lenient")?;
    for x in (0..10).map(|bend| 4 * bend + 1) {
        assert!(explanation.contains(&format!("turns up at ({x}, 2)\n")), "{explanation}");
    }
    assert!(explanation.contains("makes 29 more turns as told above, and leaves (37, 1) going"));
    Ok(())
}

/// Crossed rocks are told once in full too.
#[test]
fn a_long_row_of_rocks_is_not_told_again() -> Outcome {
    let scratch = Scratch::new(&format!("S99 S99 {}DR DD", "R ".repeat(15)))?;
    let explanation = scratch.stdout("--explain maze.txt 0 0 --lenient")?;
    assert_eq!(explanation.matches("crosses the rock at (16, 0)\n").count(), 1);
    let rest = "makes 1 more turn and crosses 5 more rocks as told above, and leaves (18, 0) going";
    assert!(explanation.contains(rest), "{explanation}");
    Ok(())
}

/// `-h` is `--help`.
#[test]
fn help_has_a_short_name() -> Outcome {
    let scratch = Scratch::new("")?;
    assert_eq!(scratch.stdout("maze.txt -h 0 0")?, scratch.stdout("--help")?);
    Ok(())
}
