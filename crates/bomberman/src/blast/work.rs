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

    /// The steps that the family's board of side `n` takes.
    fn steps(family: families::Family, n: usize) -> Outcome<usize> {
        let mut board: Board = families::board(family, n).parse()?;
        STEPS.with(|steps| steps.set(0));
        board.detonate(Position::new(0, 0))?;
        Ok(STEPS.with(|steps| steps.get()))
    }

    /// Twice the side is 4 times the cells, and may take 4.5 times the steps, since the boards are
    /// random. On the hard families, a walk cell by cell takes 8 or 16 times the steps.
    #[test]
    fn no_family_grows_faster_than_its_board() -> Outcome {
        for (name, family) in families::FAMILIES {
            let mut at_half = steps(family, 80)?;
            for n in [160, 320, 640] {
                let at_n = steps(family, n)?;
                assert!(2 * at_n < 9 * at_half, "{name}, side {n}: from {at_half} to {at_n} steps");
                at_half = at_n;
            }
        }
        Ok(())
    }
}
