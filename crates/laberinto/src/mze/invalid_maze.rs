//! All that is wrong with a file.

use super::fault::Fault;
use std::fmt;

/// How many faults are listed before the rest are only counted.
const LISTED_FAULTS: usize = 20;

const EXCHANGE_HINT: &str = "the file would be valid with rows and columns exchanged: \
                             byte 4 is the number of rows, and byte 5 the number of columns";

/// Why some bytes are not a maze. It displays as the first fault, with its rooms and byte offsets,
/// and the number of others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMaze {
    listed: Vec<Fault>,
    count: usize,
    valid_if_exchanged: bool,
}

impl InvalidMaze {
    /// A list with no fault yet, which must not leave this module so.
    pub(super) fn empty() -> Self {
        Self { listed: Vec::new(), count: 0, valid_if_exchanged: false }
    }

    pub(super) fn note(&mut self, fault: Fault) {
        self.count += 1;
        if self.listed.len() < LISTED_FAULTS {
            self.listed.push(fault);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn valid_if_exchanged(self, valid_if_exchanged: bool) -> Self {
        Self { valid_if_exchanged, ..self }
    }

    /// A line for each of the first 20 faults, then one that counts the rest, then one that says
    /// so if the file would be valid with its rows and columns exchanged.
    pub fn report(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.listed.iter().map(Fault::to_string).collect();
        let unlisted = self.count - self.listed.len();
        lines.extend(
            (unlisted > 0).then(|| format!("{}, {} in all", and_more(unlisted), self.count)),
        );
        lines.extend(self.valid_if_exchanged.then(|| EXCHANGE_HINT.to_owned()));
        lines
    }

    /// Whether [`InvalidMaze::report`] names more faults than the first.
    pub(crate) fn has_several_faults(&self) -> bool {
        self.count > 1
    }
}

fn and_more(faults: usize) -> String {
    format!("and {faults} more {}", if faults == 1 { "fault" } else { "faults" })
}

impl std::error::Error for InvalidMaze {}

impl fmt::Display for InvalidMaze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(first) = self.listed.first() {
            write!(f, "{first}")?;
        }
        if self.has_several_faults() {
            write!(f, " ({})", and_more(self.count - 1))?;
        }
        if self.valid_if_exchanged {
            write!(f, "; {EXCHANGE_HINT}")?;
        }
        Ok(())
    }
}
