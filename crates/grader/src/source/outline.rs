//! The functions, the types and the test code of a file.

use proc_macro2::{LineColumn, Span};
use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Ident, Item, Signature};

#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    pub types: Vec<Type>,
    /// Where the code is that is compiled only for tests, in order. None is inside another.
    test_code: Vec<Range<LineColumn>>,
    /// Whether an attribute has marked the node that is being visited as test code.
    is_marked: bool,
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
        outline.visit_file(syntax);
        outline.test_code.sort_by_key(|code| (code.start, Reverse(code.end)));
        outline.test_code.dedup_by(|inner, outer| inner.end <= outer.end);
        outline
    }

    pub fn is_for_tests(&self, place: LineColumn) -> bool {
        let next = self.test_code.partition_point(|code| code.end <= place);
        self.test_code.get(next).is_some_and(|code| code.contains(&place))
    }

    /// An attribute belongs to the innermost node that is being visited when it is met.
    fn visit_markable<'ast, T: Spanned>(&mut self, node: &'ast T, visit: fn(&mut Self, &'ast T)) {
        let outer_is_marked = std::mem::take(&mut self.is_marked);
        visit(self, node);
        if std::mem::replace(&mut self.is_marked, outer_is_marked) {
            let span = node.span();
            self.test_code.push(span.start()..span.end());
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

/// Visits each of these kinds of node as one that an attribute can mark as test code.
macro_rules! markable {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &'ast syn::$node) {
            self.visit_markable(node, visit::$method);
        }
    )*};
}

impl<'ast> Visit<'ast> for Outline {
    markable! {
        visit_file: File, visit_impl_item: ImplItem, visit_trait_item: TraitItem,
        visit_foreign_item: ForeignItem, visit_stmt: Stmt, visit_expr: Expr, visit_arm: Arm,
        visit_field: Field, visit_field_value: FieldValue, visit_field_pat: FieldPat,
        visit_variant: Variant, visit_pat: Pat, visit_fn_arg: FnArg, visit_bare_fn_arg: BareFnArg,
        visit_generic_param: GenericParam
    }

    fn visit_attribute(&mut self, attribute: &'ast Attribute) {
        self.is_marked |= is_test(attribute) || is_cfg_test(attribute);
    }

    fn visit_item(&mut self, item: &'ast Item) {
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
        self.visit_markable(item, visit::visit_item);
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
