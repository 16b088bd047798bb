//! A maze to print, on any grid. It keeps a byte or two for each room, and no drawing.

mod ends;
mod json;
mod region;

pub use ends::EndsKind;
pub use region::Region;

use crate::picture::Picture;
use crate::tiling::AnyTiling;
use laberinto::tiling::Room;
use laberinto::{Direction, Grid, Maze, Side, Sides};
use maze_svg::plane::Bounds;

/// The least effort for two, three, four and five stars. Each is about three times the last.
const EFFORT_FOR_STARS: [u32; 4] = [70, 200, 650, 1800];

pub struct Puzzle {
    pub tiling: AnyTiling,
    /// The doors of each room, outer doors included. A room with none is no part of the maze.
    pub doors: Grid<Sides>,
    /// The entrance and the exit.
    pub ends: [End; 2],
    /// The rooms from the one to the other.
    pub route: Vec<Room>,
    /// The rooms that a model solver visits, as [`Maze::effort`] counts them. Being a number of
    /// rooms, it compares puzzles of any size and grid.
    pub effort: u32,
    /// Whether the rooms with no door are blocks of wall, and not the outside of a shape.
    pub has_solid_rooms: bool,
    /// What stands at the entrance, and what at the exit.
    pub icons: [Option<&'static Picture>; 2],
    pub underlay: Option<Underlay>,
    /// Even the bare outline of an emoji is credited.
    pub has_emoji_shape: bool,
    /// Only squares have scores, and only a `.mze` file shows them.
    scores: Option<Grid<u8>>,
}

/// The picture that gave a maze its shape, and its place under the rooms.
#[derive(Clone, Copy)]
pub struct Underlay {
    pub picture: &'static Picture,
    pub place: Bounds,
}

#[derive(Clone, Copy)]
pub struct End {
    pub room: Room,
    /// An end inside the maze has none.
    pub outer_door: Option<OuterDoor>,
}

#[derive(Clone, Copy)]
pub struct OuterDoor {
    pub side: Side,
    /// The edge of the maze that it is on.
    pub outwards: Direction,
}

impl Puzzle {
    /// The rooms that are part of the maze, row by row.
    pub fn rooms(&self) -> impl Iterator<Item = Room> + '_ {
        Room::all(self.doors.size()).filter(|&room| self.doors_of(room) != Sides::NONE)
    }

    /// Whether its shape or one of its icons is an emoji.
    pub fn has_emoji(&self) -> bool {
        self.has_emoji_shape || self.icons.iter().flatten().any(|icon| icon.is_emoji)
    }

    /// The picture that best stands for it: the emoji of its shape, or else its start or its goal.
    pub fn icon(&self) -> Option<&'static Picture> {
        let shape = self.underlay.map(|it| it.picture).filter(|picture| picture.is_emoji);
        shape.or(self.icons[0]).or(self.icons[1])
    }

    /// From 1 to 5, on one scale for all sizes and grids.
    pub fn stars(&self) -> usize {
        1 + EFFORT_FOR_STARS.iter().filter(|&&least| self.effort >= least).count()
    }

    pub fn doors_of(&self, room: Room) -> Sides {
        self.doors.get(room.position()).copied().unwrap_or(Sides::NONE)
    }

    /// The `.mze` file of this puzzle, unless it is not of squares or has an end inside.
    pub fn to_mze(&self) -> Option<Vec<u8>> {
        let scores = self.scores.as_ref()?;
        let maze = Maze::new(&self.doors.map(|&doors| Sides::ALL.minus(doors)), scores).ok()?;
        self.ends.iter().all(|end| end.outer_door.is_some()).then(|| maze.to_bytes())
    }
}

impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        let doors_of = |walls: &Sides| Sides::ALL.minus(*walls);
        let end = |position| {
            let doors = maze.walls().get(position).map_or(Sides::NONE, doors_of);
            let outer_door = doors
                .numbered()
                .map(|side| OuterDoor { side, outwards: side.direction() })
                .find(|door| maze.size().step(position, door.outwards).is_none());
            End { room: Room::at(position), outer_door }
        };
        Self {
            tiling: AnyTiling::Square,
            doors: maze.walls().map(doors_of),
            ends: [maze.entrance(), maze.exit()].map(end),
            route: maze.route().rooms().iter().copied().map(Room::at).collect(),
            effort: maze.effort(),
            has_solid_rooms: maze.has_solid_rooms(),
            icons: [None; 2],
            underlay: None,
            has_emoji_shape: false,
            scores: Some(maze.scores().clone()),
        }
    }
}
