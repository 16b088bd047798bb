//! The chain reaction, with every shortcut.

use super::arm::Arm;
use super::bomb_kind::BombKind;
use super::event::Event;
use super::marks::Marks;
use super::terrain::Terrain;
use super::work;
use crate::board::{Board, Cell, PackedCell};
use grid_core::{Direction, Position};
use std::collections::VecDeque;

/// An arm joins deflectors into tracks only once it is this many cells past its first deflector.
/// Most arms end sooner, and so short a way is quicker to walk again than to store and fetch.
const SHORT_WAY: u32 = 48;

/// A chain reaction in progress.
pub(super) struct Chain<'a, Report> {
    board: &'a mut Board,
    /// The bombs that are lit and have yet to explode, oldest first.
    lit: VecDeque<Position>,
    normal: Terrain,
    /// Surveyed when the first piercing bomb explodes: many boards have none.
    piercing: Option<Terrain>,
    /// The enemies that have lost a life to the bomb now exploding.
    wounded: Marks,
    /// The deflectors that the arm now running has left.
    passed: Marks,
    /// Whether a later arm might find something to burn after those deflectors: an enemy there has
    /// survived, or this arm gave out before anything blocked it.
    more_to_burn: bool,
    report: Report,
}

impl<'a, Report: FnMut(Event)> Chain<'a, Report> {
    /// Surveys `board`, with nothing lit.
    pub fn new(board: &'a mut Board, report: Report) -> Self {
        Self {
            lit: VecDeque::new(),
            normal: Terrain::new(board, |cell| !matches!(cell, PackedCell::Empty)),
            piercing: None,
            wounded: Marks::new(board.size()),
            passed: Marks::new(board.size()),
            more_to_burn: false,
            board,
            report,
        }
    }

    /// Lights the bomb at `first`, and explodes bombs in the order in which they are lit.
    pub fn run(mut self, first: Position) {
        self.light(first, None);
        while let Some(bomb) = self.lit.pop_front() {
            let (kind, range) = match self.board.cell(bomb) {
                Some(Cell::Bomb(range)) => (BombKind::Normal, range),
                Some(Cell::PiercingBomb(range)) => (BombKind::Piercing, range),
                _ => continue,
            };
            self.board.clear(bomb);
            // Written out, so that each arm's code is compiled for its own heading.
            self.follow(Arm::new(bomb, kind, range, Direction::Up));
            self.follow(Arm::new(bomb, kind, range, Direction::Right));
            self.follow(Arm::new(bomb, kind, range, Direction::Down));
            self.follow(Arm::new(bomb, kind, range, Direction::Left));
            self.wounded.clear();
        }
    }

    /// Follows an arm from its bomb to its end.
    #[inline(always)]
    fn follow(&mut self, arm: Arm) {
        if let Some(arm) = self.run_straight(arm) {
            self.follow_deflectors(arm);
        }
    }

    /// Takes an arm along its line, burning what it meets. Gives it back if it enters a deflector
    /// that is no dead end.
    #[inline(always)]
    fn run_straight(&mut self, mut arm: Arm) -> Option<Arm> {
        while let Some(distance) = self.terrain(arm.kind).stops.distance_ahead(&arm) {
            work::count_step();
            let before = arm;
            arm.advance(distance);
            let cell = *self.board.packed().get(arm.at)?;
            let blocks = matches!(cell, PackedCell::Wall | PackedCell::Rock);
            self.sweep(before, distance - u16::from(blocks));
            match cell {
                PackedCell::Bomb(_) | PackedCell::PiercingBomb(_) => {
                    self.light(arm.at, Some(arm.bomb));
                }
                PackedCell::Enemy(lives) => self.hit(arm.at, lives, arm.bomb),
                PackedCell::Deflector(_) => {
                    let is_dead_end = self.terrain(arm.kind).dead_ends.contains(arm.at);
                    return (!is_dead_end).then_some(arm);
                }
                PackedCell::Wall | PackedCell::Rock | PackedCell::Empty => return None,
            }
        }
        self.sweep(arm, arm.free_run(self.board.size()));
        self.more_to_burn = true;
        None
    }

