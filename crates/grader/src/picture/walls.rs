//! Finds the maze in a picture, and judges its walls.

use super::canvas::Canvas;
use super::drawing::{Drawing, Mark, Pen};
use super::effort::{self, TOO_MUCH};
use super::lattice::{self, Lattice};
use super::pens::{Shares, NEARLY_ALL};
use super::sketch;
use super::slot::Slot;
use super::stripes::{looks_walled, near, SlotReading, PROBES, SPAN};
use super::survey::Survey;
use super::trail::Trail;
use super::Opinion;
use grid_core::{Position, Size};
use laberinto::Maze;
use std::collections::HashSet;

/// A guess at the lattice is tried on at most this many rooms each way.
const TRIAL_SIDE: u16 = 16;
/// In a smaller maze a wrong lattice can fit nearly every wall, so only a perfect fit is trusted.
const MIN_ROOMS: usize = 16;
/// An inexact lattice can overlook a wrong wall, so it must fit this much better to be chosen.
const INEXACT_PENALTY: f32 = 0.1;

/// The survey of the best lattice for `maze`, or why none can be trusted.
pub fn find(drawing: &Drawing, maze: &Maze) -> Result<Survey, &'static str> {
    const NOT_FOUND: &str = "no grid of walls like the maze's was found";
    if effort::is_crowded(drawing, maze.size()) {
        return Err(TOO_MUCH);
    }
    let lattice = best_lattice(drawing, maze)?.ok_or(NOT_FOUND)?;
    if effort::of_painting(drawing, &lattice, maze.size()) > effort::painting_limit(maze.size()) {
        return Err(TOO_MUCH);
    }
    let survey = Survey::new(drawing, lattice, maze, maze.size());
    if is_mirrored(&survey, maze) {
        Err("the maze is drawn mirrored or turned")
    } else if maze.size().area() < MIN_ROOMS && survey.fit() < 1.0 {
        Err("some walls look wrong, but the maze is too small to be sure of its grid")
    } else if survey.has_outlined_rooms(maze) {
        Err("some rooms seem to be outlined just as walls are")
    } else if survey.is_like_the_maze() || survey.is_plainly_another_maze() {
        Ok(survey)
    } else {
        Err(NOT_FOUND)
    }
}

/// The lattice that fits `maze` best, or else the likeliest that shows some other maze.
fn best_lattice(drawing: &Drawing, maze: &Maze) -> Result<Option<Lattice>, &'static str> {
    let size = maze.size();
    let corner = Size::new(size.width.min(TRIAL_SIDE), size.height.min(TRIAL_SIDE));
    let (mut best, mut best_fit, mut of_another_maze) = (None, 0.0, None);
    let mut effort_left = effort::search_limit(size);
    for lattice in lattice::guesses(drawing, size) {
        // Once the maze is found, only a small shift of the lattice can do better.
        let is_found = best_fit >= NEARLY_ALL && size.area() >= MIN_ROOMS;
        if is_found
            && best.is_some_and(|best: Lattice| best.is_exact() && !lattice.is_shift_of(&best))
        {
            continue;
        }
        let effort = effort::of_painting(drawing, &lattice, corner);
        effort_left = effort_left.checked_sub(effort).ok_or(TOO_MUCH)?;
        let survey = Survey::new(drawing, lattice, maze, corner);
        let fit = survey.fit() - if lattice.is_exact() { 0.0 } else { INEXACT_PENALTY };
        if survey.is_like_the_maze() && fit > best_fit {
            (best, best_fit) = (Some(lattice), fit);
        } else if survey.is_plainly_another_maze() {
            of_another_maze.get_or_insert(lattice);
        }
        if best_fit == 1.0 {
            break;
        }
    }
    Ok(best.or(of_another_maze))
}

