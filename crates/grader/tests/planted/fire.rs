//! The part of the planted `bomberman` that follows each arm cell by cell.

use super::board::{Board, Stop};
use super::faults::Faults;

type Place = (i32, i32);

const RIGHT: Place = (1, 0);
const UP: Place = (0, -1);
const LEFT: Place = (-1, 0);
const DOWN: Place = (0, 1);

#[derive(Clone, Copy)]
pub struct Arm {
    at: Place,
    heading: Place,
    range: u32,
    full_range: u32,
    pierces: bool,
    has_turned: bool,
    has_lit_a_bomb: bool,
    /// How many bombs come before its own in the chain.
    depth: u32,
}

/// What comes after a cell.
#[derive(PartialEq)]
enum Next {
    Cell,
    Arm,
    Bomb,
}

fn heading_of(deflector: &str) -> Place {
    match deflector {
        "DR" => RIGHT,
        "DU" => UP,
        "DL" => LEFT,
        _ => DOWN,
    }
}

pub struct Fire<'a> {
    faults: &'a Faults,
    board: &'a mut Board,
    /// Only faults use the rest: it is the state that a careless program shares.
    last_turn: Option<Place>,
    burnt: Vec<Place>,
    finished_bombs: Vec<(Place, String)>,
}

impl<'a> Fire<'a> {
    pub fn new(faults: &'a Faults, board: &'a mut Board) -> Self {
        Self { faults, board, last_turn: None, burnt: Vec::new(), finished_bombs: Vec::new() }
    }

