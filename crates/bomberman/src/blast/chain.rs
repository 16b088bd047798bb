//! The rules of the blast.

use super::arm::Arm;
use super::bomb_kind::BombKind;
use super::marks::Marks;
use super::terrain::Terrain;
use super::Event;
use crate::board::{Board, Cell};
use grid_core::{Direction, Grid, Position};
use std::collections::VecDeque;

/// A chain reaction in progress. The order of bombs and arms shows only in the events: no arm's
/// path depends on what another has burnt, so the final board is the same in any order.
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
    report: Report,
}

impl<'a, Report: FnMut(Event)> Chain<'a, Report> {
    /// Surveys `board`, with nothing lit.
    pub fn new(board: &'a mut Board, report: Report) -> Self {
        let normal = Terrain::new(&board.cells, |cell| !matches!(cell, Cell::Empty));
        let (wounded, passed) = (Marks::new(board.cells.size()), Marks::new(board.cells.size()));
        Self { board, lit: VecDeque::new(), normal, piercing: None, wounded, passed, report }
    }

    /// Lights the bomb at `first`, and explodes bombs until none is lit.
    pub fn run(mut self, first: Position) {
        self.light(first, None);
        while let Some(bomb) = self.lit.pop_front() {
            let (kind, range) = match self.board.cell(bomb) {
                Some(Cell::Bomb(range)) => (BombKind::Normal, range),
                Some(Cell::PiercingBomb(range)) => (BombKind::Piercing, range),
                _ => continue,
            };
            self.replace(bomb, Cell::Empty);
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
            self.passed.clear();
        }
    }

    /// Takes an arm along its line, burning what it meets. Gives it back if it enters a deflector.
    #[inline(always)]
    fn run_straight(&mut self, mut arm: Arm) -> Option<Arm> {
        while let Some(distance) = self.terrain(arm.kind).stops.distance_ahead(&arm) {
            let before = arm;
            arm.advance(distance);
            let cell = *self.board.cells.get(arm.at)?;
            let blocks = matches!(cell, Cell::Wall | Cell::Rock);
            self.sweep(before, distance.saturating_sub(blocks.into()));
            match cell {
                Cell::Bomb(_) | Cell::PiercingBomb(_) => self.light(arm.at, Some(arm.bomb)),
                Cell::Enemy(lives) => self.hit(arm.at, lives, arm.bomb),
                Cell::Deflector(_) => return Some(arm),
                Cell::Wall | Cell::Rock | Cell::Empty => return None,
            }
        }
        self.sweep(arm, arm.free_run(self.board.cells.size()));
        None
    }

    /// Follows an arm from a deflector to its end, and joins the deflectors that it leaves clear.
    fn follow_deflectors(&mut self, mut arm: Arm) {
        while let Some(leaving) = self.deflect(arm) {
            let Some(arriving) = self.run_straight(leaving) else { return };
            let Terrain { stops, tracks } = self.terrain(arm.kind);
            let is_clear = |&gap: &u16| leaving.at.moved(leaving.heading, gap) == arriving.at;
            if let Some(gap) = stops.distance_ahead(&leaving).filter(is_clear) {
                tracks.join(leaving.at, arriving.at, gap);
            }
            arm = arriving;
        }
    }

    /// Carries an arm from a deflector to the end of its track, and turns it there. It ends if its
    /// range runs out on the way, or if it was there before: it has then gone round a ring.
    fn deflect(&mut self, arm: Arm) -> Option<Arm> {
        let (at, distance) = self.terrain(arm.kind).tracks.end_of(arm.at);
        let range = arm.range.checked_sub(distance)?;
        let &Cell::Deflector(heading) = self.board.cells.get(at)? else { return None };
        self.passed.mark(at).then_some(Arm { at, heading, range, ..arm })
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
            return;
        }
        let lives_left = lives.saturating_sub(1);
        if lives_left == 0 {
            self.replace(enemy, Cell::Empty);
            self.stop_reacting(enemy);
        } else {
            self.replace(enemy, Cell::Enemy(lives_left));
        }
        (self.report)(Event::Hit { enemy, by, lives_left });
    }

    /// Changes the cell at `position`.
    #[inline(always)]
    fn replace(&mut self, position: Position, new: Cell<u8>) {
        if let Some(cell) = self.board.cells.get_mut(position) {
            *cell = new;
        }
    }

    /// Lets arms of both kinds skip `position` from now on.
    #[inline(always)]
    fn stop_reacting(&mut self, position: Position) {
        self.normal.stops.discard(position);
        if let Some(piercing) = &mut self.piercing {
            piercing.stops.discard(position);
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
                self.piercing.get_or_insert_with(|| survey_piercing(&self.board.cells, &self.lit))
            }
        }
    }
}

/// The terrain for piercing bombs, in the middle of a chain: bombs that are `lit` are no stops.
#[cold]
fn survey_piercing(cells: &Grid<Cell<u8>>, lit: &VecDeque<Position>) -> Terrain {
    let mut terrain = Terrain::new(cells, |cell| !matches!(cell, Cell::Empty | Cell::Rock));
    lit.iter().for_each(|&bomb| terrain.stops.discard(bomb));
    terrain
}
