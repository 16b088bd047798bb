//! What one case showed about a rule.

use super::rule::Rule;

/// The variants go from the least serious to the most. The strings give the details.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Nothing went wrong, but the case does not show that the program keeps the rule.
    NoEvidence,
    /// The case was skipped, because that other rule did not pass.
    Blocked(&'static Rule),
    /// The case could have failed the rule, and did not.
    Passed,
    /// The grader could not tell whether the result is right.
    Undecided(String),
    /// The case went wrong because of a fault that the other rule reports.
    SameFault(&'static Rule, String),
    /// Something is worth telling, but does not break the assignment, even on a required rule.
    Remark(String),
    Failed(String),
}

impl Finding {
    /// `Failed` if there is a `fault`, and `Passed` if not.
    pub fn from_fault(fault: Option<String>) -> Self {
        fault.map_or(Self::Passed, Self::Failed)
    }

    /// The most serious of `findings`. Of several equal ones, it is the first.
    pub fn worst(findings: impl IntoIterator<Item = Self>) -> Self {
        findings.into_iter().fold(Self::NoEvidence, Self::or_worse)
    }

    /// This finding, unless `other` is more serious.
    pub fn or_worse(self, other: Self) -> Self {
        if other.severity() > self.severity() {
            other
        } else {
            self
        }
    }

    /// This finding, for a case that can fail its rule but is too small to pass it.
    pub fn without_credit(self) -> Self {
        if self == Self::Passed {
            Self::NoEvidence
        } else {
            self
        }
    }

    /// Whether a case was tried that says anything about its rule.
    pub fn is_evidence(&self) -> bool {
        !matches!(self, Self::NoEvidence | Self::Blocked(_))
    }

    /// Whether the program gave a wrong answer, whichever rule reports it.
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::SameFault(..))
    }

    fn severity(&self) -> u8 {
        match self {
            Self::NoEvidence => 0,
            Self::Blocked(_) => 1,
            Self::Passed => 2,
            Self::Undecided(_) => 3,
            Self::SameFault(..) => 4,
            Self::Remark(_) => 5,
            Self::Failed(_) => 6,
        }
    }
}
