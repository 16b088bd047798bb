//! Why a text of tiles is not a maze.

use crate::InvalidMaze;
use std::fmt;

/// A fault in a text of tiles. It displays as its line, its column and its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TilesError {
    spot: Spot,
    cause: String,
    invalid_maze: Option<InvalidMaze>,
}

/// A line and a column of the text, from 1 as editors count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Spot {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The error that names this spot and `cause`.
    pub fn error(self, cause: impl Into<String>) -> TilesError {
        TilesError { spot: self, cause: cause.into(), invalid_maze: None }
    }
}

impl TilesError {
    pub(super) fn because(self, invalid_maze: Option<InvalidMaze>) -> Self {
        Self { invalid_maze, ..self }
    }

    pub(super) fn adding(self, words: &str) -> Self {
        Self { cause: self.cause + words, ..self }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.spot.line
    }

    /// The column of the fault, from 1.
    pub fn column(&self) -> usize {
        self.spot.column
    }

    /// What is wrong with the maze, if the tiles themselves could be read.
    pub fn invalid_maze(&self) -> Option<&InvalidMaze> {
        self.invalid_maze.as_ref()
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl std::error::Error for TilesError {}

impl fmt::Display for TilesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.spot, self.cause)
    }
}
