//! How long `espejos` keeps a player waiting: for a unique deal, and for a fair verdict.

use super::measure::{median, Job};
use super::print_header;
use anyhow::Result;
use espejos::deal::{self, MAX_MIRRORS, MAX_UNIQUE_MIRRORS};
use std::fs;
use std::path::Path;

const SEEDS: u64 = 100;

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    print_header(&["job", "mirrors", "median, ms", "slowest, ms"]);
    for mirrors in (8..=MAX_UNIQUE_MIRRORS).step_by(4) {
        print_row("`--unique --deal`", mirrors, |seed| {
            Job::new(binary, &format!("--unique --deal --mirrors {mirrors} --seed {seed}"), scratch)
                .milliseconds()
        })?;
    }
    for mirrors in [8, 20, MAX_MIRRORS] {
        print_row("`--fair`, one mark astray", mirrors, |seed| {
            fs::write(scratch.join("keys"), near_miss(mirrors, seed))?;
            Job::new(binary, &format!("--fair --mirrors {mirrors} --seed {seed}"), scratch)
                .reading("keys")
                .milliseconds()
        })?;
    }
    Ok(())
}

fn print_row(job: &str, mirrors: usize, time: impl Fn(u64) -> Result<f64>) -> Result<()> {
    let times = (0..SEEDS).map(time).collect::<Result<Vec<_>>>()?;
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("| {job} | {mirrors} | {:.1} | {slowest:.1} |", median(times));
    Ok(())
}

/// Keys that mark all mirrors but one, and an empty cell, and resolve. That takes a real search.
fn near_miss(mirrors: usize, seed: u64) -> String {
    let cells = deal::random(mirrors, seed).map(|board| board.cells()).unwrap_or_default();
    let astray = espejos::Cell::all().filter(|&cell| !cells.contains(cell)).nth(seed as usize % 32);
    cells
        .iter()
        .skip(1)
        .chain(astray)
        .map(|cell| format!("M{cell}\n"))
        .chain(["R\n".into()])
        .collect()
}
