//! The strict rules: the words, macros and divisions that can panic or end the process.
//!
//! Rules that need types, such as indexing, are clippy's: each crate root must turn those lints on.

use super::file::SourceFile;
use super::modules::ModuleKind;
use super::note::Note;
use super::tokens::is_punct;
use super::words::{words, Word};
use proc_macro2::{Delimiter, TokenTree};

const ANYWHERE: &str =
    "unsafe unwrap unwrap_err expect expect_err exit abort panic_any resume_unwind";
/// `env::args` and `env::vars` panic on text that is not UTF-8.
const FUNCTIONS: &str = "args vars";
const MACROS: &str = "panic unreachable todo unimplemented print println eprint eprintln dbg";
const ASSERTIONS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne";

const LINTS: [&str; 6] = [
    "unsafe_code",
    "clippy::indexing_slicing",
    "clippy::string_slice",
    "clippy::unwrap_used",
    "clippy::expect_used",
    "clippy::exit",
];

pub fn check(file: &SourceFile) -> Vec<Note> {
    let forbidden_words = words(file).filter_map(|word| {
        let reason = why_forbidden(&word, file.is_test_code(word.place))?;
        Some((word.place.line, format!("{} {reason}", word.text)))
    });
    let divisions = file.token_runs.iter().flat_map(|run| divisions_by_variables(run));
    let lints = missing_lints(file).map(|lint| (1, format!("a crate root must forbid {lint}")));
    let breaches = forbidden_words.chain(divisions).chain(lints);
    breaches.map(|(line, text)| Note::breach(&file.path, line, text)).collect()
}

fn why_forbidden(word: &Word, in_test: bool) -> Option<&'static str> {
    let among = |list: &str| list.split(' ').any(|name| name == word.text);
    if word.text == "allow" && word.is_called() {
        Some("hides a warning")
    } else if word.is_macro() && !in_test && among(ASSERTIONS) {
        Some("can panic, and is for tests only")
    } else if (word.is_macro() && among(MACROS)) || (!word.follows('.') && among(FUNCTIONS)) {
        Some("can panic")
    } else {
        // `clippy::exit`, in a list of lints, is the one harmless use.
        (among(ANYWHERE) && (word.text != "exit" || word.is_called())).then_some("is not allowed")
    }
}

fn divisions_by_variables(run: &[TokenTree]) -> impl Iterator<Item = (usize, String)> + '_ {
    run.iter().enumerate().filter_map(|(index, token)| {
        let operator =
            ['/', '%'].into_iter().find(|&punctuation| is_punct(Some(token), punctuation))?;
        let is_assignment = is_punct(run.get(index + 1), '=');
        let divisor = &run[index + 1 + usize::from(is_assignment)..];
        let text = format!(
            "{operator} can panic: divide by a literal or a constant, or use a checked method"
        );
        (!starts_with_constant(divisor)).then(|| (token.span().start().line, text))
    })
}

/// Whether `tokens` start with a literal or a path to an `UPPER_CASE` name, and nothing is then
/// called on it or taken out of it.
fn starts_with_constant(mut tokens: &[TokenTree]) -> bool {
    while is_punct(tokens.get(1), ':') && is_punct(tokens.get(2), ':') {
        tokens = &tokens[3..];
    }
    let is_constant = match tokens.first() {
        Some(TokenTree::Literal(_)) => true,
        Some(TokenTree::Ident(name)) => !name.to_string().contains(char::is_lowercase),
        _ => false,
    };
    let goes_on = match tokens.get(1) {
        Some(TokenTree::Group(group)) => group.delimiter() != Delimiter::Brace,
        // Two dots start a range.
        next => is_punct(next, '.') && !is_punct(tokens.get(2), '.'),
    };
    is_constant && !goes_on
}

fn missing_lints(file: &SourceFile) -> impl Iterator<Item = &'static str> {
    let lists = file.syntax.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    let forbidding = lists.filter(|list| list.path.is_ident("forbid"));
    let forbidden: Vec<String> =
        forbidding.map(|list| list.tokens.to_string().replace(' ', "")).collect();
    let is_root = file.module_kind == ModuleKind::Root;
    LINTS.into_iter().filter(move |lint| {
        is_root && !forbidden.iter().any(|list| list.split(',').any(|name| name == *lint))
    })
}
