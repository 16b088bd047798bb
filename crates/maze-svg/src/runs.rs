//! Finds the runs of `true` along a row or a column.

use grid_core::Size;

/// Space for the places where a line changes its value, used again for each line.
pub struct Runs(Vec<u16>);

impl Runs {
    pub fn new(size: Size) -> Self {
        Self(vec![0; usize::from(size.width.max(size.height)) + 2])
    }

    /// The runs in `line`, each as its start and its length.
    ///
    /// A maze's walls are as good as random, so a branch on each would be mispredicted half the
    /// time. Instead every place is noted, and the note is kept only where the value changes.
    pub fn of(
        &mut self,
        line: impl Iterator<Item = bool>,
    ) -> impl Iterator<Item = (i32, i32)> + '_ {
        let (mut changes, mut place, mut previous) = (0, 0, false);
        for value in line {
            self.0[changes] = place;
            changes += usize::from(value != previous);
            (place, previous) = (place + 1, value);
        }
        self.0[changes] = place;
        self.0[..changes + 1].chunks_exact(2).map(|run| (run[0].into(), (run[1] - run[0]).into()))
    }
}
