//! Finds out which rules a puzzle's answer depends on, by following its fire cell by cell.
//!
//! The assignment leaves four points open: whether an arm goes on past a bomb, whether a deflector
//! uses range, whether a crossed rock does, and whether two arms of one bomb take two lives. Each
//! choice only makes the fire do more or less. So if the weakest and the strongest reading leave
//! the same board, every reading between them does too.

use super::puzzle::Puzzle;
use super::rules::*;
use crate::judge::rule::Rule;
use crate::judge::scope::Dependency;
use bomberman::Cell;
use grid_core::{Direction, Grid, Position};
use std::collections::{HashMap, HashSet};

/// The sides of the boards that come before `board-size`. The second is that of the assignment's
/// examples, which some programs take for the only one.
pub const USUAL_SIDES: [u16; 2] = [5, 7];

/// Whether every reading of the assignment gives `puzzle` the same answer.
pub fn is_unambiguous(puzzle: &Puzzle) -> bool {
    let strongest = Fire::burn(puzzle, Reading::Strongest);
    !strongest.is_endless && strongest.board == Fire::burn(puzzle, Reading::Weakest).board
}

/// The rules that a program must keep to solve `puzzle`, in any reading.
pub fn dependencies(puzzle: &Puzzle) -> Vec<Dependency> {
    let mut fire = Fire::burn(puzzle, Reading::Strongest);
    let is_long = |(_, cell)| matches!(cell, Cell::Bomb(10..) | Cell::PiercingBomb(10..));
    fire.uses(LONG_RANGE, None, puzzle.cells().any(is_long));
    fire.uses(BOARD_SIZE, None, !USUAL_SIDES.contains(&puzzle.side()));
    fire.dependencies
}

/// The cells that a program must read, or write back, to solve `puzzle`. The `B` bombs that
/// detonate are left out, since no puzzle can do without one.
pub fn cells_needed(puzzle: &Puzzle) -> Vec<Cell> {
    let read = puzzle.cells.cells().iter().filter(|cell| !matches!(cell, Cell::Bomb(_)));
    read.chain(Fire::burn(puzzle, Reading::Weakest).board.cells()).copied().collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Weakest,
    Strongest,
}

struct Fire<'a> {
    puzzle: &'a Puzzle,
    reading: Reading,
    board: Grid<Cell>,
    /// The bombs that have been reached, in order.
    lit: Vec<Position>,
    /// For each enemy, the bombs that reached it.
    reached_by: HashMap<Position, HashSet<Position>>,
    dependencies: Vec<Dependency>,
    /// An arm went round a ring in which nothing uses range.
    is_endless: bool,
}

impl<'a> Fire<'a> {
    fn burn(puzzle: &'a Puzzle, reading: Reading) -> Self {
        let mut fire = Self {
            puzzle,
            reading,
            board: puzzle.cells.clone(),
            lit: vec![puzzle.start],
            reached_by: HashMap::new(),
            dependencies: Vec::new(),
            is_endless: false,
        };
        let mut next = 0;
        while let Some(&bomb) = fire.lit.get(next) {
            fire.board.set(bomb, Cell::Empty);
            for heading in Direction::ALL {
                fire.follow_arm(bomb, heading);
            }
            next += 1;
        }
        fire
    }

    /// Notes that the answer depends on `rule`, if `condition` holds.
    fn uses(&mut self, rule: &'static Rule, direction: Option<Direction>, condition: bool) {
        if condition && !self.dependencies.contains(&(rule, direction)) {
            self.dependencies.push((rule, direction));
        }
    }

