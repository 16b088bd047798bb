//! From tiles to a maze.

use super::error::{Spot, TilesError};
use super::geometry::{tile_of, WALL};
use super::sheet::Sheet;
use crate::{doors, Fault, InvalidMaze, Maze};
use grid_core::{Grid, Position, Sides, Size};

/// How many outer doors a message names.
const NAMED_DOORS: usize = 8;

pub(crate) fn read(text: &[u8]) -> Result<Maze, TilesError> {
    let sheet = Sheet::read(text)?;
    let tiles = &sheet.tiles;
    for (at, &tile) in tiles.size().positions().zip(tiles.cells()) {
        check_tile(tiles, at, tile).map_err(|cause| sheet.spot(at).error(cause))?;
    }
    let size = Size::new(tiles.size().width / 2, tiles.size().height / 2);
    let (mut walls, mut scores) = (Grid::filled(size, Sides::NONE), Grid::filled(size, 0));
    for room in size.positions() {
        walls.set(room, walls_around(tiles, tile_of(room)));
        let digit = tiles.get(tile_of(room)).and_then(|tile| tile.to_digit(16));
        scores.set(room, digit.unwrap_or(0) as u8);
    }
    Maze::new(&walls, &scores).map_err(|invalid| locate(invalid, &walls, &sheet))
}

fn walls_around(tiles: &Grid<char>, at: Position) -> Sides {
    let walled = Sides::ALL.iter().filter(|&side| tiles.get(at.moved(side, 1)) == Some(&WALL));
    walled.fold(Sides::NONE, Sides::with)
}

/// Says what is wrong, unless `tile` can stand `at` that place.
fn check_tile(tiles: &Grid<char>, at: Position, tile: char) -> Result<(), String> {
    let is_in_border = Sides::ALL.iter().any(|side| tiles.size().step(at, side).is_none());
    let (is_room, is_post) = match (at.x % 2, at.y % 2) {
        (1, 1) => (true, false),
        (0, 0) => (false, true),
        _ => (false, false),
    };
    let walls = walls_around(tiles, at);
    let cause = match tile {
        // Other tools fill in a sealed room.
        WALL if is_room && walls != Sides::ALL => {
            "is in the place of a room, which can be filled in only if it has four walls"
        }
        WALL => return Ok(()),
        // A gap where two walls meet would be a way through that no door stands for.
        _ if is_post && (is_in_border || walls.count() > 1) => {
            "is where walls meet, so it must be #: a door goes beside a room"
        }
        '.' | ' ' | '+' => return Ok(()),
        'S' | 's' | 'E' | 'e' if is_in_border => return Ok(()),
        'S' | 's' => "marks an outer door, so it must be in the border",
        _ if is_room => return Ok(()),
        _ => "is a score, so it must be in a room",
    };
    Err(format!("{tile:?} {cause}"))
}

/// Words the fault of a maze made from tiles. Neighbours share each tile, so they always agree,
/// and only the outer doors or the route can be wrong.
fn locate(invalid: InvalidMaze, walls: &Grid<Sides>, sheet: &Sheet) -> TilesError {
    let mut gaps: Vec<Position> =
        doors::outer(walls).map(|(room, side)| tile_of(room).moved(side, 1)).collect();
    if matches!(invalid.faults()[0], Fault::OuterDoors { .. }) {
        // A gap without a letter is the likeliest to be a mistake, so it is named first.
        gaps.sort_by_key(|&gap| sheet.tiles.get(gap).is_some_and(char::is_ascii_alphabetic));
    }
    let doors: Vec<Spot> = gaps.into_iter().map(|gap| sheet.spot(gap)).collect();
    let rule = "exactly 2 rooms must have a gap in the border";
    let error = match (&invalid.faults()[0], &doors[..]) {
        (_, []) => sheet.spot(Position::new(0, 0)).error(format!("{rule}, but none has")),
        (Fault::OuterDoors { rooms }, [first, ..]) if rooms.len() == 1 => {
            first.error(format!("{rule}, but only this one has"))
        }
        (Fault::OuterDoors { rooms }, [first, others @ ..]) => {
            let named: Vec<String> = others.iter().take(NAMED_DOORS).map(Spot::to_string).collect();
            let (count, more) =
                (rooms.len(), if others.len() > NAMED_DOORS { "; and more" } else { "" });
            first.error(format!("{rule}, but {count} have: here; {}{more}", named.join("; ")))
        }
        (_, [entrance, ..]) => doors[doors.len() - 1].error(format!(
            "no solution: this exit cannot be reached from the entrance at {entrance}"
        )),
    };
    error.because(invalid)
}
