//! Kruskal's algorithm, with a random order in place of the order by weight.
//!
//! Every room starts as a region of its own. Take the inner walls in random order, and open each
//! one that stands between two regions, which makes them one.

use super::{plan::Plan, regions::Regions};
use crate::tiling::{Area, Tiling};
use grid_core::{Dice, Side};

pub(super) fn carve(area: &Area<impl Tiling>, plan: &mut Plan, dice: &mut Dice) {
    let tiling = area.tiling;
    let mut walls = Vec::new();
    for room in area.rooms() {
        for side in Side::first(tiling.side_count()) {
            // Each wall is listed once, with the earlier of its two rooms.
            let next = tiling.neighbour(room, side);
            if room < next && area.contains(next) {
                walls.push((room, side));
            }
        }
    }
    dice.shuffle(&mut walls);

    let mut regions = Regions::new(area.rooms());
    while let Some((room, side)) = walls.pop() {
        let (here, there) = (regions.find(room), regions.find(tiling.neighbour(room, side)));
        if here != there {
            plan.open(tiling, room, side);
            regions.union(here, there);
        }
    }
}
