//! Turns what the picture reader says into findings.

use super::exam::Trial;
use super::rules::{ROUTE, WALLS, WELL_FORMED, XMLNS};
use crate::judge::clock::Clock;
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use crate::picture::{self, Markup, Opinion, SVG_NAMESPACE};
use crate::quote::excerpt;
use laberinto::Maze;

/// This is only a remark: the assignment does not speak of the page, and the file has the whole maze.
const CUT_OFF: &str =
    "some rooms lie outside the width and height of the svg element, so a viewer cuts them off";
const NO_TIME: &str =
    "the pictures take too long to read: a larger --timeout gives the grader more time";

/// Two rules, each with what one picture shows of it.
type Findings = [(&'static Rule, Finding); 2];

/// Judges `svg` as XML.
pub fn markup(svg: &[u8]) -> Findings {
    let (well_formed, xmlns) = match picture::check_markup(svg) {
        Markup::WellFormed { namespace } => {
            let fault = match namespace.map(|name| excerpt(name.as_bytes())).as_deref() {
                Some(SVG_NAMESPACE) => None,
                Some(other) => Some(format!("xmlns is {other}, not {SVG_NAMESPACE}")),
                None => Some(format!(r#"the svg element lacks xmlns="{SVG_NAMESPACE}""#)),
            };
            (Finding::Passed, Finding::from_fault(fault))
        }
        Markup::Unchecked(reason) => {
            (Finding::Undecided(reason.clone()), Finding::Undecided(reason))
        }
        Markup::IllFormed(fault) => (Finding::Failed(fault), Finding::Blocked(WELL_FORMED)),
    };
    [(WELL_FORMED, well_formed), (XMLNS, xmlns)]
}

/// Judges what `svg` shows of `maze`.
pub fn content(svg: &[u8], maze: &Maze) -> Findings {
    let finding = |opinion| match opinion {
        Opinion::Right => Finding::Passed,
        Opinion::Wrong(fault) => Finding::Failed(fault),
        Opinion::FollowsWrongWalls => Finding::Blocked(WALLS),
        Opinion::Unsure(reason) => Finding::Undecided(reason),
    };
    let reading = picture::read(svg, maze);
    let page =
        if reading.is_cut_off { Finding::Remark(CUT_OFF.into()) } else { Finding::NoEvidence };
    [(WALLS, finding(reading.walls).or_worse(page)), (ROUTE, finding(reading.route))]
}

/// The [`markup`] of the picture that `trial` drew, if there is time to read it.
pub fn markup_in_time(clock: &mut Clock, trial: &Trial) -> Findings {
    with_evidence(clock.read(|| markup(&trial.run.stdout)), [WELL_FORMED, XMLNS], trial)
}

/// The [`content`] of the picture that `trial` drew of `maze`, if there is time to read it.
pub fn content_in_time(clock: &mut Clock, trial: &Trial, maze: &Maze) -> Findings {
    with_evidence(clock.read(|| content(&trial.run.stdout, maze)), [WALLS, ROUTE], trial)
}

/// Adds to each finding how to repeat `trial`. If there are no findings, the `rules` are undecided.
fn with_evidence(findings: Option<Findings>, rules: [&'static Rule; 2], trial: &Trial) -> Findings {
    let unread = rules.map(|rule| (rule, Finding::Undecided(NO_TIME.into())));
    findings.unwrap_or(unread).map(|(rule, finding)| match finding {
        Finding::Failed(fault) => (rule, Finding::Failed(trial.evidence(&fault))),
        Finding::Remark(text) => (rule, Finding::Remark(trial.brief(&text))),
        Finding::Undecided(text) => (rule, Finding::Undecided(trial.brief(&text))),
        other => (rule, other),
    })
}
