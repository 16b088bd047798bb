//! The pieces of a sentence that are alike in every language.

use crate::rules::Mirror;
use std::fmt::Display;

/// A mirror as the grid shows it. The brackets keep `|` and `-` apart from the grid's lines.
pub(crate) fn mark(mirror: Mirror) -> String {
    format!("[{}]", mirror.symbol())
}

/// The items with `separator` between them.
pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// The items with `separator` between them, but with the word `last` before the last one.
pub(super) fn series(
    items: impl IntoIterator<Item = impl Display>,
    separator: &str,
    last: &str,
) -> String {
    match &Vec::from_iter(items)[..] {
        [others @ .., final_item] if !others.is_empty() => {
            format!("{} {last} {final_item}", joined(others, separator))
        }
        one_or_none => joined(one_or_none, separator),
    }
}

/// `one` if `count` is 1, and otherwise `many`.
pub(super) const fn by_count<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 {
        one
    } else {
        many
    }
}

/// A number and its noun.
pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", by_count(count, one, many))
}

/// A time as `4:07` or `1:04:07`.
pub(crate) fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
