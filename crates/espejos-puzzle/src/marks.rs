//! What the keys and the mouse write in the cells.

use crate::game::{Game, Move};
use espejos_core::reasoner::{Candidates, CONTENTS};
use espejos_core::rules::Cell;
use espejos_core::screen::Input;

/// What `input` leaves in a cell that holds `old`, if it is one of those that change a cell.
pub fn edited(old: Candidates, input: Input) -> Option<Candidates> {
    match input {
        Input::Backspace | Input::Delete => Some(Candidates::ALL),
        Input::RightClick(_) if old == Candidates::EMPTY => Some(Candidates::ALL),
        Input::RightClick(_) => Some(Candidates::EMPTY),
        Input::Character(b' ') | Input::LeftClick(_) => Some(next_mirror(old)),
        Input::Character(key @ b'1'..=b'5') => toggled(old, usize::from(key - b'1')),
        Input::Character(key) => Candidates::from_symbol(key.into()),
        _ => None,
    }
}

/// The mirror that Space places after `old`. After the last one, the cell is cleared.
fn next_mirror(old: Candidates) -> Candidates {
    let mut later = CONTENTS.into_iter().skip_while(|&content| content != old.mirror()).skip(1);
    later.next().map_or(Candidates::ALL, Candidates::only)
}

/// `old` with the candidate of that index struck out or put back. The last one cannot be struck out.
fn toggled(old: Candidates, index: usize) -> Option<Candidates> {
    let one = Candidates::only(CONTENTS[index]);
    let new = if old.overlaps(one) { old - one } else { old | one };
    (new != Candidates::NONE).then_some(new)
}

/// A drag with the right button. It notes cells as empty or, if it began on such a note, takes
/// those notes away. All of it is one move.
pub struct Drag {
    erases: bool,
    /// The last cell that the mouse was on.
    last: Option<Cell>,
    has_moved: bool,
}

impl Drag {
    /// The drag after a right click, which has changed the `clicked` cell if it was on one.
    pub fn after_click(clicked: Option<Cell>, game: &Game) -> Self {
        let erases = clicked.is_some_and(|cell| game.notes().get(cell) != Candidates::EMPTY);
        Self { erases, last: clicked, has_moved: clicked.is_some() }
    }

    /// Goes on to `cell`. A cell that is known to hold a mirror is left as it is.
    pub fn reach(&mut self, cell: Cell, game: &mut Game) {
        let notes = game.notes();
        let change = |cell| match notes.get(cell) {
            Candidates::EMPTY => self.erases.then_some((cell, Candidates::ALL)),
            left => (!self.erases && left.contains(None)).then_some((cell, Candidates::EMPTY)),
        };
        let changes = Vec::from_iter(swept(self.last.unwrap_or(cell), cell).filter_map(change));
        self.last = Some(cell);
        if self.has_moved {
            game.extend_last_move(Move(changes));
        } else {
            self.has_moved = !changes.is_empty();
            game.make(Move(changes));
        }
    }
}

/// The cells that the mouse has passed. A terminal does not report each of them in a quick drag, so
/// those between are filled in along a row or a column.
fn swept(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let is_straight = from.row() == to.row() || from.column() == to.column();
    let from = if is_straight { from } else { to };
    let is_between = move |along: fn(Cell) -> u8, cell| {
        (along(from).min(along(to))..=along(from).max(along(to))).contains(&along(cell))
    };
    Cell::all().filter(move |&cell| is_between(Cell::row, cell) && is_between(Cell::column, cell))
}
