//! Each word of a file with its neighbours, and the words that the assignment forbids.

use super::file::SourceFile;
use super::note::Note;
use proc_macro2::{Delimiter, TokenTree};

/// An identifier or a keyword, where it stands.
pub struct Word<'a> {
    pub text: String,
    pub line: usize,
    before: &'a [TokenTree],
    after: &'a [TokenTree],
}

pub fn words(file: &SourceFile) -> impl Iterator<Item = Word<'_>> {
    file.token_runs.iter().flat_map(|run| {
        run.iter().enumerate().filter_map(move |(index, token)| {
            let TokenTree::Ident(word) = token else { return None };
            let (before, after) = (&run[..index], &run[index + 1..]);
            Some(Word { text: word.to_string(), line: word.span().start().line, before, after })
        })
    })
}

pub fn is_mark(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == mark)
}

fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

impl Word<'_> {
    pub fn follows(&self, mark: char) -> bool {
        is_mark(self.before.last(), mark)
    }

    /// Whether it comes after `module::`.
    fn is_in(&self, module: &str) -> bool {
        self.follows(':') && is_word(self.before.iter().nth_back(2), module)
    }

    pub fn is_macro(&self) -> bool {
        is_mark(self.after.first(), '!') && matches!(self.after.get(1), Some(TokenTree::Group(_)))
    }

    /// Whether arguments follow it, or the `::` of a turbofish.
    pub fn is_called(&self) -> bool {
        match self.after {
            [TokenTree::Group(group), ..] => group.delimiter() == Delimiter::Parenthesis,
            after => is_mark(after.first(), ':') && is_mark(after.get(1), ':'),
        }
    }
}

/// `own_names` are those of the crate's own functions, which may be spelled like a forbidden one.
pub fn check(file: &SourceFile, own_names: &[&str]) -> Vec<Note> {
    let note = |word: Word| {
        let is_own = own_names.contains(&word.text.as_str());
        let is_certain = match word.text.as_str() {
            "unsafe" => true,
            // Those three rules are about the program, and a test is meant to panic when it fails.
            _ if file.is_test_code(word.line) => return None,
            "panic" if word.is_macro() => true,
            "unwrap" | "expect" if word.is_in("Option") || word.is_in("Result") => true,
            "unwrap" | "expect" if word.follows('.') && word.is_called() => !is_own,
            "exit" if word.is_in("process") && !is_mark(word.after.first(), ';') => true,
            "exit" if word.is_called() && !is_own && !word.follows('.') && !word.follows(':') => {
                true
            }
            _ => return None,
        };
        let name = format!("{}{}", word.text, if word.is_macro() { "!" } else { "" });
        Some(if is_certain {
            Note::breach(&file.path, word.line, format!("{name} is not allowed"))
        } else {
            let text = format!("{name} is not allowed, unless this is the crate's own {name}");
            Note::remark(&file.path, word.line, text)
        })
    };
    words(file).filter_map(note).collect()
}
