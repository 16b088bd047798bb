//! `bomberman` against `wc -w` on the same board.

use super::measure::{in_turns, Job};
use super::{boards, table::print_header};
use anyhow::Result;
use std::fs;
use std::path::Path;

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    print_header(&["board", "N", "`wc -w`, ms", "`bomberman`, ms", "ratio", "peak bytes a cell"]);
    let words = Job::new("wc", "-w board.txt", scratch);
    let blast = Job::new(binary, "board.txt out 0 0", scratch);
    for (name, family) in boards::FAMILIES {
        for (n, rounds) in [(1000, 21), (3000, 7)] {
            fs::write(scratch.join("board.txt"), boards::board(family, n))?;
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
    Ok(())
}
