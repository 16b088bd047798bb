//! The rules for solving.

use super::route::{self, Reading};
use super::{mazes, other_manners, shapes, unless_it_refuses_all, with_stderr, Trial};
use crate::grade::candidate::Candidate;
use crate::grade::report::Weight::{Open, Required};
use crate::grade::report::{first_finding, Finding, Report};
use crate::runner::{Ending, Run};
use anyhow::Result;
use laberinto::Maze;
use roxmltree::{Document, ParsingOptions};

const MAZES_WITH_DETOURS: usize = 8;

pub(super) fn grade(candidate: &Candidate, report: &mut Report) -> Result<()> {
    let each = |files: Vec<Vec<u8>>, fault: &dyn Fn(&Run) -> Option<String>| {
        first_finding(files, |file| Ok(Trial::solve(candidate, &file, None)?.judge(fault)))
    };
    report.rule(Required, "a valid maze gives well-formed SVG", || {
        each(vec![mazes::ring()], &picture_fault)
    })?;
    report.rule(Required, "so do non-square and large mazes", || {
        first_finding(
            [(2, 2), (7, 4), (4, 7), (130, 3), (3, 130), (255, 255)],
            |(width, height)| {
                let (file, source) = mazes::generated(width, height);
                Ok(Trial::solve(candidate, &file, Some(&source))?.judge(picture_fault))
            },
        )
    })?;
    for (weight, rule, files) in [
        (Required, "the two ends may be on any sides", mazes::with_ends_elsewhere()),
        (Required, "a room that cannot be reached is valid", vec![mazes::with_sealed_room()]),
        (Open, "a corner with two outer doors is one end", vec![mazes::with_two_door_corner()]),
    ] {
        report.rule(weight, rule, || each(files, &picture_fault))?;
    }
    report.rule(Required, "different mazes give different pictures", || {
        let first = Trial::solve(candidate, &mazes::ring(), None)?;
        each(mazes::with_ends_elsewhere(), &|run| {
            (run.stdout == first.run.stdout)
                .then(|| "the output is the same for another maze".into())
        })
    })?;
    report.rule(Required, "the route is the cheapest", || {
        first_finding(mazes::with_detours().take(MAZES_WITH_DETOURS), |maze| {
            judge_route(candidate, &maze)
        })
    })?;
    let draws = !candidate.seems_to_hang_always()
        && has_picture(&Trial::solve(candidate, &mazes::ring(), None)?.run);
    for (kind, files) in mazes::invalid() {
        let judge = || unless_it_refuses_all(draws, || each(files, &refusal_fault));
        report.rule(Required, &format!("{kind} is refused"), judge)?;
    }
    report.rule(Open, "solving exits 0, with stderr empty", || {
        each(vec![mazes::ring()], &|run| other_manners(run, 0))
    })?;
    report.rule(Open, "an invalid maze exits 1, with stdout empty", || {
        each(vec![b"not a maze".into()], &|run| other_manners(run, 1))
    })
}

fn judge_route(candidate: &Candidate, maze: &Maze) -> Result<Finding> {
    let trial = Trial::solve(candidate, &maze.to_bytes(), None)?;
    let mut was_read = false;
    let finding = trial.judge(|run| {
        let reading = with_picture(run, |svg| route::read(&shapes::collect(svg), maze)).ok()??;
        was_read = true;
        let best = maze.route().score();
        match reading {
            Reading::Scores(score) => (score != best)
                .then(|| format!("the route drawn scores {score}, and the cheapest {best}")),
            Reading::CrossesWall(from, to) => {
                Some(format!("the route drawn crosses the wall from {from} to {to}"))
            }
        }
    });
    Ok(match finding {
        Finding::Holds if !was_read => Finding::NotJudged(
            "no route could be read from the picture: see docs/grading.md for the styles that can"
                .into(),
        ),
        finding => finding,
    })
}

/// What `read` makes of the SVG on stdout, or why there is none.
fn with_picture<T>(run: &Run, read: impl FnOnce(&Document) -> T) -> Result<T, String> {
    let text = String::from_utf8_lossy(&run.stdout);
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text, options).map_err(|error| {
        format!("stdout is not well-formed XML: {}", error.to_string().escape_debug())
    })?;
    match document.root_element().tag_name().name() {
        "svg" => Ok(read(&document)),
        other => Err(format!("the root element is {other:?}, not svg")),
    }
}

fn picture_fault(run: &Run) -> Option<String> {
    with_picture(run, |_| ()).err().map(|fault| with_stderr(fault, run))
}

fn has_picture(run: &Run) -> bool {
    String::from_utf8_lossy(&run.stdout).contains("<svg")
}

/// The original says only that such a file is invalid, so any sign of refusal will do.
fn refusal_fault(run: &Run) -> Option<String> {
    let is_silent =
        run.stdout.is_empty() && run.stderr.is_empty() && run.ending == Ending::Status(0);
    if has_picture(run) {
        Some("a picture was drawn".into())
    } else {
        is_silent.then(|| "neither a message nor an exit status tells of the refusal".into())
    }
}
