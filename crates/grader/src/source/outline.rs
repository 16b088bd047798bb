//! The functions, the types and the test code of a file.

use proc_macro2::Span;
use std::ops::RangeInclusive;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Ident, Item, Signature};

#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    pub types: Vec<Type>,
    /// The lines of the items that are compiled only for tests.
    pub test_lines: Vec<RangeInclusive<usize>>,
    /// The modules of that kind that are in files of their own.
    pub test_modules: Vec<String>,
    /// Whether the visit is now inside a function's body, or the implementation of a trait.
    in_body: bool,
    in_trait_impl: bool,
}

pub struct Function {
    pub name: String,
    pub line: usize,
    pub has_docs: bool,
    /// `cargo doc` shows no comment of its own for a local function, or it shows the trait's.
    pub needs_docs: bool,
    pub is_a_test: bool,
    /// The lines from its signature to its closing brace.
    pub physical_lines: usize,
    /// The lines between its braces, from the first to the last.
    pub body_lines: RangeInclusive<usize>,
}

pub struct Type {
    pub name: String,
    pub line: usize,
    pub has_docs: bool,
    pub kind: Kind,
    /// It is declared inside a function.
    pub is_local: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A struct, an enum or a union.
    Data,
    Trait,
    Alias,
}

impl Outline {
    pub fn of(syntax: &syn::File) -> Self {
        let mut outline = Self::default();
        outline.note_if_for_tests(&syntax.attrs, 1..=usize::MAX);
        outline.visit_file(syntax);
        outline
    }

    fn note_if_for_tests(&mut self, attributes: &[Attribute], lines: RangeInclusive<usize>) {
        if attributes.iter().any(|attribute| is_test(attribute) || is_cfg_test(attribute)) {
            self.test_lines.push(lines);
        }
    }

    fn add_function(
        &mut self,
        signature: &Signature,
        attributes: &[Attribute],
        body: Option<&Block>,
    ) {
        let first_line = signature.span().start().line;
        let (opening, closing) =
            body.map_or(first_line..=first_line, |body| lines(body.span())).into_inner();
        self.note_if_for_tests(attributes, first_line..=closing);
        self.functions.push(Function {
            name: signature.ident.to_string(),
            line: signature.ident.span().start().line,
            has_docs: has_docs(attributes),
            needs_docs: !self.in_body && !self.in_trait_impl,
            is_a_test: attributes.iter().any(is_test),
            physical_lines: closing + 1 - first_line,
            body_lines: opening + 1..=closing - 1,
        });
    }

    fn add_type(&mut self, name: &Ident, attributes: &[Attribute], kind: Kind) {
        self.note_if_for_tests(attributes, lines(name.span()));
        self.types.push(Type {
            name: name.to_string(),
            line: name.span().start().line,
            has_docs: has_docs(attributes),
            kind,
            is_local: self.in_body,
        });
    }
}

impl<'ast> Visit<'ast> for Outline {
    fn visit_item(&mut self, item: &'ast Item) {
        let was_in_trait_impl = self.in_trait_impl;
        match item {
            Item::Fn(item) => self.add_function(&item.sig, &item.attrs, Some(&item.block)),
            Item::Struct(item) => self.add_type(&item.ident, &item.attrs, Kind::Data),
            Item::Enum(item) => self.add_type(&item.ident, &item.attrs, Kind::Data),
            Item::Union(item) => self.add_type(&item.ident, &item.attrs, Kind::Data),
            Item::Trait(item) => self.add_type(&item.ident, &item.attrs, Kind::Trait),
            Item::Type(item) => self.add_type(&item.ident, &item.attrs, Kind::Alias),
            Item::Impl(item) => {
                self.in_trait_impl = item.trait_.is_some();
                self.note_if_for_tests(&item.attrs, lines(item.span()));
            }
            Item::Mod(item) if item.content.is_some() => {
                self.note_if_for_tests(&item.attrs, lines(item.span()));
            }
            Item::Mod(item) if item.attrs.iter().any(is_cfg_test) => {
                self.test_modules.push(item.ident.to_string());
            }
            _ => {}
        }
        visit::visit_item(self, item);
        self.in_trait_impl = was_in_trait_impl;
    }

    fn visit_impl_item_fn(&mut self, item: &'ast syn::ImplItemFn) {
        self.add_function(&item.sig, &item.attrs, Some(&item.block));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &'ast syn::TraitItemFn) {
        self.add_function(&item.sig, &item.attrs, item.default.as_ref());
        visit::visit_trait_item_fn(self, item);
    }

    fn visit_block(&mut self, block: &'ast Block) {
        let was_in_body = std::mem::replace(&mut self.in_body, true);
        visit::visit_block(self, block);
        self.in_body = was_in_body;
    }
}

pub fn lines(span: Span) -> RangeInclusive<usize> {
    span.start().line..=span.end().line
}

fn has_docs(attributes: &[Attribute]) -> bool {
    let mut pairs =
        attributes.iter().filter_map(|attribute| attribute.meta.require_name_value().ok());
    pairs.any(|pair| pair.path.is_ident("doc"))
}

fn is_test(attribute: &Attribute) -> bool {
    attribute.path().is_ident("test")
}

/// Whether it is `#[cfg(test)]`, alone or in an `all`.
fn is_cfg_test(attribute: &Attribute) -> bool {
    attribute.meta.require_list().is_ok_and(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        let all = condition.strip_prefix("all(").and_then(|all| all.strip_suffix(')'));
        list.path.is_ident("cfg") && all.unwrap_or(&condition).split(',').any(|part| part == "test")
    })
}
