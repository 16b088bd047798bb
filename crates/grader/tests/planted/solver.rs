//! The part of the planted `laberinto` that finds a route, by Bellman-Ford.

/// East, north, west and south, in the order of their bits.
const STEPS: [(i32, i32); 4] = [(1, 0), (0, -1), (-1, 0), (0, 1)];

pub struct Maze {
    pub width: i32,
    pub height: i32,
    pub rooms: Vec<u8>,
}

impl Maze {
    pub fn place(&self, room: usize) -> (i32, i32) {
        (room as i32 % self.width, room as i32 / self.width)
    }

    pub fn neighbour(&self, room: usize, side: usize) -> Option<usize> {
        let (x, y) = self.place(room);
        let (x, y) = (x + STEPS[side].0, y + STEPS[side].1);
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then_some((y * self.width + x) as usize)
    }

    pub fn doors(&self, room: usize) -> impl Iterator<Item = usize> + '_ {
        (0..4).filter(move |side| self.rooms[room] & 1 << side == 0)
    }
}

/// The route that a solver finds if it `has` some faults, and what that route really costs. A tie is
/// broken in the solver's favour, so a maze misleads it only if it would mislead any solver like it.
pub fn route(
    has: impl Fn(&str) -> bool,
    maze: &Maze,
    entrance: usize,
    exit: usize,
) -> Option<(Vec<usize>, u32)> {
    let score = |room: usize| u32::from(maze.rooms[room] >> 4);
    // For each room: the total that the solver believes, the real total, and the room before it.
    let mut best = vec![(u32::MAX, 0, entrance); maze.rooms.len()];
    best[entrance].0 = 0;
    let mut queue = std::collections::VecDeque::from([entrance]);
    while let Some(room) = queue.pop_front() {
        for next in maze.doors(room).filter_map(|side| maze.neighbour(room, side)) {
            let real = 1 + score(room) + score(next);
            let is_unscored = has("shortest")
                || (has("unscored-entrance") && room == entrance)
                || (has("unscored-exit") && next == exit);
            let believed = if is_unscored {
                1
            } else if has("scores-one-room") {
                1 + score(next)
            } else {
                real - u32::from(has("forgets-the-1"))
            };
            let totals = (best[room].0 + believed, best[room].1 + real);
            if totals < (best[next].0, best[next].1) {
                best[next] = (totals.0, totals.1, room);
                queue.push_back(next);
            }
        }
    }
    let previous = |&room: &usize| (room != entrance).then_some(best[room].2);
    let rooms = || std::iter::successors(Some(exit), previous).collect();
    (best[exit].0 != u32::MAX).then(|| (rooms(), best[exit].1))
}
