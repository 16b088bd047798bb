//! A side of a room, where there is either a wall or a door.

use grid_core::{Direction, Position, Size};
use laberinto::Maze;
use std::fmt;

/// A slot between two rooms belongs to the left or upper one, so each has a single name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub room: Position,
    pub side: Direction,
}

impl Slot {
    pub fn new(room: Position, side: Direction) -> Self {
        match side {
            Direction::Left if room.x > 0 => Self::new(room.moved(side, 1), Direction::Right),
            Direction::Up if room.y > 0 => Self::new(room.moved(side, 1), Direction::Down),
            _ => Self { room, side },
        }
    }

    /// The slot between two rooms, if they are neighbours.
    pub fn between(room: Position, other: Position) -> Option<Self> {
        let side = Direction::ALL.into_iter().find(|&side| room.moved(side, 1) == other)?;
        Some(Self::new(room, side))
    }

    /// Every slot of a maze of `size`, the outer ones too.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let sides =
            size.positions().flat_map(|room| Direction::ALL.map(|side| Self { room, side }));
        sides.filter(|slot| *slot == Self::new(slot.room, slot.side))
    }

    /// The position on its other side, which for an outer slot is no room.
    pub fn beyond(self) -> Position {
        self.room.moved(self.side, 1)
    }

    pub fn touches(self, room: Position) -> bool {
        room == self.room || room == self.beyond()
    }

    pub fn is_inner(self, maze: &Maze) -> bool {
        maze.size().contains(self.beyond())
    }

    pub fn has_wall(self, maze: &Maze) -> bool {
        maze.walls().get(self.room).is_some_and(|walls| walls.contains(self.side))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = match self.side {
            Direction::Right => "east",
            Direction::Up => "north",
            Direction::Left => "west",
            Direction::Down => "south",
        };
        write!(f, "{side} of {}", self.room)
    }
}