    fn follow_arm(&mut self, bomb: Position, mut heading: Direction) {
        let (mut range, pierces) = match self.puzzle.cells.get(bomb) {
            Some(&Cell::Bomb(range)) => (range, false),
            Some(&Cell::PiercingBomb(range)) => (range, true),
            _ => return,
        };
        self.uses(PIERCING, None, pierces);
        let (mut at, mut enemies_hit, side) = (bomb, HashSet::new(), self.puzzle.side());
        // The range that was left when the arm last entered each cell in each heading.
        let mut visits = HashMap::new();
        while range > 0 && !self.is_endless {
            at = at.moved(heading, 1);
            let direction = Some(heading);
            let earlier_range = visits.insert((at, heading), range);
            self.uses(DEFLECTOR_RING, None, earlier_range.is_some());
            self.is_endless = earlier_range == Some(range);

            // The whole line ahead counts, since a faulty arm may go too far.
            let has_target =
                (0..side).any(|steps| is_target(&self.board, at.moved(heading, steps)));
            self.uses(FOUR_ARMS, direction, has_target);
            self.uses(RANGE, direction, has_target);
            self.uses(CHAIN, direction, has_target && bomb != self.puzzle.start);
            let cell = self.puzzle.cells.get(at).copied();
            self.uses(
                PAST_ENEMY,
                None,
                !enemies_hit.is_empty() && is_target(&self.puzzle.cells, at),
            );
            let is_inner = (1..side - 1).contains(&at.x) && (1..side - 1).contains(&at.y);
            self.uses(EDGE, None, !is_inner && cell != Some(Cell::Wall));
            match cell {
                None => return,
                Some(Cell::Wall) => return self.uses(WALL, direction, true),
                Some(Cell::Rock) if !pierces => return self.uses(ROCK, direction, true),
                Some(Cell::Rock) => self.uses(ROCK, direction, true),
                Some(Cell::Deflector(turn)) => {
                    self.uses(DEFLECTOR, direction, true);
                    self.uses(DEFLECTOR, Some(turn), true);
                    heading = turn;
                }
                Some(Cell::Enemy(lives)) => {
                    self.uses(LIVES, None, lives > 1);
                    if enemies_hit.insert(at) {
                        self.hit_enemy(at, bomb);
                    } else {
                        self.uses(RETURNING_ARM, None, true);
                    }
                }
                Some(Cell::Bomb(_) | Cell::PiercingBomb(_)) => {
                    self.uses(CHAIN, direction, is_target(&self.board, at));
                    self.light_bomb(at, bomb);
                    if self.reading == Reading::Weakest {
                        return;
                    }
                }
                Some(Cell::Empty) => {}
            }
            let may_be_free = matches!(cell, Some(Cell::Rock | Cell::Deflector(_)));
            if self.reading == Reading::Weakest || !may_be_free {
                range -= 1;
            }
        }
        // A program that charges no range for an enemy would go one cell further.
        let is_target_next = is_target(&self.puzzle.cells, at.moved(heading, 1));
        self.uses(PAST_ENEMY, None, !enemies_hit.is_empty() && is_target_next);
    }

    fn hit_enemy(&mut self, enemy: Position, bomb: Position) {
        let bombs = self.reached_by.entry(enemy).or_default();
        let is_first_arm = bombs.insert(bomb);
        let by_several = bombs.len() > 1;
        self.uses(SEVERAL_BOMBS, None, by_several);
        if is_first_arm || self.reading == Reading::Strongest {
            let left = match self.board.get(enemy) {
                Some(&Cell::Enemy(lives @ 2..)) => Cell::Enemy(lives - 1),
                _ => Cell::Empty,
            };
            self.board.set(enemy, left);
        }
    }

    fn light_bomb(&mut self, other: Position, bomb: Position) {
        let turn = |at| self.lit.iter().position(|&lit| lit == at);
        match turn(other) {
            None => self.lit.push(other),
            // It is lit and waits for its turn, so a careless program would queue it twice.
            waiting if waiting > turn(bomb) => {
                self.uses(BOMB_ONCE, None, true);
                // A second detonation shows only in a program that lets it take a second life.
                self.uses(SEVERAL_BOMBS, None, true);
            }
            Some(_) => {}
        }
        self.uses(LONG_CHAIN, None, self.lit.len() > 2);
    }
}

/// Whether it can matter that an arm gets as far as `at`.
fn is_target(board: &Grid<Cell>, at: Position) -> bool {
    !matches!(board.get(at), None | Some(Cell::Empty | Cell::Wall | Cell::Rock))
}

#[cfg(test)]
mod tests {
    use super::super::random;
    use super::*;

    #[test]
    fn both_readings_agree_with_the_reference_on_unambiguous_boards() {
        let (unambiguous, open): (Vec<_>, Vec<_>) =
            random::puzzles().take(2000).partition(is_unambiguous);
        assert!(unambiguous.len() > 500 && open.len() > 200);
        for puzzle in unambiguous {
            let burnt = Puzzle { cells: Fire::burn(&puzzle, Reading::Weakest).board, ..puzzle };
            assert_eq!(format!("{}\n", burnt.text()).into_bytes(), puzzle.answer());
        }
    }
}
