//! One thing that a program is judged on.

/// What it means to break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// The assignment requires it, so breaking it is a failure.
    Required,
    /// The assignment is silent or can be read two ways, so breaking it earns a remark.
    Open,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Teachers keep ids in scripts and spreadsheets, so one never changes.
    pub id: &'static str,
    pub weight: Weight,
    /// What a program does that keeps the rule.
    pub title: &'static str,
    /// The place in the assignment that the rule rests on.
    pub basis: &'static str,
}

/// Declares a constant for each rule, and `RULES`, which lists them in order.
macro_rules! rules {
    ($($name:ident: $id:literal, $weight:ident, $title:literal, $basis:literal;)*) => {
        $(pub const $name: &$crate::judge::rule::Rule = &$crate::judge::rule::Rule {
            id: $id,
            weight: $crate::judge::rule::Weight::$weight,
            title: $title,
            basis: $basis,
        };)*
        pub const RULES: &[&$crate::judge::rule::Rule] = &[$($name),*];
    };
}
pub(super) use rules;
