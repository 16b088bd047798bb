//! Finds out what a puzzle asks of a program, by following its fire cell by cell.
//!
//! The assignment leaves four points open: whether an arm goes on past a bomb, whether a deflector
//! uses range, whether a crossed rock does, and whether two arms of one bomb take two lives. Each
//! choice only makes the fire do more or less. So if the weakest and the strongest reading leave
//! the same board, every reading between them does too.

use super::puzzle::Puzzle;
use bomberman::Cell;
use grid_core::{Direction, Grid, Position};
use std::collections::{HashMap, HashSet};

/// Something that a program must get right to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    /// Reading and writing this kind of cell. Bombs are told apart only by whether they pierce.
    Cell(Cell),
    /// Lighting a bomb whose column and row differ.
    Coordinates,
    /// Reaching an enemy or a bomb.
    Reach,
    Wall,
    Edge,
    /// A side below 3 or above 7.
    BoardSize,
    LongRange,
    Lives,
    PastEnemy,
    Rock,
    Piercing,
    Deflector,
    Chain,
    LongChain,
    SeveralBombs,
    BombOnce,
    ReturningArm,
    DeflectorRing,
}

impl Skill {
    pub fn of_cell(cell: Cell) -> Self {
        match cell {
            Cell::Bomb(_) => Self::Cell(Cell::Bomb(1)),
            Cell::PiercingBomb(_) => Self::Cell(Cell::PiercingBomb(1)),
            other => Self::Cell(other),
        }
    }
}

/// Whether every reading of the assignment gives `puzzle` the same answer.
pub fn is_settled(puzzle: &Puzzle) -> bool {
    let strongest = Fire::burn(puzzle, Reading::Strongest);
    !strongest.is_endless && strongest.board == Fire::burn(puzzle, Reading::Weakest).board
}

/// Every skill that `puzzle` calls on, in any reading.
pub fn skills(puzzle: &Puzzle) -> HashSet<Skill> {
    let Fire { mut skills, board, .. } = Fire::burn(puzzle, Reading::Strongest);
    // A B bomb that detonates is not written back, and every puzzle needs one read.
    let is_plain_bomb = |cell: &Cell| matches!(cell, Cell::Bomb(_));
    let read = puzzle.cells.cells().iter().filter(|cell| !is_plain_bomb(cell));
    skills.extend(read.chain(board.cells()).copied().map(Skill::of_cell));
    if puzzle.cells().any(|(_, cell)| matches!(cell, Cell::Bomb(10..) | Cell::PiercingBomb(10..))) {
        skills.insert(Skill::LongRange);
    }
    if !(3..=7).contains(&puzzle.side()) {
        skills.insert(Skill::BoardSize);
    }
    if puzzle.start.x != puzzle.start.y {
        skills.insert(Skill::Coordinates);
    }
    skills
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
    /// For each enemy and each bomb, the other bombs that reached it.
    reached_by: HashMap<Position, HashSet<Position>>,
    skills: HashSet<Skill>,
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
            skills: HashSet::new(),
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
        fire.calls_on(Skill::Chain, fire.lit.len() > 1);
        fire.calls_on(Skill::LongChain, fire.lit.len() > 2);
        fire
    }

    fn calls_on(&mut self, skill: Skill, condition: bool) {
        self.skills.extend(condition.then_some(skill));
    }

    fn follow_arm(&mut self, bomb: Position, mut heading: Direction) {
        let (mut range, pierces) = match self.puzzle.cells.get(bomb) {
            Some(&Cell::Bomb(range)) => (range, false),
            Some(&Cell::PiercingBomb(range)) => (range, true),
            _ => return,
        };
        self.calls_on(Skill::Piercing, pierces);
        let (mut at, mut enemies_hit) = (bomb, HashSet::new());
        // The range that was left when the arm last entered each cell in each heading.
        let mut visits = HashMap::new();
        while range > 0 && !self.is_endless {
            at = at.moved(heading, 1);
            let earlier_range = visits.insert((at, heading), range);
            self.calls_on(Skill::DeflectorRing, earlier_range.is_some());
            self.is_endless = earlier_range == Some(range);

            let cell = self.puzzle.cells.get(at).copied();
            self.calls_on(Skill::PastEnemy, !enemies_hit.is_empty() && cell != Some(Cell::Empty));
            let last = self.puzzle.side() - 1;
            let is_inland = (1..last).contains(&at.x) && (1..last).contains(&at.y);
            self.calls_on(Skill::Edge, !is_inland && cell != Some(Cell::Wall));
            match cell {
                None => return,
                Some(Cell::Wall) => return self.calls_on(Skill::Wall, true),
                Some(Cell::Rock) if !pierces => return self.calls_on(Skill::Rock, true),
                Some(Cell::Deflector(turn)) => {
                    self.skills.insert(Skill::Deflector);
                    heading = turn;
                }
                Some(Cell::Enemy(lives)) => {
                    self.calls_on(Skill::Lives, lives > 1);
                    if enemies_hit.insert(at) {
                        self.hit_enemy(at, bomb);
                    } else {
                        self.skills.insert(Skill::ReturningArm);
                    }
                }
                Some(Cell::Bomb(_) | Cell::PiercingBomb(_)) => {
                    self.light_bomb(at, bomb);
                    if self.reading == Reading::Weakest {
                        return;
                    }
                }
                Some(_) => {}
            }
            let may_be_free = matches!(cell, Some(Cell::Rock | Cell::Deflector(_)));
            if self.reading == Reading::Weakest || !may_be_free {
                range -= 1;
            }
        }
    }

    fn hit_enemy(&mut self, enemy: Position, bomb: Position) {
        let bombs = self.reached_by.entry(enemy).or_default();
        let is_first_arm = bombs.insert(bomb);
        let by_several = bombs.len() > 1;
        self.calls_on(Skill::SeveralBombs, by_several);
        self.skills.insert(Skill::Reach);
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
                let by_another = self.reached_by[&other].iter().any(|&first| first != bomb);
                self.calls_on(Skill::BombOnce, by_another);
            }
            Some(_) => return,
        }
        self.reached_by.entry(other).or_default().insert(bomb);
        self.skills.insert(Skill::Reach);
    }
}

#[cfg(test)]
mod tests {
    use super::super::random;
    use super::*;

    #[test]
    fn both_readings_agree_with_the_reference_on_settled_boards() {
        let (settled, open): (Vec<_>, Vec<_>) = random::puzzles().take(2000).partition(is_settled);
        assert!(settled.len() > 500 && open.len() > 200);
        for puzzle in settled {
            let burnt = Puzzle { cells: Fire::burn(&puzzle, Reading::Weakest).board, ..puzzle };
            assert_eq!(format!("{}\n", burnt.text()).into_bytes(), puzzle.answer());
        }
    }
}
