//! Reads the walls and the route of a maze from an SVG in an unknown style.
//!
//! No element, id or colour has a meaning here. The picture is read as a person would read it:
//!
//! 1. [`drawing`] flattens it into marks, and gives a number to each pen, or way of painting.
//! 2. [`lattice`] guesses where the rooms are, from the evenly spaced lines among the marks.
//! 3. [`canvas`] paints the marks at a fixed scale, with pen numbers for colours.
//! 4. For each guess, [`survey`] finds the [`pens`] that paint where the walls are. [`walls`] keeps the
//!    best guess, and compares what those pens draw with the maze.
//! 5. [`trace`] collects the rooms and doors that each pen touches, and [`route`] judges those.
//!
//! A picture is right if any of those guesses finds it right. It is wrong only if its grid was found,
//! and it uses only the [`known`] part of SVG.

mod canvas;
mod css;
mod drawing;
mod effort;
mod known;
mod lattice;
mod leftovers;
mod markup;
mod pens;
mod route;
mod sketch;
mod slot;
mod stripes;
mod survey;
mod trace;
mod trail;
mod walls;

pub use markup::{check as check_markup, Markup, SVG_NAMESPACE};

use crate::quote::excerpt;
use drawing::Drawing;
use laberinto::Maze;

/// What the reader makes of one part of a picture. A string says what is wrong, or why it cannot tell.
pub enum Opinion {
    Right,
    Wrong(String),
    /// The route is wrong only because the walls are: it is right for the maze that is drawn.
    FollowsWrongWalls,
    Unsure(String),
}

pub struct Reading {
    pub walls: Opinion,
    pub route: Opinion,
    /// Whether some rooms lie off the page, where no viewer shows them.
    pub is_cut_off: bool,
}

/// Judges `svg` as a picture of `maze`. Faults of the markup are passed over where they can be.
pub fn read(svg: &[u8], maze: &Maze) -> Reading {
    let unsure = |reason: String| Reading {
        walls: Opinion::Unsure(reason.clone()),
        route: Opinion::Unsure(reason),
        is_cut_off: false,
    };
    let drawing = match Drawing::new(svg, maze.size().area()) {
        Ok(drawing) => drawing,
        Err(reason) => return unsure(reason),
    };
    let survey = match walls::find(&drawing, maze) {
        Ok(survey) => survey,
        Err(reason) => return unsure(format!("{reason}: look at the picture yourself")),
    };
    let only_if_understood = |opinion| match (opinion, &drawing.unknown) {
        (Opinion::Wrong(_), Some(unknown)) => Opinion::Unsure(format!(
            "it looks wrong, but the grader does not read {}: look at the picture yourself",
            excerpt(unknown.replace('\n', " ").as_bytes())
        )),
        (opinion, _) => opinion,
    };
    let walls = only_if_understood(walls::judge(&drawing, &survey, maze));
    let is_right = |maze| matches!(route::judge(&drawing, &survey, &maze), Opinion::Right);
    let route = match (&walls, only_if_understood(route::judge(&drawing, &survey, maze))) {
        (Opinion::Wrong(_), Opinion::Wrong(_)) if survey.drawn_maze(maze).is_some_and(is_right) => {
            Opinion::FollowsWrongWalls
        }
        (_, route) => route,
    };
    Reading {
        walls,
        route,
        is_cut_off: drawing.unknown.is_none() && !survey.lattice.fits_on(drawing.page, maze.size()),
    }
}
