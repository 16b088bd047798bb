//! Where the cells and the ports are on the screen, for drawing them and for clicking on them. Both
//! games use this grid.

use super::palette;
use crate::rules::{Cell, Passage, Port};
use crate::screen::{Screen, Style, SIZE};
use grid_core::{Direction, Position, Size};

/// The room that a cell, a port's name or a port's result has.
pub const SLOT: Size = Size::new(3, 1);

/// The middle of a cell.
pub fn centre(cell: Cell) -> Position {
    let Position { x, y } = cell.position();
    Position::new(4 * x + 12, 2 * y + 4)
}

/// The first of a cell's three columns.
pub fn start(cell: Cell) -> Position {
    centre(cell).moved(Direction::Left, 1)
}

/// The place on the grid line at one side of a cell.
pub fn edge(cell: Cell, side: Direction) -> Position {
    centre(cell).moved(side, if side.is_horizontal() { 2 } else { 1 })
}

/// The middle of the room between `port` and its name, where a cell outside the board would be.
pub fn result(port: Port) -> Position {
    let (cell, inwards) = port.entry();
    centre(cell).moved(inwards.opposite(), if inwards.is_horizontal() { 4 } else { 2 })
}

/// Where the name of `port` starts.
pub fn name(port: Port) -> Position {
    let (cell, inwards) = port.entry();
    let Position { x, y } = centre(cell);
    match inwards {
        Direction::Down => Position::new(x, 1),
        Direction::Left => Position::new(47, y),
        Direction::Up => Position::new(x - 1, 21),
        Direction::Right => Position::new(3, y),
    }
}

/// Whether `at` is in the rectangle of `size` whose top left is `corner`.
pub fn is_inside(at: Position, corner: Position, size: Size) -> bool {
    size.contains(at.moved(Direction::Left, corner.x).moved(Direction::Up, corner.y))
}

pub fn cell_at(at: Position) -> Option<Cell> {
    Cell::all().find(|&cell| is_inside(at, start(cell), SLOT))
}

pub fn port_named_at(at: Position) -> Option<Port> {
    Port::all().find(|&port| is_inside(at, name(port), SLOT))
}

pub fn port_with_result_at(at: Position) -> Option<Port> {
    Port::all().find(|&port| is_inside(at, result(port).moved(Direction::Left, 1), SLOT))
}

/// Draws the lines in `style`, and names the rows, the columns and the ports.
pub fn draw(screen: &mut Screen, style: Style) {
    for at in SIZE.positions() {
        let horizontal = (3..=19).contains(&at.y) && at.y % 2 == 1 && (6..=46).contains(&at.x);
        let vertical = (10..=42).contains(&at.x) && at.x % 4 == 2 && (2..=20).contains(&at.y);
        match (horizontal, vertical) {
            (true, true) => screen.glyphs.set(at, ('┼', style)),
            (true, false) => screen.glyphs.set(at, ('─', style)),
            (false, true) => screen.glyphs.set(at, ('│', style)),
            (false, false) => {}
        }
    }
    for (number, cell) in (1..=8).filter_map(|n| Some((n.to_string(), Cell::new(n, n)?))) {
        let Position { x, y } = centre(cell);
        screen.write(Position::new(x, 0), &number);
        screen.write(Position::new(0, y), &number);
    }
    for port in Port::all() {
        screen.write(name(port), &port.to_string());
    }
}

/// Draws an arrow wherever `path` crosses a grid line. Lines would pass for mirrors.
pub fn draw_arrows(screen: &mut Screen, path: &[Passage]) {
    let comes_back = path.iter().any(|passage| passage.is_reversal());
    for passage in path {
        let (enters, leaves) = (passage.heading_in, passage.heading_out);
        for (side, heading) in [(enters.opposite(), enters), (leaves, leaves)] {
            screen.glyphs.set(edge(passage.cell, side), (arrow(heading, comes_back), palette::RAY));
        }
    }
}

pub const fn arrow(heading: Direction, both_ways: bool) -> char {
    match heading {
        _ if both_ways && heading.is_horizontal() => '↔',
        _ if both_ways => '↕',
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Left => '←',
        Direction::Down => '↓',
    }
}
