//! What a case tests, and so which later cases its failure can explain.

use super::rule::Rule;
use grid_core::Direction;

/// A rule that a program must keep to get a case right. Many programs have separate code for each
/// direction, so the direction in which the case uses the rule is kept too, where it matters.
pub type Dependency = (&'static Rule, Option<Direction>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The case tests the main idea of its rule, so a right answer passes the rule.
    Main,
    /// It tests a detail, such as state that leaks from one arm to the next. It can only fail the rule.
    Detail,
    /// It tests all the rules together. A wrong answer keeps its rule from passing, even if an
    /// earlier failure explains it.
    Overall,
}

#[derive(Clone)]
pub struct Scope {
    pub role: Role,
    pub dependencies: Vec<Dependency>,
}

impl Scope {
    /// The ways in which the case uses `rule`.
    pub fn uses_of<'a>(&'a self, rule: &'a Rule) -> impl Iterator<Item = &'a Dependency> {
        self.dependencies.iter().filter(move |(used, _)| *used == rule)
    }

    /// Whether a fault in `rule` that spoilt this case could spoil `other` too. That case must use
    /// the rule in one of the same directions. A detail may go wrong only where several things meet,
    /// such as a bomb and a deflector, so then `other` must also have all that this case's fire meets.
    pub fn explains(&self, rule: &Rule, other: &Self) -> bool {
        let mut met = self.dependencies.iter().filter(|(_, direction)| direction.is_some());
        self.uses_of(rule).any(|it| other.dependencies.contains(it))
            && (self.role == Role::Main || met.all(|(used, _)| other.uses_of(used).count() > 0))
    }
}
