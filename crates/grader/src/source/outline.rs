//! The functions, the types and the test code of a file.

use proc_macro2::{LineColumn, Span};
use std::ops::{Range, RangeInclusive};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Ident, Item, Signature};

#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    pub types: Vec<Type>,
    /// Where the items are that are compiled only for tests, in order. None is inside another.
    test_items: Vec<Range<LineColumn>>,
    /// Whether the visit is now inside a function's body, or the implementation of a trait.
    in_body: bool,
    in_trait_impl: bool,
}

pub struct Function {
    pub name: String,
    pub place: LineColumn,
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
    pub place: LineColumn,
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
        outline.note_if_for_tests(&syntax.attrs, syntax);
        outline.visit_file(syntax);
        outline
    }

    pub fn is_for_tests(&self, place: LineColumn) -> bool {
        let next = self.test_items.partition_point(|item| item.end <= place);
        self.test_items.get(next).is_some_and(|item| item.contains(&place))
    }

    fn note_if_for_tests(&mut self, attributes: &[Attribute], item: &impl Spanned) {
        if attributes.iter().any(|attribute| is_test(attribute) || is_cfg_test(attribute)) {
            let span = item.span();
            if !self.is_for_tests(span.start()) {
                self.test_items.push(span.start()..span.end());
            }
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
        self.functions.push(Function {
            name: signature.ident.to_string(),
            place: signature.ident.span().start(),
            has_docs: has_docs(attributes),
            needs_docs: !self.in_body && !self.in_trait_impl,
            is_a_test: attributes.iter().any(is_test),
            physical_lines: closing + 1 - first_line,
            body_lines: opening + 1..=closing - 1,
        });
    }

    fn add_type(&mut self, name: &Ident, attributes: &[Attribute], kind: Kind) {
        self.types.push(Type {
            name: name.to_string(),
            place: name.span().start(),
            has_docs: has_docs(attributes),
            kind,
            is_local: self.in_body,
        });
    }
}

impl<'ast> Visit<'ast> for Outline {
    fn visit_item(&mut self, item: &'ast Item) {
        self.note_if_for_tests(attributes_of(item), item);
        let was_in_trait_impl = self.in_trait_impl;
        match item {
            Item::Fn(item) => self.add_function(&item.sig, &item.attrs, Some(&item.block)),
            Item::Struct(item) => self.add_type(&item.ident, &item.attrs, Kind::Data),
            Item::Enum(item) => self.add_type(&item.ident, &item.attrs, Kind::Data),
            Item::Union(item) => self.add_type(&item.ident, &item.attrs, Kind::Data),
            Item::Trait(item) => self.add_type(&item.ident, &item.attrs, Kind::Trait),
            Item::Type(item) => self.add_type(&item.ident, &item.attrs, Kind::Alias),
            Item::Impl(item) => self.in_trait_impl = item.trait_.is_some(),
            _ => {}
        }
        visit::visit_item(self, item);
        self.in_trait_impl = was_in_trait_impl;
    }

    fn visit_impl_item_fn(&mut self, item: &'ast syn::ImplItemFn) {
        self.note_if_for_tests(&item.attrs, item);
        self.add_function(&item.sig, &item.attrs, Some(&item.block));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &'ast syn::TraitItemFn) {
        self.note_if_for_tests(&item.attrs, item);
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

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Union(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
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
