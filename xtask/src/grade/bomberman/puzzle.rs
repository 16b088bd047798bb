//! Random boards, and simpler boards to try when one fails.

use super::trial::Setup;
use crate::dice::Dice;
use grid_core::{Direction, Position};
use std::collections::HashSet;

const CELLS: &str = "_ _ _ _ _ _ _ _ _ _ R R W F1 F2 F3 F3 B1 B2 B3 B5 B11 S1 S2 S4 DL DR DU DD";

/// A valid square board, with a bomb at `start`.
#[derive(Clone)]
pub(super) struct Puzzle {
    rows: Vec<Vec<String>>,
    start: (usize, usize),
}

impl Puzzle {
    pub fn random(seed: u64) -> Self {
        let (mut dice, cells) = (Dice::new(seed), CELLS.split(' ').collect::<Vec<_>>());
        let side = dice.among(3..=11);
        let mut rows: Vec<Vec<String>> =
            (0..side).map(|_| (0..side).map(|_| dice.pick(&cells).into()).collect()).collect();
        let (x, y) = (dice.among(0..=side - 1), dice.among(0..=side - 1));
        rows[y][x] = dice.pick(&["B4", "B9", "S4", "S9"]).into();
        Self { rows, start: (x, y) }
    }

    pub fn setup(&self) -> Setup {
        let rows: Vec<String> = self.rows.iter().map(|row| row.join(" ")).collect();
        Setup::new(&rows.join("/"), &format!("{} {}", self.start.0, self.start.1))
    }

    /// Every cell, with its column and row.
    fn cells(&self) -> impl Iterator<Item = ((usize, usize), &str)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| {
            row.iter().enumerate().map(move |(x, cell)| ((x, y), cell.as_str()))
        })
    }

    /// Puzzles that are one step simpler, the boldest first: a cell emptied or the first bomb
    /// skipped, a row and a column cut out, a number lowered.
    pub fn simplifications(&self) -> Vec<Self> {
        let with = |(x, y): (usize, usize), cell: String| {
            let mut simpler = self.clone();
            simpler.rows[y][x] = cell;
            simpler
        };
        let others = || self.cells().filter(|&(at, cell)| at != self.start && cell != "_");
        let emptied = others().map(|(at, _)| with(at, "_".into()));
        let later_bombs = others().filter(|(_, cell)| cell.starts_with(['B', 'S']));
        let skipped = later_bombs.map(|(start, _)| Self { start, ..with(self.start, "_".into()) });
        let cut = self.cells().filter_map(|(at, _)| self.without_lines_through(at));
        let lowered = self.cells().filter_map(|(at, cell)| {
            let number = number(cell).filter(|&number| number > 1)?;
            Some(with(at, format!("{}{}", &cell[..1], number - 1)))
        });
        emptied.chain(skipped).chain(cut).chain(lowered).collect()
    }

    fn without_lines_through(&self, (x, y): (usize, usize)) -> Option<Self> {
        let (start_x, start_y) = self.start;
        (self.rows.len() > 2 && x != start_x && y != start_y).then(|| {
            let mut rows = self.rows.clone();
            rows.remove(y);
            for row in &mut rows {
                row.remove(x);
            }
            Self {
                rows,
                start: (start_x - usize::from(x < start_x), start_y - usize::from(y < start_y)),
            }
        })
    }

    /// Whether two arms of some bomb reach the same enemy. The original leaves open what that
    /// does, so such a board cannot fail a program.
    pub fn has_two_arms_on_one_enemy(&self) -> bool {
        self.cells().filter(|(_, cell)| cell.starts_with(['B', 'S'])).any(|((x, y), bomb)| {
            let from = Position::new(x as u16, y as u16);
            let arms = Direction::ALL.map(|heading| self.enemies_reached(bomb, from, heading));
            arms.iter().flatten().count() > arms.iter().flatten().collect::<HashSet<_>>().len()
        })
    }

    fn enemies_reached(
        &self,
        bomb: &str,
        mut at: Position,
        mut heading: Direction,
    ) -> HashSet<Position> {
        let mut enemies = HashSet::new();
        for _ in 0..number(bomb).unwrap_or(0) {
            at = at.moved(heading, 1);
            let cell = self.rows.get(usize::from(at.y)).and_then(|row| row.get(usize::from(at.x)));
            match cell.map_or("W", String::as_str) {
                "W" => break,
                "R" if bomb.starts_with('B') => break,
                "DL" => heading = Direction::Left,
                "DR" => heading = Direction::Right,
                "DU" => heading = Direction::Up,
                "DD" => heading = Direction::Down,
                other => enemies.extend(other.starts_with('F').then_some(at)),
            }
        }
        enemies
    }
}

fn number(cell: &str) -> Option<u32> {
    cell[1..].parse().ok()
}
