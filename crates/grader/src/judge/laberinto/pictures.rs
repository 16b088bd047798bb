//! Turns what the picture reader says into findings.

use super::exam::Trial;
use super::rules::{ROUTE, WALLS, WELL_FORMED, XMLNS};
use crate::judge::rule::Rule;
use crate::judge::sheet::{Finding, Sheet};
use crate::picture::{self, Markup, Opinion, SVG_NAMESPACE};
use crate::quote::excerpt;
use laberinto::Maze;

/// The rules that one picture can be judged on.
pub const PICTURE_RULES: [&Rule; 4] = [WELL_FORMED, XMLNS, WALLS, ROUTE];

/// Judges `svg` as XML. `trial` is the run that made it, if that is known.
pub fn judge_markup(sheet: &mut Sheet, svg: &[u8], trial: Option<&Trial>) {
    match picture::check_markup(svg) {
        Markup::WellFormed { namespace } => {
            sheet.note(WELL_FORMED, Finding::Holds);
            let finding = match namespace.map(|name| excerpt(name.as_bytes())).as_deref() {
                Some(SVG_NAMESPACE) => Finding::Holds,
                Some(other) => Finding::Breaks(format!("xmlns is {other}, not {SVG_NAMESPACE}")),
                None => {
                    Finding::Breaks(format!(r#"the svg element lacks xmlns="{SVG_NAMESPACE}""#))
                }
            };
            sheet.note(XMLNS, finding);
        }
        Markup::Unchecked(reason) => {
            sheet.note(XMLNS, Finding::Unclear(reason.clone()));
            sheet.note(WELL_FORMED, Finding::Unclear(reason));
        }
        Markup::IllFormed(fault) => {
            sheet.note(WELL_FORMED, breach(fault, trial));
            sheet.leave(&[XMLNS], WELL_FORMED);
        }
    }
}

/// Judges what `svg` shows.
pub fn judge_content(sheet: &mut Sheet, svg: &[u8], maze: &Maze, trial: Option<&Trial>) {
    let (walls, route) = walls_and_route(svg, maze, trial);
    sheet.note(WALLS, walls);
    sheet.note(ROUTE, route);
}

/// The gravest finding on what the picture of `trial` shows of `maze`.
pub fn whole_finding(trial: &Trial, maze: &Maze) -> Finding {
    let (walls, route) = walls_and_route(&trial.run.stdout, maze, Some(trial));
    walls.or_graver(route)
}

fn walls_and_route(svg: &[u8], maze: &Maze, trial: Option<&Trial>) -> (Finding, Finding) {
    let reading = picture::read(svg, maze);
    let page = if reading.is_cut_off { cut_off(trial) } else { Finding::Holds };
    (finding(reading.walls, trial).or_graver(page), finding(reading.route, trial))
}

fn finding(opinion: Opinion, trial: Option<&Trial>) -> Finding {
    match opinion {
        Opinion::Right => Finding::Holds,
        Opinion::Wrong(fault) => breach(fault, trial),
        Opinion::Unsure(reason) => Finding::Unclear(with_repeat(reason, trial)),
    }
}

/// The assignment does not speak of the page's size, and the file still holds the whole maze.
fn cut_off(trial: Option<&Trial>) -> Finding {
    let fault =
        "some rooms lie outside the width and height of the svg element, so a viewer cuts them off";
    Finding::Remark(with_repeat(fault.into(), trial))
}

fn breach(fault: String, trial: Option<&Trial>) -> Finding {
    Finding::Breaks(trial.map(|trial| trial.evidence(&fault)).unwrap_or(fault))
}

fn with_repeat(text: String, trial: Option<&Trial>) -> String {
    trial.map(|trial| trial.brief(&text)).unwrap_or(text)
}
