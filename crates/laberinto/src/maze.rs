//! A valid maze, and all that can be asked of it.

use crate::render::{json, svg, text};
use crate::room::{Room, RoomMap};
use crate::solve::{self, Route};
use crate::tiles::{self, EndsAllowed};
use crate::tiling::Area;
use crate::{doors, effort, flood, mze, Format, InvalidMaze, Style, TilesError};
use grid_core::{Grid, Position, Sides, Size};
use std::io::{self, Write};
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
    /// The maze with these `walls` and `scores`. Its ends are the two rooms with an outer door.
    ///
    /// # Errors
    ///
    /// If the grids differ in size, a score is above 15, or the maze's `.mze` file would be invalid.
    pub fn new(walls: &Grid<Sides>, scores: &Grid<u8>) -> Result<Self, InvalidMaze> {
        mze::validate(walls, scores)
    }

    /// Reads a `.mze` file.
    ///
    /// # Errors
    ///
    /// If it breaks any rule of the format, or has no route from its entrance to its exit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidMaze> {
        mze::read(bytes)
    }

    /// Reads a text, as [`from_text`](Self::from_text) does, whose maze a `.mze` file can hold.
    ///
    /// # Errors
    ///
    /// Those of `from_text`, and an end that is inside the maze.
    pub fn from_tiles(text: &[u8]) -> Result<Self, TilesError> {
        tiles::read(text, [None; 2], EndsAllowed::AtOuterDoors)
    }

    /// Reads tiles or a drawing in lines, in any style that `--from tiles` takes. A `start` or a
    /// `goal`, by column and row of the text's tiles, takes the place of the text's own. Either end
    /// may be [inside the maze](Self::inner_end).
    ///
    /// # Errors
    ///
    /// If the text is over 1.5 MiB, is ambiguous, or shows no maze with a route between two ends.
    pub fn from_text(
        text: &[u8],
        start: Option<Position>,
        goal: Option<Position>,
    ) -> Result<Self, TilesError> {
        tiles::read(text, [start, goal], EndsAllowed::Anywhere)
    }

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

    /// Says why a `.mze` file cannot hold this maze, if it cannot.
    pub(crate) fn check_fits_mze(&self) -> Result<(), String> {
        let Some(room) = self.inner_end() else { return Ok(()) };
        Err(format!(
            "a .mze file cannot hold this maze: its ends must be gaps in the border, and the end in \
             room {room} is inside. Every other format can show it"
        ))
    }

    /// The `.mze` file of this maze. With an [inner end](Self::inner_end) the file is invalid, since
    /// it lacks an outer door: [`write`](Self::write) refuses such a maze.
    pub fn to_bytes(&self) -> Vec<u8> {
        mze::encode(&self.walls, &self.scores)
    }

    /// Writes the maze as the command does, in many small writes: give it a buffered `output`.
    ///
    /// # Errors
    ///
    /// If `output` fails, or a maze with an [inner end](Self::inner_end) is to be a `.mze` file.
    pub fn write(&self, format: Format, style: Style, mut output: impl Write) -> io::Result<()> {
        match format {
            Format::Svg => svg::write(self, style, output),
            Format::Text => text::write(self, style.solution, output),
            Format::Json => json::write(self, output),
            Format::Tiles => tiles::write(self, style.scores, output),
            Format::Mze => {
                self.check_fits_mze().map_err(io::Error::other)?;
                output.write_all(&self.to_bytes())
            }
        }
    }
}

const SOLVABLE: &str = "a Maze is only made with a route between its ends";
