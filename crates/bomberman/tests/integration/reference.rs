//! A plain simulator that walks every arm cell by cell. It shares no code with the library.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A row and a column, in that order so that places sort as they are written.
pub type Place = (i32, i32);

/// A board, and what the fire did to it.
#[derive(Default)]
pub struct Reference {
    cells: BTreeMap<Place, String>,
    lit: VecDeque<(Place, String)>,
    /// Every cell that fire entered.
    pub burnt: BTreeSet<Place>,
    /// The start of each line that `--trace` prints before its totals.
    pub trace: Vec<String>,
}

impl Reference {
    /// Detonates the bomb at column `x`, row `y` of a clean board.
    pub fn detonate(text: &str, (x, y): (u16, u16)) -> Self {
        let mut board = Self::default();
        for (y, row) in (0..).zip(text.lines()) {
            board.cells.extend((0..).zip(row.split(' ')).map(|(x, cell)| ((y, x), cell.into())));
        }
        board.light((y.into(), x.into()));
        while let Some((place, bomb)) = board.lit.pop_front() {
            let mut hurt = BTreeSet::new();
            for step in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
                for entered in board.walk(place, step, &bomb) {
                    board.burn(entered, place, &mut hurt);
                }
            }
        }
        board
    }

    /// The board as text.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (&(y, x), cell) in &self.cells {
            text.push_str(cell);
            text.push(if self.cells.contains_key(&(y, x.saturating_add(1))) { ' ' } else { '\n' });
        }
        text
    }

    /// Takes a bomb off the board and puts it in line.
    fn light(&mut self, place: Place) {
        self.lit.extend(self.cells.insert(place, "_".into()).map(|bomb| (place, bomb)));
    }

    /// The cells that one arm enters, until it ends or starts to repeat itself.
    fn walk(&self, mut at: Place, mut step: Place, bomb: &str) -> Vec<Place> {
        let (mut entered, mut seen) = (Vec::new(), BTreeSet::new());
        for _ in 0..number(bomb) {
            at = (at.0.saturating_add(step.0), at.1.saturating_add(step.1));
            step = match self.cells.get(&at).map(String::as_str) {
                None | Some("W") => break,
                Some("R") if bomb.starts_with('B') => break,
                Some("DU") => (-1, 0),
                Some("DR") => (0, 1),
                Some("DD") => (1, 0),
                Some("DL") => (0, -1),
                Some(_) => step,
            };
            if !seen.insert((at, step)) {
                break;
            }
            entered.push(at);
        }
        entered
    }

    /// Applies the fire of the bomb at `by` to one cell.
    fn burn(&mut self, at: Place, by: Place, hurt: &mut BTreeSet<Place>) {
        self.burnt.insert(at);
        let cell = self.cells.get(&at).cloned().unwrap_or_default();
        let name = |(y, x): Place| format!("({x}, {y})");
        if cell.starts_with(['B', 'S']) {
            self.light(at);
            self.trace.push(format!("{} -> {}", name(by), name(at)));
        } else if cell.starts_with('F') && hurt.insert(at) {
            let lives = number(&cell).saturating_sub(1);
            self.cells.insert(at, if lives == 0 { "_".into() } else { format!("F{lives}") });
            self.trace.push(format!("{} hits the enemy at {}", name(by), name(at)));
        }
    }
}

/// The number after a cell's letter.
fn number(cell: &str) -> u64 {
    cell.get(1..).and_then(|digits| digits.parse().ok()).unwrap_or(0)
}
