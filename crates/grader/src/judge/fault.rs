//! Tells which later cases a failed case can explain.

use super::rule::Rule;
use grid_core::Direction;

/// A rule that a program must keep to get a case right. Many programs have separate code for each
/// direction, so the direction in which the case uses the rule is kept too, if there is one.
pub type Dependency = (&'static Rule, Option<Direction>);

/// A case of `rule` that the program got wrong.
pub struct Fault {
    pub rule: &'static Rule,
    pub dependencies: Vec<Dependency>,
    /// Whether the case tested a detail of the rule, and not its main idea.
    pub is_detail: bool,
}

impl Fault {
    /// The directions in which the case uses its own rule.
    pub fn own(&self) -> impl Iterator<Item = &Dependency> {
        self.dependencies.iter().filter(|(rule, _)| *rule == self.rule)
    }

    /// Whether the same fault could spoil a case that has the dependencies `other`. That case must
    /// use the rule in one of the same directions. A detail goes wrong only where several things
    /// meet, such as a bomb and a deflector, so for a detail it must also use the same other rules.
    pub fn explains(&self, other: &[Dependency]) -> bool {
        let mut rest = self.dependencies.iter().filter(|(_, direction)| direction.is_some());
        let is_used = |(rule, _): &Dependency| other.iter().any(|(used, _)| used == rule);
        self.own().any(|dependency| other.contains(dependency))
            && (!self.is_detail || rest.all(is_used))
    }
}
