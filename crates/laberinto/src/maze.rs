//! A valid maze, and what can be measured on it. `mze`, `text` and `render` read and write it.

use crate::room::{Room, RoomMap};
use crate::solve::{self, Route};
use crate::tiling::Area;
use crate::{doors, effort, flood};
use grid_core::{Grid, Position, Sides, Size};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// How many columns, and how many rows, a maze may have.
pub(crate) const SIDE_LENGTHS: RangeInclusive<u16> = 2..=255;

/// The highest score of a room.
pub(crate) const MAX_SCORE: u8 = 15;

/// A maze whose neighbours agree about their walls, with two ends and a route between them.
#[derive(Clone, Debug)]
pub struct Maze {
    walls: Grid<Sides>,
    scores: Grid<u8>,
    entrance: Position,
    exit: Position,
    /// Found when first asked for, since writing a new maze does not need it.
    route: OnceLock<Route>,
    pub(crate) has_solid_rooms: bool,
    /// For a maze from a text, a sentence on how that was read.
    pub(crate) reading: Option<String>,
}

impl Maze {
    /// A maze that the caller knows to be valid, and its route if that is known too.
    pub(crate) fn trusted(
        walls: Grid<Sides>,
        scores: Grid<u8>,
        [entrance, exit]: [Position; 2],
        route: Option<Route>,
    ) -> Self {
        let route = route.map(OnceLock::from).unwrap_or_default();
        Self { walls, scores, entrance, exit, route, has_solid_rooms: false, reading: None }
    }

    /// The number of columns and rows, each 2 to 255.
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The walled sides of each room.
    pub fn walls(&self) -> &Grid<Sides> {
        &self.walls
    }

    /// The score of each room, 0 to 15. A door costs 1 plus the scores of its two rooms.
    pub fn scores(&self) -> &Grid<u8> {
        &self.scores
    }

    /// Where the route starts. In a `.mze` file, it is the earlier room with an outer door.
    pub fn entrance(&self) -> Position {
        self.entrance
    }

    /// Where the route ends. In a `.mze` file, it is the later room with an outer door.
    pub fn exit(&self) -> Position {
        self.exit
    }

    /// An end that has no outer door, if there is one. Only [`from_text`](Self::from_text) gives
    /// such a maze, and a `.mze` file cannot hold it.
    pub fn inner_end(&self) -> Option<Position> {
        let is_inner = |&end: &Position| !doors::has_outer(&self.walls, end);
        [self.entrance, self.exit].into_iter().find(is_inner)
    }

    /// Whether the rooms with four walls stand for the wall tiles of a text, and are drawn filled.
    pub fn has_solid_rooms(&self) -> bool {
        self.has_solid_rooms
    }

    /// Each room's least cost from the entrance, or `None` for a room that cannot be reached.
    pub fn costs(&self) -> Grid<Option<u32>> {
        solve::least_costs(&self.walls, &self.scores, self.entrance)
    }

    /// The route with the least total score. Ties break the same way every time.
    pub fn route(&self) -> &Route {
        self.route.get_or_init(|| {
            solve::cheapest(&self.walls, &self.scores, [self.entrance, self.exit]).expect(SOLVABLE)
        })
    }

    /// The cheapest of the routes through the fewest rooms.
    pub(crate) fn shortest_route(&self) -> Route {
        solve::shortest(&self.walls, &self.scores, [self.entrance, self.exit]).expect(SOLVABLE)
    }

    /// How much work the maze is to solve by hand, in rooms.
    ///
    /// A solver takes the door to the unvisited room that is nearest to the goal in a straight
    /// line, and backs up at dead ends. Ties go East, North, West, South. The effort is the number
    /// of rooms that it visits from the entrance to the exit, plus those from the exit to the
    /// entrance. This is a model, and was not measured on people.
    pub fn effort(&self) -> u32 {
        let doors = self.walls.map(|&walls| Sides::ALL.minus(walls));
        let ends = [self.entrance, self.exit].map(Room::at);
        let area = Area::rectangle(self.size());
        effort::between(&area, &RoomMap::from_grid(&doors, Sides::NONE), ends)
    }

    /// The number of rooms with one door, outer doors counted.
    pub fn dead_ends(&self) -> usize {
        self.walls.cells().iter().filter(|walls| walls.count() == 3).count()
    }

    /// The number of independent cycles. A perfect maze has none.
    pub fn loops(&self) -> usize {
        let mut reached = Grid::filled(self.size(), false);
        let (mut regions, mut door_sides) = (0, 0);
        for room in self.size().positions() {
            door_sides += doors::rooms_beyond(&self.walls, room).count();
            if reached.get(room) == Some(&false) {
                flood::fill(&self.walls, room, &mut reached);
                regions += 1;
            }
        }
        // A region needs one door fewer than it has rooms. Each further door closes a cycle.
        door_sides / 2 - (self.size().area() - regions)
    }

    /// The rooms that cannot be reached from the entrance, in file order.
    pub fn sealed_rooms(&self) -> Vec<Position> {
        let reached = flood::reached_from(&self.walls, self.entrance);
        self.size().positions().filter(|&room| reached.get(room) == Some(&false)).collect()
    }
}

const SOLVABLE: &str = "a Maze is only made with a route between its ends";
