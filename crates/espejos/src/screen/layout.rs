//! Where things are on the screen, for drawing them and for clicking on them.

use crate::game::{Command, Input};
use crate::{Cell, Port};
use grid_core::{Direction, Position, Size};

/// Where `--assist` and `--fair` write.
pub const NOTE: Position = Position::new(3, 22);
pub const MESSAGE: Position = Position::new(3, 23);
pub const INPUT: Position = Position::new(54, 23);

/// A menu box, frame included.
pub const BOX_SIZE: Size = Size::new(15, 5);

pub struct MenuBox {
    pub corner: Position,
    pub label: &'static str,
    /// The blank columns between the frame and the label.
    pub indent: u16,
    click: Input,
}

pub const MENU: [MenuBox; 4] = [
    MenuBox {
        corner: Position::new(55, 0),
        label: "LASER1-32",
        indent: 2,
        click: Input::Begin(b'L'),
    },
    MenuBox {
        corner: Position::new(55, 6),
        label: "MARCAR1-8,1-8",
        indent: 0,
        click: Input::Begin(b'M'),
    },
    MenuBox {
        corner: Position::new(55, 12),
        label: "RESOLVER",
        indent: 3,
        click: Input::Click(Command::Resolve),
    },
    MenuBox {
        corner: Position::new(55, 18),
        label: "SALIR",
        indent: 4,
        click: Input::Click(Command::Quit),
    },
];

/// The middle of a cell, which is three columns wide.
pub fn centre(cell: Cell) -> Position {
    let Position { x, y } = cell.position();
    Position::new(4 * x + 12, 2 * y + 4)
}

/// The place on the grid line at one side of a cell.
pub fn edge(cell: Cell, side: Direction) -> Position {
    centre(cell).moved(side, if side.is_horizontal() { 2 } else { 1 })
}

/// Where the number of the laser that comes out at `port` starts.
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

/// What a click at `at` does.
pub fn input_at(at: Position) -> Option<Input> {
    let is_in = |corner: Position, size: Size| {
        size.contains(at.moved(Direction::Left, corner.x).moved(Direction::Up, corner.y))
    };
    let three_wide = Size::new(3, 1);
    let port = Port::all().find(|&port| is_in(name(port), three_wide));
    let cell = Cell::all().find(|&cell| is_in(centre(cell).moved(Direction::Left, 1), three_wide));
    let menu = MENU.iter().find(|menu| is_in(menu.corner, BOX_SIZE));
    port.map(Command::Fire)
        .or(cell.map(Command::Mark))
        .map(Input::Click)
        .or(menu.map(|menu| menu.click))
}
