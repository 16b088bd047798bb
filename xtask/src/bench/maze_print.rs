//! A whole book from `maze-print`, against `rsvg-convert` on the same number of ready-made pictures,
//! a book of emoji against that one, and the largest maze of each grid against the square one.

use super::measure::{in_turns, median, Job};
use super::table::print_header;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::time::Instant;

const MAZES: &str = "--size 40x40 --difficulty hard";

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    books(binary, scratch)?;
    grids(binary, scratch)
}

fn grids(binary: &Path, scratch: &Path) -> Result<()> {
    let svg = |grid: &str, size: &str| {
        Job::new(binary, &format!("-o maze.svg --grid {grid} --size {size} --seed 1"), scratch)
    };
    print_header(&["one SVG", "square 255x255, ms", "this grid, ms", "ratio"]);
    for (grid, size) in [("hex", "255x255"), ("triangle", "255x255"), ("round", "100")] {
        let (square, time) =
            in_turns(15, &svg("square", "255x255"), |_| svg(grid, size).milliseconds())?;
        println!("| {grid} {size} | {square:.0} | {time:.0} | {:.2} |", time / square);
    }
    Ok(())
}

fn books(binary: &Path, scratch: &Path) -> Result<()> {
    let mut pictures = String::new();
    for seed in 0..100 {
        for (name, option) in [("puzzle", ""), ("answer", "--solution")] {
            let file = format!("{name}-{seed}.svg");
            Job::new(binary, &format!("-o {file} {MAZES} --seed {seed} {option}"), scratch)
                .stdout()?;
            pictures += &format!(" {file}");
        }
    }
    let converter =
        Job::new("rsvg-convert", &format!("-f pdf -o converted.pdf {pictures}"), scratch);
    converter.stdout().context("the baseline is rsvg-convert, from the package librsvg2-bin")?;

    print_header(&[
        "hard 40×40 mazes",
        "`rsvg-convert`, 200 pictures, ms",
        "`maze-print`, ms",
        "ratio",
        "clock ÷ CPU time",
        "KB",
        "peak MiB",
    ]);
    let book = |count: u16| {
        Job::new(binary, &format!("-o book.pdf {MAZES} --count {count} --seed 1"), scratch)
    };
    let print_row = |count: u16, times: String| -> Result<()> {
        let share = median((0..5).map(|_| clock_share(&book(count))).collect::<Result<_>>()?);
        let kilobytes = fs::metadata(scratch.join("book.pdf"))?.len().div_ceil(1000);
        let peak = book(count).peak_bytes()? / f64::from(1 << 20);
        println!("| {count} | {times} | {share:.2} | {kilobytes} | {peak:.0} |");
        Ok(())
    };
    let (baseline, time) = in_turns(9, &converter, |_| book(100).milliseconds())?;
    print_row(100, format!("{baseline:.0} | {time:.0} | {:.2}", time / baseline))?;
    // The longest book shows how time and memory grow. It has no baseline of its own size.
    print_row(1000, format!("| {:.0} |", book(1000).milliseconds()?))?;
    emoji_book(binary, &book(100), scratch)
}

/// A book in which each maze has the shape and the picture of another animal.
fn emoji_book(binary: &Path, plain: &Job, scratch: &Path) -> Result<()> {
    let shapes: String =
        ('🐀'..='🐿').chain('🦀'..='🦣').map(|it| format!(" --shape {it}")).collect();
    let book = Job::new(binary, &format!("-o emoji.pdf {MAZES} --seed 1{shapes}"), scratch);
    let (baseline, time) = in_turns(9, plain, |_| book.milliseconds())?;
    let kilobytes = fs::metadata(scratch.join("emoji.pdf"))?.len().div_ceil(1000);
    print_header(&["hard 40×40 mazes", "rectangles, ms", "different emoji, ms", "ratio", "KB"]);
    println!("| 100 | {baseline:.0} | {time:.0} | {:.2} | {kilobytes} |", time / baseline);
    Ok(())
}

/// The time of one run on the clock, as a share of its CPU time. Two busy cores make it a half.
fn clock_share(job: &Job) -> Result<f64> {
    let start = Instant::now();
    let cpu_time = job.milliseconds()?;
    Ok(start.elapsed().as_secs_f64() * 1e3 / cpu_time)
}
