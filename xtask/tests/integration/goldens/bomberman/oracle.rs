//! A simulator that shares no code with bomberman. It works on the cells' text, and it recurses.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A row and a column, in that order so that places sort as they are written.
pub type Place = (i32, i32);
pub type Cells = BTreeMap<Place, String>;

/// Each direction's letter on a deflector, its word and its step, in the order of a bomb's arms.
const WAYS: [(char, &str, Place); 4] =
    [('U', "up", (-1, 0)), ('R', "right", (0, 1)), ('D', "down", (1, 0)), ('L', "left", (0, -1))];

/// A detonation, and all that the options say of it.
#[derive(Default)]
pub struct Oracle {
    before: Cells,
    pub after: Cells,
    /// Every cell that fire entered.
    pub burnt: BTreeSet<Place>,
    /// Every move of an arm, from one cell to the next.
    pub moves: BTreeSet<(Place, Place)>,
    /// The last cell of each arm that moved, and the cell that it faced there.
    pub ends: BTreeSet<(Place, Place)>,
    /// A bomb and an enemy, for each life taken.
    pub hurt: BTreeSet<(Place, Place)>,
    /// Each bomb that lit another, and that other.
    pub links: Vec<(Place, Place)>,
    /// The lines of `--trace` before its totals.
    pub trace: Vec<String>,
    /// The lines of `--explain` about arms, each after the name of its bomb and its side.
    pub story: Vec<String>,
    /// The bombs that wait their turn. There is no such line if each explodes at once.
    waiting: Option<VecDeque<Place>>,
}

pub fn name((y, x): Place) -> String {
    format!("({x}, {y})")
}

pub fn is_bomb(cell: &str) -> bool {
    cell.starts_with(['B', 'S'])
}

impl Oracle {
    /// Each bomb explodes as soon as it is lit.
    pub fn at_once(before: &Cells, first: Place) -> Self {
        Self::run(before, first, None)
    }

    /// Bombs explode in the order in which they were lit.
    pub fn in_turn(before: &Cells, first: Place) -> Self {
        Self::run(before, first, Some(VecDeque::new()))
    }

    /// The bombs detonated, the lives taken, the enemies defeated and the enemies left.
    pub fn totals(&self) -> [usize; 4] {
        let enemies = |cells: &Cells| cells.values().filter(|cell| cell.starts_with('F')).count();
        let left = enemies(&self.after);
        [self.links.len() + 1, self.hurt.len(), enemies(&self.before) - left, left]
    }

    fn run(before: &Cells, first: Place, waiting: Option<VecDeque<Place>>) -> Self {
        let (before, after) = (before.clone(), before.clone());
        let mut oracle = Self { before, after, waiting, ..Self::default() };
        oracle.light(first);
        while let Some(bomb) = oracle.waiting.as_mut().and_then(VecDeque::pop_front) {
            oracle.explode(bomb);
        }
        oracle
    }

    fn light(&mut self, bomb: Place) {
        self.after.insert(bomb, "_".into());
        match &mut self.waiting {
            Some(waiting) => waiting.push_back(bomb),
            None => self.explode(bomb),
        }
    }

    fn explode(&mut self, bomb: Place) {
        for (_, side, step) in WAYS {
            let arm = format!("{} at {} {side}", self.before[&bomb], name(bomb));
            let mut end = None;
            let ending = self.walk(bomb, step, &arm, &mut end);
            self.ends.extend(end);
            self.story.push(format!("{arm} stops {ending}"));
        }
    }

    /// Follows one arm, and says where and why it stops. Keeps `end` up to date as it moves.
    fn walk(
        &mut self,
        bomb: Place,
        mut step: Place,
        arm: &str,
        end: &mut Option<(Place, Place)>,
    ) -> String {
        let (kind, range) = self.before[&bomb].split_at(1);
        let (pierces, range) = (kind == "S", range.parse::<u32>().unwrap());
        let (mut at, mut entered) = (bomb, Vec::new());
        for _ in 0..range {
            let next = (at.0 + step.0, at.1 + step.1);
            let Some(cell) = self.after.get(&next).cloned() else {
                return format!("at {}: the board ends there", name(at));
            };
            let place = name(next);
            match cell.split_at(1) {
                ("W", _) => return format!("before the wall at {place}"),
                ("R", _) if !pierces => return format!("before the rock at {place}"),
                ("R", _) => self.story.push(format!("{arm} crosses the rock at {place}")),
                ("D", _) if entered.contains(&next) => {
                    return format!("before the deflector at {place}: it has gone round a ring");
                }
                ("D", letter) => {
                    let (_, way, new) = WAYS.into_iter().find(|w| letter.starts_with(w.0)).unwrap();
                    if std::mem::replace(&mut step, new) != new {
                        self.story.push(format!("{arm} turns {way} at {place}"));
                    }
                }
                ("F", lives) => self.hit(bomb, next, lives.parse().unwrap(), arm),
                ("B" | "S", _) => {
                    self.story.push(format!("{arm} lights {cell} at {place}"));
                    self.trace.push(format!("{} -> {place}", name(bomb)));
                    self.links.push((bomb, next));
                    self.light(next);
                }
                _ => {}
            }
            self.burnt.insert(next);
            self.moves.insert((at, next));
            *end = Some((next, (next.0 + step.0, next.1 + step.1)));
            entered.push(next);
            at = next;
        }
        format!("at {}: its range is used up", name(at))
    }

    fn hit(&mut self, bomb: Place, enemy: Place, lives: u8, arm: &str) {
        let place = name(enemy);
        if !self.hurt.insert((bomb, enemy)) {
            let reason = "this bomb has already taken a life from it";
            return self.story.push(format!("{arm} passes the enemy at {place}: {reason}"));
        }
        let (cell, outcome) = match lives - 1 {
            0 => ("_".into(), "it falls".into()),
            1 => ("F1".into(), "1 life left".into()),
            left => (format!("F{left}"), format!("{left} lives left")),
        };
        self.after.insert(enemy, cell);
        self.story.push(format!("{arm} hits the enemy at {place}: {outcome}"));
        self.trace.push(format!("{} hits the enemy at {place}: {outcome}", name(bomb)));
    }
}
