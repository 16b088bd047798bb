//! Turns what the picture reader says into findings.

use super::exam::Trial;
use super::rules::{ROUTE, WALLS, WELL_FORMED, XMLNS};
use crate::judge::clock::Clock;
use crate::judge::finding::Finding;
use crate::judge::rule::Rule;
use crate::picture::{self, Markup, Opinion, SVG_NAMESPACE};
use crate::quote::excerpt;
use laberinto::Maze;

/// Two rules, each with what one picture shows of it.
type Findings = [(&'static Rule, Finding); 2];

/// Judges `svg` as XML. `trial` is the run that made it, if that is known.
pub fn markup(svg: &[u8], trial: Option<&Trial>) -> Findings {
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
        Markup::IllFormed(fault) => (breach(fault, trial), Finding::Blocked(WELL_FORMED)),
    };
    [(WELL_FORMED, well_formed), (XMLNS, xmlns)]
}

/// Judges what `svg` shows of `maze`.
pub fn content(svg: &[u8], maze: &Maze, trial: Option<&Trial>) -> Findings {
    let reading = picture::read(svg, maze);
    let page = if reading.is_cut_off { cut_off(trial) } else { Finding::NoEvidence };
    [(WALLS, finding(reading.walls, trial).or_worse(page)), (ROUTE, finding(reading.route, trial))]
}

/// The [`markup`] of the picture that `trial` drew, if there is time to read it.
pub fn markup_in_time(clock: &mut Clock, trial: &Trial) -> Findings {
    let findings = clock.read(|| markup(&trial.run.stdout, Some(trial)));
    findings.unwrap_or_else(|| unread([WELL_FORMED, XMLNS], trial))
}

/// The [`content`] of the picture that `trial` drew of `maze`, if there is time to read it.
pub fn content_in_time(clock: &mut Clock, trial: &Trial, maze: &Maze) -> Findings {
    let findings = clock.read(|| content(&trial.run.stdout, maze, Some(trial)));
    findings.unwrap_or_else(|| unread([WALLS, ROUTE], trial))
}

fn unread(rules: [&'static Rule; 2], trial: &Trial) -> Findings {
    let reason =
        "the pictures take too long to read: a larger --timeout gives the grader more time";
    rules.map(|rule| (rule, Finding::Undecided(trial.brief(reason))))
}

fn finding(opinion: Opinion, trial: Option<&Trial>) -> Finding {
    match opinion {
        Opinion::Right => Finding::Passed,
        Opinion::Wrong(fault) => breach(fault, trial),
        Opinion::FollowsWrongWalls => Finding::Blocked(WALLS),
        Opinion::Unsure(reason) => Finding::Undecided(with_repeat(reason, trial)),
    }
}

/// The assignment does not speak of the page's size, and the file still holds the whole maze.
fn cut_off(trial: Option<&Trial>) -> Finding {
    let fault =
        "some rooms lie outside the width and height of the svg element, so a viewer cuts them off";
    Finding::Remark(with_repeat(fault.into(), trial))
}

fn breach(fault: String, trial: Option<&Trial>) -> Finding {
    Finding::Failed(trial.map(|trial| trial.evidence(&fault)).unwrap_or(fault))
}

fn with_repeat(text: String, trial: Option<&Trial>) -> String {
    trial.map(|trial| trial.brief(&text)).unwrap_or(text)
}
