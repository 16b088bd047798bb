//! The boards that tell whether each rule of the blast is kept.
//!
//! A scene is a small board, written once. Its four rotations and their mirror images then send
//! each of its arms in every direction, along every edge and into every edge.
//!
//! The order matters: the boards of a rule depend on no later rule.

use super::puzzle::Puzzle;
use super::rules::*;
use crate::judge::rule::Rule;
use crate::judge::scope::Role;
use bomberman::Cell;
use std::iter::successors;

/// Scenes, as [`Puzzle::drawn`] reads them.
type Drawings = &'static [&'static str];

pub struct Scenes {
    pub rule: &'static Rule,
    main: Drawings,
    details: Drawings,
}

impl Scenes {
    /// Every board of the rule, with a side of at least `least_side`.
    pub fn puzzles(&self, least_side: u16) -> Vec<(Puzzle, Role)> {
        let turns = |first| successors(Some(first), |it: &Puzzle| Some(it.turned())).take(4);
        let mut earlier = BLASTS.iter().take_while(|scenes| scenes.rule != self.rule);
        let follows_piercing = earlier.any(|scenes| scenes.rule == PIERCING);
        let mut puzzles = Vec::new();
        let main_role = if self.rule == EXAMPLES { Role::Overall } else { Role::Main };
        for (role, scenes) in [(main_role, self.main), (Role::Detail, self.details)] {
            for scene in scenes {
                let drawn = Puzzle::drawn(scene).padded(least_side);
                // Where no rock tells them apart, the mirror images try the other kind of bomb.
                let mut mirrored = drawn.transposed();
                if follows_piercing && drawn.cells().all(|(_, cell)| cell != Cell::Rock) {
                    mirrored = mirrored.with_other_bombs();
                }
                for puzzle in turns(drawn).chain(turns(mirrored)) {
                    if puzzles.iter().all(|(known, _)| *known != puzzle) {
                        puzzles.push((puzzle, role));
                    }
                }
            }
        }
        puzzles
    }
}

const fn of(rule: &'static Rule, main: Drawings, details: Drawings) -> Scenes {
    Scenes { rule, main, details }
}

/// One of each kind of cell.
pub const KINDS_OF_CELL: [&str; 11] =
    ["R", "W", "F1", "F2", "F3", "B2", "S2", "DL", "DR", "DU", "DD"];

/// A bomb whose column and row differ, far from the edge.
pub const OFF_DIAGONAL: &str = "_ _ _ _ _ _ _/_/_ _ _ _ *B1";

/// An enemy on each side of a bomb falls, and those at its corners do not. The range is one more
/// than that takes, so that a program that counts it wrongly fails `range` instead.
pub const FOUR_ENEMIES: &str = "_ _ _ _ _ _ _/_/_ _ F1 F1 F1/_ _ F1 *B2 F1/_ _ F1 F1 F1";

