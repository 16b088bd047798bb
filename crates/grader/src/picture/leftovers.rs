//! The shapes that were not recognised as walls or as marks in rooms. A route may be among them.

use super::drawing::{Drawing, Pen};
use super::survey::Survey;
use grid_core::Position;
use laberinto::Maze;
use std::collections::HashSet;

/// A legend has at most this many pieces. More than that outside the maze may be a second maze.
const MAX_LEGEND_PIECES: usize = 24;
/// How far a sign may reach out of its room, or a mark out of the maze, in rooms.
const OVERHANG: f32 = 0.5;

/// Whether anything is drawn but walls, a background, a sign at each end, a small legend, and the
/// marks of the pens that were `seen` in the rooms.
pub fn could_show_route(
    drawing: &Drawing,
    survey: &Survey,
    seen: &HashSet<Pen>,
    maze: &Maze,
) -> bool {
    let (width, height) = (f32::from(maze.size().width), f32::from(maze.size().height));
    let mut pieces_outside = 0;
    for mark in &drawing.marks {
        let is_read = seen.contains(&mark.pen) || survey.grid_pens.contains(&mark.pen);
        for piece in &mark.pieces {
            let low = survey.lattice.in_rooms(piece.bounds.left(), piece.bounds.top());
            let high = survey.lattice.in_rooms(piece.bounds.right(), piece.bounds.bottom());
            let is_in = |room: Position| {
                let (x, y) = (f32::from(room.x), f32::from(room.y));
                (x - low.x).max(y - low.y) < OVERHANG
                    && (high.x - x).max(high.y - y) < 1.0 + OVERHANG
            };
            let is_outside =
                high.x.min(high.y) < -OVERHANG || (low.x - width).max(low.y - height) > OVERHANG;
            let is_background =
                low.x.max(low.y) < OVERHANG && (width - high.x).max(height - high.y) < OVERHANG;
            if is_outside {
                pieces_outside += 1;
            } else if !(is_read || is_background || is_in(maze.entrance()) || is_in(maze.exit())) {
                return true;
            }
        }
    }
    drawing.text_could_show_route || pieces_outside > MAX_LEGEND_PIECES.min(maze.size().area() / 2)
}
