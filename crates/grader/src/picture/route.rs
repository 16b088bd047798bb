//! Finds which pen draws the route, and judges it.

use super::canvas::Canvas;
use super::drawing::{Drawing, Pen};
use super::leftovers;
use super::sketch;
use super::survey::Survey;
use super::trace::{self, Trace};
use super::trail::{Fault, Trail};
use super::Opinion;
use grid_core::Position;
use laberinto::Maze;
use std::collections::{HashMap, HashSet};

/// Each costs a painting of the whole maze, so only this many pens are also looked at alone.
const MAX_PAINTED_ALONE: usize = 6;

pub fn judge(drawing: &Drawing, survey: &Survey, maze: &Maze) -> Opinion {
    if !survey.is_like_the_maze() {
        return Opinion::Unsure("the walls are too unlike the maze's to follow a route".into());
    }
    let seen = seen_traces(drawing, survey, maze);
    let ends = HashSet::from([maze.entrance(), maze.exit()]);
    let candidates = candidates(&seen, &ends, maze);
    let distance =
        maze.entrance().x.abs_diff(maze.exit().x) + maze.entrance().y.abs_diff(maze.exit().y);
    let is_right = |trace: &Trace| {
        trace.rooms.len() + 1 >= usize::from(distance) && trace.trail(maze).fault(maze).is_none()
    };
    // This also tries the pens that look like decoration, since a route can follow the scores by chance.
    let could_be_route =
        |trace: &&Trace| trace.is_lines() || trace.rooms.len() < maze.size().area();
    if seen.iter().map(|(_, trace)| trace).filter(could_be_route).any(is_right) {
        return Opinion::Right;
    }
    let (singles, groups) = (singles(&candidates, drawing, survey, maze), groups(&candidates));
    if singles.iter().chain(&groups).any(is_right) {
        return Opinion::Right;
    }

    let seen_pens = seen.iter().map(|&(pen, _)| pen).collect();
    let all_is_read = !leftovers::could_show_route(drawing, survey, &seen_pens, maze);
    if candidates.is_empty() && all_is_read {
        let nothing = Trail::default();
        return Opinion::Wrong(format!("no route is drawn{}", sketch::of_routes(maze, &nothing)));
    }
    let proven_fault = |trace: &Trace, is_one_pen: bool| {
        let trail = trace.trail(maze);
        let fault = trail.fault(maze)?;
        // Shading can show across a wall between two rooms of a right route, and pass for a line.
        if matches!(fault, Fault::CrossesWall(_)) && is_right(&trace.without_lines()) {
            return None;
        }
        // A line from end to end can hardly be anything but the route. Anything less clear is the
        // route only if nothing else in the picture could be.
        let is_plainly_the_route = fault == Fault::CostsMore
            || (trace.is_lines() && trail.is_complete(maze) && !drawing.text_could_show_route);
        let may_mark_only_turns =
            matches!(fault, Fault::Broken(_)) && !trace.is_lines() && !trail.has_straight_run();
        let covered = &trace.rooms | &ends;
        let is_only_candidate = all_is_read
            && (is_one_pen || trace.is_lines())
            && trace.is_centred()
            && trail.is_mostly_joined()
            && !may_mark_only_turns
            && candidates.iter().all(|(_, other)| is_decoration(other, &covered, maze));
        (is_plainly_the_route || is_only_candidate).then_some((fault, trail))
    };
    let faults = singles
        .iter()
        .filter_map(|trace| proven_fault(trace, true))
        .chain(groups.iter().filter_map(|trace| proven_fault(trace, false)));
    // Where a route hides the floor, the rest of the floor passes those tests too, but it is larger.
    match faults.min_by_key(|(_, trail)| trail.rooms.len()) {
        Some((fault, trail)) => Opinion::Wrong(describe(fault, &trail, maze)),
        None => Opinion::Unsure("no route could be made out: look at the picture yourself".into()),
    }
}

