//! A maze as its JSON gives it.

use crate::Folder;
use serde_json::{from_value, Value};

pub struct Graph {
    pub rooms: Vec<[f64; 2]>,
    /// The rooms behind the doors of each room.
    pub beyond: Vec<Vec<usize>>,
    pub route: Vec<usize>,
}

impl Folder {
    pub fn graph(&self, options: &str) -> Graph {
        self.make(&format!("-o a.json {options}"));
        Graph::from_json(&self.read("a.json"))
    }
}

impl Graph {
    /// The route must lead from the entrance to the exit, through doors.
    pub fn from_json(file: &[u8]) -> Self {
        let json: Value = serde_json::from_slice(file).unwrap();
        let rooms: Vec<[f64; 2]> = from_value(json["rooms"].clone()).unwrap();
        let route: Vec<usize> = from_value(json["route"].clone()).unwrap();
        let mut beyond = vec![Vec::new(); rooms.len()];
        for [a, b] in from_value::<Vec<[usize; 2]>>(json["doors"].clone()).unwrap() {
            beyond[a].push(b);
            beyond[b].push(a);
        }
        assert!(json["entrance"] == route[0] && json["exit"] == route[route.len() - 1]);
        assert!(route.windows(2).all(|step| beyond[step[0]].contains(&step[1])));
        Self { rooms, beyond, route }
    }

    pub fn ends(&self) -> [usize; 2] {
        [self.route[0], self.route[self.route.len() - 1]]
    }

    pub fn distance(&self, a: usize, b: usize) -> f64 {
        (self.rooms[a][0] - self.rooms[b][0]).hypot(self.rooms[a][1] - self.rooms[b][1])
    }

    /// The least and the most `x` of any room, or `y` for axis 1.
    pub fn span(&self, axis: usize) -> (f64, f64) {
        let places = self.rooms.iter().map(|room| room[axis]);
        (places.clone().fold(f64::MAX, f64::min), places.fold(f64::MIN, f64::max))
    }

    pub fn is_perfect(&self) -> bool {
        let doors = self.beyond.iter().map(Vec::len).sum::<usize>() / 2;
        let reached = self.rooms_visited(0, None, |ways| ways[0]);
        reached == self.rooms.len() && doors + 1 == reached
    }

    /// The rooms that a depth-first search visits, when `choose` picks one of the ways on.
    pub fn rooms_visited(
        &self,
        start: usize,
        goal: Option<usize>,
        mut choose: impl FnMut(&[usize]) -> usize,
    ) -> usize {
        let mut seen = vec![false; self.rooms.len()];
        let mut path = vec![start];
        while let Some(&room) = path.last().filter(|&&room| Some(room) != goal) {
            seen[room] = true;
            let ways = self.beyond[room].iter().copied().filter(|&next| !seen[next]);
            match &ways.collect::<Vec<_>>()[..] {
                [] => drop(path.pop()),
                ways => path.push(choose(ways)),
            }
        }
        seen.into_iter().filter(|&seen| seen).count()
    }
}
