//! The time that one program may take, in a run and in all its runs together.

use anyhow::{ensure, Result};
use limited_run::{Ending, Run, TIME_LIMIT};
use std::fmt;
use std::time::{Duration, Instant};

/// All the runs together get this many time limits. By default that is 100 seconds, which leaves
/// 20 of a student's two minutes for the grader's own work. Half of that is for reading pictures.
const LIMITS_IN_ALL: u32 = 10;

pub struct Clock {
    limit: Duration,
    budget: Duration,
    spent: Duration,
    /// The time left for reading pictures. It is the grader's, so using it up fails no rule.
    reading_time: Duration,
    runs: usize,
    hangs: usize,
}

/// The error that a run gets when too little time is left for it.
#[derive(Debug)]
pub struct OutOfTime {
    runs: usize,
    spent: Duration,
}

impl Clock {
    /// A clock that gives one run `limit`. A short limit does not shorten the time for all.
    pub fn new(limit: Duration) -> Self {
        let budget = limit.max(TIME_LIMIT).saturating_mul(LIMITS_IN_ALL);
        let reading_time = budget / LIMITS_IN_ALL;
        Self { limit, budget, spent: Duration::ZERO, reading_time, runs: 0, hangs: 0 }
    }

    pub fn limit(&self) -> Duration {
        self.limit
    }

    pub fn spent(&self) -> Duration {
        self.spent
    }

    /// How many runs have timed out.
    pub fn hangs(&self) -> usize {
        self.hangs
    }

    /// Whether half of the time has gone.
    pub fn is_late(&self) -> bool {
        self.spent > self.budget / 2
    }

    /// The time spent at which a step should end, if `steps_left` are to share what remains. There
    /// is no hurry in the first half of the time.
    pub fn deadline(&self, steps_left: usize) -> Duration {
        let left = self.budget.saturating_sub(self.spent).saturating_sub(self.limit);
        // A step overruns by up to one case, so it is given only half of its share.
        (self.spent + left / (2 * steps_left as u32)).max(self.budget / 2)
    }

    /// The time limit of the next run: `factor` times the usual one, or all that is left.
    pub fn next_time_limit(&self, factor: u32) -> Result<Duration> {
        let left = self.budget.saturating_sub(self.spent);
        ensure!(left >= self.limit, OutOfTime { runs: self.runs, spent: self.spent });
        Ok(self.limit.saturating_mul(factor).min(left))
    }

    /// Does the `reading` of a picture, unless the time for those is used up.
    pub fn read<T>(&mut self, reading: impl FnOnce() -> T) -> Option<T> {
        let start = Instant::now();
        let result = (!self.reading_time.is_zero()).then(reading);
        self.reading_time = self.reading_time.saturating_sub(start.elapsed());
        result
    }

    pub fn charge(&mut self, run: &Run) {
        self.spent += run.duration;
        self.runs += 1;
        self.hangs += usize::from(matches!(run.ending, Ending::TimedOut(_)));
    }
}

impl fmt::Display for OutOfTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (runs, seconds) = (self.runs, self.spent.as_secs());
        writeln!(f, "the program is too slow to be graded: {runs} runs took {seconds} s")?;
        write!(f, "a larger --timeout gives it more time")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_ends_when_its_time_does_and_takes_none_from_the_runs() {
        let mut clock = Clock::new(TIME_LIMIT);
        assert_eq!(clock.reading_time, Duration::from_secs(10));
        clock.reading_time = Duration::from_millis(1);
        assert_eq!(clock.read(|| std::thread::sleep(Duration::from_millis(1))), Some(()));
        assert_eq!(clock.read(|| ()), None);
        assert_eq!(clock.spent(), Duration::ZERO);
    }
}
