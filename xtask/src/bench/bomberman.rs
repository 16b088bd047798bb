//! `bomberman` against `wc -w` on the same board.

use super::measure::{in_turns, Job};
use super::table::print_header;
use crate::workspace;
use anyhow::{ensure, Result};
use std::fs;
use std::path::Path;
use std::process::Stdio;

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    print_header(&["board", "N", "`wc -w`, ms", "`bomberman`, ms", "ratio", "peak bytes a cell"]);
    let words = Job::new("wc", "-w board.txt", scratch);
    let blast = Job::new(binary, "board.txt out 0 0", scratch);
    for name in family(&[])?.lines() {
        for (n, rounds) in [(1000, 21), (3000, 7)] {
            fs::write(scratch.join("board.txt"), family(&[name, &n.to_string()])?)?;
            let per_cell = blast.peak_bytes()? / (n * n) as f64;
            let (baseline, time) = in_turns(rounds, &words, |_| {
                // Freeing the last result is not part of making this one.
                fs::remove_dir_all(scratch.join("out"))?;
                blast.milliseconds()
            })?;
            println!(
                "| {name} | {n} | {baseline:.1} | {time:.1} | {:.2} | {per_cell:.1} |",
                time / baseline
            );
        }
    }
    // To replace a result takes a run of `cp`, which shows only beside a small board.
    fs::write(scratch.join("board.txt"), "B2 _ S3\nR _ R\nF1 _ F2\n")?;
    let (baseline, time) = in_turns(201, &words, |_| blast.milliseconds())?;
    println!("| result exists | 3 | {baseline:.1} | {time:.1} | {:.2} | |", time / baseline);
    Ok(())
}

/// What bomberman's example `family` prints. Its tests count steps on the same boards.
fn family(arguments: &[&str]) -> Result<String> {
    let run = "run --quiet --release --locked --package bomberman --example family --";
    let output = workspace::cargo(run).args(arguments).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the boards could not be made");
    Ok(String::from_utf8(output.stdout)?)
}
