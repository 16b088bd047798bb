//! Turns what the picture reader says into findings.

use super::rules::{ROUTE, WALLS, WELL_FORMED, XMLNS};
use crate::judge::rule::Rule;
use crate::judge::sheet::{Finding, Sheet};
use crate::picture::{self, Markup, Opinion};
use laberinto::Maze;

/// The rules that one picture can be judged on.
pub const PICTURE_RULES: [&Rule; 4] = [WELL_FORMED, XMLNS, WALLS, ROUTE];

/// Judges `svg` as XML. `with_evidence` adds to a fault what is known of the run that made it.
pub fn judge_markup(sheet: &mut Sheet, svg: &[u8], with_evidence: impl Fn(&str) -> String) {
    match picture::check_markup(svg) {
        Markup::WellFormed { has_namespace } => {
            sheet.note(WELL_FORMED, Finding::Holds);
            let fault = r#"the svg element lacks xmlns="http://www.w3.org/2000/svg""#;
            sheet.note(
                XMLNS,
                if has_namespace { Finding::Holds } else { Finding::Breaks(fault.into()) },
            );
        }
        Markup::IllFormed(fault) => {
            sheet.note(WELL_FORMED, Finding::Breaks(with_evidence(&fault)));
            sheet.leave(&[XMLNS], WELL_FORMED);
        }
        Markup::Unchecked(reason) => sheet.note(WELL_FORMED, Finding::Unclear(reason)),
    }
}

/// Judges what `svg` shows.
pub fn judge_content(
    sheet: &mut Sheet,
    svg: &[u8],
    maze: &Maze,
    with_evidence: impl Fn(&str) -> String,
) {
    let reading = picture::read(svg, maze);
    for (rule, opinion) in [(WALLS, reading.walls), (ROUTE, reading.route)] {
        let finding = match opinion {
            Opinion::Right => Finding::Holds,
            Opinion::Wrong(fault) => Finding::Breaks(with_evidence(&fault)),
            Opinion::Unsure(reason) => Finding::Unclear(reason),
        };
        sheet.note(rule, finding);
    }
}
