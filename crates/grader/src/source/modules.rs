//! The files that one file brings into its crate, by the rules of the Rust Reference.
//!
//! They are sought among the tokens and not in the syntax tree, so that a macro hides none.

use super::tokens::{is_punct, is_word};
use proc_macro2::{Delimiter, LineColumn, TokenStream, TokenTree};
use std::path::{Path, PathBuf};

/// How a file came into its crate. That decides where its own modules are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModuleKind {
    /// It is the root of a target. Its modules are beside it.
    Root,
    /// It is a `mod.rs`, or a `#[path]` names it. Its modules are beside it too.
    OwnsFolder,
    /// It is `NAME.rs`, and its modules are in the folder `NAME`.
    Named,
    /// An `include!` pastes it in, so it need not be a list of items.
    Included,
}

/// A `mod NAME;` or an `include!`.
pub struct Reference {
    pub place: LineColumn,
    /// The files that it can mean. There are none if only the compiler can work out the name.
    pub files: Vec<(PathBuf, ModuleKind)>,
    /// Whether a `cfg` or a macro may leave it out of the build.
    pub is_conditional: bool,
}

/// Where the modules that are declared at some place in a file are.
#[derive(Clone)]
struct Scope {
    /// The folder of a plain `mod NAME;`.
    modules: PathBuf,
    /// The folder that a `#[path]` starts from.
    paths: PathBuf,
    is_conditional: bool,
}

/// What the attributes before an item say.
#[derive(Default)]
struct Attributes {
    path: Option<String>,
    /// The paths that a `cfg_attr` may give.
    other_paths: Vec<String>,
    is_conditional: bool,
}

pub fn references(tokens: TokenStream, file: &Path, module_kind: ModuleKind) -> Vec<Reference> {
    let folder = file.parent().unwrap_or(file);
    let modules =
        if module_kind == ModuleKind::Named { file.with_extension("") } else { folder.into() };
    let mut pending =
        vec![(tokens, Scope { modules, paths: folder.into(), is_conditional: false })];
    let mut references = Vec::new();
    while let Some((tokens, scope)) = pending.pop() {
        let run: Vec<TokenTree> = tokens.into_iter().collect();
        for (index, token) in run.iter().enumerate() {
            let (before, place) = (&run[..index], || token.span().start());
            match (before, token) {
                ([earlier @ .., keyword, TokenTree::Ident(name)], _)
                    if is_word(Some(keyword), "mod") =>
                {
                    let (name, attributes) = (name.to_string(), Attributes::at_end_of(earlier));
                    let name = name.trim_start_matches("r#");
                    let is_conditional = scope.is_conditional || attributes.is_conditional;
                    if let TokenTree::Group(body) = token {
                        let inner = attributes.path.map(|path| scope.paths.join(path));
                        let inner = inner.unwrap_or_else(|| scope.modules.join(name));
                        let scope = Scope { modules: inner.clone(), paths: inner, is_conditional };
                        pending.push((body.stream(), scope));
                    } else {
                        let files = scope.files_of(name, attributes);
                        references.push(Reference { place: place(), files, is_conditional });
                    }
                }
                ([.., name, bang], TokenTree::Group(arguments))
                    if is_word(Some(name), "include") && is_punct(Some(bang), '!') =>
                {
                    let path = arguments.stream().into_iter().next().and_then(|it| string(&it));
                    let files =
                        Vec::from_iter(path.map(|it| (folder.join(it), ModuleKind::Included)));
                    references.push(Reference { place: place(), files, is_conditional: true });
                }
                (_, TokenTree::Group(group)) => {
                    pending.push((group.stream(), Scope { is_conditional: true, ..scope.clone() }));
                }
                _ => {}
            }
        }
    }
    references
}

impl Scope {
    fn files_of(&self, name: &str, attributes: Attributes) -> Vec<(PathBuf, ModuleKind)> {
        let given = |path| (self.paths.join(path), ModuleKind::OwnsFolder);
        let in_folder = self.modules.join(name).join("mod.rs");
        let usual = match attributes.path {
            Some(path) => given(path),
            None if in_folder.exists() => (in_folder, ModuleKind::OwnsFolder),
            None => (self.modules.join(format!("{name}.rs")), ModuleKind::Named),
        };
        attributes.other_paths.into_iter().map(given).chain([usual]).collect()
    }
}

impl Attributes {
    /// Reads backwards from the end of `tokens`, past a visibility and through the attributes.
    fn at_end_of(tokens: &[TokenTree]) -> Self {
        let mut rest = match tokens {
            [rest @ .., word] | [rest @ .., word, _] if is_word(Some(word), "pub") => rest,
            _ => tokens,
        };
        let mut attributes = Self::default();
        while let [earlier @ .., hash, TokenTree::Group(group)] = rest {
            if !is_punct(Some(hash), '#') || group.delimiter() != Delimiter::Bracket {
                break;
            }
            attributes.add(&Vec::from_iter(group.stream()));
            rest = earlier;
        }
        attributes
    }

    fn add(&mut self, attribute: &[TokenTree]) {
        let path = |tokens: &[TokenTree]| match tokens {
            [key, _, value] if is_word(Some(key), "path") => string(value),
            _ => None,
        };
        match attribute {
            [name, _] if is_word(Some(name), "cfg") => self.is_conditional = true,
            [name, TokenTree::Group(list)] if is_word(Some(name), "cfg_attr") => {
                self.other_paths.extend(Vec::from_iter(list.stream()).windows(3).filter_map(path));
                self.is_conditional |= !self.other_paths.is_empty();
            }
            _ => self.path = path(attribute).or(self.path.take()),
        }
    }
}

fn string(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|literal| literal.value())
}
