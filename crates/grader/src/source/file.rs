//! One Rust file, parsed.

use super::modules::{self, ModuleKind, Reference};
use super::note::Note;
use super::outline::{lines, Outline};
use crate::manifest::TargetKind;
use proc_macro2::{LineColumn, Span, TokenStream, TokenTree};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_NESTING: usize = 256;

/// What a whole file is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Role {
    pub is_test: bool,
    pub target_kind: TargetKind,
}

pub struct SourceFile {
    pub path: PathBuf,
    pub module_kind: ModuleKind,
    pub role: Role,
    pub text: String,
    pub syntax: syn::File,
    pub outline: Outline,
    /// The tokens of the file, and those inside each pair of brackets. Searching these covers a
    /// macro's arguments, and leaves out comments and strings.
    pub token_runs: Vec<Vec<TokenTree>>,
    pub references: Vec<Reference>,
}

impl SourceFile {
    /// The file at `path`, or a remark that says why it cannot be checked.
    pub fn read(path: &Path, module_kind: ModuleKind, role: Role) -> Result<Self, Note> {
        let fault = |line, text: String| Note::remark(&real_path(path), line, text);
        let unparsable = |span: Span, cause: &str| {
            fault(span.start().line, format!("cannot be parsed: {cause}"))
        };
        if !path.is_file() {
            return Err(fault(1, "cannot be read: there is no such file".into()));
        }
        let text = fs::read_to_string(path)
            .map_err(|error| fault(1, format!("cannot be read: {error}")))?;
        let tokens = text.parse::<TokenStream>().map_err(|error| {
            let cause = "a bracket or a quote has no match, or a character is not Rust";
            unparsable(error.span(), cause)
        })?;
        let token_runs = token_runs(tokens.clone())
            .ok_or_else(|| fault(1, format!("brackets nest more than {MAX_NESTING} deep")))?;
        let references = modules::references(tokens.clone(), path, module_kind);
        let syntax = match syn::parse2(tokens) {
            // This is an expression, in which only the words can be checked.
            Err(_) if module_kind == ModuleKind::Included => syn::parse_quote!(),
            parsed => parsed.map_err(|error| unparsable(error.span(), &error.to_string()))?,
        };
        let (path, outline) = (real_path(path), Outline::of(&syntax));
        Ok(Self { path, module_kind, role, text, syntax, outline, token_runs, references })
    }

    pub fn is_test_code(&self, place: LineColumn) -> bool {
        self.role.is_test || self.outline.is_for_tests(place)
    }

    /// The lines that are neither blank, nor only a comment, nor test code.
    pub fn code_lines(&self) -> HashSet<usize> {
        let lines_of = |token: &TokenTree| match token {
            TokenTree::Group(group) => vec![group.span().start().line, group.span().end().line],
            other => lines(other.span()).collect(),
        };
        let tokens = self.token_runs.iter().flatten();
        let tokens = tokens.filter(|token| !self.is_test_code(token.span().start()));
        let mut code: HashSet<usize> = tokens.flat_map(lines_of).collect();
        // A doc comment is made of tokens too.
        for (line, text) in (1..).zip(self.text.lines()) {
            if text.trim_start().starts_with("//") {
                code.remove(&line);
            }
        }
        code
    }
}

/// The one name of a file that can be reached in several ways.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn token_runs(tokens: TokenStream) -> Option<Vec<Vec<TokenTree>>> {
    let (mut runs, mut pending) = (Vec::new(), vec![(tokens, 0)]);
    while let Some((stream, depth)) = pending.pop() {
        if depth > MAX_NESTING {
            return None;
        }
        let run: Vec<TokenTree> = stream.into_iter().collect();
        for token in &run {
            if let TokenTree::Group(group) = token {
                pending.push((group.stream(), depth + 1));
            }
        }
        runs.push(run);
    }
    Some(runs)
}
