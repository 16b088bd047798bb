//! The pieces of a black-and-white grid. It serves for pixels and for rooms alike.

use crate::tiling::{neighbours, Geometry};
use laberinto::tiling::Room;
use laberinto::{Direction, Grid, Position, Size};
use std::collections::VecDeque;

/// What the cells of a grid are, which decides the ones that touch.
#[derive(Clone, Copy)]
pub enum Cells<'a> {
    Pixels,
    Rooms(&'a dyn Geometry),
}

/// The largest set of `true` cells that are joined side by side, and what was left out for it.
pub struct Largest {
    pub cells: Grid<bool>,
    /// The share of the `true` cells that are in other pieces.
    pub share_left_out: f64,
}

/// The largest piece of `grid`, and of equal ones the first, unless the grid is blank.
pub fn largest(grid: &Grid<bool>, kind: Cells) -> Option<Largest> {
    let mut unseen = grid.clone();
    let (mut total, mut best) = (0, None::<(Position, usize)>);
    for start in grid.size().positions() {
        if unseen.get(start) == Some(&true) {
            let mut count = 0;
            flood(&mut unseen, kind, start, |_| count += 1);
            total += count;
            if best.is_none_or(|(_, most)| count > most) {
                best = Some((start, count));
            }
        }
    }
    let (start, count) = best?;
    let mut cells = Grid::filled(grid.size(), false);
    unseen.clone_from(grid);
    flood(&mut unseen, kind, start, |cell| cells.set(cell, true));
    Some(Largest { cells, share_left_out: 1.0 - count as f64 / total as f64 })
}

/// The rectangle around the `true` cells of `grid` and its top left corner, unless it is blank.
pub fn cropped(grid: &Grid<bool>) -> Option<(Grid<bool>, Position)> {
    let rows: Vec<&[bool]> = grid.rows().collect();
    let is_used = |row: &&[bool]| row.contains(&true);
    let top = rows.iter().position(is_used)?;
    let rows = &rows[top..=rows.iter().rposition(is_used)?];
    let left = rows.iter().filter_map(|row| row.iter().position(|&cell| cell)).min()?;
    let right = rows.iter().filter_map(|row| row.iter().rposition(|&cell| cell)).max()?;
    let rows: Vec<&[bool]> = rows.iter().map(|row| &row[left..=right]).collect();
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    Some((Grid::from_cells(size, rows.concat())?, Position::new(left as u16, top as u16)))
}

/// Clears the piece that holds `start`, and shows each of its cells to `visit`. It goes breadth
/// first, so that only the edge of the flood is kept in memory.
pub fn flood(grid: &mut Grid<bool>, kind: Cells, start: Position, mut visit: impl FnMut(Position)) {
    grid.set(start, false);
    let mut edge = VecDeque::from([start]);
    while let Some(cell) = edge.pop_front() {
        visit(cell);
        let mut spread_to = |next| {
            if grid.get(next) == Some(&true) {
                grid.set(next, false);
                edge.push_back(next);
            }
        };
        match kind {
            Cells::Pixels => Direction::ALL.iter().for_each(|&side| spread_to(cell.moved(side, 1))),
            Cells::Rooms(tiling) => {
                neighbours(tiling, Room::at(cell)).for_each(|(_, next)| spread_to(next.position()));
            }
        }
    }
}
