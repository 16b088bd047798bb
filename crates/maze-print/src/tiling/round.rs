//! Rings of rooms around a round room, whose centre is the point (0, 0).
//!
//! Where the rooms would grow too wide, a ring has twice as many as the one inside it. So they stay
//! between 0.8 and 1.6 times as wide as they are deep, and walls line up from ring to ring.
//!
//! Rooms are numbered from the middle outwards, and clockwise from the top. A corner is counted by
//! its place on its circle, and by the ring that this circle is the outer wall of.

use super::{Corner, Geometry};
use laberinto::tiling::{Room, Tiling};
use laberinto::{Direction, Grid, Side, Size};
use maze_svg::plane::{Bounds, Point};
use maze_svg::Stroke;
use std::f64::consts::TAU;

const MIDDLE_RADIUS: f64 = 0.75;
const FIRST_RING_ROOMS: u16 = 6;

const CLOCKWISE: Side = Side(0);
const ANTICLOCKWISE: Side = Side(1);
const INWARDS: Side = Side(2);
/// A room has one or two sides from this number up. The middle room has six, from 0.
const OUTWARDS: Side = Side(3);

pub struct Round {
    /// The middle room counts as ring 0.
    rings: Vec<Ring>,
    /// The generators ask for neighbours millions of times, so these are worked out once.
    sectors: Vec<Sector>,
}

#[derive(Clone, Copy)]
struct Ring {
    first_room: u16,
    rooms: u16,
}

/// One room.
struct Sector {
    ring: u16,
    neighbours: [Room; Side::MOST as usize],
    sides_back: [Side; Side::MOST as usize],
    /// Its centre in whole hundredths of a room, found without trigonometry.
    rough_centre: [i16; 2],
}

impl Ring {
    /// The room at `place`, which may be counted on past a whole turn.
    fn room(self, place: u16) -> Room {
        Room::numbered(self.first_room + place % self.rooms)
    }
}

impl Round {
    pub const MIDDLE: Room = Room::numbered(0);

    pub fn new(ring_count: u16) -> Self {
        let mut round = Self { rings: vec![Ring { first_room: 0, rooms: 1 }], sectors: Vec::new() };
        for ring in 1..=ring_count {
            let inner = round.rings[usize::from(ring - 1)];
            let doubling = if 4 * ring >= inner.rooms { 2 } else { 1 };
            let rooms = (doubling * inner.rooms).max(FIRST_RING_ROOMS);
            round.rings.push(Ring { first_room: inner.first_room + inner.rooms, rooms });
        }
        for (ring, Ring { rooms, .. }) in (0..).zip(round.rings.clone()) {
            round.sectors.extend((0..rooms).map(|place| Sector::alone(ring, place, rooms)));
        }
        for ring in 1..=ring_count {
            round.link_ring(ring);
        }
        round
    }

    /// A grid that is `true` at the position of each room.
    pub fn rooms(&self) -> Grid<bool> {
        let count = self.sectors.len();
        let size = Size::new(count.min(256) as u16, count.div_ceil(256) as u16);
        Grid::from_fn(size, |at| usize::from(Room::at(at).number()) < count)
    }

    /// The room of the outer ring that lies furthest `towards` one edge, and its outer side.
    pub fn outer_door(&self, towards: Direction) -> (Room, Side) {
        let quarters = match towards {
            Direction::Up => 0,
            Direction::Right => 1,
            Direction::Down => 2,
            Direction::Left => 3,
        };
        (self.outer_ring().room(quarters * self.outer_ring().rooms / 4), OUTWARDS)
    }

    /// Joins each room of `ring` to the next, and to the room inside it.
    fn link_ring(&mut self, ring: u16) {
        let (this, inner) = (self.ring(ring), self.ring(ring - 1));
        let split = this.rooms / inner.rooms;
        let first_outwards = if ring == 1 { 0 } else { OUTWARDS.0 };
        for place in 0..this.rooms {
            let (room, outwards) = (this.room(place), Side(first_outwards + (place % split) as u8));
            self.link([(room, CLOCKWISE), (this.room(place + 1), ANTICLOCKWISE)]);
            self.link([(room, INWARDS), (inner.room(place / split), outwards)]);
        }
    }

    fn link(&mut self, [a, b]: [(Room, Side); 2]) {
        for ((room, side), (neighbour, side_back)) in [(a, b), (b, a)] {
            let sector = &mut self.sectors[usize::from(room.number())];
            sector.neighbours[usize::from(side.0)] = neighbour;
            sector.sides_back[usize::from(side.0)] = side_back;
        }
    }

    #[inline]
    fn sector(&self, room: Room) -> &Sector {
        &self.sectors[usize::from(room.number())]
    }

    /// The ring with this number, or the outer ring if there is none so far out.
    fn ring(&self, ring: u16) -> Ring {
        self.rings[usize::from(ring).min(self.rings.len() - 1)]
    }

    fn outer_ring(&self) -> Ring {
        self.ring(u16::MAX)
    }

    /// The point at `radius`, some `turns` clockwise from where the rings start. They start half
    /// an outer room before the top, so that a door there is exactly in the middle.
    fn polar(&self, radius: f64, turns: f64) -> Point {
        let (sin, cos) = ((turns - 0.5 / f64::from(self.outer_ring().rooms)) * TAU).sin_cos();
        Point::new(radius * sin, -radius * cos)
    }