/// What each pen is seen to touch. A translucent mark is seen, and so is what lies under it.
fn seen_traces(drawing: &Drawing, survey: &Survey, maze: &Maze) -> Vec<(Pen, Trace)> {
    let mut traces = trace::collect(&survey.canvas, maze, &survey.wall_pens);
    if drawing.marks.iter().any(|mark| !mark.is_opaque) {
        let canvas = Canvas::paint(drawing, &survey.lattice, maze.size(), |_| true);
        for (pen, trace) in trace::collect(&canvas, maze, &survey.wall_pens) {
            traces.entry(pen).or_insert(trace);
        }
    }
    traces.into_iter().collect()
}

/// Whether, outside the rooms `covered`, the pen marks all the rooms of a score or none of them. So
/// do a floor, a shading by score, and a sign at each end.
fn is_decoration(trace: &Trace, covered: &HashSet<Position>, maze: &Maze) -> bool {
    let mut marks_score = HashMap::new();
    maze.size().positions().filter(|room| !covered.contains(room)).all(|room| {
        let is_marked = trace.rooms.contains(&room);
        *marks_score.entry(maze.scores().get(room)).or_insert(is_marked) == is_marked
    })
}

/// The pens that are no decoration, from the one that marks the fewest rooms up.
fn candidates<'a>(
    seen: &'a [(Pen, Trace)],
    ends: &HashSet<Position>,
    maze: &Maze,
) -> Vec<&'a (Pen, Trace)> {
    let marks_some = |trace: &Trace| {
        (1..maze.size().area() - ends.len()).contains(&trace.rooms.difference(ends).count())
    };
    let partial = seen.iter().filter(|(_, trace)| marks_some(trace));
    let (shades, mut candidates): (Vec<_>, Vec<_>) =
        partial.partition(|(_, trace)| !trace.is_lines() && is_decoration(trace, ends, maze));
    // A few pens can follow the scores by chance, but a shading covers nearly the whole maze.
    let shaded: HashSet<_> =
        shades.iter().flat_map(|(_, trace)| &trace.rooms).chain(ends).collect();
    if shades.len() < 3 || shaded.len() * 5 < maze.size().area() * 4 {
        candidates.extend(shades);
    }
    candidates.sort_by_key(|(_, trace)| trace.rooms.len());
    candidates
}

/// The trace of each candidate that marks more than one room.
fn singles(
    candidates: &[&(Pen, Trace)],
    drawing: &Drawing,
    survey: &Survey,
    maze: &Maze,
) -> Vec<Trace> {
    let mut singles = Vec::new();
    let mut paintings_left = MAX_PAINTED_ALONE;
    for (pen, trace) in candidates.iter().rev() {
        // Painted alone, a line also shows where a wall, a sign or another line covers it.
        let alone = (trace.is_lines() && paintings_left > 0).then(|| {
            paintings_left -= 1;
            let canvas =
                Canvas::paint(drawing, &survey.lattice, maze.size(), |mark| mark.pen == *pen);
            trace::collect(&canvas, maze, &survey.wall_pens).remove(pen)
        });
        let trace = alone.flatten().filter(Trace::is_lines).unwrap_or_else(|| trace.clone());
        singles.extend((trace.rooms.len() > 1).then_some(trace));
    }
    singles
}

/// The groups of candidates that could be one route in several colours. The pens of such a route mark
/// fewer rooms each than an ornament does, so the groups are the first few candidates.
fn groups(candidates: &[&(Pen, Trace)]) -> Vec<Trace> {
    let mut groups = Vec::new();
    let mut joined = Trace::default();
    for equals in candidates.chunk_by(|(_, a), (_, b)| a.rooms.len() == b.rooms.len()) {
        equals.iter().for_each(|(_, trace)| joined.join(trace));
        groups.push(joined.clone());
    }
    groups
}

fn describe(fault: Fault, trail: &Trail, maze: &Maze) -> String {
    let totals =
        format!("total {}, and the cheapest route {}", trail.score(maze), maze.route().score());
    let sentence = match fault {
        Fault::CrossesWall(wall) => format!("the route drawn crosses the wall {wall}"),
        Fault::Broken(room) => format!("the route drawn is broken: from S it gets only to {room}"),
        Fault::Branches(room) => {
            format!("the route drawn has a branch or a loop at {room}: its doors {totals}")
        }
        Fault::CostsMore => format!("the doors of the route drawn {totals}"),
    };
    sentence + &sketch::of_routes(maze, trail)
}
