//! The words of the lesson, which each language has in a text file.
//!
//! A line of `====` ends an exercise, and one of `----` ends each of its parts. The page that follows
//! the lesson comes last.

use crate::words::sections;
use espejos_core::Language;

/// What the lesson says in one exercise. A part that it has no use for is empty.
pub struct Script {
    pub rule: String,
    pub task: String,
    /// Why the move that finishes the exercise is right.
    pub right: String,
    /// Why a move is wrong, where no laser shows it.
    pub wrong: String,
    /// Why a mirror that does not finish the exercise is right.
    pub right_so_far: String,
}

impl Script {
    /// The words of the exercise with that index.
    pub fn of_exercise(index: usize, language: Language) -> Self {
        let mut parts = lesson(language)[index].split("----").map(unwrapped);
        let [rule, task, right, wrong, right_so_far] =
            std::array::from_fn(|_| parts.next().unwrap_or_default());
        Self { rule, task, right, wrong, right_so_far }
    }
}

/// The page that follows the last exercise.
pub fn last_page(language: Language) -> &'static str {
    lesson(language).pop().unwrap_or_default()
}

fn lesson(language: Language) -> Vec<&'static str> {
    sections(language.pick(
        include_str!("../text/english_lesson.txt"),
        include_str!("../text/spanish_lesson.txt"),
    ))
}

/// `text` with each paragraph on one line, and an empty line between them.
fn unwrapped(text: &str) -> String {
    let lines = Vec::from_iter(text.trim().lines());
    let paragraphs = lines.split(|line| line.is_empty()).map(|lines| lines.join(" "));
    Vec::from_iter(paragraphs).join("\n\n")
}
