//! The size of a sheet.

use std::ops::RangeInclusive;
use std::str::FromStr;

pub const MM_PER_INCH: f64 = 25.4;

/// Nothing is printed within 12 mm of an edge. The half more is for letters that lean over.
pub const MARGIN: f64 = 12.5;

pub const SIDE_LENGTHS: RangeInclusive<f64> = 70.0..=2000.0;

/// A width and a height, in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f64,
    pub height: f64,
}

/// A paper as the user gives it. A name, unlike a width and a height, does not say which way is up.
#[derive(Clone, Copy, Debug)]
pub enum PaperChoice {
    Named(Paper),
    Measured(Paper),
}

impl PaperChoice {
    /// The paper, on its side if it has a name and the run `turns_named` papers.
    pub fn paper(self, turns_named: bool) -> Paper {
        match self {
            Self::Named(paper) if turns_named => paper.turned(),
            Self::Named(paper) | Self::Measured(paper) => paper,
        }
    }
}

impl Paper {
    pub const A4: Self = Self { width: 210.0, height: 297.0 };
    const A5: Self = Self { width: 148.0, height: 210.0 };
    const A3: Self = Self { width: 297.0, height: 420.0 };
    const LETTER: Self = Self { width: 8.5 * MM_PER_INCH, height: 11.0 * MM_PER_INCH };

    /// The sizes that have a name, from the smallest.
    pub const NAMED: [(&'static str, Self); 4] =
        [("a5", Self::A5), ("letter", Self::LETTER), ("a4", Self::A4), ("a3", Self::A3)];

    fn is_within_limits(self) -> bool {
        SIDE_LENGTHS.contains(&self.width) && SIDE_LENGTHS.contains(&self.height)
    }

    pub fn turned(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The width and the height between the margins.
    pub fn printable(self) -> (f64, f64) {
        (self.width - 2.0 * MARGIN, self.height - 2.0 * MARGIN)
    }

    /// Reads a size such as `6x9in` or `148x210mm`.
    fn measured(text: &str) -> Option<Self> {
        let (sides, unit) = without_unit(text)?;
        let (width, height) = sides.split_once(['x', '×'])?;
        let millimetres = |side: &str| Some(side.trim().parse::<f64>().ok()? * unit);
        Some(Self { width: millimetres(width)?, height: millimetres(height)? })
    }
}

/// Reads a length such as `8mm` or `0.25in`, and gives it in millimetres.
pub fn length(text: &str) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let (number, unit) = without_unit(&text)?;
    Some(number.trim().parse::<f64>().ok()? * unit)
}

/// What stands before the unit at the end of `text`, and that unit in millimetres.
fn without_unit(text: &str) -> Option<(&str, f64)> {
    let units = [("in", MM_PER_INCH), ("cm", 10.0), ("mm", 1.0)];
    units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))
}

impl FromStr for PaperChoice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        if let Some(&(_, paper)) = Paper::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(Self::Named(paper));
        }
        let paper = Paper::measured(&text)
            .ok_or("give a4, a5, a3, letter, or a size such as 6x9in or 148x210mm")?;
        if !paper.is_within_limits() {
            return Err("each side of the paper must be 70 to 2000 mm (2.8 to 78 in)");
        }
        Ok(Self::Measured(paper))
    }
}
