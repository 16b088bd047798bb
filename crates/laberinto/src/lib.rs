//! Generates weighted mazes, reads and writes them in the `.mze` format, and solves them.
//!
//! A [`Maze`] is valid by construction: it comes from a [`Recipe`] or from [`Maze::from_bytes`],
//! and always has a [`Route`]. [`run`] is the whole `laberinto` command.
//!
//! ```
//! use laberinto::{Algorithm, Maze, Recipe};
//!
//! let maze = Recipe::new(40, 25, 1234)?.algorithm(Algorithm::Kruskal).loops(60)?.generate();
//! let file = maze.to_bytes();
//! assert_eq!(&file[..6], b"MAZE\x19\x28");
//!
//! let read = Maze::from_bytes(&file)?;
//! assert_eq!(read.route().rooms().first(), Some(&maze.entrance()));
//! assert_eq!(read.route().rooms().last(), Some(&maze.exit()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod cli;
mod effort;
mod flood;
mod generate;
mod maze;
mod metrics;
mod mze;
mod render;
mod room;
mod solve;

pub use cli::run;
pub use generate::{Algorithm, Difficulty, Recipe, RecipeError};
pub use grid_core::{Direction, Grid, Position, Sides, Size};
pub use maze::Maze;
pub use mze::InvalidMaze;
pub use solve::Route;
