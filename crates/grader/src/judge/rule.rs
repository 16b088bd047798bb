//! One thing that a program is judged on.

/// What it means to break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKind {
    /// The assignment requires it, so breaking it is a failure.
    Required,
    /// The assignment is silent or can be read two ways, so breaking it earns a remark.
    Open,
    /// The assignment requires it of the source. It counts only if a rubric gives it points.
    Source,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    /// Teachers keep ids in scripts and spreadsheets, so one never changes.
    pub id: &'static str,
    pub kind: RuleKind,
    /// What a program does that keeps the rule.
    pub title: &'static str,
    /// The place in the assignment that the rule rests on.
    pub basis: &'static str,
}

/// Declares a constant for each rule, and `RULES`, which lists them in order.
macro_rules! rules {
    ($($name:ident: $id:literal, $kind:ident, $title:literal, $basis:literal;)*) => {
        $(pub const $name: &$crate::judge::Rule = &$crate::judge::Rule {
            id: $id,
            kind: $crate::judge::RuleKind::$kind,
            title: $title,
            basis: $basis,
        };)*
        pub const RULES: &[&$crate::judge::Rule] = &[$($name),*];
    };
}
pub(crate) use rules;
