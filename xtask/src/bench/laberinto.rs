//! `laberinto` against `cat` on a maze of the same size.

use super::measure::{in_turns, Job};
use super::table::print_header;
use anyhow::Result;
use laberinto::Algorithm;
use std::fs;
use std::path::Path;

const SEEDS: usize = 20;
const ROUNDS: usize = 300;

pub(super) fn run(binary: &Path, scratch: &Path) -> Result<()> {
    print_header(&[
        "255×255",
        "`cat`, ms",
        "generate, ms",
        "ratio",
        "`cat`, ms",
        "solve and draw, ms",
        "ratio",
        "peak MiB",
        "largest SVG, KB",
        "generate 128×128, ms",
    ]);
    let cat = Job::new("cat", "0.mze", scratch);
    for algorithm in Algorithm::ALL.iter().map(|algorithm| algorithm.name()) {
        let generate = |seed| {
            Job::new(
                binary,
                &format!("-g -w 255 -h 255 -s {seed} --algorithm {algorithm}"),
                scratch,
            )
        };
        let solve = |seed| Job::new(binary, "", scratch).reading(&format!("{seed}.mze"));
        let mut largest = 0;
        for seed in 0..SEEDS {
            fs::write(scratch.join(format!("{seed}.mze")), generate(seed).stdout()?)?;
            largest = largest.max(solve(seed).stdout()?.len());
        }
        let (baseline, generating) =
            in_turns(ROUNDS, &cat, |round| generate(round % SEEDS).milliseconds())?;
        let (second_baseline, solving) =
            in_turns(ROUNDS, &cat, |round| solve(round % SEEDS).milliseconds())?;
        let quarter =
            Job::new(binary, &format!("-g -w 128 -h 128 --algorithm {algorithm}"), scratch);
        let (_, quarter) = in_turns(ROUNDS, &cat, |_| quarter.milliseconds())?;
        let peak = generate(0).peak_bytes()?.max(solve(0).peak_bytes()?) / f64::from(1 << 20);
        println!(
            "| {algorithm} | {baseline:.2} | {generating:.2} | {:.1} | {second_baseline:.2} | {solving:.2} | {:.1} | {peak:.1} | {} | {quarter:.2} |",
            generating / baseline,
            solving / second_baseline,
            largest.div_ceil(1000)
        );
    }
    Ok(())
}
