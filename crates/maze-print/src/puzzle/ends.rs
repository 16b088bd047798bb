//! Where the route of a new maze may start and end.

use super::{End, OuterDoor};
use crate::tiling::{is_in, neighbours, rooms_of, AnyTiling, Geometry, Round};
use laberinto::tiling::Room;
use laberinto::{Direction, Grid, Side};
use maze_svg::plane::{Point, ROUNDING};

/// What `--ends` chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum EndsKind {
    TopBottom,
    LeftRight,
    /// For a word in Arabic or Hebrew.
    #[value(skip)]
    RightLeft,
    #[value(alias = "center")]
    Centre,
}

impl EndsKind {
    /// The entrances to choose from, and the exits, for a maze in the rooms of `shape`.
    pub(super) fn choices(self, tiling: &AnyTiling, shape: &Grid<bool>) -> [Vec<End>; 2] {
        let along = |edge| doors_along(tiling, shape, edge);
        match self {
            Self::TopBottom => [Direction::Up, Direction::Down].map(along),
            Self::LeftRight => [Direction::Left, Direction::Right].map(along),
            Self::RightLeft => [Direction::Right, Direction::Left].map(along),
            Self::Centre => {
                let entrances = along(Direction::Up);
                let room = match tiling {
                    AnyTiling::Round(_) => Round::MIDDLE,
                    _ => middle_room(tiling.geometry(), shape, &entrances),
                };
                [entrances, vec![End { room, outer_door: None }]]
            }
        }
    }
}

/// The possible outer doors that lie furthest `outwards`, where nothing is in an arrow's way.
fn doors_along(tiling: &AnyTiling, shape: &Grid<bool>, outwards: Direction) -> Vec<End> {
    let end = |(room, side)| End { room, outer_door: Some(OuterDoor { side, outwards }) };
    if let AnyTiling::Round(round) = tiling {
        return vec![end(round.outer_door(outwards))];
    }
    let tiling = tiling.geometry();
    // Only the last room of its row or column can lie furthest out.
    let is_last = |room: &Room| shape.get(room.position().moved(outwards, 1)) != Some(&true);
    let outer_sides = |room| {
        let outer = neighbours(tiling, room).filter(|&(_, next)| !is_in(shape, next));
        outer.map(move |(side, _)| (room, side))
    };
    let mut doors: Vec<_> = rooms_of(shape).filter(is_last).flat_map(outer_sides).collect();
    let reach =
        |&(room, side): &(Room, Side)| tiling.middle_of(room, side).dot(Point::step(outwards));
    let furthest = doors.iter().map(reach).fold(f64::MIN, f64::max);
    doors.retain(|door| reach(door) > furthest - ROUNDING);
    doors.dedup_by_key(|&mut (room, _)| room);
    doors.into_iter().map(end).collect()
}

/// The room that is nearest to the centre of gravity of `shape`, and is none of the `entrances`.
fn middle_room(tiling: &dyn Geometry, shape: &Grid<bool>, entrances: &[End]) -> Room {
    let sum = rooms_of(shape).fold(Point::ORIGIN, |sum, room| sum + tiling.centre(room));
    let centre = sum * (1.0 / rooms_of(shape).count() as f64);
    let distance = |room: &Room| (tiling.centre(*room) - centre).length();
    let mut others = shape.clone();
    entrances.iter().for_each(|end| others.set(end.room.position(), false));
    let nearest = rooms_of(&others).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.expect("a maze has at least two rows")
}
