//! Kruskal's algorithm, with a random order in place of the order by weight.
//!
//! Every room starts as a region of its own. Take the inner walls in random order, and open each
//! one that stands between two regions, which makes them one.

use super::{area::Area, dice::Dice, plan::Plan, regions::Regions};
use grid_core::Direction;

pub(super) fn carve(area: &Area, plan: &mut Plan, dice: &mut Dice) {
    let mut walls = Vec::new();
    for room in area.rooms() {
        for side in [Direction::Right, Direction::Down] {
            if area.contains(room.neighbour(side)) {
                walls.push((room, side));
            }
        }
    }
    dice.shuffle(&mut walls);

    let mut regions = Regions::new(area.rooms());
    while let Some((room, side)) = walls.pop() {
        let (here, there) = (regions.find(room), regions.find(room.neighbour(side)));
        if here != there {
            plan.open(room, side);
            regions.union(here, there);
        }
    }
}
