//! How long `espejos` keeps a player waiting: for a deal, a hint and a fair verdict.

use super::measure::{median, Job};
use super::table::print_header;
use anyhow::Result;
use std::fs;
use std::path::Path;

const SEEDS: u64 = 100;

/// Each level with its default number of mirrors, and the largest board of all.
const LEVELS: [(&str, usize); 4] = [("easy", 5), ("normal", 8), ("hard", 12), ("hard", 16)];

/// `--explain` prints a line for each step, and then the eight rows of the board and its level.
const LINES_AFTER_STEPS: usize = 9;

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    let job = |options: &str, mirrors, seed| {
        Job::new(binary, &format!("{options} --mirrors {mirrors} --seed {seed}"), scratch)
    };
    print_header(&["job", "mirrors", "median, ms", "slowest, ms"]);
    for (level, mirrors) in LEVELS {
        let options = format!("--level {level} --deal");
        print_row(&format!("`{options}`"), mirrors, |seed| {
            job(&options, mirrors, seed).milliseconds()
        })?;
    }
    // The first hint has the whole solution to work out, so it is the slowest.
    fs::write(scratch.join("keys"), "?")?;
    for (level, mirrors) in LEVELS {
        print_row(&format!("`--puzzle`, start and first hint, {level}"), mirrors, |seed| {
            let board = job(&format!("--level {level} --deal"), mirrors, seed).stdout()?;
            fs::write(scratch.join("board"), board)?;
            Job::new(binary, "--puzzle --board board", scratch).reading("keys").milliseconds()
        })?;
    }
    for mirrors in [8, 12, 16, 20] {
        print_row("`--unique --deal`", mirrors, |seed| {
            job("--unique --deal", mirrors, seed).milliseconds()
        })?;
    }
    for mirrors in [8, 20, 32] {
        print_row("`--fair`, one mark astray", mirrors, |seed| {
            fs::write(
                scratch.join("keys"),
                near_miss(&job("--deal", mirrors, seed).stdout()?, seed),
            )?;
            job("--fair", mirrors, seed).reading("keys").milliseconds()
        })?;
    }
    print_header(&["level", "mirrors", "median steps", "most steps"]);
    for (level, mirrors) in LEVELS {
        let count_steps = |seed| {
            let text = job(&format!("--level {level} --explain"), mirrors, seed).stdout()?;
            Ok((String::from_utf8(text)?.lines().count() - LINES_AFTER_STEPS) as f64)
        };
        let steps = (0..SEEDS).map(count_steps).collect::<Result<Vec<_>>>()?;
        let most = steps.iter().copied().fold(0.0, f64::max);
        println!("| {level} | {mirrors} | {} | {most} |", median(steps));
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
fn near_miss(board: &[u8], seed: u64) -> String {
    let cells = board.iter().filter(|&&cell| cell != b'\n').enumerate();
    let (empty, mirrors): (Vec<_>, Vec<_>) = cells.partition(|&(_, &cell)| cell == b'.');
    let marks = mirrors[1..].iter().chain([&empty[seed as usize % 32]]);
    let keys = marks.map(|(index, _)| format!("M{},{}\n", index / 8 + 1, index % 8 + 1));
    keys.chain(["R\n".into()]).collect()
}
