//! The board of the day. Like a seed, a date gives the same board in every release.

use super::{Date, Dealer, Recipe};
use crate::reasoner::Level::{self, Easy, Hard, Normal};
use chrono::Datelike;

/// The level and the number of mirrors, from Monday to Sunday.
const WEEK: [(Level, usize); 7] =
    [(Easy, 5), (Easy, 7), (Normal, 8), (Normal, 10), (Normal, 12), (Hard, 12), (Hard, 14)];

/// Reads a date of the years 1 to 9999, written exactly as `YYYY-MM-DD`.
pub fn parse_date(text: &str) -> Option<Date> {
    let date: Date = text.parse().ok()?;
    ((1..=9999).contains(&date.year()) && date.to_string() == text).then_some(date)
}

/// The date in the player's time zone.
pub fn today() -> Date {
    chrono::Local::now().date_naive()
}

impl Recipe {
    /// The board of `date`. Its seed is the date's digits, so its name shows the day.
    pub fn daily(date: Date) -> Self {
        let (level, mirrors) = WEEK[date.weekday().num_days_from_monday() as usize];
        let digits = date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day();
        Self::new(Dealer::Level(level), digits.into())
            .with_mirrors(mirrors)
            .expect("each day has a number of mirrors that its level takes")
    }

    /// The day whose board this is, if any.
    pub fn day(self) -> Option<Date> {
        let (year, month, day) = (self.seed / 10_000, self.seed / 100 % 100, self.seed % 100);
        parse_date(&format!("{year:04}-{month:02}-{day:02}"))
            .filter(|&date| Self::daily(date) == self)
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
            let date = parse_date(date).unwrap();
            assert_eq!(Recipe::daily(date).to_string(), name);
            assert_eq!(name.parse::<Recipe>().unwrap().day(), Some(date));
        }
        assert_eq!("easy-6-20261228".parse::<Recipe>().unwrap().day(), None);
    }
}
