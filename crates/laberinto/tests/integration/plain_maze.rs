//! A `.mze` file read as the format is worded, with the slowest and plainest algorithms.

use std::collections::BTreeSet;

/// A column and a row.
pub type Room = (i32, i32);

/// Each side's wall bit, and the step through it: East, North, West, South.
const SIDES: [(u8, Room); 4] = [(1, (1, 0)), (2, (0, -1)), (4, (-1, 0)), (8, (0, 1))];

pub struct PlainMaze<'a> {
    pub width: i32,
    pub height: i32,
    bytes: &'a [u8],
}

impl<'a> PlainMaze<'a> {
    /// The maze, if the header and the length are right.
    pub fn new(file: &'a [u8]) -> Option<Self> {
        let [b'M', b'A', b'Z', b'E', rows @ 2..=255, columns @ 2..=255, bytes @ ..] = file else {
            return None;
        };
        let maze = Self { width: (*columns).into(), height: (*rows).into(), bytes };
        (bytes.len() == (maze.width * maze.height) as usize).then_some(maze)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Room> + '_ {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    pub fn index(&self, (x, y): Room) -> usize {
        (y * self.width + x) as usize
    }

    pub fn contains(&self, (x, y): Room) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    pub fn score(&self, room: Room) -> u32 {
        (self.bytes[self.index(room)] >> 4).into()
    }

    /// What lies beyond each door of `room`, inside the maze or not.
    pub fn beyond_doors(&self, room: Room) -> impl Iterator<Item = Room> + '_ {
        let open =
            SIDES.into_iter().filter(move |(bit, _)| self.bytes[self.index(room)] & bit == 0);
        open.map(move |(_, step)| (room.0 + step.0, room.1 + step.1))
    }

    /// Every inner door, once from each side.
    pub fn doors(&self) -> Vec<(Room, Room)> {
        let all =
            self.rooms().flat_map(|room| self.beyond_doors(room).map(move |next| (room, next)));
        all.filter(|&(_, next)| self.contains(next)).collect()
    }

    /// Each outer door, as its room and the place outside.
    pub fn outer_doors(&self) -> Vec<(Room, Room)> {
        let all =
            self.rooms().flat_map(|room| self.beyond_doors(room).map(move |next| (room, next)));
        all.filter(|&(_, next)| !self.contains(next)).collect()
    }

    /// The rooms with an outer door, in file order.
    pub fn ends(&self) -> Vec<Room> {
        let mut ends: Vec<Room> = self.outer_doors().into_iter().map(|(room, _)| room).collect();
        ends.dedup();
        ends
    }

    pub fn dead_ends(&self) -> usize {
        self.rooms().filter(|&room| self.beyond_doors(room).count() == 1).count()
    }

    pub fn reachable_from(&self, start: Room) -> BTreeSet<Room> {
        let (mut seen, mut pending) = (BTreeSet::from([start]), vec![start]);
        while let Some(room) = pending.pop() {
            pending.extend(
                self.beyond_doors(room).filter(|&next| self.contains(next) && seen.insert(next)),
            );
        }
        seen
    }

    pub fn is_valid(&self) -> bool {
        let ends = self.ends();
        self.doors().iter().all(|&(room, next)| self.beyond_doors(next).any(|back| back == room))
            && ends.len() == 2
            && self.reachable_from(ends[0]).contains(&ends[1])
    }

    /// The least total of `cost` over the doors from the entrance to each room, by Bellman-Ford.
    pub fn least_totals(&self, cost: impl Fn(Room, Room) -> u32) -> Vec<u32> {
        let (ends, doors) = (self.ends(), self.doors());
        let mut best = vec![u32::MAX; self.bytes.len()];
        best[self.index(ends[0])] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &(from, to) in doors.iter().chain(doors.iter().rev()) {
                let total = best[self.index(from)].saturating_add(cost(from, to));
                if total < best[self.index(to)] {
                    (best[self.index(to)], changed) = (total, true);
                }
            }
        }
        best
    }

    /// The same total for the exit alone.
    pub fn least_total(&self, cost: impl Fn(Room, Room) -> u32) -> u32 {
        self.least_totals(cost)[self.index(self.ends()[1])]
    }

    pub fn least_costs(&self) -> Vec<u32> {
        self.least_totals(|from, to| 1 + self.score(from) + self.score(to))
    }

    pub fn least_score(&self) -> u32 {
        self.least_costs()[self.index(self.ends()[1])]
    }

    /// The score of `route`, which must go from the entrance to the exit through doors.
    pub fn walk(&self, route: &[Room]) -> u32 {
        assert_eq!([route[0], route[route.len() - 1]], self.ends()[..]);
        let door = |pair: &[Room]| {
            assert!(self.beyond_doors(pair[0]).any(|next| next == pair[1]), "no door in {pair:?}");
            1 + self.score(pair[0]) + self.score(pair[1])
        };
        route.windows(2).map(door).sum()
    }
}