    /// The point in the middle of `ring` that is in line with the centre of `room`.
    fn in_line_with(&self, room: Room, ring: u16) -> Point {
        let Ring { first_room, rooms } = self.ring(self.sector(room).ring);
        let radius = if ring == 0 { 0.0 } else { MIDDLE_RADIUS + f64::from(ring) - 0.5 };
        self.polar(radius, (f64::from(room.number() - first_room) + 0.5) / f64::from(rooms))
    }
}

impl Sector {
    /// The room at `place` in a ring of `rooms`, with no neighbours yet.
    fn alone(ring: u16, place: u16, rooms: u16) -> Self {
        let radius = if ring == 0 { 0 } else { 100 * i64::from(ring) + 25 };
        let (angle, half_turn) = (4 * i64::from(place) + 2, 2 * i64::from(rooms));
        let rough_centre = [angle, angle + half_turn / 2]
            .map(|angle| times_rough_sine(radius, angle, half_turn) as i16);
        Self { ring, neighbours: [Room::NOWHERE; _], sides_back: [CLOCKWISE; _], rough_centre }
    }
}

/// `radius` times the sine of `angle`, by Bhaskara's formula, which is within 0.002 of it. The
/// true sine differs between platforms in its last digits, and a seed must not.
fn times_rough_sine(radius: i64, angle: i64, half_turn: i64) -> i64 {
    let sign = if angle / half_turn % 2 == 0 { 1 } else { -1 };
    let arch = angle % half_turn * (half_turn - angle % half_turn);
    sign * radius * 16 * arch / (5 * half_turn * half_turn - 4 * arch)
}

impl Tiling for Round {
    #[inline]
    fn side_count(&self) -> u8 {
        Side::MOST
    }

    #[inline]
    fn neighbour(&self, room: Room, side: Side) -> Room {
        self.sector(room).neighbours[usize::from(side.0)]
    }

    #[inline]
    fn side_back(&self, room: Room, side: Side) -> Side {
        self.sector(room).sides_back[usize::from(side.0)]
    }

    #[inline]
    fn squared_distance(&self, a: Room, b: Room) -> u32 {
        let (a, b) = (self.sector(a).rough_centre, self.sector(b).rough_centre);
        u32::from(a[0].abs_diff(b[0])).pow(2) + u32::from(a[1].abs_diff(b[1])).pow(2)
    }
}

impl Geometry for Round {
    fn centre(&self, room: Room) -> Point {
        self.in_line_with(room, self.sector(room).ring)
    }

    fn corners(&self, room: Room, side: Side) -> Option<[Corner; 2]> {
        let ring = self.sector(room).ring;
        let corner = |place: u16, ring| Corner::new(place % self.ring(ring + 1).rooms, ring);
        let arc = |place, ring| [corner(place, ring), corner(place + 1, ring)];
        if room == Self::MIDDLE {
            return Some(arc(side.0.into(), 0));
        }
        let place = room.number() - self.ring(ring).first_room;
        let split = self.ring(ring + 1).rooms / self.ring(ring).rooms;
        let spoke = |place| [corner(place, ring - 1), corner(place * split, ring)];
        match side {
            CLOCKWISE => Some(spoke(place + 1)),
            ANTICLOCKWISE => Some(spoke(place)),
            INWARDS => Some(arc(place, ring - 1)),
            _ => {
                let part = u16::from(side.0 - OUTWARDS.0);
                (part < split).then(|| arc(place * split + part, ring))
            }
        }
    }

    fn point(&self, Corner { x: place, y: ring }: Corner) -> Point {
        let turns = f64::from(place) / f64::from(self.ring(ring + 1).rooms);
        self.polar(MIDDLE_RADIUS + f64::from(ring), turns)
    }

    fn bounds(&self, room: Room) -> Bounds {
        let diameter = 2.0 * (MIDDLE_RADIUS + f64::from(self.sector(room).ring));
        Bounds::around(Point::ORIGIN, diameter, diameter)
    }

    fn inner_radius(&self, room: Room) -> f64 {
        if room == Self::MIDDLE {
            MIDDLE_RADIUS
        } else {
            self.narrowest_gap() / 2.0
        }
    }

    /// That is an inner door of the third ring.
    fn narrowest_gap(&self) -> f64 {
        0.72
    }

    /// A route crosses each door at right angles, and in its middle.
    fn passage(&self, room: Room, side: Side) -> [Point; 2] {
        let next = self.neighbour(room, side);
        let rings = [room, next].map(|room| self.sector(room).ring);
        if rings[0] == rings[1] {
            [self.middle_of(room, side); 2]
        } else {
            rings.map(|ring| self.in_line_with(room.max(next), ring))
        }
    }

    fn extend(&self, stroke: &mut Stroke, to: Point) {
        if (stroke.end().length() - to.length()).abs() < 1e-6 {
            stroke.arc_to(to);
        } else {
            stroke.line_to(to);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rooms_are_of_about_one_size() {
        for (number, ring) in (0..).zip(Round::new(100).rings).skip(1) {
            let width = TAU * (MIDDLE_RADIUS + f64::from(number) - 0.5) / f64::from(ring.rooms);
            assert!((0.78..1.57).contains(&width), "ring {number}: {width}");
        }
    }
}
