//! A maze from a text, which the crate `maze-text` reads.

use crate::{doors, solve, InvalidMaze, Maze};
use grid_core::{Grid, Position, Sides};
use maze_text::{Options, Spot};
use std::fmt;

/// A fault in a text. It displays as its line, its column and its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilesError {
    error: Box<maze_text::Error>,
    invalid_maze: Option<InvalidMaze>,
}

impl Maze {
    /// Reads a text, as [`from_text`](Self::from_text) does, whose maze a `.mze` file can hold.
    ///
    /// # Errors
    ///
    /// Those of `from_text`, and an end that is inside the maze.
    pub fn from_tiles(text: &[u8]) -> Result<Self, TilesError> {
        let (maze, spots) = read(text, &Options::default())?;
        let Some(room) = maze.inner_end() else { return Ok(maze) };
        let spot = spots[usize::from(room != maze.entrance())];
        Err(spot.error("this end is inside the maze: move it to a gap in the border").into())
    }

    /// Reads tiles or a drawing in lines, as `--from tiles` does. A `start` or a `goal`, by column
    /// and row of the text's tiles, takes the place of the text's own. Either end may be
    /// [inside the maze](Self::inner_end).
    ///
    /// # Errors
    ///
    /// If the text is over 1.5 MiB, is ambiguous, or shows no maze with a route between two ends.
    pub fn from_text(
        text: &[u8],
        start: Option<Position>,
        goal: Option<Position>,
    ) -> Result<Self, TilesError> {
        Ok(read(text, &Options { walls: None, ends: [start, goal] })?.0)
    }
}

/// The maze, and where its ends stand in the text.
pub(crate) fn read(text: &[u8], options: &Options) -> Result<(Maze, [Spot; 2]), TilesError> {
    if Maze::from_bytes(text).is_ok() {
        return Err(Spot(1, 1).error("this is a .mze file, not a text of tiles").into());
    }
    let read = maze_text::read(text, options)?;
    let Some(route) = solve::cheapest(&read.walls, &read.scores, read.ends) else {
        let ([entrance, exit], reading) = (read.spots, read.reading);
        let mut error = exit.error(format!(
            "no solution: this exit cannot be reached from the entrance at {entrance}. {reading}"
        ));
        let has_outer_ends = read.ends.iter().all(|&end| doors::has_outer(&read.walls, end));
        error.walls = Some(read.walls).filter(|_| has_outer_ends && !read.has_solid_rooms);
        return Err(error.into());
    };
    let mut maze = Maze::trusted(read.walls, read.scores, read.ends, Some(route));
    maze.has_solid_rooms = read.has_solid_rooms;
    maze.reading = Some(read.reading);
    Ok((maze, read.spots))
}

impl TilesError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.error.spot.0
    }

    /// The column of the fault, from 1.
    pub fn column(&self) -> usize {
        self.error.spot.1
    }

    /// What is wrong with the maze, if the tiles themselves could be read.
    pub fn invalid_maze(&self) -> Option<&InvalidMaze> {
        self.invalid_maze.as_ref()
    }

    /// Rewords the options that the message advises, for a program that does not have them.
    pub fn map_options(mut self, reword: impl FnOnce(String) -> String) -> Self {
        self.error.options = self.error.options.map(reword);
        self
    }
}

impl From<maze_text::Error> for TilesError {
    fn from(mut error: maze_text::Error) -> Self {
        let faults = |walls: Grid<Sides>| Maze::new(&walls, &Grid::filled(walls.size(), 0)).err();
        Self { invalid_maze: error.walls.take().and_then(faults), error: error.into() }
    }
}

impl fmt::Display for TilesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

impl std::error::Error for TilesError {}
