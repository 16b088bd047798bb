//! What the teacher has decided about one student.

use crate::quote::printable;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// A mark out of 100, which replaces the score.
    pub mark: Option<f64>,
    /// Whether the mark was typed with its scale, as in `7.5/100`.
    pub names_scale: bool,
    pub comment: String,
}

impl Decision {
    /// Whether the teacher may have meant the mark out of `maximum`, and not out of 100.
    pub fn could_be_out_of(&self, maximum: f64) -> bool {
        !self.names_scale && self.mark.is_some_and(|mark| mark > 0.0 && mark <= maximum)
    }

    /// The lines of a report that give the teacher's mark, or else the grader's `score`, and the comment.
    pub(super) fn lines(&self, score: Option<f64>) -> String {
        let mut text = match (self.mark, score) {
            (Some(mark), _) => format!("Score: {mark} out of 100, given by the teacher\n"),
            (None, Some(score)) => format!("Score: {score} out of 100\n"),
            (None, None) => String::new(),
        };
        for (index, line) in self.comment.lines().enumerate() {
            let heading = if index == 0 { "Comment:" } else { "" };
            text += &format!("{heading:9}{}\n", printable(line));
        }
        text
    }
}
