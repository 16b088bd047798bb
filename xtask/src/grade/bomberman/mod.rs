//! Grades a `bomberman`: a case for each rule, then random boards. Our library gives the answers.

mod puzzle;
mod rules;
mod trial;

use super::candidate::{excerpt, Candidate};
use super::report::{first_finding, Finding, Report, Weight};
use crate::runner::Ending;
use anyhow::Result;
use puzzle::Puzzle;
use std::time::{Duration, Instant};
use trial::{Setup, Trial};

const RANDOM_BOARDS: u64 = 200;
const SHRINKING_TIME: Duration = Duration::from_secs(20);

pub(super) fn grade(candidate: &Candidate, report: &mut Report) -> Result<()> {
    for &(weight, rule, cases) in rules::BOARD_RULES {
        report.rule(weight, rule, || {
            first_finding(cases, |(board, at)| {
                Ok(Trial::run(candidate, &Setup::new(board, at))?.finding())
            })
        })?;
    }
    for (weight, rule, setup) in rules::file_rules() {
        report.rule(weight, rule, || Ok(Trial::run(candidate, &setup)?.finding()))?;
    }
    grade_manners(candidate, report)?;
    report.rule(
        Weight::Required,
        &format!("{RANDOM_BOARDS} random boards give the right result"),
        || {
            let puzzles =
                (0..).map(Puzzle::random).filter(|puzzle| !puzzle.has_two_arms_on_one_enemy());
            first_finding(puzzles.take(RANDOM_BOARDS as usize), |puzzle| {
                shrunk_finding(candidate, puzzle)
            })
        },
    )
}

/// How the answer is given, on which the original is silent.
fn grade_manners(candidate: &Candidate, report: &mut Report) -> Result<()> {
    type Difference = fn(&Trial) -> Option<String>;
    let manners: [(&str, &str, Difference); 4] = [
        ("the output has single spaces, and a line feed after every row", "0 0", |trial| {
            let output = trial.output.as_ref().filter(|&output| *output != trial.expected)?;
            Some(format!("wrote \"{}\"", excerpt(output.escape_ascii().to_string().as_bytes())))
        }),
        ("a result prints nothing", "0 0", |trial| {
            let printed = [&trial.run.stdout[..], &trial.run.stderr].concat();
            (!printed.is_empty()).then(|| excerpt(&printed))
        }),
        ("a result exits with status 0", "0 0", |trial| other_status(trial, 0)),
        ("an error exits with status 1", "1 1", |trial| other_status(trial, 1)),
    ];
    manners.into_iter().try_for_each(|(rule, at, difference)| {
        report.rule(Weight::Open, rule, || {
            let trial = Trial::run(candidate, &Setup::new("B1 F2/R _", at))?;
            Ok(match trial.finding() {
                Finding::Holds => difference(&trial).map_or(Finding::Holds, Finding::Differs),
                Finding::Differs(_) => Finding::NotJudged("the answer itself is wrong".into()),
                other => other,
            })
        })
    })
}

fn other_status(trial: &Trial, status: i32) -> Option<String> {
    (trial.run.ending != Ending::Status(status))
        .then(|| format!("exit status {}", trial.run.ending))
}

/// Tries `puzzle`. If it fails, gives the finding on the simplest puzzle found that fails too.
fn shrunk_finding(candidate: &Candidate, mut puzzle: Puzzle) -> Result<Finding> {
    let judge = |puzzle: &Puzzle| Trial::run(candidate, &puzzle.setup()).map(|t| t.finding());
    let mut finding = judge(&puzzle)?;
    let start = Instant::now();
    let mut progress = !matches!(finding, Finding::Holds);
    while std::mem::take(&mut progress) {
        let (mut options, mut step) = (puzzle.simplifications(), 0);
        while let Some(simpler) = options.get(step) {
            if start.elapsed() > SHRINKING_TIME {
                return Ok(finding);
            }
            let outcome =
                if simpler.has_two_arms_on_one_enemy() { Finding::Holds } else { judge(simpler)? };
            if matches!(outcome, Finding::Holds) {
                step += 1;
            } else {
                // The same step is tried again: it now stands for the next change.
                (puzzle, finding, progress) = (simpler.clone(), outcome, true);
                options = puzzle.simplifications();
            }
        }
    }
    Ok(finding)
}