/// Whether the walls drawn are not the maze's as it stands, but are in a mirror or on its side.
fn is_mirrored(survey: &Survey, maze: &Maze) -> bool {
    let Size { width, height } = maze.size();
    // The bits of a symmetry flip the columns, flip the rows, and exchange the two.
    let matches = |symmetry: u8| {
        let image = |Position { x, y }| {
            let x = if symmetry & 1 == 0 { x } else { width - 1 - x };
            let y = if symmetry & 2 == 0 { y } else { height - 1 - y };
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            Position::new(x, y)
        };
        survey.slots.iter().filter(|seen| seen.is_inner).all(|seen| {
            let slot = Slot::between(image(seen.slot.room), image(seen.slot.beyond()));
            slot.is_some_and(|slot| slot.has_wall(maze) == seen.is_drawn)
        })
    };
    let symmetries = if width == height { 8 } else { 4 };
    !matches(0) && (1..symmetries).any(matches)
}

pub fn judge(drawing: &Drawing, survey: &Survey, maze: &Maze) -> Opinion {
    let extra = survey.slots.iter().filter(|seen| seen.is_drawn && !seen.has_wall);
    let extra: Vec<Slot> = extra.map(|seen| seen.slot).collect();
    let missing = missing(drawing, survey, maze);
    let describe = |(what, slots): (&str, &Vec<Slot>)| {
        Some(format!("{what}: {}, the first {}", slots.len(), slots.first()?))
    };
    let kinds =
        [("walls drawn that the maze lacks", &extra), ("walls of the maze not drawn", &missing)];
    let faults: Vec<String> = kinds.into_iter().filter_map(describe).collect();
    if faults.is_empty() {
        Opinion::Right
    } else if survey.lattice.is_exact() && survey.has_clear_rooms(maze) {
        let differing = extra.into_iter().chain(missing).collect();
        Opinion::Wrong(faults.join("; ") + &sketch::of_walls(maze, &differing))
    } else {
        Opinion::Unsure("some walls look wrong, but the grid is too uneven to be sure".into())
    }
}

/// The walls in whose place the picture plainly shows a door.
fn missing(drawing: &Drawing, survey: &Survey, maze: &Maze) -> Vec<Slot> {
    let Survey { canvas, wall_pens, slots, .. } = survey;
    let undrawn = slots.iter().filter(|seen| seen.has_wall && !seen.is_drawn).map(|seen| seen.slot);
    let mut missing: Vec<Slot> =
        undrawn.filter(|&slot| !looks_walled(canvas, slot, wall_pens)).collect();
    if missing.is_empty() {
        return missing;
    }

    // Ink that no door has may be some other way to draw a wall.
    let pens_in = |slot| PROBES.into_iter().flat_map(move |along| near(canvas, slot, along));
    let doors = Slot::all(maze.size()).filter(|slot| !slot.has_wall(maze));
    let seen_at_doors: HashSet<Pen> = doors.flat_map(pens_in).collect();
    missing.retain(|&slot| pens_in(slot).all(|pen| seen_at_doors.contains(&pen)));

    // A sign or a route may cover a wall. Only painting the floor over it makes a door.
    let floors = floors(survey, maze);
    let is_wall_mark = |mark: &Mark| wall_pens.contains(&mark.pen);
    let uncovered = Canvas::paint(drawing, &survey.lattice, maze.size(), is_wall_mark);
    // If some walls have pens of their own, any ink at all may be covering one.
    let has_own_pen = |seen: &SlotReading| !seen.stripes.iter().any(|pen| wall_pens.contains(pen));
    let has_rare_pens =
        slots.iter().any(|seen| seen.is_drawn && seen.is_inner && has_own_pen(seen));
    let hides_a_wall = |(under, over): (Pen, Pen)| {
        floors.of(&over) < NEARLY_ALL && (has_rare_pens || wall_pens.contains(&under))
    };
    missing.retain(|&slot| !near(&uncovered, slot, 0).zip(near(canvas, slot, 0)).any(hides_a_wall));
    missing
}

/// The pens in the doors that are away from the route.
fn floors(survey: &Survey, maze: &Maze) -> Shares {
    let route = Trail::cheapest(maze).rooms;
    let doors = survey.slots.iter().filter(|seen| !seen.has_wall).map(|seen| seen.slot);
    let far_doors =
        doors.filter(|door| !route.contains(&door.room) && !route.contains(&door.beyond()));
    Shares::count(
        far_doors.map(|door| SPAN.map(|along| survey.canvas.in_slot(door, along, 0)).collect()),
    )
}
