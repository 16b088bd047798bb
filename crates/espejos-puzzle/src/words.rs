//! The words, and the pieces of grammar, that several screens use.

use espejos_core::deal::{Dealer, Recipe};
use espejos_core::reasoner::Level;
use espejos_core::rules::{Cell, Mirror};
use espejos_core::Language;
use std::fmt::Display;

/// A mirror as the grid shows it. The brackets keep `|` and `-` apart from the grid's lines.
pub fn mark(mirror: Mirror) -> String {
    format!("[{}]", mirror.symbol())
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// The items with `separator` between them, but with the word `last` before the last one.
pub fn series(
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
pub const fn by_count<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 {
        one
    } else {
        many
    }
}

/// A number and its noun.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", by_count(count, one, many))
}

/// A time as `4:07` or `1:04:07`.
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A list of cells. A cell's name has a comma in it, so the list has none.
pub fn cells(cells: impl IntoIterator<Item = Cell>, language: Language) -> String {
    series(cells, " ", language.pick("and", "y"))
}

pub fn mirrors(count: usize, language: Language) -> String {
    language.pick(counted(count, "mirror", "mirrors"), counted(count, "espejo", "espejos"))
}

pub fn diagonals(count: usize, language: Language) -> String {
    counted(count, "diagonal", language.pick("diagonals", "diagonales"))
}

pub fn straight_mirrors(count: usize, language: Language) -> String {
    language.pick(
        counted(count, "straight mirror", "straight mirrors"),
        counted(count, "espejo recto", "espejos rectos"),
    )
}

pub fn mirrors_left(placed: usize, mirrors: usize, language: Language) -> String {
    let left = mirrors as isize - placed as isize;
    language.pick(
        format!("mirrors left: {left} of {mirrors}"),
        format!("espejos por poner: {left} de {mirrors}"),
    )
}

pub fn dealer(dealer: Dealer, language: Language) -> &'static str {
    let spanish = match dealer {
        Dealer::Level(Level::Easy) => "fácil",
        Dealer::Level(Level::Normal) => "normal",
        Dealer::Level(Level::Hard) => "difícil",
        Dealer::Unique => "solución única",
        Dealer::Random => "al azar",
    };
    language.pick(dealer.name(), spanish)
}

/// The line that gives a board's level, which is `None` if the rules do not solve it.
pub fn level(level: Option<Level>, language: Language) -> String {
    let beyond = language.pick("beyond", "fuera de alcance");
    let name = level.map_or(beyond, |level| dealer(Dealer::Level(level), language));
    format!("{}: {name}", language.pick("level", "nivel"))
}

/// The name of a game in a list. A board from a file has no recipe.
pub fn game_name(recipe: Option<Recipe>, language: Language) -> String {
    let from_file = language.pick("a board file", "tablero de archivo");
    recipe.map_or(from_file.into(), |recipe| recipe.to_string())
}

pub fn solved(seconds: u64, hints: usize, language: Language) -> String {
    language.pick(
        format!("Solved in {}, with {}.", clock(seconds), counted(hints, "hint", "hints")),
        format!("Resuelto en {}, con {}.", clock(seconds), counted(hints, "pista", "pistas")),
    )
}

/// The key that answers a question with yes.
pub fn yes_key(language: Language) -> u8 {
    language.pick(b'y', b's')
}

/// The pages of the rules, each of at most 23 lines of 80 columns.
pub fn rules(language: Language) -> Vec<&'static str> {
    sections(
        language
            .pick(include_str!("text/english_rules.txt"), include_str!("text/spanish_rules.txt")),
    )
}

/// The parts of a text file, which lines of `====` separate.
pub fn sections(text: &str) -> Vec<&str> {
    text.split("====").map(|section| section.trim_matches(['\r', '\n'])).collect()
}