/// The scenes before `edge` keep their fire away from it, and those before `board-size` have one
/// of the usual sides.
#[rustfmt::skip]
pub const BLASTS: &[Scenes] = &[
    of(FOUR_ARMS, &["_ _ _ _ _ _ _/_/_/_ _ _ *B2 F1"], &[FOUR_ENEMIES]),
    of(RANGE, &["_ _ _ _ _ _ _/_/_/_ _ _ *B2 _ F1", "_ _ _ _ _ _ _/_/_/_ _ _ *B2 _ _ F1"], &[
        "_ _ _ _ _ _ _/_ _ _ F1/_/_ F1 _ *B2 _ F1/_/_ _ _ F1",
        "_ _ _ _ _ _ _/_/_/_ F1 _ *B1 F1",
    ]),
    of(WALL, &["_ _ _ _ _ _ _/_/_/_ _ _ *B2 W F1"], &[
        "_ _ _ _ _ _ _/_/_ _ _ F1/_ _ F1 *B2 W F1/_ _ _ F1",
    ]),
    of(EDGE, &[
        // An arm runs along the edge from a corner, and another ends at the far edge.
        "*B1 F1 _ _ F1/_/_/_/F1",
        "_ _ *B2 _ F1/_/_ _ F1",
        "_ _ F1 _ _/_ F1 *B1 F1/_ _ F1",
        // An arm that overshoots must not come back in, on the same row or on the next.
        "F1 _ _ *B2 _/F1/_/_/F1 _ _ F1",
        "_ _ _ _ F1/*B2 W F1 _ F1/_ _ _ _ F1",
    ], &[]),
    of(BOARD_SIZE, &[
        "*B1 F1/_ F1",
        "*B1 F1 _ _",
        "_ F1 _ _ _ _ _ _ _ _ _ _/F1 *B1",
    ], &[]),
    // These ranges take an arm to the edge, so they have to wait until now.
    of(RANGE, &[], &["*B3 _ _ F1/_/_/_/F1", "*B9 _ _ _ _ _ _ _ _ F1/_/_/_/_/_/_/_/_/_/F1"]),
    of(WALL, &[], &["*B4 _ W _ F1/_/_/_/W", "F1 *B1 W/_ F1"]),
    of(LIVES, &["*B1 F2 _", "*B2 _ F3"], &["*B4 _ _ F2/_/_/_/F3"]),
    of(PAST_ENEMY, &["*B2 F1 F1 F1"], &["*B4 F2 _ F3 F1 F1"]),
    of(LONG_RANGE, &["*B10 _ F1"], &["*B12 _ _ _ _ _ _ _ _ _ _ _ F1 F1/_ B25", "*B300 _ F1"]),
    of(ROCK, &["*B2 R F1"], &["_ F1/F1 *B4 _ _ R F1/_ F1", "F1 *B1 R/_ F1"]),
    of(PIERCING, &["*S2 R F1"], &[
        "*S2 W F1",
        "*S3 R R F1",
        "*S2 _ R _ F1",
        "*S3 F3 _ F1 F1",
        "*S3 F1 R F1",
        "*S10 _ F1/_ S25",
    ]),
    of(DEFLECTOR, &["*B2 DD F1/_ F1"], &[
        "_ _ F1/_ *B2 DU",
        "*B2 DR F1/DL/F1",
        "*B4 DD/_ DR DD/_ _ F1",
        "*B3 _ DD/_/_/_ _ F1",
        "*B4 DD/_/_ F2/_ F1",
        "*B3 DD/_ W/_ F1",
        "*S3 DD/_ R/_ F1",
        "*B3 DD/_ R/_ F1",
        // The second deflector points off the board, and the arm ends there.
        "DD *B4/DL/F1",
        "_ DU F1/*B4 DU F1",
        // The other arms must not take the turn too.
        "_ F1/F1 *B2 DD/_ F1 F1",
    ]),
    of(CHAIN, &["*B1 B2/_/_ F1"], &[
        // The second bomb has its own range and kind, and all four arms.
        "*B3 _ B1/_/_ _ F1",
        "*B1 S2/_ R/_ F1",
        "*S1 B2/_ R/_ F1",
        "_ _ F1/*B2 _ B1 F1/_ _ F1",
        "*B1 B2/_ W/_ F1",
        "*B1 B3 DD/_ _ F2/_ _ F1",
        // Fire lights it past an enemy, a rock or a deflector, and not past its range.
        "*B3 F1 _ B1/_ _ _ F1",
        "*S2 R B1/W/B1",
        "*B2 DD/_ B1 F1/_/B1",
        // The first bomb's arms keep their own range, kind and heading.
        "_ F1/_ *B1 B3 F2/_ F1/_ F1",
        "*B2 B1 _ F1",
        "*B4 S1 R _ F1/R/F1",
        "*S2 B1/R/F1",
        "*B4 B1 DD/_/_/_ F1",
        // An arm that has lit a bomb must not run straight on through a deflector.
        "*B4 B1 _ DD F1",
    ]),
    of(LONG_CHAIN, &["*B1 B1 B1 B1 F1"], &[
        "F1 B1 *B1 B1 F1",
        "*B1 B1 S2/_ _ R/_ _ F1",
        "*B1 B1 B1 B1/_ _ _ B1/F1 _ _ B1/B1 B1 B1 B1",
    ]),
    of(SEVERAL_BOMBS, &["*B1 F2 _/B1 B1"], &[
        "*B2 F3 B1",
        "*B2 F1 B1",
        "*B1 F3 B1/B1 B1 B1",
        "*B1 B2 _/B2 DR F3",
    ]),
    of(BOMB_ONCE, &["*B1 B1/B1 B1 F2"], &["*B4 B1 B1 B1/_ F2 F2 F2", "*B2 DD/DR B3 _ _ F2"]),
    of(RETURNING_ARM, &["*B3 F2 DL"], &["*B5 F3 B1 DL", "*B5 F3 F3 DL"]),
    of(DEFLECTOR_RING, &["*B9 DR _ DD/_ DU _ DL"], &["*B30 DR _ DD/_ DU F2 DL"]),
    of(EXAMPLES, &[
        "*B2 R R _ F1 _ _/_ W R W _ W _/B5 _ _ _ B2 _ _/_ W _ W _ W _/_/_ W _ W _ W _",
        "_ _ B2 _ B1 _ _/_ W _ W _ W _/_ _ B2 R F1 _ _/_ W _ W R W _/_ _ *B4/_ W _ W _ W _/_ _ _ _ _ _ B1",
        "_/_ W _ W _ W _/S4 R R R F2 _ _/_ W _ W _ W _/*B2 _ B5 _ DU _ _/_ W _ W _ W _",
    ], &[]),
    of(PAST_BOMB, &["*B3 B1 _ F1"], &[]),
    of(DEFLECTOR_RANGE, &["*B2 DD/_/_ F1"], &[]),
    of(ROCK_RANGE, &["*S2 R _ F1"], &[]),
    of(TWO_ARMS, &["*B2 DD _/DR F2"], &[]),
];

#[cfg(test)]
mod tests {
    use super::super::fire::{dependencies, is_unambiguous};
    use super::*;
    use crate::judge::rule::RuleKind;

    #[test]
    fn only_the_open_rules_have_boards_with_two_answers() {
        for scenes in BLASTS {
            for (puzzle, _) in [0, 7].into_iter().flat_map(|side| scenes.puzzles(side)) {
                let is_required = scenes.rule.kind == RuleKind::Required;
                assert_eq!(is_unambiguous(&puzzle), is_required, "{}", puzzle.text());
            }
        }
    }

    #[test]
    fn a_board_depends_on_no_later_rule() {
        let mut known = vec![RANGE];
        for scenes in BLASTS {
            known.push(scenes.rule);
            for (puzzle, _) in scenes.puzzles(0) {
                let later =
                    dependencies(&puzzle).into_iter().find(|(rule, _)| !known.contains(rule));
                assert_eq!(later, None, "{}", puzzle.text());
            }
        }
    }
}
