//! Numbers as an SVG, a PDF or a JSON file holds them.

use std::ops::Sub;

const PLACES: u32 = 4;
const ONE: u64 = 10_u64.pow(PLACES);

/// A number with four decimals. Differences of these are exact, so that a line of a thousand
/// relative steps ends where it should.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Decimal(i64);

impl Decimal {
    pub(crate) const ZERO: Self = Self(0);

    pub fn of(value: f64) -> Self {
        Self((value * ONE as f64 + 0.5_f64.copysign(value)) as i64)
    }

    /// Appends it, with no zeros at its end. A large maze has 300,000 numbers, and `write!` would
    /// take as long over them as all the rest of its drawing.
    pub fn append_to(self, text: &mut String) {
        if self.0 < 0 {
            text.push('-');
        }
        let (whole, mut fraction) = (self.0.unsigned_abs() / ONE, self.0.unsigned_abs() % ONE);
        append_whole(whole, text);
        if fraction > 0 {
            text.push('.');
        }
        while fraction > 0 {
            append_whole(fraction * 10 / ONE, text);
            fraction = fraction * 10 % ONE;
        }
    }
}

#[inline]
fn append_whole(number: u64, text: &mut String) {
    if number >= 10 {
        append_whole(number / 10, text);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

/// `value` as text, with at most four decimals.
pub fn number(value: f64) -> String {
    let mut text = String::new();
    Decimal::of(value).append_to(&mut text);
    text
}

impl Sub for Decimal {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_rounded_and_has_no_needless_zeros() {
        let numbers = [0.0, -0.00004, 100.0, -0.05, 12.00016, 0.99999, 2040.5];
        let texts = ["0", "0", "100", "-0.05", "12.0002", "1", "2040.5"];
        assert_eq!(numbers.map(number), texts);
    }
}
