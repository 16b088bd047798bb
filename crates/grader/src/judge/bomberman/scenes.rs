//! The boards that tell whether each rule of the blast is kept.
//!
//! The order matters: the boards of a rule call only on its own skill and on those before it.

use super::fire::Skill;
use super::puzzle::Puzzle;
use super::rules::*;
use crate::judge::rule::Rule;

pub struct Scenes {
    pub rule: &'static Rule,
    /// What a program that fails these boards cannot be trusted with afterwards.
    pub skill: Option<Skill>,
    boards: &'static [&'static str],
}

impl Scenes {
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.boards.iter().map(|board| Puzzle::drawn(board))
    }
}

const fn of(rule: &'static Rule, skill: Skill, boards: &'static [&'static str]) -> Scenes {
    Scenes { rule, skill: Some(skill), boards }
}

const fn only(rule: &'static Rule, boards: &'static [&'static str]) -> Scenes {
    Scenes { rule, skill: None, boards }
}

/// One of each kind of cell.
pub const KINDS_OF_CELL: [&str; 11] =
    ["R", "W", "F1", "F2", "F3", "B2", "S2", "DL", "DR", "DU", "DD"];

/// A bomb whose column and row differ, far from the edge.
pub const OFF_DIAGONAL: &str = "_ _ _ _ _ _ _/_/_ _ _ _ *B1";

/// An enemy on each side of a bomb falls, and those at its corners do not. The range is one more
/// than that takes, so that a program that counts it wrongly fails `range` instead.
pub const FOUR_ENEMIES: &str = "_ _ _ _ _ _ _/_/_ _ F1 F1 F1/_ _ F1 *B2 F1/_ _ F1 F1 F1";

#[rustfmt::skip]
pub const BLASTS: &[Scenes] = &[
    of(FOUR_ARMS, Skill::Reach, &[FOUR_ENEMIES]),
    of(RANGE, Skill::Reach, &[
        "_ _ _ _ _ _ _/_ _ _ F1/_/_ F1 _ *B2 _ F1/_/_ _ _ F1",
        "_ _ _ F1/_/_/F1 _ _ *B2 _ _ F1/_/_/_ _ _ F1",
    ]),
    of(WALL, Skill::Wall, &["_ _ F1/_ _ W/F1 W *B2 W F1/_ _ W/_ _ F1"]),
    of(EDGE, Skill::Edge, &[
        "_ F1/F1 *B1 F1/_ F1",
        "*B5 W F1/W/F1",
        "F1 W *B5/F1 _ W/_ _ F1",
        "_ _ F1/_ _ W/F1 W *B5",
    ]),
    of(BOARD_SIZE, Skill::BoardSize, &[
        "*B1 F1/_ F1",
        "_/_/_/_/_/_/_/_/_/_/_ _ _ _ _ _ _ _ _ _ F1 *B1/_ _ _ _ _ _ _ _ _ _ F1 F1",
    ]),
    of(LIVES, Skill::Lives, &["*B1 F2 _", "*B1 F3 _"]),
    of(PAST_ENEMY, Skill::PastEnemy, &["*B2 F1 F1", "*B2/F2/F1"]),
    of(LONG_RANGE, Skill::LongRange, &[
        "*B10 _ F1",
        "*B1 _ _/_ _ B25",
        "*B11 _ _ _ _ _ _ _ _ _ _ F1 F1",
    ]),
    of(ROCK, Skill::Rock, &["*B2 R F1"]),
    of(PIERCING, Skill::Piercing, &["*S2 R F1", "*S3/R/R/F1", "*S2 W F1"]),
    of(DEFLECTOR, Skill::Deflector, &[
        "*B2 DD F1/_ F1",
        "*B2/DR F1/F1",
        "_ _ F1/_ F1 DL/_ _ *B2",
        "_/_ F1/F1 DU *B2",
        "*B4 DD/_ DR DD/_ _ F1",
        "*B3 DD/_/_/_/_ F1",
        "*S3 DD/_ R/_ F1",
        "*B3 DD/_ R/_ F1",
    ]),
    of(CHAIN, Skill::Chain, &[
        "*B1 B2/_/_ F1",
        "*B2 _ B1/_/_ _ F1",
        "*B1 S2/_ R/_ F1",
        "*S1 B2/_ R/_ F1",
    ]),
    of(LONG_CHAIN, Skill::LongChain, &[
        "*B1 B1 B1 B1 F1",
        "*B2/_/B2/_/B2/_/F1",
        "F1 B1 B1 *B1 B1 B1 F1",
    ]),
    of(SEVERAL_BOMBS, Skill::SeveralBombs, &[
        "*B1 F2 _/B1 B1",
        "*B1 F3 _/B1 B1",
        "*B3 _ B1 F1",
    ]),
    of(BOMB_ONCE, Skill::BombOnce, &[
        "*B1 B1/B1 B1 F2",
        "*B4 B1 B1 B1/_ F2 F2 F2",
        "*B4/B4 F2/B4 F2/B4 F2",
    ]),
    of(RETURNING_ARM, Skill::ReturningArm, &["*B3 F2 DL", "*B3 F3 DL"]),
    of(DEFLECTOR_RING, Skill::DeflectorRing, &["*B9 DR _ DD/_ DU _ DL", "*B30 DR _ DD/_ DU F2 DL"]),
    only(EXAMPLES, &[
        "*B2 R R _ F1 _ _/_ W R W _ W _/B5 _ _ _ B2 _ _/_ W _ W _ W _/_/_ W _ W _ W _",
        "_ _ B2 _ B1 _ _/_ W _ W _ W _/_ _ B2 R F1 _ _/_ W _ W R W _/_ _ *B4/_ W _ W _ W _/_ _ _ _ _ _ B1",
        "_/_ W _ W _ W _/S4 R R R F2 _ _/_ W _ W _ W _/*B2 _ B5 _ DU _ _/_ W _ W _ W _",
    ]),
    only(PAST_BOMB, &["*B3 B1 _ F1"]),
    only(DEFLECTOR_RANGE, &["*B2 DD/_/_ F1"]),
    only(ROCK_RANGE, &["*S2 R _ F1"]),
    only(TWO_ARMS, &["*B2 DD _/DR F2"]),
];

#[cfg(test)]
mod tests {
    use super::super::fire::{is_settled, skills};
    use super::*;
    use crate::judge::rule::Weight;

    #[test]
    fn only_the_open_rules_have_boards_with_two_answers() {
        for scenes in BLASTS {
            for puzzle in scenes.puzzles() {
                let is_required = scenes.rule.weight == Weight::Required;
                assert_eq!(is_settled(&puzzle), is_required, "{}", puzzle.text());
            }
        }
    }

    #[test]
    fn a_board_calls_on_the_skill_of_its_rule_and_on_no_later_one() {
        let mut known = vec![Skill::Coordinates];
        for scenes in BLASTS {
            known.extend(scenes.skill);
            for puzzle in scenes.puzzles() {
                let mut unknown = skills(&puzzle);
                assert!(scenes
                    .skill
                    .is_none_or(|own| own == Skill::Reach || unknown.contains(&own)));
                unknown.retain(|skill| !known.contains(skill) && !matches!(skill, Skill::Cell(_)));
                assert!(unknown.is_empty(), "{unknown:?} in\n{}", puzzle.text());
            }
        }
    }
}
