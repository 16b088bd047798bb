//! The Rust files of a crate, parsed.

use super::outline::{lines, Outline};
use anyhow::{anyhow, ensure, Context, Result};
use proc_macro2::{Span, TokenStream, TokenTree};
use std::collections::HashSet;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The folders whose code is no part of the program.
const TEST_FOLDERS: [&str; 3] = ["tests", "benches", "examples"];
const MAX_NESTING: usize = 256;

pub struct SourceFile {
    /// The path from the crate's folder.
    pub path: PathBuf,
    pub text: String,
    pub syntax: syn::File,
    pub outline: Outline,
    /// The tokens of the file, and those inside each pair of brackets. Searching these covers a
    /// macro's arguments, and leaves out comments and strings.
    pub token_runs: Vec<Vec<TokenTree>>,
    is_all_tests: bool,
}

/// The files that Cargo builds from: `build.rs`, and those in `src/` and the test folders.
pub fn read_all(folder: &Path) -> Result<Vec<SourceFile>> {
    let mut files = Vec::new();
    let roots = ["build.rs", "src"].into_iter().chain(TEST_FOLDERS).map(|name| folder.join(name));
    for entry in roots.filter(|root| root.exists()).flat_map(WalkDir::new) {
        let path = entry?.into_path();
        // Editors and archivers leave hidden files beside the real ones.
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        if path.extension().is_some_and(|extension| extension == "rs")
            && path.is_file()
            && !is_hidden
        {
            files.push(SourceFile::read(folder, &path)?);
        }
    }
    ensure!(!files.is_empty(), "{} has no Rust file in src/", folder.display());
    let test_modules: Vec<PathBuf> = files.iter().flat_map(SourceFile::test_module_paths).collect();
    for file in &mut files {
        let module = file.path.with_extension("");
        file.is_all_tests |= test_modules.iter().any(|test_module| module.starts_with(test_module));
    }
    Ok(files)
}

impl SourceFile {
    fn read(folder: &Path, path: &Path) -> Result<Self> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let unparsable = |span: Span, cause: &dyn Display| {
            anyhow!("{}:{}: cannot be parsed: {cause}", path.display(), span.start().line)
        };
        let tokens = text.parse::<TokenStream>().map_err(|error| {
            unparsable(
                error.span(),
                &"a bracket or a quote has no match, or a character is not Rust",
            )
        })?;
        let token_runs = token_runs(tokens.clone()).with_context(|| {
            format!("{}: brackets nest more than {MAX_NESTING} deep", path.display())
        })?;
        let syntax = syn::parse2(tokens).map_err(|error| unparsable(error.span(), &error))?;
        let path = path.strip_prefix(folder)?.to_owned();
        let is_all_tests = TEST_FOLDERS.iter().any(|name| path.starts_with(name));
        Ok(Self { outline: Outline::of(&syntax), path, text, syntax, token_runs, is_all_tests })
    }

    /// Where the files of its `#[cfg(test)] mod name;` are, without the `.rs`.
    fn test_module_paths(&self) -> impl Iterator<Item = PathBuf> + '_ {
        let owns_its_folder =
            ["main.rs", "lib.rs", "mod.rs"].iter().any(|name| self.path.ends_with(name));
        self.outline.test_modules.iter().map(move |name| {
            if owns_its_folder {
                self.path.with_file_name(name)
            } else {
                self.path.with_extension("").join(name)
            }
        })
    }

    pub fn is_test_code(&self, line: usize) -> bool {
        self.is_all_tests || self.outline.test_lines.iter().any(|lines| lines.contains(&line))
    }

    /// The lines that are neither blank nor only a comment.
    pub fn code_lines(&self) -> HashSet<usize> {
        let lines_of = |token: &TokenTree| match token {
            TokenTree::Group(group) => vec![group.span().start().line, group.span().end().line],
            other => lines(other.span()).collect(),
        };
        let mut code: HashSet<usize> =
            self.token_runs.iter().flatten().flat_map(lines_of).collect();
        // A doc comment is made of tokens too.
        for (line, text) in (1..).zip(self.text.lines()) {
            if text.trim_start().starts_with("//") {
                code.remove(&line);
            }
        }
        code
    }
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
