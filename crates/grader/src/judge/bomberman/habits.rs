//! How a program wants to be run. It is found first, so that one quirk cannot fail every rule.

use super::puzzle::Puzzle;
use super::rules::{BOARD_SIZE, FINAL_NEWLINE, OUTPUT_FILE, RUNS};
use super::trial::{Place, Setup, Trial, INPUT, OUTPUT};
use crate::judge::candidate::Candidate;
use crate::judge::sheet::{Finding, Sheet};
use crate::quote::printable;
use anyhow::Result;
use bomberman::Cell;
use std::path::Path;

/// The side of the first board that is tried. Its fire stays clear of the edge.
const FIRST_SIDE: u16 = 5;
/// The side of the assignment's examples, which some programs take for the only one.
const EXAMPLE_SIDE: u16 = 7;

pub struct Habits {
    /// The final newline and the kind of output folder that work.
    pub usual: Setup,
    pub place: Place,
    /// A puzzle that the program solves.
    pub probe: Puzzle,
    pub exchanges_coordinates: bool,
    /// The edge is mishandled, so each board gets a ring of walls.
    pub needs_ring: bool,
    /// A fallen enemy is written as `F0`, which is read as an empty cell.
    pub writes_f0: bool,
}

impl Habits {
    /// Tries the simplest puzzle in each form until the right answer turns up somewhere. Gives
    /// nothing if the other rules cannot be judged.
    pub fn find(candidate: &Candidate, sheet: &mut Sheet) -> Result<Option<Self>> {
        let mut first_failure = None;
        for mut habits in Self::guesses() {
            let expected = habits.probe.answer();
            let trial = Trial::run(candidate, habits.setup(&habits.probe), &habits.place)?;
            if let Some(place) = trial.find(&expected) {
                habits.place = place;
                habits.note(&trial, first_failure, sheet);
                return Ok(Some(habits));
            }
            if let Some(path) = trial.find_in_home(&expected) {
                // That file outlives each run, so a later answer could not be told from this one.
                sheet.note(RUNS, Finding::Holds);
                sheet.note(OUTPUT_FILE, misplaced(&Place::File(path), &trial));
                return Ok(None);
            }
            first_failure.get_or_insert_with(|| trial.mismatch(&expected));
            if candidate.seems_to_hang_always() {
                break;
            }
        }
        sheet.note(RUNS, Finding::Breaks(first_failure.unwrap_or_default()));
        Ok(None)
    }

    fn guesses() -> Vec<Self> {
        let mut guesses = Vec::new();
        for side in [FIRST_SIDE, EXAMPLE_SIDE] {
            for is_absolute in [false, true] {
                for last_line_end in ["\n", ""] {
                    let mut usual = Setup { last_line_end, ..Setup::plain() };
                    usual.folder.is_absolute = is_absolute;
                    guesses.push(Self {
                        usual,
                        place: Place::proper(),
                        probe: Puzzle::lone_bomb(side),
                        exchanges_coordinates: false,
                        needs_ring: false,
                        writes_f0: false,
                    });
                }
            }
        }
        guesses
    }

    /// Notes what these habits, which worked in `trial`, say about the rules.
    fn note(&self, trial: &Trial, first_failure: Option<String>, sheet: &mut Sheet) {
        sheet.note(RUNS, Finding::Holds);
        sheet.note(FINAL_NEWLINE, Finding::Holds);
        let is_proper = self.place == Place::proper();
        sheet.note(
            OUTPUT_FILE,
            if is_proper { Finding::Holds } else { misplaced(&self.place, trial) },
        );
        if let Some(failure) = first_failure.filter(|_| self.has_one_size()) {
            let fault = format!("a 7x7 board works, but not a 5x5 one: {failure}");
            sheet.note(BOARD_SIZE, Finding::Breaks(fault));
        }
    }

    fn has_one_size(&self) -> bool {
        self.probe.side() == EXAMPLE_SIDE
    }

    /// `puzzle` in a form that the program can take, if there is one. Added walls stop an arm just
    /// as the edge did, so the puzzle asks the same question.
    pub fn adapt(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let ring = u16::from(self.needs_ring);
        let needed = puzzle.side() + 2 * ring;
        let side = if self.has_one_size() { EXAMPLE_SIDE } else { needed };
        (needed <= side).then(|| puzzle.placed(side, ring, Cell::Wall))
    }

    pub fn setup(&self, puzzle: &Puzzle) -> Setup {
        self.setup_of(&puzzle.text(), [puzzle.start.x, puzzle.start.y].map(|n| n.to_string()))
    }

    /// The setup for any text as the board, and any words as the column and the row.
    pub fn setup_of(&self, board: &str, mut coordinates: [String; 2]) -> Setup {
        if self.exchanges_coordinates {
            coordinates.reverse();
        }
        Setup { board: Some(board.into()), coordinates, ..self.usual.clone() }
    }
}

fn misplaced(place: &Place, trial: &Trial) -> Finding {
    let place = match place {
        Place::File(path) if path == Path::new(INPUT) => "is written over the input".into(),
        Place::File(path) => format!("is written to {}", printable(&path.to_string_lossy())),
        Place::Stdout => "is printed".into(),
    };
    Finding::Breaks(trial.evidence(&format!("the right result {place}, and not to {OUTPUT}"), None))
}
