//! How long `espejos` keeps a player waiting: for a deal, a hint and a fair verdict.

use super::measure::{median, Job};
use super::table::print_header;
use anyhow::Result;
use espejos::deal::{self, MAX_MIRRORS, MAX_UNIQUE_MIRRORS};
use espejos::reasoner::{self, Level};
use espejos::Board;
use std::fs;
use std::path::Path;

const SEEDS: u64 = 100;

/// Each level with its default number of mirrors, and the largest board of all.
const LEVELS: [(Level, &str, usize); 4] = [
    (Level::Easy, "easy", 5),
    (Level::Normal, "normal", 8),
    (Level::Hard, "hard", 12),
    (Level::Hard, "hard", 16),
];

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    print_header(&["job", "mirrors", "median, ms", "slowest, ms"]);
    let mut dealt = Vec::new();
    for (level, name, mirrors) in LEVELS {
        print_row(&format!("`--level {name} --deal`"), mirrors, |seed| {
            let arguments = format!("--level {name} --deal --mirrors {mirrors} --seed {seed}");
            Job::new(binary, &arguments, scratch).milliseconds()
        })?;
        let boards = (0..SEEDS).filter_map(|seed| deal::by_level(level, mirrors, seed));
        dealt.push((name, mirrors, Vec::from_iter(boards)));
    }
    // The first hint has the whole solution to work out, so it is the slowest.
    fs::write(scratch.join("keys"), "?")?;
    for (name, mirrors, boards) in &dealt {
        print_row(&format!("`--puzzle`, start and first hint, {name}"), *mirrors, |seed| {
            fs::write(scratch.join("board"), boards[seed as usize].to_string())?;
            Job::new(binary, "--puzzle --board board", scratch).reading("keys").milliseconds()
        })?;
    }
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
    print_header(&["level", "mirrors", "median steps", "most steps"]);
    for (name, mirrors, boards) in &dealt {
        let steps = |board: &Board| reasoner::solve(&board.results(), *mirrors).steps.len() as f64;
        let steps = Vec::from_iter(boards.iter().map(steps));
        let most = steps.iter().copied().fold(0.0, f64::max);
        println!("| {name} | {mirrors} | {} | {most} |", median(steps));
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
