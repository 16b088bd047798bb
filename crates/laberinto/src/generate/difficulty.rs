//! Mazes by difficulty: make many, and keep one by the effort that it takes to solve.
//!
//! The effort has some luck in it: one good guess can spare a solver half of the maze. So it only
//! draws up a shortlist, and what a solver with no sense of direction can expect then decides.

use super::{Algorithm, Ends, RecipeError};
use crate::effort;
use crate::room::{Room, RoomMap};
use crate::tiling::{Area, Tiling};
use grid_core::{Dice, Grid, Sides};

/// How many mazes there are to choose from.
const CANDIDATES: usize = 32;

/// How much [effort](crate::Maze::effort) a maze takes, beside others of its size and algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    /// One of the 4 with the least effort, out of 32 mazes.
    Easy,
    /// One of the 17th to the 24th, in order of rising effort.
    Medium,
    /// One of the 4 with the most effort.
    Hard,
}

/// A perfect maze that has no outer doors and no scores yet.
pub struct Candidate {
    /// The doors of each room.
    pub doors: Grid<Sides>,
    /// The entrance and the exit.
    pub ends: [Room; 2],
    /// Its [effort](crate::Maze::effort), in rooms.
    pub effort: u32,
}

impl Difficulty {
    /// Every difficulty, from the easiest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name that `--difficulty` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// Makes the candidates, and keeps the one of this difficulty.
    ///
    /// # Errors
    ///
    /// If the algorithm cannot fill the area, or Wilson's random walks need more than `walk_steps`.
    pub fn choose(
        self,
        algorithm: Algorithm,
        area: &Area<impl Tiling>,
        ends: &Ends,
        dice: &mut Dice,
        mut walk_steps: u64,
    ) -> Result<Candidate, RecipeError> {
        let mut candidates = Vec::new();
        for _ in 0..CANDIDATES {
            let plan = algorithm.carve(area, dice, &mut walk_steps)?;
            let ends = ends.draw(dice);
            let effort = effort::between(area, plan.doors(), ends);
            let doors = plan.doors().to_grid(area.size(), |doors| doors);
            candidates.push(Candidate { doors, ends, effort });
        }
        // A straight route is no puzzle. Only a very thin shape has nothing else to offer.
        let is_bent = |candidate: &Candidate| candidate.effort > 2 * ends.straight_length;
        if candidates.iter().any(is_bent) {
            candidates.retain(is_bent);
        }
        candidates.sort_by_key(|candidate| candidate.effort);

        let (count, eighth) = (candidates.len(), candidates.len().div_ceil(8));
        let shortlist = match self {
            Self::Easy => 0..eighth,
            Self::Medium => count / 2..(count * 3).div_ceil(4),
            Self::Hard => count - eighth..count,
        };
        let mut shortlist: Vec<Candidate> = candidates.drain(shortlist).collect();
        shortlist.sort_by_cached_key(|candidate| candidate.blind_effort(area));
        Ok(shortlist.swap_remove(match self {
            Self::Easy => 0,
            Self::Medium => shortlist.len() / 2,
            Self::Hard => shortlist.len() - 1,
        }))
    }
}

impl Candidate {
    /// Twice the rooms that a solver who takes every door at random visits on average, from the
    /// entrance plus from the exit. It walks the whole route, and enters each branch off the route
    /// half of the time, unless the branch lies beyond its goal.
    fn blind_effort(&self, area: &Area<impl Tiling>) -> usize {
        let [entrance, exit] = self.ends;
        let doors = RoomMap::from_grid(&self.doors, Sides::NONE);
        route_and_rooms_before(area, &doors, entrance, exit)
            + route_and_rooms_before(area, &doors, exit, entrance)
    }
}

/// The number of rooms on the route from `start` to `goal` in a perfect maze, plus the number that
/// can be reached without going past `goal`.
fn route_and_rooms_before(
    area: &Area<impl Tiling>,
    doors: &RoomMap<Sides>,
    start: Room,
    goal: Room,
) -> usize {
    let tiling = area.tiling;
    let (mut route_length, mut reached) = (0, 0);
    // Each entry is a room, its doors but the one that leads back, and the length of the way to it.
    let mut pending = vec![(start, doors[start], 1)];
    while let Some((room, ways_on, length)) = pending.pop() {
        reached += 1;
        if room == goal {
            route_length = length;
            continue;
        }
        for side in ways_on.numbered() {
            let next = tiling.neighbour(room, side);
            let way_back = Sides::NONE.with(tiling.side_back(room, side));
            pending.push((next, doors[next].minus(way_back), length + 1));
        }
    }
    route_length + reached
}
