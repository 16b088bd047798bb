//! The lines of a puzzle, measured in rooms. Nothing here knows a width, a colour or a file format.

mod pen_order;
mod trails;

use crate::puzzle::{End, Puzzle};
use crate::tiling::{neighbours, Corner, Geometry};
use laberinto::tiling::Room;
use laberinto::{Direction, Sides};
use maze_svg::plane::{Bounds, Point};
use maze_svg::Stroke;

/// Its bounds and its ends are quick to find. Its lines are worked out when they are asked for.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    /// The rectangle around the middle lines of the walls.
    pub bounds: Bounds,
    /// The entrance and the exit.
    pub ends: [EndPlace; 2],
}

#[derive(Clone, Copy, Debug)]
pub enum EndPlace {
    /// A door lies just within this `point` of the bounds. All that is `outwards` of it is free.
    Door { point: Point, outwards: Direction },
    /// An end inside the maze, with a circle that is free of walls.
    Room { centre: Point, radius: f64 },
}

impl<'a> Figure<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let tiling = puzzle.tiling.geometry();
        let bounds = drawn_rooms(puzzle).map(|room| tiling.bounds(room)).reduce(Bounds::union);
        let bounds = bounds.expect("a puzzle has rooms");
        let ends = puzzle.ends.map(|End { room, outer_door }| match outer_door {
            Some(door) => {
                let point = bounds.edge_from(tiling.middle_of(room, door.side), door.outwards);
                EndPlace::Door { point, outwards: door.outwards }
            }
            None => {
                EndPlace::Room { centre: tiling.centre(room), radius: tiling.inner_radius(room) }
            }
        });
        Self { puzzle, bounds, ends }
    }

    /// The width of the narrowest place between walls of no thickness.
    pub fn narrowest_gap(&self) -> f64 {
        self.tiling().narrowest_gap()
    }

    /// Whether all walls meet at right angles.
    pub fn is_square(&self) -> bool {
        self.puzzle.tiling.is_square()
    }

    /// Every wall once, in the fewest strokes.
    pub fn walls(&self) -> Vec<Stroke> {
        self.strokes(&trails::fewest(&self.single_walls()))
    }

    /// The same, in an order in which a pen travels little.
    pub fn walls_for_pen(&self) -> Vec<Stroke> {
        let (trails, tiling) = (trails::fewest(&self.single_walls()), self.tiling());
        self.strokes(&pen_order::nearest_first(trails, self.bounds, |corner| tiling.point(corner)))
    }

    /// The outline of each room that is a block of wall.
    pub fn solid_rooms(&self) -> Vec<Stroke> {
        let is_solid = |&room: &Room| self.puzzle.doors_of(room) == Sides::NONE;
        let outline = |room| Stroke::rectangle(self.tiling().bounds(room));
        if !self.puzzle.has_solid_rooms {
            return Vec::new();
        }
        drawn_rooms(self.puzzle).filter(is_solid).map(outline).collect()
    }

    /// The answer, from the place of one end to that of the other.
    pub fn route(&self) -> Stroke {
        let tiling = self.tiling();
        let ([entrance, exit], [start, finish]) =
            (self.puzzle.ends, self.ends.map(EndPlace::point));
        let door = |end: End| end.outer_door.map(|door| tiling.middle_of(end.room, door.side));
        let mut stroke = Stroke::new(start);
        door(entrance).into_iter().for_each(|point| stroke.line_to(point));
        stroke.line_to(tiling.centre(entrance.room));
        for step in self.puzzle.route.windows(2) {
            let door = neighbours(tiling, step[0]).find(|&(_, next)| next == step[1]);
            let (side, _) = door.expect("a route goes from neighbour to neighbour");
            for point in tiling.passage(step[0], side) {
                tiling.extend(&mut stroke, point);
            }
        }
        tiling.extend(&mut stroke, tiling.centre(exit.room));
        door(exit).into_iter().chain([finish]).for_each(|point| stroke.line_to(point));
        stroke
    }

    fn tiling(&self) -> &'a dyn Geometry {
        self.puzzle.tiling.geometry()
    }

    fn strokes(&self, trails: &[Vec<Corner>]) -> Vec<Stroke> {
        let tiling = self.tiling();
        let stroke = |corners: &Vec<Corner>| {
            let mut stroke = Stroke::new(tiling.point(corners[0]));
            stroke.segments.reserve(corners.len());
            corners[1..].iter().for_each(|&next| tiling.extend(&mut stroke, tiling.point(next)));
            stroke
        };
        trails.iter().map(stroke).collect()
    }

    /// The two corners of each side that has no door.
    fn single_walls(&self) -> Vec<[Corner; 2]> {
        let mut walls = Vec::new();
        for room in drawn_rooms(self.puzzle) {
            let doors = self.puzzle.doors_of(room);
            for (side, next) in neighbours(self.tiling(), room) {
                // A wall between two rooms goes with the earlier.
                if !doors.contains(side) && (room < next || !is_drawn(self.puzzle, next)) {
                    walls.extend(self.tiling().corners(room, side));
                }
            }
        }
        walls
    }
}

impl EndPlace {
    pub fn point(self) -> Point {
        match self {
            Self::Door { point, .. } | Self::Room { centre: point, .. } => point,
        }
    }
}

/// Every room but those outside a shape.
fn drawn_rooms(puzzle: &Puzzle) -> impl Iterator<Item = Room> + '_ {
    Room::all(puzzle.doors.size()).filter(|&room| is_drawn(puzzle, room))
}

fn is_drawn(puzzle: &Puzzle, room: Room) -> bool {
    let doors = puzzle.doors.get(room.position());
    doors.is_some_and(|&doors| doors != Sides::NONE || puzzle.has_solid_rooms)
}
