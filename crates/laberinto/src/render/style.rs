//! What a drawing shows.

use maze_svg::Proportions;

/// The options of a [`Format`](crate::Format). Each format ignores those that it has no use for.
/// The default shows the route and no scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Style {
    pub(crate) solution: bool,
    pub(crate) scores: bool,
    pub(crate) costs: bool,
    pub(crate) proportions: Proportions,
}

impl Default for Style {
    fn default() -> Self {
        Self { solution: true, scores: false, costs: false, proportions: Proportions::default() }
    }
}

impl Style {
    /// Sets whether an SVG or a text shows the route and its score.
    pub fn solution(self, solution: bool) -> Self {
        Self { solution, ..self }
    }

    /// Sets whether an SVG or a text of tiles shows each room's score.
    pub fn scores(self, scores: bool) -> Self {
        Self { scores, ..self }
    }

    /// Sets whether an SVG shows each room's least cost from the entrance.
    pub fn costs(self, costs: bool) -> Self {
        Self { costs, ..self }
    }
}
