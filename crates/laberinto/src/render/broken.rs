//! The picture that `--check` draws: whatever can be read of a maze, with its faults marked.

use crate::mze::Remains;
use crate::{doors, flood, Fault, InvalidMaze, Maze};
use grid_core::{Grid, Position, Sides, Size};
use maze_svg::{Findings, Picture, Proportions};
use std::io::{self, Write};

/// Draws a maze that passed the check, and says `verdict` under it.
pub(crate) fn write_valid(
    maze: &Maze,
    verdict: String,
    proportions: Proportions,
    output: impl Write,
) -> io::Result<()> {
    let reached = rooms_reached(maze.walls(), maze.entrance());
    let picture = Picture {
        proportions,
        ends: Some((maze.entrance(), maze.exit())),
        findings: Some(&Findings { reached, ..Findings::default() }),
        notes: &[verdict],
        ..Picture::new(maze.walls(), "A valid maze")
    };
    picture.write(output)
}

/// Draws the rooms of `invalid`, if any could be read, and says `message` under them.
pub(crate) fn write_invalid(
    invalid: Option<&InvalidMaze>,
    message: String,
    proportions: Proportions,
    output: impl Write,
) -> io::Result<()> {
    let faults = invalid.map_or(&[][..], InvalidMaze::faults);
    let mut notes = vec![message];
    let (walls, findings, ends) = match invalid.and_then(InvalidMaze::remains) {
        Some(remains) => {
            if matches!(faults, [Fault::Slip { .. }, ..]) {
                notes.push("The picture shows the maze as it would be without that slip.".into());
            }
            survey(remains, faults)
        }
        None => (Grid::filled(Size::new(0, 0), Sides::NONE), Findings::default(), Vec::new()),
    };
    let ends = <[Position; 2]>::try_from(ends).ok().map(Into::into);
    let bare = Picture::new(&walls, "An invalid maze");
    Picture { proportions, ends, findings: Some(&findings), notes: &notes, ..bare }.write(output)
}

/// The walls to draw, the places to mark, and the rooms with an outer door.
fn survey(remains: &Remains, faults: &[Fault]) -> (Grid<Sides>, Findings, Vec<Position>) {
    let mut findings = Findings::default();
    let mut walls = Grid::filled(remains.size, Sides::ALL);
    for (room, &sides) in remains.size.positions().zip(&remains.walls) {
        walls.set(room, sides);
    }
    findings.missing = remains.size.positions().skip(remains.walls.len()).collect();

    let outer_doors: Vec<_> = doors::outer(&walls).collect();
    let mut ends: Vec<Position> = outer_doors.iter().map(|&(room, _)| room).collect();
    ends.dedup();
    // The second door of a maze that is cut short may be in a missing room.
    if ends.len() > 2 || (ends.len() < 2 && findings.missing.is_empty()) {
        findings.wrong_doors = outer_doors;
    }

    // A one-sided wall is drawn as a mark alone, and counts as open, as it does for the validator.
    for fault in faults {
        if let Fault::OneSidedWall { walled, side, .. } = *fault {
            findings.one_sided_walls.push((walled.room, side));
            if let Some(sides) = walls.get_mut(walled.room) {
                *sides = sides.without(side);
            }
        }
    }
    if let Some(&entrance) = ends.first() {
        findings.reached = rooms_reached(&walls, entrance);
        findings.reached.retain(|&room| remains.size.index(room) < Some(remains.walls.len()));
    }
    for &room in &findings.missing {
        walls.set(room, walls_of_neighbours(&walls, room, remains));
    }
    (walls, findings, ends)
}

fn rooms_reached(walls: &Grid<Sides>, entrance: Position) -> Vec<Position> {
    let reached = flood::reached_from(walls, entrance);
    walls.size().positions().filter(|&room| reached.get(room) == Some(&true)).collect()
}

/// The walls of a missing `room` that the rooms before it tell of.
fn walls_of_neighbours(walls: &Grid<Sides>, room: Position, remains: &Remains) -> Sides {
    let is_told = |&side: &grid_core::Direction| {
        let neighbour = room.moved(side, 1);
        remains.size.index(neighbour).is_some_and(|index| index < remains.walls.len())
            && walls.get(neighbour).is_some_and(|walls| walls.contains(side.opposite()))
    };
    Sides::ALL.iter().filter(is_told).fold(Sides::NONE, Sides::with)
}
