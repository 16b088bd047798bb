//! The forms in which a report can be written.

use super::{gradescope, junit, Decision, Marks};
use crate::tool::Tool;
use serde_json::json;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// JUnit's XML, which most servers of continuous integration show
    Junit,
    /// The results.json of a Gradescope autograder
    Gradescope,
}

impl Format {
    pub fn is_for_course_tool(self) -> bool {
        matches!(self, Self::Junit | Self::Gradescope)
    }

    /// The ending of a file in this form.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Text => ".txt",
            Self::Json | Self::Gradescope => ".json",
            Self::Junit => ".xml",
        }
    }

    pub fn report(self, tool: Tool, marks: &Marks, decision: &Decision) -> String {
        let (score, opening) = (decision.mark.or(marks.score()), marks.opening(decision));
        match self {
            Self::Text => format!("{opening}\n{}", marks.details()),
            Self::Json => {
                let report = json!({
                    "score": score,
                    "comment": decision.comment,
                    "undecided": marks.undecided,
                    "rules": marks.counted.to_json(),
                    "uncounted": marks.uncounted.to_json(),
                });
                format!("{report:#}\n")
            }
            Self::Junit => junit::report(tool, marks, &opening),
            Self::Gradescope => gradescope::results(score, &opening, gradescope::tests(marks)),
        }
    }

    /// The report on a program that could not be run, for that `reason`.
    pub fn not_graded(self, tool: Tool, reason: &str, decision: &Decision) -> String {
        let (Decision { mark, comment, .. }, opening) = (decision, decision.lines(None));
        let text = format!("{opening}not graded: {reason}\n");
        match self {
            Self::Text => text,
            Self::Json => format!(
                "{:#}\n",
                json!({ "score": mark, "comment": comment, "error": reason, "rules": [] })
            ),
            Self::Junit => junit::not_graded(tool, reason, &opening),
            Self::Gradescope => gradescope::results(*mark, &text, Vec::new()),
        }
    }
}
