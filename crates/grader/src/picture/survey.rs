//! Finds which walls are drawn, for one guess at where the rooms are.

use super::canvas::Canvas;
use super::drawing::{Drawing, Pen};
use super::lattice::Lattice;
use super::pens::{PenCounts, NEARLY_ALL};
use super::slot::Slot;
use super::stripes::{is_closed, looks_walled, stripes, SlotReading};
use super::trace::pens_at_centre;
use grid_core::{Position, Size};
use laberinto::Maze;
use std::collections::HashSet;

/// The least [`Survey::fit`] at which a picture is taken for this maze, with mistakes.
const ALIKE: f32 = 0.7;
/// The least share of the border that is drawn. Two of the four sides are enough, since forgetting
/// the last row and column is a slip.
const ENOUGH_BORDER: f32 = 0.4;
/// With fewer slots than this, a few ornaments could pass for the walls of another maze.
const MIN_SLOTS: usize = 50;
/// So many closed rooms may be a route whose ends are covered by signs.
const MIN_OUTLINED_ROOMS: usize = 4;

pub struct Survey {
    pub lattice: Lattice,
    /// The opaque marks, as they are seen.
    pub canvas: Canvas,
    pub wall_pens: HashSet<Pen>,
    pub grid_pens: HashSet<Pen>,
    pub slots: Vec<SlotReading>,
}

impl Survey {
    /// Surveys the top left rooms of `maze`, up to `size`.
    pub fn new(drawing: &Drawing, lattice: Lattice, maze: &Maze, size: Size) -> Self {
        let canvas = Canvas::paint(drawing, &lattice, size, |mark| mark.is_opaque);
        let mut slots = slot_readings(&canvas, maze, size);
        let counts = PenCounts::new(&slots, &canvas);
        let wall_pens = counts.wall_pens();
        let main_pens = counts.main_pens(&wall_pens);
        for seen in &mut slots {
            seen.is_drawn = if seen.has_wall {
                // A rare pen, such as one colour of a rainbow, can prove a right wall but no wrong
                // one. And an outer wall need not end on its far side.
                seen.stripes.iter().any(|pen| wall_pens.contains(pen) || counts.avoids_doors(pen))
                    || (!seen.is_inner && looks_walled(&canvas, seen.slot, &wall_pens))
            } else {
                seen.stripes.iter().any(|pen| main_pens.contains(pen))
                    && is_closed(&canvas, seen.slot, &wall_pens)
            };
        }
        Self { lattice, canvas, wall_pens, grid_pens: counts.grid_pens(), slots }
    }

    /// The share of the slots `among` those chosen in which a wall is drawn, if there are any.
    pub fn drawn_share(&self, among: impl Fn(&SlotReading) -> bool) -> Option<f32> {
        let chosen: Vec<&SlotReading> = self.slots.iter().filter(|seen| among(seen)).collect();
        let drawn = chosen.iter().filter(|seen| seen.is_drawn).count();
        (!chosen.is_empty()).then(|| drawn as f32 / chosen.len() as f32)
    }

    /// 1 if exactly the maze's walls are drawn, and less the more they differ.
    pub fn fit(&self) -> f32 {
        let at_walls = self.drawn_share(|seen| seen.has_wall).unwrap_or(0.0);
        at_walls - self.drawn_share(|seen| !seen.has_wall).unwrap_or(0.0)
    }

    /// `maze` with the inner walls that are drawn in place of its own, if that is a valid maze.
    pub fn drawn_maze(&self, maze: &Maze) -> Option<Maze> {
        let mut file = maze.to_bytes();
        let header = file.len() - maze.size().area();
        for seen in self.slots.iter().filter(|seen| seen.is_inner && seen.is_drawn != seen.has_wall)
        {
            let Slot { room, side } = seen.slot;
            for (room, side) in [(room, side), (seen.slot.beyond(), side.opposite())] {
                file[header + maze.size().index(room)?] ^= 1 << side as u8;
            }
        }
        Maze::from_bytes(&file).ok()
    }

    /// Whether most of the walls are right.
    pub fn is_like_the_maze(&self) -> bool {
        let inner_walls = self.drawn_share(|seen| seen.is_inner && seen.has_wall);
        let has_border = self.drawn_share(|seen| !seen.is_inner) >= Some(ENOUGH_BORDER);
        self.fit() >= ALIKE && has_border && inner_walls.is_none_or(|share| share >= ALIKE)
    }

    /// Whether the walls keep out of the middle of the rooms. A lattice that is off by part of a
    /// room can still fit most walls, but it leaves the others there.
    pub fn has_clear_rooms(&self, maze: &Maze) -> bool {
        let is_clear = |&room: &Position| {
            !pens_at_centre(&self.canvas, room).iter().any(|pen| self.wall_pens.contains(pen))
        };
        let clear = maze.size().positions().filter(is_clear).count();
        clear as f32 >= NEARLY_ALL * maze.size().area() as f32
    }

    /// Whether the rooms of a route, or signs at both ends, seem to have an outline in the walls'
    /// pen. Such a room is closed on every side, and nearly every wall too many is at one of them.
    pub fn has_outlined_rooms(&self, maze: &Maze) -> bool {
        let doors = |is_drawn: bool| {
            let doors =
                self.slots.iter().filter(move |seen| !seen.has_wall && seen.is_drawn == is_drawn);
            doors.map(|seen| [seen.slot.room, seen.slot.beyond()])
        };
        let open: HashSet<Position> = doors(false).flatten().collect();
        let closed: HashSet<Position> =
            doors(true).flatten().filter(|room| !open.contains(room)).collect();
        let explained = doors(true).filter(|rooms| rooms.iter().any(|room| closed.contains(room)));
        // One wall too many can close a dead end, but not both ends, nor as many rooms as a route has.
        let are_enough = closed.len() >= MIN_OUTLINED_ROOMS
            || (closed.contains(&maze.entrance()) && closed.contains(&maze.exit()));
        are_enough && explained.count() as f32 >= NEARLY_ALL * doors(true).count() as f32
    }

    /// Whether the picture is surely of some maze of this size: a closed border round an even grid,
    /// in which neither walls nor doors are rare.
    pub fn is_plainly_another_maze(&self) -> bool {
        let share = |among: fn(&SlotReading) -> bool| self.drawn_share(among).unwrap_or(0.0);
        let a_few = 1.0 - NEARLY_ALL;
        self.lattice.is_exact()
            && self.slots.len() >= MIN_SLOTS
            && share(|seen| !seen.is_inner) >= NEARLY_ALL
            && share(|seen| seen.is_inner && seen.has_wall) >= a_few
            && (a_few..NEARLY_ALL).contains(&share(|seen| !seen.has_wall))
    }
}

/// The stripes in every slot but the outer doors. Many programs close those, as the assignment allows.
fn slot_readings(canvas: &Canvas, maze: &Maze, size: Size) -> Vec<SlotReading> {
    let reading = |slot: Slot| SlotReading {
        slot,
        is_inner: slot.is_inner(maze),
        has_wall: slot.has_wall(maze),
        is_drawn: false,
        stripes: stripes(canvas, slot),
    };
    Slot::all(size).map(reading).filter(|seen| seen.is_inner || seen.has_wall).collect()
}
