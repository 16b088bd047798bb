//! The sentences of the groups rule.

use super::Narrator;
use crate::words::{self, counted, joined, series};
use espejos_core::reasoner::{Candidates, Needs, Notes, Step};
use espejos_core::rules::{Cell, CellSet, Port};

/// What a use of the groups rule means for the diagonals, in the shorter of two lists.
enum Diagonals {
    OnlyAt(CellSet),
    NotAt(CellSet),
}

impl Diagonals {
    fn new(before: &Notes, after: &Notes) -> Self {
        let is_open = |left: Candidates| left.count() > 1 && left.overlaps(Candidates::DIAGONALS);
        let kept = after.cells_where(is_open);
        let is_lost = |&cell: &Cell| !after.get(cell).overlaps(Candidates::DIAGONALS);
        let lost: CellSet = before.cells_where(is_open).iter().filter(is_lost).collect();
        if (1..kept.count()).contains(&lost.count()) {
            Self::NotAt(lost)
        } else {
            Self::OnlyAt(kept)
        }
    }
}

/// The cells that the sentences about a use of the groups rule list.
pub fn diagonal_cells(before: &Notes, after: &Notes) -> CellSet {
    let (Diagonals::OnlyAt(cells) | Diagonals::NotAt(cells)) = Diagonals::new(before, after);
    cells
}

/// The lasers that those sentences list.
pub fn listed_lasers(needs: &Needs) -> impl Iterator<Item = Port> + '_ {
    needs.groups.iter().filter(|group| group.beams > 1).flat_map(|group| group.lasers.clone())
}

impl Narrator {
    pub(super) fn tell_groups(
        &self,
        step: &Step,
        needs: &Needs,
        stranded: Option<Cell>,
    ) -> Vec<String> {
        let spare = self.clues.mirrors.checked_sub(needs.total());
        let allowed = spare.map(|spare| self.tell_allowed(needs, spare));
        let diagonals = step.after.map(|after| self.tell_diagonals(&step.before, &after));
        let contradiction = stranded.map(|cell| {
            self.language.pick(
                format!("That leaves no mirror for {cell}, which must hold one."),
                format!("No queda ningún espejo para {cell}, que debe tener uno."),
            )
        });
        [Some(self.tell_needs(needs)), allowed, diagonals, contradiction]
            .into_iter()
            .flatten()
            .collect()
    }

    fn tell_needs(&self, needs: &Needs) -> String {
        let (language, count) = (self.language, self.clues.mirrors);
        let mut lines = Vec::new();
        for (number, group) in (1..).zip(&needs.groups).filter(|(_, group)| group.beams > 1) {
            let lasers = joined(group.lasers.iter().map(|&laser| self.label(laser)), " ");
            lines.push(language.pick(
                format!("Group {number} (lasers {lasers}) has {} beams.", group.beams),
                format!("El grupo {number} (láseres {lasers}) tiene {} haces.", group.beams),
            ));
        }
        let mut needed = words::diagonals(needs.diagonals, language);
        if needs.straights > 0 {
            needed +=
                language.pick(", and the returned lasers need ", ", y los láseres que vuelven, ");
            needed += &words::straight_mirrors(needs.straights, language);
        }
        let sum = match needs.placed {
            0 => language.pick("That is", "Eso hace").into(),
            placed => language.pick(
                format!("With {placed} placed, that is"),
                format!("Con {}, eso hace", counted(placed, "ya puesto", "ya puestos")),
            ),
        };
        let total = words::mirrors(needs.total(), language);
        lines.push(language.pick(
            format!("The groups need {needed}. {sum} {total}, and the board has {count}."),
            format!("Los grupos necesitan {needed}. {sum} {total}, y el tablero tiene {count}."),
        ));
        lines.join("\n")
    }

    /// Where mirrors may stand, with one to `spare` or none.
    fn tell_allowed(&self, needs: &Needs, spare: usize) -> String {
        let language = self.language;
        let returning = (1..).zip(&needs.groups).filter(|(_, group)| group.has_returned_lasers);
        let returning: Vec<usize> = returning.map(|(number, _)| number).collect();
        if spare > 0 {
            let rule = language.pick(
                "With only one to spare, no diagonal lies where two groups cross",
                "Como solo sobra uno, no hay diagonales donde se cruzan dos grupos",
            );
            let exception = language.pick(
                ", unless both have returned lasers",
                ", salvo que ambos tengan láseres que vuelven",
            );
            return format!("{rule}{}.", if returning.len() > 1 { exception } else { "" });
        }
        let numbers = series(returning, ", ", language.pick("or", "o"));
        let straights = match needs.straights {
            0 => language.pick("no straight mirror is left", "no quedan espejos rectos").into(),
            _ => language.pick(
                format!("a straight mirror stands only across a beam of group {numbers}"),
                format!("un espejo recto solo puede cortar un haz del grupo {numbers}"),
            ),
        };
        let diagonals = language.pick(
            "and a diagonal lies only where two beams of one group cross",
            "y solo hay diagonales donde se cruzan dos haces de un mismo grupo",
        );
        let start = language.pick("With none to spare", "Como no sobra ninguno");
        format!("{start}, {straights}, {diagonals}.")
    }

    fn tell_diagonals(&self, before: &Notes, after: &Notes) -> String {
        let language = self.language;
        let cells = words::cells(diagonal_cells(before, after).iter(), language);
        match Diagonals::new(before, after) {
            Diagonals::OnlyAt(at) if at.count() == 0 => language
                .pick("No cell is left for a diagonal.", "No queda sitio para una diagonal.")
                .into(),
            Diagonals::OnlyAt(at) => language.pick(
                format!("That leaves {cells} for the diagonals."),
                format!(
                    "Para las diagonales {} {cells}.",
                    words::by_count(at.count(), "queda", "quedan")
                ),
            ),
            Diagonals::NotAt(_) => language.pick(
                format!("That rules out a diagonal at {cells}."),
                format!("Eso descarta una diagonal en {cells}."),
            ),
        }
    }
}
