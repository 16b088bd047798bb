//! How long `espejos` keeps a player waiting: for a deal, a key and a fair verdict. And how much its
//! hints leave to check.

use super::measure::{median, Job};
use super::table::print_header;
use anyhow::{bail, Result};
use std::fs;
use std::path::Path;

const SEEDS: u64 = 100;

/// Each level with its default number of mirrors, and the largest board of all.
const LEVELS: [(&str, usize); 4] = [("easy", 5), ("normal", 8), ("hard", 12), ("hard", 16)];

/// `--explain` prints a line for each step, and then the eight rows of the board and its level.
const LINES_AFTER_STEPS: usize = 9;

/// How many boards of each level are played to the end by hints.
const HINTED_SEEDS: u64 = 60;

/// A hint about a laser with this many ways is tiresome to check.
const MANY_WAYS: usize = 10;

/// No board takes so many hints, and no hint has so many pages.
const ENOUGH: usize = 200;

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
    let whole_lesson = format!("{}\n", "?".repeat(20)).repeat(5);
    for (name, keys) in
        [("the menu", "n"), ("the whole lesson by hints", &format!("l{whole_lesson}"))]
    {
        fs::write(scratch.join("keys"), keys)?;
        print_row(&format!("`--puzzle`, start and {name}"), 5, |seed| {
            job("--puzzle --level easy", 5, seed).reading("keys").milliseconds()
        })?;
    }
    print_row("`--records`, ten years of three games a day", 5, |_| records(binary, scratch))?;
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
    print_header(&[
        "level",
        "mirrors",
        "median hints",
        "boards with a hint of ten ways or more",
        "slowest start and hint, ms",
    ]);
    for (level, mirrors) in LEVELS {
        let play = |seed| play_by_hints(binary, &format!("{level}-{mirrors}-{seed}"), scratch);
        let games = (0..HINTED_SEEDS).map(play).collect::<Result<Vec<_>>>()?;
        let hints = median(games.iter().map(|hints| hints.len() as f64).collect());
        let tiresome = games.iter().filter(|hints| hints.iter().any(|hint| hint.ways >= MANY_WAYS));
        let slowest = games.iter().flatten().map(|hint| hint.milliseconds).fold(0.0, f64::max);
        println!(
            "| {level} | {mirrors} | {hints} | {} of {HINTED_SEEDS} | {slowest:.1} |",
            tiresome.count()
        );
    }
    Ok(())
}

struct Hint {
    /// The ways of its laser, or 0 if it is not about a route.
    ways: usize,
    /// The time to start on the saved game, and to work the hint out.
    milliseconds: f64,
}

/// Each hint that solves the game of that name.
fn play_by_hints(binary: &Path, name: &str, scratch: &Path) -> Result<Vec<Hint>> {
    let game =
        Job::new(binary, &format!("--puzzle --game {name} --save {name}"), scratch).reading("keys");
    let press = |keys: &str| fs::write(scratch.join("keys"), keys);
    let mut hints = Vec::new();
    press("")?;
    game.stdout()?;
    while hints.len() < ENOUGH {
        press("??")?;
        let (milliseconds, screen) = (game.milliseconds()?, String::from_utf8(game.stdout()?)?);
        if screen.contains("Solved in") {
            return Ok(hints);
        }
        let ways = screen.split_once("It has ").and_then(|(_, rest)| rest.split(' ').next());
        hints.push(Hint { ways: ways.map_or(Ok(0), str::parse)?, milliseconds });
        press(&format!("?{}?", ">".repeat(ENOUGH)))?;
        game.stdout()?;
    }
    bail!("{ENOUGH} hints do not solve {name}")
}

/// The time to read and sum up long records, as the key that ends a game must.
fn records(binary: &Path, scratch: &Path) -> Result<f64> {
    let line = |game: usize| {
        let (year, month, day) = (2000 + game / 1008, 1 + game / 84 % 12, 1 + game / 3 % 28);
        format!("solved {year}-{month:02}-{day:02} easy-5-{game} seconds 99 hints 0\n")
    };
    let lines: String = (0..11_000).map(line).collect();
    fs::create_dir_all(scratch.join("espejos"))?;
    fs::write(scratch.join("espejos/records.txt"), format!("espejos records 1\n{lines}end\n"))?;
    // A job has no environment, and a relative path names no state folder.
    let options = format!("XDG_STATE_HOME={} {} --records", scratch.display(), binary.display());
    Job::new("env", &options, scratch).milliseconds()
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
