//! The trace of a pen is the set of rooms and doors that it paints in.

use super::canvas::Canvas;
use super::drawing::{distinct, Pen};
use super::slot::Slot;
use super::trail::Trail;
use grid_core::Position;
use laberinto::Maze;
use std::collections::{BTreeMap, HashSet};

/// Ink this near a room's centre, in pixels, marks the room. A thick wall comes nearer than that, so
/// the walls' own pen has to come nearer still.
const CORE: i32 = 7;
const CORE_FOR_WALL_PEN: i32 = 4;
/// A line crosses a slot if it is unbroken for this far on both sides. Again a wall's pen needs more.
const CROSSING: i32 = 3;
const CROSSING_FOR_WALL_PEN: i32 = 8;
/// How far to either side of a slot's middle a line may cross it.
const DOORWAY: i32 = 6;
/// Ink this near a slot may be a dash, a dot or an arrow on its way through.
const APPROACH: i32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub rooms: HashSet<Position>,
    /// The rooms that the pen fills nearly from corner to corner.
    filled: HashSet<Position>,
    /// The rooms in which it comes near the centre.
    centred: HashSet<Position>,
    crossed: HashSet<Slot>,
    approached: HashSet<Slot>,
}

/// The trace of every pen that is seen in a room of `canvas`.
pub fn collect(canvas: &Canvas, maze: &Maze, wall_pens: &HashSet<Pen>) -> BTreeMap<Pen, Trace> {
    let mut traces: BTreeMap<Pen, Trace> = BTreeMap::new();
    for room in maze.size().positions() {
        let inmost = pens_at_centre(canvas, room);
        for pen in pens_in(CORE, CORE, |x, y| canvas.in_room(room, x, y)) {
            if !wall_pens.contains(&pen) || inmost.contains(&pen) {
                let trace = traces.entry(pen).or_default();
                trace.rooms.insert(room);
                trace.centred.extend(inmost.contains(&pen).then_some(room));
                let is_filled = !wall_pens.contains(&pen) && fills(canvas, room, pen);
                trace.filled.extend(is_filled.then_some(room));
            }
        }
    }
    for slot in Slot::all(maze.size()).filter(|slot| slot.is_inner(maze)) {
        for pen in pens_in(DOORWAY, APPROACH, |along, across| canvas.in_slot(slot, along, across)) {
            let Some(trace) = traces.get_mut(&pen) else { continue };
            let is_wall_pen = wall_pens.contains(&pen);
            let reach = if is_wall_pen { CROSSING_FOR_WALL_PEN } else { CROSSING };
            let runs_through =
                |along| (-reach..=reach).all(|across| canvas.in_slot(slot, along, across) == pen);
            let doorway = if is_wall_pen { CORE_FOR_WALL_PEN } else { DOORWAY };
            trace.crossed.extend((-doorway..=doorway).any(runs_through).then_some(slot));
            trace.approached.insert(slot);
        }
    }
    for trace in traces.values_mut() {
        trace.ignore_large_sign(maze.entrance());
        trace.ignore_large_sign(maze.exit());
    }
    traces
}

/// The pens that come near the centre of `room`, where no wall does.
pub fn pens_at_centre(canvas: &Canvas, room: Position) -> Vec<Pen> {
    pens_in(CORE_FOR_WALL_PEN, CORE_FOR_WALL_PEN, |x, y| canvas.in_room(room, x, y))
}

/// Whether `pen` is in three corners of `room`. Each is probed twice, since a wall may cover one spot.
fn fills(canvas: &Canvas, room: Position, pen: Pen) -> bool {
    let is_inked = |&(x, y): &(i32, i32)| {
        [6, 8].into_iter().any(|far| canvas.in_room(room, x * far, y * far) == pen)
    };
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().filter(is_inked).count() >= 3
}

/// The different pens in a rectangle that reaches so far each way from its centre.
fn pens_in(x_reach: i32, y_reach: i32, pen_at: impl Fn(i32, i32) -> Pen) -> Vec<Pen> {
    let points = (-y_reach..=y_reach).flat_map(|y| (-x_reach..=x_reach).map(move |x| (x, y)));
    distinct(points.map(|(x, y)| pen_at(x, y)))
}

impl Trace {
    /// A sign at an `end` may be in the route's pen, and spill into the rooms round it.
    fn ignore_large_sign(&mut self, end: Position) {
        if self.filled.contains(&end) && self.is_centred() {
            let is_beside =
                |room: &Position| room.x.abs_diff(end.x) <= 1 && room.y.abs_diff(end.y) <= 1;
            self.rooms.retain(|room| !is_beside(room) || self.centred.contains(room));
            self.crossed.retain(|slot| !slot.touches(end));
        }
    }

    /// Adds what another pen touches, as for a route of several colours.
    pub fn join(&mut self, other: &Self) {
        self.rooms.extend(&other.rooms);
        self.filled.extend(&other.filled);
        self.centred.extend(&other.centred);
        self.crossed.extend(&other.crossed);
        self.approached.extend(&other.approached);
    }

    /// The same rooms, as if they were only shaded.
    pub fn without_lines(&self) -> Self {
        Self { crossed: HashSet::new(), ..self.clone() }
    }

    /// Whether the pen keeps to the middle of the rooms. If not, parts of it may have been missed.
    pub fn is_centred(&self) -> bool {
        self.centred.len() * 4 > self.rooms.len() * 3
    }

    /// Whether the pen draws lines from room to room. If not, it marks rooms, with dots or shading.
    pub fn is_lines(&self) -> bool {
        let half = self.rooms.len() / 2;
        !self.crossed.is_empty() && self.crossed.len() >= half && self.filled.len() <= half
    }

    /// The trace, taken as a route. The two ends count as marked, since they often get a sign of
    /// their own.
    ///
    /// Every door between two marked rooms may be a step. That never adds a step to a cheapest route:
    /// a door between two of its rooms that are not consecutive would be a cheaper way.
    pub fn trail(&self, maze: &Maze) -> Trail {
        let is_marked =
            |room| self.rooms.contains(&room) || room == maze.entrance() || room == maze.exit();
        let doors = Slot::all(maze.size()).filter(|slot| {
            !slot.has_wall(maze) && is_marked(slot.room) && is_marked(slot.beyond())
        });
        if self.is_lines() {
            // A line that stops short of both ends does so by design, and not by a slip.
            let is_at_an_end =
                |slot: &Slot| slot.touches(maze.entrance()) || slot.touches(maze.exit());
            let avoids_the_ends =
                !self.approached.iter().any(|slot| is_at_an_end(slot) && !slot.has_wall(maze));
            let likely = doors.filter(|slot| {
                self.approached.contains(slot) || (avoids_the_ends && is_at_an_end(slot))
            });
            Trail::new(likely.chain(self.crossed.iter().copied()).collect(), HashSet::new())
        } else {
            Trail::new(doors.collect(), self.rooms.clone())
        }
    }
}
