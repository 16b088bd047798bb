//! The files that a program is given to solve.

use super::file::{wall_bit, HEADER};
use super::rules::*;
use crate::judge::rule::Rule;
use crate::quote::printf;
use grid_core::Direction::{self, Down, Left, Right, Up};
use grid_core::{Position, Size};
use laberinto::{Algorithm, Maze, Recipe};

const SIDE: u16 = 7;
const LAST: u16 = SIDE - 1;
const SIZE: Size = Size::new(SIDE, SIDE);

/// A file to solve.
pub struct Input {
    pub bytes: Vec<u8>,
    /// A shell command that writes it to `graded.mze`.
    pub source: String,
}

impl From<Vec<u8>> for Input {
    fn from(bytes: Vec<u8>) -> Self {
        Self { source: printf(&bytes) + " > graded.mze", bytes }
    }
}

/// The sides of a maze's two outer doors.
pub type Ends = [Direction; 2];

/// Left and right, top and bottom, two sides that meet, one side, and the entrance on the right.
pub const ENDS: [Ends; 5] = [[Left, Right], [Up, Down], [Up, Right], [Left, Left], [Right, Left]];

/// The room and the side of each outer door. They are in corners only in a 2×2 maze. In a maze that
/// is not square, both are so far along the long side that a program which takes the width for the
/// height looks for them outside the maze.
fn doors(ends: Ends, size: Size) -> [(Position, Direction); 2] {
    let (last_x, last_y) = (size.width - 1, size.height - 1);
    let margin = u16::from(size.area() > 4);
    let door = |side, x, y| match side {
        Left => (Position::new(0, y), side),
        Right => (Position::new(last_x, y), side),
        Up => (Position::new(x, 0), side),
        Down => (Position::new(x, last_y), side),
    };
    let (x, y) = if last_x == last_y { (margin, margin) } else { (last_x - 2, last_y - 2) };
    [door(ends[0], x, y), door(ends[1], last_x - margin, last_y - margin)]
}

/// A file that can be changed one wall at a time.
#[derive(Clone)]
pub struct MazeFile(Vec<u8>);

impl MazeFile {
    /// A 7×7 maze full of loops.
    pub fn new(seed: i64, ends: Ends) -> Self {
        let recipe = recipe(SIZE, seed).algorithm(Algorithm::Kruskal).loops(100);
        Self(recipe.expect("100 is a percentage").generate().to_bytes()).with_ends(ends)
    }

    fn size(&self) -> Size {
        Size::new(self.0[HEADER - 1].into(), self.0[HEADER - 2].into())
    }

    fn with_ends(mut self, ends: Ends) -> Self {
        let size = self.size();
        let doors = doors(ends, size);
        for room in size.positions() {
            for side in Direction::ALL.into_iter().filter(|&side| size.step(room, side).is_none()) {
                self = self.with_one_side(room, side, !doors.contains(&(room, side)));
            }
        }
        self
    }

    /// The same, with a wall or a door on one `side` of `room`. Its neighbour stays as it is.
    fn with_one_side(mut self, room: Position, side: Direction, has_wall: bool) -> Self {
        if let Some(index) = self.size().index(room) {
            let byte = &mut self.0[HEADER + index];
            *byte = if has_wall { *byte | wall_bit(side) } else { *byte & !wall_bit(side) };
        }
        self
    }

    fn with_wall(self, room: Position, side: Direction, has_wall: bool) -> Self {
        let changed = self.with_one_side(room, side, has_wall);
        changed.with_one_side(room.moved(side, 1), side.opposite(), has_wall)
    }

    pub fn input(&self) -> Input {
        self.0.clone().into()
    }

    fn maze(&self) -> Option<Maze> {
        Maze::from_bytes(&self.0).ok()
    }
}

fn recipe(size: Size, seed: i64) -> Recipe {
    Recipe::new(size.width as u8, size.height as u8, seed).expect("the sizes are valid")
}

/// A maze of the reference program with its outer doors moved to `ends`.
pub fn generated(width: u16, height: u16, ends: Ends) -> Input {
    let plain = recipe(Size::new(width, height), 1).generate().to_bytes();
    let MazeFile(bytes) = MazeFile(plain.clone()).with_ends(ends);
    if bytes.len() <= HEADER + SIZE.area() {
        return bytes.into();
    }
    // The file is too long to spell, so the command makes it and changes the few bytes that differ.
    let mut source = format!("laberinto -g -s 1 -w {width} -h {height} > graded.mze");
    for at in (0..bytes.len()).filter(|&at| bytes[at] != plain[at]) {
        let byte = printf(&bytes[at..=at]);
        source += &format!("; {byte} | dd of=graded.mze bs=1 seek={at} conv=notrunc 2> /dev/null");
    }
    Input { bytes, source }
}

/// For each of [`ENDS`], the seeds of mazes whose shortest route is not the cheapest. Each also
/// misleads one of four mistakes in scoring a door, and each row starts with a different mistake.
/// Few seeds in 10,000 do.
const MISLEADING_SEEDS: [[i64; 4]; 5] = [
    [15994, 16401, 85, 128],
    [21958, 17, 88, 21065],
    [14, 128, 21065, 21112],
    [15, 1077, 2156, 85],
    [8053, 8340, 12, 52],
];

