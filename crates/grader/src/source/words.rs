//! Each word of a file with its neighbours, and the words that the assignment forbids.

use super::file::SourceFile;
use super::note::Note;
use super::rules::{PANICS, UNSAFE};
use super::tokens::{is_punct, is_word};
use proc_macro2::{Delimiter, LineColumn, TokenTree};
use std::collections::HashSet;

/// An identifier or a keyword, with its place and the tokens around it.
pub struct Word<'a> {
    pub text: String,
    pub place: LineColumn,
    before: &'a [TokenTree],
    after: &'a [TokenTree],
}

pub fn words(file: &SourceFile) -> impl Iterator<Item = Word<'_>> {
    file.token_runs.iter().flat_map(|run| {
        run.iter().enumerate().filter_map(move |(index, token)| {
            let TokenTree::Ident(word) = token else { return None };
            let (before, after) = (&run[..index], &run[index + 1..]);
            Some(Word { text: word.to_string(), place: word.span().start(), before, after })
        })
    })
}

impl Word<'_> {
    pub fn follows(&self, punctuation: char) -> bool {
        is_punct(self.before.last(), punctuation)
    }

    /// Whether it comes after `module::`.
    fn is_in(&self, module: &str) -> bool {
        self.follows(':') && is_word(self.before.iter().nth_back(2), module)
    }

    pub fn is_macro(&self) -> bool {
        is_punct(self.after.first(), '!') && matches!(self.after.get(1), Some(TokenTree::Group(_)))
    }

    /// Whether arguments follow it, or the `::` of a turbofish.
    pub fn is_called(&self) -> bool {
        match self.after {
            [TokenTree::Group(group), ..] => group.delimiter() == Delimiter::Parenthesis,
            after => is_punct(after.first(), ':') && is_punct(after.get(1), ':'),
        }
    }
}

/// `own_names` are those of the crate's own functions, which may be spelled like a forbidden one.
pub fn check(file: &SourceFile, own_names: &HashSet<&str>) -> Vec<Note> {
    let note = |word: Word| {
        let is_own = own_names.contains(word.text.as_str());
        let is_certain = match word.text.as_str() {
            "unsafe" => true,
            // The other rules are about the program, and a test is meant to panic when it fails.
            _ if file.is_test_code(word.place) => return None,
            "panic" | "todo" | "unimplemented" if word.is_macro() => true,
            "panic_any" if word.is_called() => !is_own,
            "unreachable" if word.is_macro() => {
                let text = "unreachable! is a panic!, unless no input can reach it";
                return Some(Note::remark(&file.path, word.place.line, text).for_rule(PANICS));
            }
            "unwrap" | "expect" if word.is_in("Option") || word.is_in("Result") => true,
            "unwrap" | "expect" if word.follows('.') && word.is_called() => !is_own,
            "exit" if word.is_in("process") && !is_punct(word.after.first(), ';') => true,
            "exit" if word.is_called() && !is_own && !word.follows('.') && !word.follows(':') => {
                true
            }
            _ => return None,
        };
        let name = format!("{}{}", word.text, if word.is_macro() { "!" } else { "" });
        let note = if is_certain {
            Note::breach(&file.path, word.place.line, format!("{name} is not allowed"))
        } else {
            let text = format!("{name} is not allowed, unless this is the crate's own {name}");
            Note::remark(&file.path, word.place.line, text)
        };
        Some(note.for_rule(if word.text == "unsafe" { UNSAFE } else { PANICS }))
    };
    words(file).filter_map(note).collect()
}
