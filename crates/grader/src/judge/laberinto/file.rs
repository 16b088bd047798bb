//! Looks at a `.mze` file that a program wrote, and asks of it only what the assignment does.

use grid_core::{Direction, Size};
use laberinto::Maze;

pub const HEADER: usize = 6;

/// How a file breaks the assignment's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoMaze,
    /// It is valid with its rows and its columns exchanged.
    Exchanged,
    OtherSize,
    CutShort,
    Ends,
    NoSolution,
}

impl Flaw {
    /// Whether the file still has a byte for each room that was asked for.
    pub fn leaves_the_rooms(self) -> bool {
        matches!(self, Self::Exchanged | Self::Ends | Self::NoSolution)
    }
}

pub struct Inspection {
    /// The flaw, and a sentence that tells of it.
    pub flaw: Option<(Flaw, String)>,
    pub extra_bytes: usize,
    pub one_sided_walls: usize,
}

/// The bit of a room's byte that stands for its wall on `side`.
pub fn wall_bit(side: Direction) -> u8 {
    1 << side as u8
}

/// Inspects `file`, which should be a maze of the size `asked`.
pub fn inspect(file: &[u8], asked: Size) -> Inspection {
    let flawed = |flaw, sentence| Inspection {
        flaw: Some((flaw, sentence)),
        extra_bytes: 0,
        one_sided_walls: 0,
    };
    let Some((&[b'M', b'A', b'Z', b'E', rows, columns], rooms)) =
        file.split_first_chunk::<HEADER>()
    else {
        return flawed(Flaw::NoMaze, "stdout does not start with MAZE and a size".into());
    };
    let given = Size::new(columns.into(), rows.into());
    let turned = Size::new(asked.height, asked.width);
    let sizes = format!("the header says {rows} rows and {columns} columns");
    if given != asked && given != turned {
        return flawed(Flaw::OtherSize, sizes);
    }
    let Some((rooms, extra)) = rooms.split_at_checked(asked.area()) else {
        let sentence = format!("the file has {} of its {} rooms", rooms.len(), asked.area());
        return flawed(Flaw::CutShort, sentence);
    };
    // Rooms that are read in rows of the wrong length disagree about their walls.
    let other = Size::new(given.height, given.width);
    let agrees = |size| mend(rooms, size).1 == 0;
    let size = if !agrees(given) && agrees(other) { other } else { given };
    let (mended, one_sided_walls) = mend(rooms, size);
    let flaw = layout_flaw(&mended, size).or_else(|| {
        let laid_out = format!("its rooms come in rows of {}", size.width);
        let sentence = format!("rows and columns are exchanged: {sizes}, and {laid_out}");
        (given != asked || size != asked).then_some((Flaw::Exchanged, sentence))
    });
    Inspection { flaw, extra_bytes: extra.len(), one_sided_walls }
}

/// `rooms` with every one-sided wall taken down, which is the reading most likely to leave a route,
/// and the number of those walls.
fn mend(rooms: &[u8], size: Size) -> (Vec<u8>, usize) {
    let (mut mended, mut count) = (rooms.to_vec(), 0);
    for (index, room) in size.positions().enumerate() {
        for side in Direction::ALL {
            let neighbour = size.step(room, side).and_then(|other| size.index(other));
            let is_open_there = |other: usize| rooms[other] & wall_bit(side.opposite()) == 0;
            if rooms[index] & wall_bit(side) != 0 && neighbour.is_some_and(is_open_there) {
                mended[index] &= !wall_bit(side);
                count += 1;
            }
        }
    }
    (mended, count)
}

fn layout_flaw(rooms: &[u8], size: Size) -> Option<(Flaw, String)> {
    let ends = size.positions().zip(rooms).filter(|&(room, byte)| {
        let is_outer_door = |side| size.step(room, side).is_none() && byte & wall_bit(side) == 0;
        Direction::ALL.into_iter().any(is_outer_door)
    });
    let count = ends.count();
    if count != 2 {
        return Some((Flaw::Ends, format!("the rooms with an outer door number {count}, not 2")));
    }
    // A missing route is the only thing left for the reference program to object to.
    let file = [b"MAZE", &[size.height as u8, size.width as u8][..], rooms].concat();
    let has_route = Maze::from_bytes(&file).is_ok();
    (!has_route).then(|| (Flaw::NoSolution, "no route leads from the entrance to the exit".into()))
}
