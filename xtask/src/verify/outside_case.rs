//! Cases from elsewhere: an input and its answer, without our wording.

use super::case::Case;
use super::difference::compare_file;
use crate::workspace::Tool;
use anyhow::{bail, ensure, Context, Result};
use limited_run::{Ending, Run};

pub(super) fn check(case: &Case) -> Result<()> {
    match case.tool {
        Tool::Laberinto => check_maze(case),
        Tool::Bomberman => check_board(case),
        Tool::Espejos => check_game(case),
    }
}

fn check_maze(case: &Case) -> Result<()> {
    let expected = case.text("expected.txt")?.trim();
    let (run, _) = case.run("", case.file("maze.mze")?)?;
    if expected.starts_with("invalid:") {
        ensure!(run.stdout.is_empty() && !run.stderr.is_empty(), "expected a refusal: {expected}");
        return check_status(&run, 1);
    }
    check_status(&run, 0)?;
    compare_file("stderr", b"", &run.stderr)?;
    let picture = roxmltree::Document::parse(std::str::from_utf8(&run.stdout)?)?;
    let title = picture.descendants().find(|node| node.has_tag_name("title"));
    let score = title
        .and_then(|title| title.text()?.rsplit(", ").next())
        .context("the picture has no title")?;
    compare_file("the title", expected.as_bytes(), score.as_bytes())
}

fn check_board(case: &Case) -> Result<()> {
    let expected = case.file("expected.txt")?;
    let (run, written) = case.run(&format!("maze.txt out {}", case.text("args")?), b"")?;
    let output = written.get("out/maze.txt").context("no output file was written")?;
    if expected.trim_ascii() == b"ERROR:" {
        let text = String::from_utf8_lossy(output);
        ensure!(
            text.starts_with("ERROR: ") && text.lines().count() == 1,
            "expected an error line, got\n{text}"
        );
        compare_file("stderr", output, &run.stderr)?;
        check_status(&run, 1)
    } else {
        compare_file("out/maze.txt", expected, output)?;
        compare_file("stdout and stderr", b"", &[&run.stdout[..], &run.stderr].concat())?;
        check_status(&run, 0)
    }
}

fn check_game(case: &Case) -> Result<()> {
    let seen = case.play("")?;
    // Once the game has ended, the cursor belongs to the shell.
    let binding: &[&str] = match case.text("state")?.trim() {
        "waiting" => &["state", "screen.txt", "colors.txt", "cursor"],
        "exited" => &["state", "screen.txt", "colors.txt"],
        other => bail!("the state is {other:?}, not waiting or exited"),
    };
    binding.iter().try_for_each(|&name| {
        compare_file(name, case.file(name)?, seen.get(name).map_or(&[], Vec::as_slice))
    })
}

fn check_status(run: &Run, status: i32) -> Result<()> {
    let stderr = String::from_utf8_lossy(&run.stderr);
    ensure!(
        run.ending == Ending::Status(status),
        "expected exit status {status}, got {}\n{stderr}",
        run.ending
    );
    Ok(())
}
