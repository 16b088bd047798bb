//! The largest piece of a black-and-white grid. It serves for pixels and for rooms alike.

use laberinto::{Direction, Grid, Position, Size};
use std::collections::VecDeque;

/// The largest set of `true` cells that are joined side by side, and what was left out for it.
pub struct Largest {
    /// The piece, cropped to the rectangle around it.
    pub cells: Grid<bool>,
    /// The share of the `true` cells that are in other pieces.
    pub share_left_out: f64,
}

/// The largest piece of `grid`, and of equal ones the first, unless the grid is blank.
pub fn largest(grid: &Grid<bool>) -> Option<Largest> {
    let mut unseen = grid.clone();
    let (mut total, mut best) = (0, None::<(Position, usize)>);
    for start in grid.size().positions() {
        if unseen.get(start) == Some(&true) {
            let mut count = 0;
            flood(&mut unseen, start, |_| count += 1);
            total += count;
            if best.is_none_or(|(_, most)| count > most) {
                best = Some((start, count));
            }
        }
    }
    let (start, count) = best?;
    Some(Largest { cells: cut_out(grid, start), share_left_out: 1.0 - count as f64 / total as f64 })
}

/// The piece that holds `start`, alone in the rectangle around it.
fn cut_out(grid: &Grid<bool>, start: Position) -> Grid<bool> {
    let mut rest = grid.clone();
    let (mut least, mut most) = (start, start);
    flood(&mut rest, start, |cell| {
        least = Position::new(least.x.min(cell.x), least.y.min(cell.y));
        most = Position::new(most.x.max(cell.x), most.y.max(cell.y));
    });
    let size = Size::new(most.x - least.x + 1, most.y - least.y + 1);
    let was_flooded = |at: Position| {
        let cell = Position::new(least.x + at.x, least.y + at.y);
        grid.get(cell) != rest.get(cell)
    };
    Grid::from_cells(size, size.positions().map(was_flooded).collect()).expect("a cell for each")
}

/// Clears the piece that holds `start`, and shows each of its cells to `visit`. It goes breadth
/// first, so that only the edge of the flood is kept in memory.
fn flood(grid: &mut Grid<bool>, start: Position, mut visit: impl FnMut(Position)) {
    grid.set(start, false);
    let mut edge = VecDeque::from([start]);
    while let Some(cell) = edge.pop_front() {
        visit(cell);
        for next in Direction::ALL.map(|side| cell.moved(side, 1)) {
            if grid.get(next) == Some(&true) {
                grid.set(next, false);
                edge.push_back(next);
            }
        }
    }
}
