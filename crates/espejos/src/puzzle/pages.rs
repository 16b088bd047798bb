//! The pages of a hint. Each has a few sentences, and a picture on which they can be checked.

use super::narration::{cells_of, course, Narrator};
use super::{picture::Picture, wrap::wrap};
use crate::deal::reasoner::{self, Reason, Step, Way, WrongExit};
use crate::puzzle::words::Phrase;
use crate::rules::{CellSet, Port};
use grid_core::Size;

/// The room that the panel has for a page's text.
const PAGE_SIZE: Size = Size::new(28, 16);

pub(super) struct Page {
    pub lines: Vec<String>,
    pub picture: Picture,
    /// The hint key passes over such a page, and the keys that turn pages do not.
    pub is_dead_end: bool,
}

/// A page that points at what to look at, and then the reason.
pub(super) fn of_step(step: &Step, narrator: &Narrator) -> Vec<Page> {
    let mut pointing = picture(step, narrator);
    let phrase = match step.reason {
        Reason::Count { .. } => Phrase::LookAtCount(pointing.cells),
        Reason::Groups { .. } => {
            pointing.cells = CellSet::default();
            Phrase::LookAtGroups
        }
        Reason::Trace { laser, .. }
        | Reason::Astray { laser, .. }
        | Reason::Route { laser, .. } => Phrase::LookAtLaser(laser, pointing.cells),
        Reason::Suppose { cell, .. } => Phrase::LookAtCell(cell),
    };
    let mut pages = of_text(&[narrator.say(phrase)], &pointing);
    pages.extend(of_reason(step, Vec::new(), narrator));
    let on_own_notes = |page: Page| Page { picture: page.picture.tried_on(&step.before), ..page };
    pages.into_iter().map(on_own_notes).collect()
}

/// The reason for `step`, after the paragraphs of its `preface`.
fn of_reason(step: &Step, preface: Vec<String>, narrator: &Narrator) -> Vec<Page> {
    let told = |paragraphs: Vec<String>| {
        of_text(&[preface.clone(), paragraphs].concat(), &picture(step, narrator))
    };
    match step.reason {
        Reason::Trace { laser, ref wrong_exits } => {
            let way = |exit: &WrongExit| Way {
                notes: step.before.with(exit.cell, exit.candidates),
                exit: exit.port,
            };
            let dead_ends = Vec::from_iter(wrong_exits.iter().map(way));
            let mut pages = told(narrator.tell(step));
            pages.extend(of_ways(step, laser, &dead_ends, narrator));
            pages
        }
        Reason::Route { laser, .. } => {
            let ways = reasoner::ways(&narrator.clues, &step.before, laser).unwrap_or_default();
            let (routes, dead_ends): (Vec<Way>, Vec<Way>) =
                ways.into_iter().partition(|way| way.exit == narrator.clues.results.exit(laser));
            let counted = Phrase::WaysCounted { routes: routes.len(), dead_ends: dead_ends.len() };
            let mut pages = told(vec![narrator.goal(laser), narrator.say(counted)]);
            pages.extend(of_ways(step, laser, &routes, narrator));
            pages.extend(of_ways(step, laser, &dead_ends, narrator));
            let agreement = narrator.say(Phrase::RoutesAgree(routes.len()));
            pages.extend(told(vec![agreement, narrator.conclude(step)]));
            pages
        }
        Reason::Suppose { cell, content, ref steps } => {
            let assumption = narrator.say(Phrase::Suppose(cell, content));
            let consequences =
                steps.iter().flat_map(|step| of_reason(step, vec![assumption.clone()], narrator));
            let mut pages = Vec::from_iter(consequences);
            for page in &mut pages {
                page.picture.cells = page.picture.cells.with(cell);
            }
            pages.extend(told(vec![assumption, narrator.refute(step)]));
            pages
        }
        _ => told(narrator.tell(step)),
    }
}

/// A page for each of `ways`, which are all routes or all dead ends.
fn of_ways(step: &Step, laser: Port, ways: &[Way], narrator: &Narrator) -> Vec<Page> {
    let exit = narrator.clues.results.exit(laser);
    let mut pages = Vec::new();
    for (number, way) in (1..).zip(ways) {
        let is_dead_end = way.exit != exit;
        let mut picture = Picture::following(laser, &narrator.clues, way.notes);
        if !is_dead_end {
            // The player compares what each route leaves in these cells.
            picture.cells = cells_of(step);
        }
        let phrases = [
            Phrase::Way { is_dead_end, number, count: ways.len(), course: &course(&picture.path) },
            Phrase::ChosenLaser { laser, reaches: way.exit, exit },
        ];
        let told = of_text(&phrases.map(|phrase| narrator.say(phrase)), &picture);
        pages.extend(told.into_iter().map(|page| Page { is_dead_end, ..page }));
    }
    pages
}

/// All that the sentences about `step` speak of.
fn picture(step: &Step, narrator: &Narrator) -> Picture {
    let notes = step.before;
    let picture = match step.reason {
        Reason::Count { .. } | Reason::Suppose { .. } => Picture::of(notes),
        Reason::Groups { .. } => Picture { groups: Some(notes), ..Picture::of(notes) },
        Reason::Trace { laser, .. }
        | Reason::Astray { laser, .. }
        | Reason::Route { laser, .. } => Picture::following(laser, &narrator.clues, notes),
    };
    Picture { cells: cells_of(step), ..picture }
}

/// As many pages as `paragraphs` take. One is split between pages only if it fills more than one.
pub(super) fn of_text(paragraphs: &[String], picture: &Picture) -> Vec<Page> {
    let height = usize::from(PAGE_SIZE.height);
    let mut pages: Vec<Page> = Vec::new();
    for paragraph in paragraphs {
        for lines in wrap(paragraph, PAGE_SIZE.width.into()).chunks(height) {
            match pages.last_mut().filter(|page| page.lines.len() + 1 + lines.len() <= height) {
                Some(page) => page.lines.extend([&[String::new()], lines].concat()),
                None => pages.push(Page {
                    lines: lines.to_vec(),
                    picture: picture.clone(),
                    is_dead_end: false,
                }),
            }
        }
    }
    pages
}
