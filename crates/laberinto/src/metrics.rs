//! Numbers that describe a maze.

use crate::{doors, effort, flood, Maze};
use grid_core::{Grid, Position};

impl Maze {
    /// How much work the maze is to solve by hand, in rooms.
    ///
    /// A solver takes the door to the unvisited room that is nearest to the goal in a straight
    /// line, and backs up at dead ends. Ties go East, North, West, South. The effort is the number
    /// of rooms that it visits from the entrance to the exit, plus those from the exit to the
    /// entrance. This is a model, and was not measured on people.
    pub fn effort(&self) -> u32 {
        effort::between(self.walls(), [self.entrance(), self.exit()])
    }

    /// The number of rooms with one door, outer doors counted.
    pub fn dead_ends(&self) -> usize {
        self.walls().cells().iter().filter(|walls| walls.count() == 3).count()
    }

    /// The number of independent cycles. A perfect maze has none.
    pub fn loops(&self) -> usize {
        let mut reached = Grid::filled(self.size(), false);
        let (mut regions, mut door_sides) = (0, 0);
        for room in self.size().positions() {
            door_sides += doors::rooms_beyond(self.walls(), room).count();
            if reached.get(room) == Some(&false) {
                flood::fill(self.walls(), room, &mut reached);
                regions += 1;
            }
        }
        // A region needs one door fewer than it has rooms. Each further door closes a cycle.
        door_sides / 2 - (self.size().area() - regions)
    }

    /// The rooms that cannot be reached from the entrance, in file order.
    pub fn sealed_rooms(&self) -> Vec<Position> {
        let reached = flood::reached_from(self.walls(), self.entrance());
        self.size().positions().filter(|&room| reached.get(room) == Some(&false)).collect()
    }
}
