//! The forms in which a report can be written.

use super::{gradescope, junit, Marks};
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

    pub fn report(self, tool: Tool, marks: &Marks) -> String {
        match self {
            Self::Text => marks.to_string(),
            Self::Json => {
                let report = json!({
                    "score": marks.score(),
                    "undecided": marks.undecided,
                    "rules": marks.counted.to_json(),
                    "uncounted": marks.uncounted.to_json(),
                });
                format!("{report:#}\n")
            }
            Self::Junit => junit::report(tool, marks),
            Self::Gradescope => format!("{:#}\n", gradescope::report(marks)),
        }
    }

    /// The report on a program that could not be run, for that `reason`.
    pub fn not_graded(self, tool: Tool, reason: &str) -> String {
        let text = format!("not graded: {reason}\n");
        match self {
            Self::Text => text,
            Self::Json => format!("{:#}\n", json!({ "score": null, "error": reason, "rules": [] })),
            Self::Junit => junit::not_graded(tool, reason),
            Self::Gradescope => format!("{:#}\n", gradescope::not_graded(&text)),
        }
    }
}
