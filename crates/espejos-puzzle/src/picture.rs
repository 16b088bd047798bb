//! What the grid shows: the player's notes, or a hint's.

use espejos_core::reasoner::{self, Candidates, Clues, Notes};
use espejos_core::rules::{Cell, CellSet, Passage, Port};

#[derive(Clone)]
pub struct Picture {
    /// The player's notes or, where something is being tried, those that would follow.
    pub notes: Notes,
    /// The cells in those notes whose mirror, or whose being empty, is only being tried.
    pub tried: CellSet,
    /// The cells to point at.
    pub cells: CellSet,
    /// The ports to point at.
    pub ports: Vec<Port>,
    /// The laser that is being followed.
    pub laser: Option<Port>,
    /// The path of that laser. There is only ever one, so that every arrow belongs to it.
    pub path: Vec<Passage>,
    /// The notes whose groups to number.
    pub groups: Option<Notes>,
}

impl Picture {
    pub fn of(notes: Notes) -> Self {
        let (tried, cells) = Default::default();
        Self { notes, tried, cells, ports: Vec::new(), laser: None, path: Vec::new(), groups: None }
    }

    /// `notes`, with the path of `laser` as far as they settle it.
    pub fn following(laser: Port, clues: &Clues, notes: Notes) -> Self {
        let path = reasoner::sure_path(&clues.results, &notes, laser);
        let ports = vec![laser, clues.results.exit(laser)];
        Self { ports, laser: Some(laser), path, ..Self::of(notes) }
    }

    /// This picture, pointing at `ports` too.
    pub fn pointing_at(mut self, ports: impl IntoIterator<Item = Port>) -> Self {
        self.ports.extend(ports);
        self
    }

    /// This picture, in which each mirror that the player's `own` notes lack is only being tried.
    /// So is an empty cell that they leave open, if the path crosses it or the picture points at it.
    pub fn tried_on(self, own: &Notes) -> Self {
        let matters = |cell| {
            self.cells.contains(cell) || self.path.iter().any(|passage| passage.cell == cell)
        };
        let is_tried = |&cell: &Cell| match self.notes.get(cell) {
            left if left == own.get(cell) => false,
            Candidates::EMPTY => matters(cell),
            left => left.mirror().is_some(),
        };
        Self { tried: Cell::all().filter(is_tried).collect(), ..self }
    }
}
