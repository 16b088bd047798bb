//! The pages of a hint. Each has a few sentences, and a picture on which they can be checked.

use crate::narration::{diagonal_cells, listed_lasers, Narrator};
use crate::picture::Picture;
use crate::words::{self, counted};
use espejos_core::reasoner::{self, Reason, Step, Way, WrongExit};
use espejos_core::rules::{CellSet, Port};
use espejos_core::Language;
use grid_core::Size;

/// The room that the panel has for a page's text.
const PAGE_SIZE: Size = Size::new(28, 16);

pub struct Page {
    pub lines: Vec<String>,
    pub picture: Picture,
    /// The hint key passes over such a page, and the keys that turn pages do not.
    pub is_dead_end: bool,
}

/// A page that points at what to look at, and then the reason.
pub fn of_step(step: &Step, narrator: &Narrator) -> Vec<Page> {
    let mut pages = where_to_look(step, narrator);
    pages.extend(of_reason(step, Vec::new(), narrator));
    let on_own_notes = |page: Page| Page { picture: page.picture.tried_on(&step.before), ..page };
    pages.into_iter().map(on_own_notes).collect()
}

fn where_to_look(step: &Step, narrator: &Narrator) -> Vec<Page> {
    let (language, mut picture) = (narrator.language, picture(step, narrator));
    let cells = words::cells(picture.cells.iter(), language);
    let text = match step.reason {
        Reason::Count { .. } => language.pick(
            format!("Count the mirrors, and then look at {cells}."),
            format!("Cuenta los espejos, y luego mira {cells}."),
        ),
        Reason::Groups { .. } => {
            picture = Picture { groups: picture.groups, ..Picture::of(step.before) };
            String::from(language.pick(
                "The numbers on the grid follow the beams of each group. Work out how many mirrors \
                the groups need, and look at where their beams cross.",
                "Los números de la cuadrícula siguen los haces de cada grupo. Calcula cuántos \
                espejos necesitan los grupos, y mira dónde se cruzan sus haces.",
            ))
        }
        Reason::Trace { laser, .. }
        | Reason::Astray { laser, .. }
        | Reason::Route { laser, .. } => {
            picture.ports = vec![laser, narrator.clues.results.exit(laser)];
            let goal = narrator.goal(laser);
            language.pick(
                format!("{goal} Follow its arrows, and look at {cells}."),
                format!("{goal} Sigue sus flechas, y mira {cells}."),
            )
        }
        Reason::Suppose { cell, .. } => language.pick(
            format!("Try each thing that {cell} could hold. One of them cannot work."),
            format!("Prueba cada cosa que podría haber en {cell}. Una de ellas es imposible."),
        ),
    };
    of_text(&[text], &picture)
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
            let counts = count_ways(routes.len(), dead_ends.len(), narrator.language);
            let mut pages = told(vec![narrator.goal(laser), counts]);
            pages.extend(of_ways(step, laser, &routes, narrator));
            pages.extend(of_ways(step, laser, &dead_ends, narrator));
            let agreement = routes_agree(routes.len(), narrator.language);
            pages.extend(told(vec![agreement, narrator.conclude(step)]));
            pages
        }
        Reason::Suppose { cell, content, ref steps } => {
            let assumption = narrator.suppose(cell, content);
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

fn count_ways(routes: usize, dead_ends: usize, language: Language) -> String {
    language.pick(
        format!(
            "It has {} to go: {} there, and {}.\n\nThe next pages show one at a time. What is in \
            round brackets is only being tried.",
            counted(routes + dead_ends, "way", "ways"),
            counted(routes, "route that gets", "routes that get"),
            counted(dead_ends, "dead end", "dead ends")
        ),
        format!(
            "Tiene {}: {}, y {}.\n\nLas páginas siguientes los muestran uno a uno. Lo que va entre \
            paréntesis es solo una prueba.",
            counted(routes + dead_ends, "camino", "caminos"),
            counted(routes, "ruta que lo logra", "rutas que lo logran"),
            counted(dead_ends, "camino fallido", "caminos fallidos")
        ),
    )
}

fn routes_agree(routes: usize, language: Language) -> String {
    match routes {
        1 => language.pick("The only route is the true one.", "La única ruta es la verdadera.").into(),
        _ => language.pick(
            format!("One of those {routes} routes is the true one. Only what one of them allows can stay."),
            format!("Una de esas {routes} rutas es la verdadera. Solo queda lo que alguna de ellas permite."),
        ),
    }
}

/// A page for each of `ways`, which are all routes or all dead ends.
fn of_ways(step: &Step, laser: Port, ways: &[Way], narrator: &Narrator) -> Vec<Page> {
    let (exit, language) = (narrator.clues.results.exit(laser), narrator.language);
    let mut pages = Vec::new();
    for (number, way) in (1..).zip(ways) {
        let is_dead_end = way.exit != exit;
        let mut picture =
            Picture::following(laser, &narrator.clues, way.notes).pointing_at([way.exit]);
        if !is_dead_end {
            // The player compares what each route leaves in these cells.
            picture.cells = cells_of(step);
        }
        let kind = match is_dead_end {
            true => language.pick("Dead end", "Camino fallido"),
            false => language.pick("Route", "Ruta"),
        };
        let (count, path) = (ways.len(), narrator.describe(&picture.path));
        let description = language.pick(
            format!("{kind} {number} of {count}:\nit {path}."),
            format!("{kind} {number} de {count}:\n{path}."),
        );
        let told = of_text(&[description, narrator.outcome(laser, way.exit)], &picture);
        pages.extend(told.into_iter().map(|page| Page { is_dead_end, ..page }));
    }
    pages
}

/// All that the sentences about `step` speak of.
fn picture(step: &Step, narrator: &Narrator) -> Picture {
    let (notes, clues) = (step.before, &narrator.clues);
    let picture = match &step.reason {
        Reason::Count { .. } | Reason::Suppose { .. } => Picture::of(notes),
        Reason::Groups { needs, .. } => {
            let ports = listed_lasers(needs).flat_map(|laser| [laser, clues.results.exit(laser)]);
            Picture { groups: Some(notes), ..Picture::of(notes) }.pointing_at(ports)
        }
        Reason::Trace { laser, wrong_exits } => Picture::following(*laser, clues, notes)
            .pointing_at(wrong_exits.iter().map(|exit| exit.port)),
        Reason::Astray { laser, port } => {
            Picture::following(*laser, clues, notes).pointing_at([*port])
        }
        Reason::Route { laser, .. } => Picture::following(*laser, clues, notes),
    };
    Picture { cells: cells_of(step), ..picture }
}

/// The cells that the sentences about `step` come to a conclusion about.
fn cells_of(step: &Step) -> CellSet {
    match (&step.reason, &step.after) {
        (Reason::Groups { .. }, Some(after)) => diagonal_cells(&step.before, after),
        (Reason::Groups { stranded, .. }, None) => stranded.iter().copied().collect(),
        (Reason::Trace { wrong_exits, .. }, None) => {
            wrong_exits.iter().map(|exit| exit.cell).collect()
        }
        (_, Some(after)) => step.before.differences(after),
        (_, None) => CellSet::default(),
    }
}

/// As many pages as `paragraphs` take. One is split between pages only if it fills more than one.
pub fn of_text(paragraphs: &[String], picture: &Picture) -> Vec<Page> {
    let height = usize::from(PAGE_SIZE.height);
    let mut pages: Vec<Page> = Vec::new();
    for paragraph in paragraphs {
        let wrapped = textwrap::wrap(paragraph, usize::from(PAGE_SIZE.width));
        for lines in Vec::from_iter(wrapped.into_iter().map(String::from)).chunks(height) {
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
