//! Where the menu and the text are, for drawing them and for clicking on them.

use super::{command::Command, game::Action};
use espejos_core::screen::grid;
use grid_core::{Position, Size};

/// Where the names of the rows and the columns stand.
pub const AXES: Position = Position::new(0, 0);
/// Where `--assist` and `--fair` write.
pub const NOTE: Position = Position::new(3, 22);
pub const MESSAGE: Position = Position::new(3, 23);
pub const INPUT: Position = Position::new(54, 23);

/// Where the yes and the no of a question start.
pub const ANSWERS: [(bool, Position); 2] =
    [(true, Position::new(41, 22)), (false, Position::new(46, 22))];

/// A menu box, frame included.
pub const BOX_SIZE: Size = Size::new(15, 5);

pub struct MenuBox {
    pub corner: Position,
    pub label: &'static str,
    /// The blank columns between the frame and the label.
    pub indent: u16,
    click: Action,
}

pub const MENU: [MenuBox; 4] = [
    MenuBox {
        corner: Position::new(55, 0),
        label: "LASER1-32",
        indent: 2,
        click: Action::Begin(b'L'),
    },
    MenuBox {
        corner: Position::new(55, 6),
        label: "MARCAR1-8,1-8",
        indent: 0,
        click: Action::Begin(b'M'),
    },
    MenuBox {
        corner: Position::new(55, 12),
        label: "RESOLVER",
        indent: 3,
        click: Action::Click(Command::Resolve),
    },
    MenuBox {
        corner: Position::new(55, 18),
        label: "SALIR",
        indent: 4,
        click: Action::Click(Command::Quit),
    },
];

/// What a click at `at` does.
pub fn action_at(at: Position) -> Option<Action> {
    let fire = grid::port_named_at(at).map(Command::Fire);
    let mark = grid::cell_at(at).map(Command::Mark);
    let menu = MENU.iter().find(|menu| grid::is_inside(at, menu.corner, BOX_SIZE));
    let answer = ANSWERS.into_iter().find(|&(_, start)| grid::is_inside(at, start, grid::SLOT));
    (fire.or(mark).map(Action::Click))
        .or(menu.map(|menu| menu.click))
        .or(answer.map(|(is_yes, _)| Action::Answer(is_yes)))
}
