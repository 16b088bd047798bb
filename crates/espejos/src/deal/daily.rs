//! The board of the day. Like a seed, a date gives the same board in every release.

use super::reasoner::Level::{self, Easy, Hard, Normal};
use super::{Date, Dealer, Recipe};

/// The level and the number of mirrors, from Monday to Sunday.
const WEEK: [(Level, usize); 7] =
    [(Easy, 5), (Easy, 7), (Normal, 8), (Normal, 10), (Normal, 12), (Hard, 12), (Hard, 14)];

impl Recipe {
    /// The board of `date`. Its seed is the date's digits, so its name shows the day.
    pub fn daily(date: Date) -> Self {
        let (level, mirrors) = WEEK[date.day_number() as usize % WEEK.len()];
        Self::new(Dealer::Level(level), date.digits())
            .with_mirrors(mirrors)
            .expect("each day has a number of mirrors that its level takes")
    }

    /// The day whose board this is, if any.
    pub fn day(self) -> Option<Date> {
        Date::from_digits(self.seed).filter(|&date| Self::daily(date) == self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_of_the_week_keeps_its_game() {
        for (date, name) in [
            ("2026-12-28", "easy-5-20261228"),
            ("2026-12-29", "easy-7-20261229"),
            ("2026-12-30", "normal-8-20261230"),
            ("2026-12-31", "normal-10-20261231"),
            ("2027-01-01", "normal-12-20270101"),
            ("2027-01-02", "hard-12-20270102"),
            ("2027-01-03", "hard-14-20270103"),
        ] {
            let date = Date::parse(date).unwrap();
            assert_eq!(Recipe::daily(date).to_string(), name);
            assert_eq!(name.parse::<Recipe>().unwrap().day(), Some(date));
        }
        assert_eq!("easy-6-20261228".parse::<Recipe>().unwrap().day(), None);
    }
}
