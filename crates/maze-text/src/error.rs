//! Why a text is not a maze.

use grid_core::{Grid, Sides};
use std::fmt;

/// A line and a column of the text, each from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub usize, pub usize);

/// A fault in a text. It displays as its line, its column, its cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Where the fault is.
    pub spot: Spot,
    pub(crate) cause: String,
    /// The options that would help, such as `--walls CHARS`. The message ends with them.
    pub options: Option<String>,
    /// The walls of a maze whose only fault is in its outer doors.
    pub walls: Option<Grid<Sides>>,
}

impl Spot {
    /// The error that names this spot and `cause`.
    pub fn error(self, cause: impl Into<String>) -> Error {
        Error { spot: self, cause: cause.into(), options: None, walls: None }
    }
}

impl Error {
    pub(crate) fn adding(self, sentence: &str) -> Self {
        Self { cause: format!("{}. {sentence}", self.cause), ..self }
    }

    /// Goes on with `advice` that is followed by giving `options`.
    pub(crate) fn advise(self, advice: &str, options: &str) -> Self {
        Self { options: Some(options.into()), ..self.adding(advice) }
    }

    pub(crate) fn advise_walls(self) -> Self {
        self.advise("To read every other character as floor, name all the walls", "--walls CHARS")
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.0, self.1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.spot, self.cause)?;
        self.options.iter().try_for_each(|options| write!(f, " with {options}"))
    }
}

impl std::error::Error for Error {}
