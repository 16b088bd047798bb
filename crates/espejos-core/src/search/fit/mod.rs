//! The search for mirror types that make the player's marks fit the results.
//!
//! Plain backtracking can be very slow here: it meets the same conflict in one corner again for
//! every way to fill the others. So each failure names its *culprits*, the marks whose types caused
//! it. The search jumps straight back to the last culprit, which is called backjumping, and turns
//! first to the lasers and cells that have failed most of late.

mod attempt;
mod choices;
mod flood;
#[cfg(test)]
mod tests;

use crate::rules::{Bits, Board, Cell, CellSet, Mirror, Port, Results};
use crate::search::failures::Failures;
use crate::search::tip::{meeting_cells, Tip};
use attempt::Attempt;
use choices::Choices;

/// How often old failures fade, so that the search can turn to whatever is failing now.
const CONFLICTS_PER_FADE: u32 = 40;

/// A board with a mirror on exactly `cells` that gives `results`, if there is one.
///
/// The answer is exact. It takes milliseconds for up to 32 cells, but can take very long above 50.
pub fn fitting_board(cells: CellSet, results: &Results) -> Option<Board> {
    let start = Attempt::new(results, cells.bits()).ok()?;
    let mut search = Search { results, failures: Failures::NONE, conflicts: 0 };
    search.explore(&start).ok().map(|choices| choices.board(cells.iter()))
}

struct Search<'a> {
    results: &'a Results,
    failures: Failures,
    /// The conflicts since the failures last faded.
    conflicts: u32,
}

impl Search<'_> {
    /// Finishes `attempt`, or gives the culprits that make this impossible. Each level gives one
    /// mark its type.
    fn explore(&mut self, attempt: &Attempt) -> Result<Choices, Bits> {
        let Some((laser, Tip { cell, heading })) = self.most_pressing(attempt) else {
            return Ok(*attempt.choices());
        };
        let is_across = |mirror: Mirror| mirror.deflect(heading) == heading.opposite();
        // The mirror across the ray goes first, as it ends a returning ray on the spot.
        let mut mirrors = Mirror::ALL;
        mirrors.sort_by_key(|&mirror| !is_across(mirror));

        let mut all_culprits = 0;
        for mirror in mirrors {
            if is_across(mirror) && !self.must_return(laser) {
                // Ruled out in advance, so that it does not count as a failure.
                all_culprits |= attempt.trail(laser);
                continue;
            }
            match self.explore_with(attempt, cell, mirror) {
                Ok(choices) => return Ok(choices),
                // This cell is not to blame, so its other types would fail in the same way.
                Err(culprits) if culprits & cell.bit() == 0 => return Err(culprits),
                Err(culprits) => all_culprits |= culprits & !cell.bit(),
            }
        }
        Err(all_culprits)
    }

    /// Explores `attempt` with `mirror` on `cell`.
    fn explore_with(
        &mut self,
        attempt: &Attempt,
        cell: Cell,
        mirror: Mirror,
    ) -> Result<Choices, Bits> {
        let mut next = *attempt;
        if let Err(conflict) = next.choose(cell, mirror) {
            self.failures.note(cell, &[conflict.laser, self.results.exit(conflict.laser)]);
            self.conflicts += 1;
            if self.conflicts == CONFLICTS_PER_FADE {
                self.conflicts = 0;
                self.failures.fade();
            }
            return Err(conflict.culprits);
        }
        self.explore(&next)
    }

    /// The waiting laser to follow next, unless every ray is complete. A ray that must reach
    /// another port has fewer ways to succeed than one that must return, so it weighs more.
    fn most_pressing(&self, attempt: &Attempt) -> Option<(Port, Tip)> {
        let meetings = meeting_cells(attempt.waiting().map(|(_, tip)| tip));
        attempt.waiting().max_by_key(|&(laser, tip)| {
            let ray_weight = if self.must_return(laser) { 1 } else { 8 };
            let cell_weight = if meetings & tip.cell.bit() == 0 { 1 } else { 4 };
            self.failures.score(laser, tip.cell) * ray_weight * cell_weight
        })
    }

    fn must_return(&self, laser: Port) -> bool {
        self.results.exit(laser) == laser
    }
}