    /// Follows an arm from a deflector to its end, and leaves shortcuts for later arms.
    fn follow_deflectors(&mut self, mut arm: Arm) {
        self.more_to_burn = false;
        let range_at_first_turn = arm.range;
        while let Some(leaving) = self.deflect(arm) {
            let Some(arriving) = self.run_straight(leaving) else { break };
            if range_at_first_turn - leaving.range >= SHORT_WAY {
                self.terrain(arm.kind).join_if_clear(leaving, arriving.at);
            }
            arm = arriving;
        }
        if !self.more_to_burn {
            // A normal arm goes no further than a piercing one, so it learns from both kinds.
            self.normal.dead_ends.mark_all(&self.passed);
            if let (BombKind::Piercing, Some(piercing)) = (arm.kind, &mut self.piercing) {
                piercing.dead_ends.mark_all(&self.passed);
            }
        }
        self.passed.clear();
    }

    /// Carries an arm from a deflector to the end of its track, and turns it there. It ends if its
    /// range runs out on the way, or if it was there before: it has then gone round a ring.
    #[inline(always)]
    fn deflect(&mut self, arm: Arm) -> Option<Arm> {
        work::count_step();
        let (at, distance) = self.terrain(arm.kind).tracks.end_of(arm.at);
        if distance > arm.range {
            self.more_to_burn = true;
            return None;
        }
        let &PackedCell::Deflector(heading) = self.board.packed().get(at)? else { return None };
        self.passed.mark(at).then_some(Arm { at, heading, range: arm.range - distance, ..arm })
    }

    /// Puts a bomb in line to explode. No arm stops at it again, so it is lit only once.
    #[inline(always)]
    fn light(&mut self, bomb: Position, by: Option<Position>) {
        self.stop_reacting(bomb);
        self.lit.push_back(bomb);
        (self.report)(Event::Lit { bomb, by });
    }

    /// Takes a life from an enemy, unless this bomb has already.
    #[inline(always)]
    fn hit(&mut self, enemy: Position, lives: u8, by: Position) {
        if !self.wounded.mark(enemy) {
            self.more_to_burn = true;
            return;
        }
        let lives_left = lives - 1;
        if lives_left == 0 {
            self.board.clear(enemy);
            self.stop_reacting(enemy);
        } else {
            self.board.put_enemy(enemy, lives_left);
            self.more_to_burn = true;
        }
        (self.report)(Event::Hit { enemy, by, lives_left });
    }

    /// Lets arms of both kinds skip `position` from now on.
    #[inline(always)]
    fn stop_reacting(&mut self, position: Position) {
        self.normal.stops.remove(position);
        if let Some(piercing) = &mut self.piercing {
            piercing.stops.remove(position);
        }
    }

    /// Reports that an arm crossed its next `length` cells.
    #[inline(always)]
    fn sweep(&mut self, arm: Arm, length: u16) {
        (self.report)(Event::Swept { from: arm.at, heading: arm.heading, length });
    }

    /// The board as the arms of one kind of bomb see it.
    #[inline(always)]
    fn terrain(&mut self, kind: BombKind) -> &mut Terrain {
        match kind {
            BombKind::Normal => &mut self.normal,
            BombKind::Piercing => {
                self.piercing.get_or_insert_with(|| survey_piercing(self.board, &self.lit))
            }
        }
    }
}

/// The terrain for piercing bombs, in the middle of a chain: bombs that are `lit` are no stops.
#[cold]
fn survey_piercing(board: &Board, lit: &VecDeque<Position>) -> Terrain {
    let is_stop = |cell: &PackedCell| !matches!(cell, PackedCell::Empty | PackedCell::Rock);
    let mut terrain = Terrain::new(board, is_stop);
    lit.iter().for_each(|&bomb| terrain.stops.remove(bomb));
    terrain
}
