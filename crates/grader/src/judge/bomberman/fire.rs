//! Finds out which rules a puzzle's answer depends on, by following its fire cell by cell.
//!
//! The assignment leaves four points open: whether an arm goes on past a bomb, whether a deflector
//! uses range, whether a crossed rock does, and whether two arms of one bomb take two lives. Each
//! choice only makes the fire do more or less. So if the weakest and the strongest reading leave
//! the same board, every reading between them does too.

use super::puzzle::Puzzle;
use super::rules::*;
use crate::judge::rule::Rule;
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

/// The rules that a program must keep to solve `puzzle`, in any reading. Those that every puzzle
/// depends on, such as `range`, are left out.
pub fn rules_needed(puzzle: &Puzzle) -> Vec<&'static Rule> {
    let mut fire = Fire::burn(puzzle, Reading::Strongest);
    let is_long = |(_, cell)| matches!(cell, Cell::Bomb(10..) | Cell::PiercingBomb(10..));
    fire.needs(LONG_RANGE, puzzle.cells().any(is_long));
    fire.needs(BOARD_SIZE, !USUAL_SIDES.contains(&puzzle.side()));
    fire.needs(COORDINATES, puzzle.start.x != puzzle.start.y);
    fire.rules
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
    rules: Vec<&'static Rule>,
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
            rules: Vec::new(),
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
        fire.needs(CHAIN, fire.lit.len() > 1);
        fire.needs(LONG_CHAIN, fire.lit.len() > 2);
        fire
    }

    fn needs(&mut self, rule: &'static Rule, condition: bool) {
        if condition && !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
    }

    fn follow_arm(&mut self, bomb: Position, mut heading: Direction) {
        let (mut range, pierces) = match self.puzzle.cells.get(bomb) {
            Some(&Cell::Bomb(range)) => (range, false),
            Some(&Cell::PiercingBomb(range)) => (range, true),
            _ => return,
        };
        self.needs(PIERCING, pierces);
        let (mut at, mut enemies_hit) = (bomb, HashSet::new());
        // The range that was left when the arm last entered each cell in each heading.
        let mut visits = HashMap::new();
        while range > 0 && !self.is_endless {
            at = at.moved(heading, 1);
            let earlier_range = visits.insert((at, heading), range);
            self.needs(DEFLECTOR_RING, earlier_range.is_some());
            self.is_endless = earlier_range == Some(range);

            let cell = self.puzzle.cells.get(at).copied();
            self.needs(PAST_ENEMY, !enemies_hit.is_empty() && self.is_target(at));
            let last = self.puzzle.side() - 1;
            let is_inner = (1..last).contains(&at.x) && (1..last).contains(&at.y);
            self.needs(EDGE, !is_inner && cell != Some(Cell::Wall));
            match cell {
                None => return,
                Some(Cell::Wall) => return self.needs(WALL, true),
                Some(Cell::Rock) if !pierces => return self.needs(ROCK, true),
                Some(Cell::Rock) => self.needs(ROCK, true),
                Some(Cell::Deflector(turn)) => {
                    self.needs(DEFLECTOR, true);
                    heading = turn;
                }
                Some(Cell::Enemy(lives)) => {
                    self.needs(LIVES, lives > 1);
                    if enemies_hit.insert(at) {
                        self.hit_enemy(at, bomb);
                    } else {
                        self.needs(RETURNING_ARM, true);
                    }
                }
                Some(Cell::Bomb(_) | Cell::PiercingBomb(_)) => {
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
        self.needs(PAST_ENEMY, !enemies_hit.is_empty() && self.is_target(at.moved(heading, 1)));
    }

    /// Whether it can matter that an arm gets as far as `at`.
    fn is_target(&self, at: Position) -> bool {
        !matches!(self.puzzle.cells.get(at), None | Some(Cell::Empty | Cell::Wall | Cell::Rock))
    }

    fn hit_enemy(&mut self, enemy: Position, bomb: Position) {
        let bombs = self.reached_by.entry(enemy).or_default();
        let is_first_arm = bombs.insert(bomb);
        let by_several = bombs.len() > 1;
        self.needs(SEVERAL_BOMBS, by_several);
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
                self.needs(BOMB_ONCE, true);
                // A second detonation shows only in a program that lets it take a second life.
                self.needs(SEVERAL_BOMBS, true);
            }
            Some(_) => {}
        }
    }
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
