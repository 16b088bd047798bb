//! One finding of a source check, and the two sets of rules that a check can apply.

use crate::judge::Rule;
use crate::quote::printable;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// The assignment's own rules, read in the student's favour.
    Assignment,
    /// The rules that the reference `bomberman` keeps. They leave no doubt, and bind tests too.
    Strict,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Note {
    /// The file's path from the folder that was checked, or its whole path if it lies outside.
    pub path: PathBuf,
    pub line: usize,
    /// Whether the rule is certainly broken. If not, the note is only a remark.
    pub is_breach: bool,
    pub text: String,
    /// The id of the assignment's rule that it is about, if there is one.
    pub rule: Option<&'static str>,
}

impl Note {
    /// The note as one line, for a project that the reader knows as `folder`.
    pub fn line_from(&self, folder: &Path) -> String {
        let label = if self.is_breach { "" } else { "remark: " };
        let path = folder.join(&self.path);
        printable(&format!("{}:{}: {label}{}", path.display(), self.line, self.text))
    }

    pub(super) fn breach(path: &Path, line: usize, text: impl Into<String>) -> Self {
        Self { path: path.to_owned(), line, is_breach: true, text: text.into(), rule: None }
    }

    pub(super) fn remark(path: &Path, line: usize, text: impl Into<String>) -> Self {
        Self { is_breach: false, ..Self::breach(path, line, text) }
    }

    pub(super) fn for_rule(self, rule: &Rule) -> Self {
        Self { rule: Some(rule.id), ..self }
    }
}
