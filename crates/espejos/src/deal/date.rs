//! A day of the Gregorian calendar.

use std::{fmt, iter};

/// A day of the years 1 to 9999. It displays as `2026-12-29`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date {
    year: u64,
    month: u64,
    day: u64,
}

impl Date {
    const UNIX_EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    fn new(year: u64, month: u64, day: u64) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Self::from_digits(text.replace('-', "").parse().ok()?)?;
        (date.to_string() == text).then_some(date)
    }

    /// The date in UTC, so many seconds after the start of 1970.
    pub fn from_unix_time(seconds: u64) -> Self {
        let dates = iter::successors(Some(Self::UNIX_EPOCH), |date| date.next());
        dates.take(1 + (seconds / 86_400) as usize).last().unwrap_or(Self::UNIX_EPOCH)
    }

    /// The date whose [`digits`](Self::digits) these are.
    pub fn from_digits(digits: u64) -> Option<Self> {
        Self::new(digits / 10_000, digits / 100 % 100, digits % 100)
    }

    /// The date as one number, such as 20261229.
    pub const fn digits(self) -> u64 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// The number of days since 1 January of the year 1, which was a Monday.
    pub fn day_number(self) -> u64 {
        let years = self.year - 1;
        let leap_days = years / 4 - years / 100 + years / 400;
        let months: u64 = (1..self.month).map(|month| days_in_month(self.year, month)).sum();
        365 * years + leap_days + months + self.day - 1
    }

    fn next(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1)
            .or_else(|| Self::new(year, month + 1, 1))
            .or_else(|| Self::new(year + 1, 1, 1))
    }
}

const fn days_in_month(year: u64, month: u64) -> u64 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    /// The times and the days of the week are those that GNU `date -u` gives.
    #[test]
    fn a_time_has_its_date_and_its_day_of_the_week() {
        for (seconds, text, days_after_monday) in [
            (0, "1970-01-01", 3),
            (951_868_799, "2000-02-29", 1),
            (951_868_800, "2000-03-01", 2),
            (1_798_761_599, "2026-12-31", 3),
            (4_107_542_400, "2100-03-01", 0),
        ] {
            let date = Date::from_unix_time(seconds);
            assert_eq!((Some(date), date.day_number() % 7), (Date::parse(text), days_after_monday));
        }
    }

    #[test]
    fn only_a_real_date_in_the_one_form_is_read() {
        for text in
            ["2100-02-29", "2026-04-31", "2026-13-01", "0000-01-01", "2026-1-11", "20260111", ""]
        {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
