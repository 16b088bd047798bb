//! `--show`: the final board, with where the fire went.

use crate::blast::Event;
use crate::board::{Board, Cell};
use grid_core::{Direction, Grid, Position, Size};
use std::io::{self, Write};

/// What the symbols in the drawing mean.
const LEGEND: &str = "@ detonated bomb   x fallen enemy   * fire passed here";

/// Where the fire went. A stretch is noted at its first cell only, since painting each one would
/// take as long as walking every arm.
pub(super) struct FireMap {
    /// The length of the longest stretch that starts at each cell and runs right.
    across: Grid<u16>,
    /// The same for the stretches that run down.
    down: Grid<u16>,
    /// The symbol for what the fire removed from each cell.
    remains: Grid<Option<u8>>,
}

impl FireMap {
    /// A map of a board of `size` before any fire.
    pub fn new(size: Size) -> Self {
        let unburnt = Grid::filled(size, 0);
        Self { across: unburnt.clone(), down: unburnt, remains: Grid::filled(size, None) }
    }

    /// Notes `event`.
    pub fn record(&mut self, event: Event) {
        match event {
            Event::Swept { from, heading, length } => {
                let forwards = matches!(heading, Direction::Right | Direction::Down);
                let start = from.moved(heading, if forwards { 1 } else { length });
                let axis = if heading.is_horizontal() { &mut self.across } else { &mut self.down };
                raise(axis, start, length);
            }
            Event::Lit { bomb, .. } => raise(&mut self.remains, bomb, Some(b'@')),
            Event::Hit { enemy, lives_left: 0, .. } => raise(&mut self.remains, enemy, Some(b'x')),
            Event::Hit { .. } => {}
        }
    }

    /// Draws the final `board` in aligned columns, and the legend.
    pub fn draw(mut self, board: &Board, colour: bool, output: &mut impl Write) -> io::Result<()> {
        self.spread();
        let size = board.cells.size();
        let labels =
            || size.positions().filter_map(|at| Some((at, self.label(at, board.cell(at)?))));
        let column = labels().map(|(_, (text, _))| text.len()).max().unwrap_or(0);
        for (position, (text, style)) in labels() {
            match style.filter(|_| colour) {
                Some(style) => write!(output, "\x1b[{style}m{text}\x1b[0m")?,
                None => write!(output, "{text}")?,
            }
            match size.step(position, Direction::Right) {
                Some(_) => write!(output, " {:1$}", "", column.saturating_sub(text.len()))?,
                None => writeln!(output)?,
            }
        }
        writeln!(output, "{LEGEND}")
    }

    /// Hands what is left of each stretch on to the next cell, so that every burnt cell is above 0.
    fn spread(&mut self) {
        for (axis, heading) in
            [(&mut self.across, Direction::Right), (&mut self.down, Direction::Down)]
        {
            for position in axis.size().positions() {
                let rest = axis.get(position).map_or(0, |length| length.saturating_sub(1));
                raise(axis, position.moved(heading, 1), rest);
            }
        }
    }

    /// The text for one cell, and its ANSI style if the fire touched it.
    fn label(&self, position: Position, cell: Cell) -> (String, Option<&'static str>) {
        let burnt = self.across.get(position) > Some(&0) || self.down.get(position) > Some(&0);
        match (self.remains.get(position).copied().flatten(), cell) {
            (Some(symbol), _) => (char::from(symbol).into(), Some("1;31")),
            (None, Cell::Empty) if burnt => ("*".into(), Some("33")),
            (None, _) if burnt => (format!("{cell}*"), Some("1;33")),
            (None, _) => (cell.to_string(), None),
        }
    }
}

/// Sets a cell to `value`, if that is more than it holds.
fn raise<T: Ord + Copy>(grid: &mut Grid<T>, position: Position, value: T) {
    if let Some(cell) = grid.get_mut(position) {
        *cell = value.max(*cell);
    }
}