    pub fn cell(&self, (x, y): Place) -> Option<String> {
        self.board.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).cloned()
    }

    fn set(&mut self, (x, y): Place, word: &str) {
        self.board[y as usize][x as usize] = word.into();
    }

    /// Whether `fault` shows in `arm`, where it is now.
    fn has(&self, fault: &str, arm: &Arm) -> bool {
        let last = self.board.len() as i32 - 1;
        self.faults.has_if(fault, |condition| match condition {
            "right" => arm.heading == RIGHT,
            "up" => arm.heading == UP,
            "left" => arm.heading == LEFT,
            "down" => arm.heading == DOWN,
            "top" => arm.at.1 == 0,
            "bottom" => arm.at.1 == last,
            "west" => arm.at.0 == 0,
            "east" => arm.at.0 == last,
            "b" => !arm.pierces,
            "s" => arm.pierces,
            "chained" => arm.depth > 0,
            "deep" => arm.depth > 5,
            "turned" => arm.has_turned,
            "after-bomb" => arm.has_lit_a_bomb,
            "outward" => {
                let ahead = |(x, y): Place| self.cell((arm.at.0 + x, arm.at.1 + y));
                self.cell(arm.at).is_some_and(|word| ahead(heading_of(&word)).is_none())
            }
            "far" => arm.full_range > arm.range + 2,
            "large" => last > 6,
            _ => panic!("no such condition: {condition}"),
        })
    }

    /// Detonates the bomb at `at`, which the arm `lighter` has reached. Gives its last arm.
    pub fn detonate(&mut self, at: Place, lighter: Option<&Arm>) -> Result<Arm, Stop> {
        let word = self.cell(at).unwrap();
        self.set(at, "_");
        let digits = if self.faults.has("reads-one-digit") { &word[1..2] } else { &word[1..] };
        let (mut range, mut pierces) = (digits.parse().unwrap_or(1), word.starts_with('S'));
        if self.faults.has("range-is-a-byte") && range > 255 {
            return Err(Stop::Error("bad range"));
        }
        if let Some(lighter) = lighter {
            range = if self.has("inherits-range", lighter) { lighter.full_range } else { range };
            pierces = if self.has("inherits-kind", lighter) { lighter.pierces } else { pierces };
        }
        let depth = lighter.map_or(0, |arm| arm.depth + 1);
        let (full_range, has_turned, has_lit_a_bomb) = (range, false, false);
        let mut arm = Arm {
            at,
            heading: RIGHT,
            range,
            full_range,
            pierces,
            has_turned,
            has_lit_a_bomb,
            depth,
        };
        let mut hit = Vec::new();
        for heading in [RIGHT, UP, LEFT, DOWN] {
            let keeps_turn = arm.has_turned && self.has("arms-share-turn", &arm);
            let heading = if keeps_turn { arm.heading } else { heading };
            let range = if self.has("arms-share-range", &arm) { arm.range } else { arm.full_range };
            arm = Arm { at, heading, range, has_turned, has_lit_a_bomb, ..arm };
            if self.has("life-for-each-arm", &arm) {
                hit.clear();
            }
            if self.follow(&mut arm, &mut hit)? == Next::Bomb {
                break;
            }
        }
        if lighter.is_some_and(|lighter| self.has("leaves-bomb", lighter)) {
            self.set(at, &word);
        }
        self.finished_bombs.push((at, word));
        Ok(arm)
    }

    fn follow(&mut self, arm: &mut Arm, hit: &mut Vec<Place>) -> Result<Next, Stop> {
        arm.range += u32::from(self.has("one-cell-long", arm));
        arm.range = arm.range.saturating_sub(self.has("one-cell-short", arm).into());
        let mut visited = Vec::new();
        while arm.range > 0 {
            arm.at = (arm.at.0 + arm.heading.0, arm.at.1 + arm.heading.1);
            if self.has("wraps-round", arm) {
                let side = self.board.len() as i32;
                arm.at = (arm.at.0.rem_euclid(side), arm.at.1.rem_euclid(side));
            }
            if visited.contains(&(arm.at, arm.heading)) {
                return if self.has("hangs-in-ring", arm) {
                    Err(Stop::Hang)
                } else {
                    Ok(Next::Arm)
                };
            }
            visited.push((arm.at, arm.heading));
            // A step that goes nowhere leaves the arm in its first cell.
            arm.range = if self.has("stands-still", arm) { 0 } else { arm.range - 1 };
            let next = self.enter(arm, hit)?;
            if next != Next::Cell {
                return Ok(next);
            }
            self.burnt.push(arm.at);
        }
        Ok(Next::Arm)
    }

    fn enter(&mut self, arm: &mut Arm, hit: &mut Vec<Place>) -> Result<Next, Stop> {
        if let Some(index) = self.finished_bombs.iter().position(|(at, _)| *at == arm.at) {
            if self.has("detonates-again", arm) && self.finished_bombs.len() < 100 {
                self.set(arm.at, &self.finished_bombs[index].1.clone());
            }
        }
        let word = self.cell(arm.at).unwrap_or_default();
        let kind = match word.chars().next() {
            None => "edge",
            Some('W') => "wall",
            Some('R') => "rock",
            Some('D') => "deflector",
            Some('F') => "enemy",
            Some('B' | 'S') => "bomb",
            Some(_) => "empty",
        };
        // These faults take the kind of cell as their last word, as in `stops-at-enemy`.
        let may_have = self.faults.any_ends_with(kind);
        let has =
            |fire: &Self, verb: &str, arm: &Arm| may_have && fire.has(&[verb, kind].join("-"), arm);
        if has(self, "panics-at", arm) {
            return Err(Stop::Panic(kind));
        }
        if has(self, "hangs-at", arm) {
            return Err(Stop::Hang);
        }
        let is_burnt = self.has("stops-where-burnt", arm) && self.burnt.contains(&arm.at);
        if self.has("dead", arm) || is_burnt {
            return Ok(Next::Arm);
        }
        if has(self, "ignores", arm) {
            return Ok(Next::Cell);
        }
        let entering = *arm;
        if has(self, "free", &entering) {
            arm.range += 1;
        } else if has(self, "pays-twice-for", &entering) {
            arm.range = arm.range.saturating_sub(1);
        } else if has(self, "renewed-by", &entering) {
            arm.range = arm.full_range;
        }
        arm.pierces &= !has(self, "blunted-by", &entering);
        match kind {
            "deflector" => self.turn(arm, &word),
            "enemy" => self.hurt(arm, &word, hit),
            "bomb" if !has(self, "removes", arm) => self.light(arm, hit)?,
            _ => {}
        }
        if has(self, "removes", &entering) {
            self.set(arm.at, "_");
        }
        let is_blocked = match kind {
            "rock" => !arm.pierces || self.has("never-pierces", arm),
            "enemy" => word != "F1" && self.has("stops-at-survivor", arm),
            other => other == "wall" || other == "edge",
        };
        Ok(if has(self, "all-arms-end-at", &entering) {
            Next::Bomb
        } else if is_blocked || has(self, "stops-at", &entering) {
            Next::Arm
        } else {
            Next::Cell
        })
    }

    fn turn(&mut self, arm: &mut Arm, word: &str) {
        let (x, y) = heading_of(word);
        let is_used = self.has("deflects-once", arm) && self.burnt.contains(&arm.at);
        if !is_used {
            arm.heading = if self.has("turns-the-wrong-way", arm) { (-x, -y) } else { (x, y) };
            (arm.has_turned, self.last_turn) = (true, Some(arm.heading));
        }
    }

    fn hurt(&mut self, arm: &Arm, word: &str, hit: &mut Vec<Place>) {
        let is_immune = self.has("one-life-in-all", arm) && self.burnt.contains(&arm.at);
        if is_immune || (hit.contains(&arm.at) && !self.has("hits-again", arm)) {
            return;
        }
        if self.has("remembers-one-enemy", arm) {
            hit.clear();
        }
        hit.push(arm.at);
        let left = match word {
            "F3" if self.has("takes-two-of-three", arm) => "F1",
            "F3" => "F2",
            "F2" => "F1",
            _ if self.faults.has("writes-f0") => "F0",
            _ => "_",
        };
        self.set(arm.at, left);
    }

    fn light(&mut self, arm: &mut Arm, hit: &mut Vec<Place>) -> Result<(), Stop> {
        let is_s4 = self.cell(arm.at).is_some_and(|word| word == "S4");
        // Faults that bring bombs back would light them without end.
        let is_spent = arm.depth > 50 || self.finished_bombs.len() > 100;
        if is_spent || (is_s4 && self.has("spares-s4", arm)) {
            return Ok(());
        }
        (self.last_turn, arm.has_lit_a_bomb) = (None, true);
        let other = self.detonate(arm.at, Some(arm))?;
        if self.has("takes-its-range", arm) {
            (arm.range, arm.full_range) = (other.full_range, other.full_range);
        }
        if self.has("takes-its-kind", arm) {
            arm.pierces = other.pierces;
        }
        if self.has("forgets-its-hits", arm) {
            hit.clear();
        }
        if self.has("takes-its-turn", arm) {
            arm.heading = self.last_turn.unwrap_or(arm.heading);
        }
        Ok(())
    }
}
