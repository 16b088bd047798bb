//! One thing that a program is judged on.

/// The weight of a rule about valid input.
pub const MAIN_JOB: u8 = 3;
/// The weight of a rule about refusing bad input.
pub const BAD_INPUT: u8 = 1;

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
    /// Its points if there is no rubric. Only a required rule has any.
    pub weight: u8,
    /// What a program does that keeps the rule.
    pub title: &'static str,
    /// The place in the assignment that the rule rests on.
    pub basis: &'static str,
}

/// Declares a constant for each rule, and `RULES`, which lists them in order.
macro_rules! rules {
    ($($name:ident: $id:literal, $kind:ident $(($weight:ident))?, $title:literal, $basis:literal;)*) => {
        $(pub const $name: &$crate::judge::Rule = &$crate::judge::Rule {
            id: $id,
            kind: $crate::judge::RuleKind::$kind,
            weight: 0 $(+ $weight)?,
            title: $title,
            basis: $basis,
        };)*
        pub const RULES: &[&$crate::judge::Rule] = &[$($name),*];
    };
}
pub(crate) use rules;
