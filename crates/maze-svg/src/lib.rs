//! Draws a rectangular maze and its route as a small, standalone SVG: a [`Picture`] for a screen.
//!
//! One unit of the picture is one room, so walls lie on whole numbers and room `(x, y)` has its
//! centre at `(x + 0.5, y + 0.5)`. All walls are one `<path id="walls">` with straight runs merged,
//! and the route is one `<path id="route">`. Styles are presentation attributes, since printers
//! and drawing programs often drop CSS.
//!
//! `maze-print` draws other grids from the same parts: [`Stroke`]s and [`EndMark`]s, in an [`Xml`]
//! document.
//!
//! ```
//! use grid_core::{Direction, Grid, Position, Sides, Size};
//! use maze_svg::Picture;
//!
//! let corridor = Sides::NONE.with(Direction::Up).with(Direction::Down);
//! let walls = Grid::filled(Size::new(3, 1), corridor);
//! let route = [Position::new(0, 0), Position::new(1, 0), Position::new(2, 0)];
//!
//! let mut svg = Vec::new();
//! Picture { route: Some(&route), ..Picture::new(&walls, "A corridor") }.write(&mut svg)?;
//! assert!(String::from_utf8_lossy(&svg).contains(r#"d="M0.5 0.5h2""#));
//! # Ok::<(), std::io::Error>(())
//! ```

#![forbid(unsafe_code)]

mod decimal;
mod end_mark;
mod findings;
mod heat;
mod legend;
mod marks;
mod paint;
mod palette;
mod path_data;
mod picture;
pub mod plane;
mod proportions;
mod runs;
mod shading;
mod stroke;
mod xml;

pub use decimal::{number, Decimal};
pub use end_mark::EndMark;
pub use findings::Findings;
pub use heat::Heat;
pub use paint::{Paint, PenTip};
pub use picture::Picture;
pub use proportions::{Proportions, ProportionsError};
pub use stroke::{Course, Stroke};
pub use xml::{numbers_of, Xml};
