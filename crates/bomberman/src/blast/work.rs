//! Counts the fast simulator's steps, so that a test can see how they grow without a clock.

#[cfg(test)]
thread_local! {
    /// The steps that this thread has taken.
    static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Counts one turn of a loop. Outside the tests, it does nothing.
#[inline(always)]
pub(super) fn count_step() {
    #[cfg(test)]
    STEPS.with(|steps| steps.set(steps.get() + 1));
}

#[cfg(test)]
mod tests {
    use super::STEPS;
    use crate::samples::{families, Outcome};
    use crate::{Board, Position};

    /// The steps for each cell of a board of side `n`.
    fn steps_for_each_cell(family: families::Family, n: u16) -> Outcome<f64> {
        let mut board: Board = families::board(family, n.into()).parse()?;
        STEPS.with(|steps| steps.set(0));
        board.detonate(Position::new(0, 0))?;
        Ok(STEPS.with(|steps| steps.get()) as f64 * f64::from(n).powi(-2))
    }

    /// With four times the side, a walk cell by cell takes four or sixteen times the steps for each
    /// cell on the hard families. A fifth more is allowed, since less of a large board is edge.
    #[test]
    fn no_family_grows_faster_than_its_board() -> Outcome {
        for (name, family) in families::FAMILIES {
            let (small, large) =
                (steps_for_each_cell(family, 160)?, steps_for_each_cell(family, 640)?);
            assert!(large > 0.0 && large < small * 1.2, "{name}: from {small} to {large}");
        }
        Ok(())
    }
}
