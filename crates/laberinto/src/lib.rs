//! Generates weighted mazes, reads and writes them in the `.mze` format, and solves them.
//!
//! A [`Maze`] is valid by construction: it comes from a [`Recipe`], from [`Maze::new`], or from a
//! file, and always has a [`Route`]. What is no maze gives its [`Fault`]s. [`Maze::write`] writes
//! any [`Format`], and [`run`] is the whole `laberinto` command.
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
//!
//! A hard maze in the shape of a ring, drawn without its answer:
//!
//! ```
//! use laberinto::{Difficulty, Format, Grid, Position, Recipe, Size, Style};
//!
//! let mut ring = Grid::filled(Size::new(9, 9), true);
//! ring.set(Position::new(4, 4), false);
//! let maze = Recipe::new(9, 9, 7)?.difficulty(Difficulty::Hard).generate_in(&ring)?;
//! assert_eq!((maze.loops(), maze.sealed_rooms()), (0, vec![Position::new(4, 4)]));
//!
//! let mut svg = Vec::new();
//! maze.write(Format::Svg, Style::default().solution(false), &mut svg)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod cli;
mod doors;
mod effort;
mod flood;
mod generate;
mod maze;
mod mze;
mod render;
mod room;
mod solve;
mod text;
pub mod tiling;

pub use cli::run;
pub use generate::{draw_scores, seeded_dice, Candidate, Ends};
pub use generate::{Algorithm, Difficulty, Recipe, RecipeError};
pub use grid_core::{Direction, Grid, Position, Side, Sides, Size};
pub use maze::Maze;
pub use mze::{Fault, InvalidMaze, Place, Slip};
pub use render::json::list as json_list;
pub use render::{Format, Style};
pub use solve::Route;
pub use text::TilesError;