/// The mazes of [`MISLEADING_SEEDS`] that have one of `all_ends`, taking those in turn.
pub fn misleading(all_ends: &[Ends]) -> impl Iterator<Item = Maze> + '_ {
    let rows = ENDS.into_iter().zip(MISLEADING_SEEDS).filter(|(ends, _)| all_ends.contains(ends));
    let round =
        move |turn: usize| rows.clone().map(move |(ends, seeds)| MazeFile::new(seeds[turn], ends));
    (0..MISLEADING_SEEDS[0].len()).flat_map(round).filter_map(|file| file.maze())
}

pub fn with_sealed_room(ends: Ends) -> Input {
    let seal = |file: MazeFile, side| file.with_wall(Position::new(3, 3), side, true);
    let mut files =
        (0..).map(|seed| Direction::ALL.into_iter().fold(MazeFile::new(seed, ends), seal));
    files.find(|file| file.maze().is_some()).expect("the series is endless").input()
}

pub fn with_two_door_corner(ends: Ends) -> Input {
    let [(entrance, side), _] = doors(ends, SIZE);
    let open = |file: MazeFile, side| file.with_wall(Position::new(0, 0), side, false);
    [Left, Up]
        .into_iter()
        .fold(MazeFile::new(0, ends).with_wall(entrance, side, true), open)
        .input()
}

/// Invalid files, each with the rule that refuses it, and with no other damage. Where they can, they
/// start from `MazeFile::new(0, ends)`.
pub fn invalid(ends: Ends) -> Vec<(&'static Rule, Vec<u8>)> {
    let valid = MazeFile::new(0, ends);
    let file = &valid.0[..];
    let close = |file: MazeFile, (room, side)| file.with_wall(room, side, true);
    let doors = doors(ends, SIZE);
    let across = (0..SIDE).map(|x| (Position::new(x, 3), Down));
    let has_right_wall =
        |room| SIZE.index(room).is_some_and(|at| file[HEADER + at] & wall_bit(Right) != 0);
    let walled = SIZE.positions().find(|&room| room.x < LAST && has_right_wall(room));
    let walled = walled.expect("a maze has inner walls");
    vec![
        (BAD_MAGIC, [b"MAZO", &file[4..]].concat()),
        (BAD_MAGIC, [b"maze", &file[4..]].concat()),
        (SHORT_SIDE, b"MAZE\x01\x02\x0a\x0a".into()),
        (SHORT_SIDE, b"MAZE\x02\x01\x05\x05".into()),
        (CUT_SHORT, file[..file.len() - 1].into()),
        (CUT_SHORT, file[..5].into()),
        (CUT_SHORT, Vec::new()),
        (TOO_FEW_ENDS, close(valid.clone(), doors[1]).0),
        (TOO_FEW_ENDS, doors.into_iter().fold(valid.clone(), close).0),
        (TOO_MANY_ENDS, valid.clone().with_wall(Position::new(3, LAST), Down, false).0),
        (NO_SOLUTION, across.fold(valid.clone(), close).0),
        // Half of a wall goes, so a route remains whichever half a program believes.
        (ONE_SIDED_WALLS, valid.clone().with_one_side(walled, Right, false).0),
        (EXTRA_BYTES, [file, b"\n"].concat()),
    ]
}

#[cfg(test)]
#[path = "../../../tests/planted/solver.rs"]
mod solver;

#[cfg(test)]
mod tests {
    use super::super::file::{inspect, Flaw};
    use super::*;

    #[test]
    fn each_misleading_maze_misleads() {
        let mistakes = ["forgets-the-1", "scores-one-room", "unscored-entrance", "unscored-exit"];
        for (row, ends) in ENDS.into_iter().enumerate() {
            assert_eq!(misleading(&[ends]).count(), 4);
            for (index, maze) in (row..).zip(misleading(&[ends])) {
                let copy =
                    solver::Maze { width: 7, height: 7, rooms: maze.to_bytes().split_off(6) };
                let [from, to] = [maze.entrance(), maze.exit()].map(|it| SIZE.index(it).unwrap());
                for mistake in ["shortest", mistakes[index % 4]] {
                    let (_, cost) = solver::route(|it| it == mistake, &copy, from, to).unwrap();
                    assert!(cost > maze.route().score());
                }
            }
        }
    }

    #[test]
    fn each_invalid_file_has_the_damage_of_its_kind_alone() {
        for ends in ENDS {
            assert!(MazeFile::new(0, ends).maze().is_some());
            assert!(Maze::from_bytes(&with_two_door_corner(ends).bytes).is_ok());
            for (rule, expected) in [
                (BAD_MAGIC, (Some(Flaw::NoMaze), 0, 0)),
                (SHORT_SIDE, (Some(Flaw::OtherSize), 0, 0)),
                (TOO_FEW_ENDS, (Some(Flaw::Ends), 0, 0)),
                (TOO_MANY_ENDS, (Some(Flaw::Ends), 0, 0)),
                (NO_SOLUTION, (Some(Flaw::NoSolution), 0, 0)),
                (ONE_SIDED_WALLS, (None, 1, 0)),
                (EXTRA_BYTES, (None, 0, 1)),
            ] {
                for (_, file) in invalid(ends).into_iter().filter(|(other, _)| *other == rule) {
                    assert!(Maze::from_bytes(&file).is_err());
                    let found = inspect(&file, SIZE);
                    let flaw = found.flaw.map(|(flaw, _)| flaw);
                    assert_eq!((flaw, found.one_sided_walls, found.extra_bytes), expected);
                }
            }
        }
    }
}
