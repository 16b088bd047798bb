//! A trail is a route as it is drawn: steps from room to room, which may branch or have gaps.

use super::slot::Slot;
use grid_core::{Direction, Position};
use laberinto::Maze;
use std::collections::HashSet;

#[derive(Default)]
pub struct Trail {
    pub steps: HashSet<Slot>,
    /// The rooms at the ends of the steps, and any that are marked alone.
    pub rooms: HashSet<Position>,
}

/// How a trail falls short of a cheapest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CrossesWall(Slot),
    /// From the entrance, it gets no further than this room.
    Broken(Position),
    Branches(Position),
    CostsMore,
}

impl Trail {
    pub fn new(steps: HashSet<Slot>, mut rooms: HashSet<Position>) -> Self {
        rooms.extend(steps.iter().flat_map(|step| [step.room, step.beyond()]));
        Self { steps, rooms }
    }

    /// The reference program's route.
    pub fn cheapest(maze: &Maze) -> Self {
        let step = |pair: &[Position]| Slot::between(pair[0], pair[1]);
        Self::new(maze.route().rooms().windows(2).filter_map(step).collect(), HashSet::new())
    }

    /// The total of its doors. A door costs 1 plus the scores of its two rooms.
    pub fn score(&self, maze: &Maze) -> u32 {
        let score = |room| maze.scores().get(room).map_or(0, |&score| u32::from(score));
        self.steps.iter().map(|step| 1 + score(step.room) + score(step.beyond())).sum()
    }

    fn neighbours(&self, room: Position) -> impl Iterator<Item = Position> + '_ {
        let sides = Direction::ALL.into_iter();
        let taken = sides.filter(move |&side| self.steps.contains(&Slot::new(room, side)));
        taken.map(move |side| room.moved(side, 1))
    }

    /// The rooms that the steps lead to from `start`, by breadth-first search: the nearest first.
    fn reach(&self, start: Position) -> Vec<Position> {
        let (mut order, mut seen) = (vec![start], HashSet::from([start]));
        let mut next = 0;
        while let Some(&room) = order.get(next) {
            order.extend(self.neighbours(room).filter(|&neighbour| seen.insert(neighbour)));
            next += 1;
        }
        order
    }

    /// Whether the steps lead from the entrance to the exit, however badly.
    pub fn is_complete(&self, maze: &Maze) -> bool {
        self.reach(maze.entrance()).contains(&maze.exit())
    }

    /// Whether nearly every room has a step, as the pieces of a route do and an ornament does not.
    pub fn is_mostly_joined(&self) -> bool {
        let alone = self.rooms.iter().filter(|&&room| self.neighbours(room).next().is_none());
        !self.steps.is_empty() && alone.count() * 10 <= self.rooms.len()
    }

    /// Whether two steps in a row go the same way.
    pub fn has_straight_run(&self) -> bool {
        self.steps.iter().any(|step| self.steps.contains(&Slot::new(step.beyond(), step.side)))
    }

    pub fn fault(&self, maze: &Maze) -> Option<Fault> {
        let mut steps = Slot::all(maze.size()).filter(|slot| self.steps.contains(slot));
        if let Some(wall) = steps.find(|step| step.has_wall(maze)) {
            return Some(Fault::CrossesWall(wall));
        }
        let reached = self.reach(maze.entrance());
        if !reached.contains(&maze.exit()) {
            return reached.last().copied().map(Fault::Broken);
        }
        let is_end = |room| room == maze.entrance() || room == maze.exit();
        let forks =
            |&room: &Position| self.neighbours(room).count() > if is_end(room) { 1 } else { 2 };
        let fork = reached.iter().copied().find(forks);
        let reached: HashSet<Position> = reached.into_iter().collect();
        let is_stray = |room: &Position| self.rooms.contains(room) && !reached.contains(room);
        if let Some(room) = fork.or_else(|| maze.size().positions().find(is_stray)) {
            return Some(Fault::Branches(room));
        }
        (self.score(maze) > maze.route().score()).then_some(Fault::CostsMore)
    }
}
