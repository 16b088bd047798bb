//! The rules for functions and types: their length, their docs, and a file for each type.

use super::Breach;
use std::ops::RangeInclusive;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Ident, Item, Signature};

const MAX_FUNCTION_LINES: usize = 30;

/// The breaches in `file`, and the lines of its test modules.
pub(super) fn check(file: &syn::File) -> (Vec<Breach>, Vec<RangeInclusive<usize>>) {
    let mut checker = Checker::default();
    checker.visit_file(file);
    (checker.breaches, checker.test_lines)
}

#[derive(Default)]
struct Checker {
    breaches: Vec<Breach>,
    first_type: Option<String>,
    test_lines: Vec<RangeInclusive<usize>>,
}

impl Checker {
    fn report(&mut self, name: &Ident, rule: &str) {
        self.breaches.push((name.span().start().line, format!("{name} {rule}")));
    }

    fn check_docs(&mut self, name: &Ident, attributes: &[Attribute]) {
        if !attributes
            .iter()
            .any(|a| a.meta.require_name_value().is_ok_and(|pair| pair.path.is_ident("doc")))
        {
            self.report(name, "has no doc comment");
        }
    }

    fn check_function(
        &mut self,
        signature: &Signature,
        attributes: &[Attribute],
        body: Option<&Block>,
    ) {
        self.check_docs(&signature.ident, attributes);
        let lines =
            body.map_or(0, |body| body.span().end().line + 1 - signature.span().start().line);
        if lines > MAX_FUNCTION_LINES {
            self.report(&signature.ident, &format!("has {lines} lines, over {MAX_FUNCTION_LINES}"));
        }
    }

    fn check_type(&mut self, name: &Ident, attributes: &[Attribute]) {
        self.check_docs(name, attributes);
        match self.first_type.clone() {
            Some(first) => {
                self.report(name, &format!("needs a file of its own, apart from {first}"))
            }
            None => self.first_type = Some(name.to_string()),
        }
    }
}

fn is_test_only(attribute: &Attribute) -> bool {
    attribute
        .meta
        .require_list()
        .is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl<'ast> Visit<'ast> for Checker {
    fn visit_item(&mut self, item: &'ast Item) {
        match item {
            Item::Fn(item) => self.check_function(&item.sig, &item.attrs, Some(&item.block)),
            Item::Struct(item) => self.check_type(&item.ident, &item.attrs),
            Item::Enum(item) => self.check_type(&item.ident, &item.attrs),
            Item::Union(item) => self.check_type(&item.ident, &item.attrs),
            Item::Trait(item) => self.check_type(&item.ident, &item.attrs),
            Item::Type(item) => self.check_docs(&item.ident, &item.attrs),
            Item::Mod(module) if module.attrs.iter().any(is_test_only) => {
                self.test_lines.push(module.span().start().line..=module.span().end().line);
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &'ast syn::ImplItemFn) {
        self.check_function(&item.sig, &item.attrs, Some(&item.block));
        visit::visit_impl_item_fn(self, item);
    }

    fn visit_trait_item_fn(&mut self, item: &'ast syn::TraitItemFn) {
        self.check_function(&item.sig, &item.attrs, item.default.as_ref());
        visit::visit_trait_item_fn(self, item);
    }
}
