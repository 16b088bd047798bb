//! The rules for `-g`.

use super::{other_manners, unless_it_refuses_all, with_stderr, Trial};
use crate::grade::candidate::Candidate;
use crate::grade::report::Weight::{Open, Required};
use crate::grade::report::{first_finding, Finding, Report};
use crate::runner::Run;
use anyhow::Result;
use laberinto::{Maze, Size};

const BAD_ARGUMENTS: [(&str, &[&str]); 4] = [
    ("-w and -h are both required", &["-g -s 1 -w 5", "-g -s 1 -h 5", "-g"]),
    ("an option without its number is refused", &["-g -w 5 -h", "-g -w 5 -h 5 -s", "-g -w -h 5"]),
    (
        "a value that is no number is refused",
        &["-g -w x -h 5", "-g -w 5 -h 2.5", "-g -s x -w 5 -h 5"],
    ),
    (
        "a size outside 2 to 255 is refused",
        &[
            "-g -w 1 -h 5",
            "-g -w 5 -h 1",
            "-g -w 0 -h 5",
            "-g -w 5 -h -3",
            "-g -w 256 -h 5",
            "-g -w 5 -h 260",
        ],
    ),
];

pub(super) fn grade(candidate: &Candidate, report: &mut Report) -> Result<()> {
    let valid = |seed: &str, (width, height): (u16, u16)| {
        let trial = Trial::invoke(candidate, &format!("-g {seed}-w {width} -h {height}"))?;
        Ok(trial.judge(|run| generated_fault(run, Size::new(width, height))))
    };
    let all_valid = |sizes: &[(u16, u16)]| {
        first_finding((1..).zip(sizes), |(seed, &size)| valid(&format!("-s {seed} "), size))
    };
    report.rule(Required, "a generated square maze is valid", || {
        all_valid(&[(10, 10), (2, 2), (2, 2), (2, 2), (3, 3), (3, 3), (4, 4), (7, 7), (100, 100)])
    })?;
    report.rule(Required, "a generated non-square maze is valid", || {
        all_valid(&[(7, 4), (4, 7), (2, 9), (9, 2), (40, 25)])
    })?;
    report
        .rule(Required, "sides up to 255 are generated", || all_valid(&[(128, 128), (255, 255)]))?;
    report.rule(Required, "-s is optional", || valid("", (9, 9)))?;
    report.rule(Open, "a seed may be 0, negative, or 64 bits long", || {
        first_finding(["-s 0 ", "-s -7 ", "-s 9000000000 "], |seed| valid(seed, (9, 9)))
    })?;
    grade_seeds(candidate, report)?;
    let generates = !candidate.seems_to_hang_always()
        && Trial::invoke(candidate, "-g -s 1 -w 5 -h 5")?.run.stdout.starts_with(b"MAZE");
    for (rule, invocations) in BAD_ARGUMENTS {
        let judge =
            |arguments: &&str| Ok(Trial::invoke(candidate, arguments)?.judge(refusal_fault));
        report.rule(Required, rule, || {
            unless_it_refuses_all(generates, || first_finding(invocations, judge))
        })?;
    }
    [
        ("generating exits 0, with stderr empty", "-g -s 1 -w 5 -h 5", 0),
        ("bad arguments exit 2, with stdout empty", "-g -w 5", 2),
    ]
    .into_iter()
    .try_for_each(|(rule, arguments, status)| {
        report.rule(Open, rule, || {
            Ok(Trial::invoke(candidate, arguments)?.judge(|run| other_manners(run, status)))
        })
    })
}

fn grade_seeds(candidate: &Candidate, report: &mut Report) -> Result<()> {
    const FIRST: &str = "-g -s 1234 -w 12 -h 9";
    let compare = |others: &[&str], should_match: bool| {
        let first = Trial::invoke(candidate, FIRST)?;
        if !first.run.stdout.starts_with(b"MAZE") {
            return Ok(Finding::NotJudged(format!("{FIRST} gives no maze to compare with")));
        }
        first_finding(others, |arguments| {
            Ok(Trial::invoke(candidate, arguments)?.judge(|run| {
                let relation = if should_match { "differs from" } else { "is the same as" };
                ((run.stdout == first.run.stdout) != should_match)
                    .then(|| format!("the maze {relation} that of {FIRST}"))
            }))
        })
    };
    report.rule(Required, "a seed gives the same maze again", || compare(&[FIRST, FIRST], true))?;
    report.rule(Required, "other seeds give other mazes", || {
        compare(&["-g -s 1235 -w 12 -h 9", "-g -s 1 -w 12 -h 9", "-g -s 66770 -w 12 -h 9"], false)
    })?;
    report.rule(Required, "arguments come in any order", || {
        compare(&["-h 9 -w 12 -s 1234 -g", "-w 12 -g -h 9 -s 1234", "-s 1234 -h 9 -g -w 12"], true)
    })
}

fn generated_fault(run: &Run, asked: Size) -> Option<String> {
    let fault = match Maze::from_bytes(&run.stdout).map(|maze| maze.size()) {
        Ok(size) if size == asked => return None,
        Ok(Size { width, height }) => {
            let hint = if Size::new(height, width) == asked {
                ": rows and columns are exchanged"
            } else {
                ""
            };
            format!("the maze has {width} columns and {height} rows{hint}")
        }
        Err(invalid) => format!("stdout is not a valid maze: {invalid}"),
    };
    Some(with_stderr(fault, run))
}

/// The original asks for a message, on either stream, in place of a maze.
fn refusal_fault(run: &Run) -> Option<String> {
    if run.stdout.starts_with(b"MAZE") {
        Some("a maze was written".into())
    } else {
        (run.stdout.is_empty() && run.stderr.is_empty()).then(|| "no message was given".into())
    }
}
