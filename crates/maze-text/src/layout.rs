//! How the rooms of a maze lie among its tiles.

use crate::board::{outward_sides, Board};
use crate::error::Error;
use grid_core::{Grid, Position, Sides, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Room `(x, y)` is tile `(2x + 1, 2y + 1)`. The tiles beside it are its walls or doors, and
    /// those at its corners are posts.
    Posts,
    /// Each tile is a room, and a wall tile is a room that nothing leads to.
    Free,
}

impl Layout {
    /// Tiles have posts if they and their `ends` follow that pattern. Either layout has the same
    /// ways through, but a drawing, a maze with scores and a large maze need posts.
    pub fn of(
        board: &Board,
        ends: &[Position],
        scores: &[Position],
        is_drawing: bool,
    ) -> Result<Self, Error> {
        let has_scores = !scores.is_empty();
        let is_large = board.size().width.max(board.size().height) > 255;
        // Someone who edits our tiles may delete a post that no wall touches.
        let may_lack_posts = board.gaps().count() >= 2 && !ends.iter().any(|&end| is_room(end));
        match check_posts(board, ends, scores) {
            Ok(()) if is_drawing || has_scores || is_large => Ok(Self::Posts),
            Ok(()) if may_lack_posts || !board.open().any(is_post) => Ok(Self::Posts),
            Err(error) if is_drawing => Err(error),
            Err(error) if is_large => Err(error.adding("Over 255 tiles a side need posts")),
            Err(error) if has_scores => {
                Err(error.adding("Digits and a to f are scores, which need posts").advise_walls())
            }
            _ => Ok(Self::Free),
        }
    }

    /// The room that `tile` is, or whose outer door it is.
    pub fn room_of(self, tile: Position) -> Position {
        match self {
            Self::Posts => Position::new((tile.x.max(1) - 1) / 2, (tile.y.max(1) - 1) / 2),
            Self::Free => tile,
        }
    }

    pub fn tile_of(self, room: Position) -> Position {
        match self {
            Self::Posts => Position::new(2 * room.x + 1, 2 * room.y + 1),
            Self::Free => room,
        }
    }

    /// The walls of each room, with an outer door at every gap between two posts.
    pub fn walls(self, board: &Board) -> Grid<Sides> {
        let tiles_a_room = if self == Self::Posts { 2 } else { 1 };
        let size = Size::new(board.size().width / tiles_a_room, board.size().height / tiles_a_room);
        let mut walls = Grid::filled(size, Sides::ALL);
        for room in size.positions().filter(|&room| !board.is_wall(self.tile_of(room))) {
            walls.set(room, walls_around(board, self.tile_of(room)));
        }
        walls
    }

    /// Closes every outer door but those of the `ends`. Without posts, an end on the edge gets one.
    pub fn keep_outer_doors(self, walls: &mut Grid<Sides>, ends: [Position; 2]) {
        let size = walls.size();
        for room in size.positions() {
            let Some(sides) = walls.get_mut(room) else { continue };
            let outer = outward_sides(size, room);
            if !ends.contains(&room) {
                *sides = outer.fold(*sides, Sides::with);
            } else if self == Self::Free {
                *sides = outer.take(1).fold(*sides, Sides::without);
            }
        }
    }
}

pub fn is_room(tile: Position) -> bool {
    tile.x % 2 == 1 && tile.y % 2 == 1
}

pub fn is_post(tile: Position) -> bool {
    tile.x % 2 == 0 && tile.y % 2 == 0
}

fn walls_around(board: &Board, tile: Position) -> Sides {
    let walled = Sides::ALL.iter().filter(|&side| board.is_wall(tile.moved(side, 1)));
    walled.fold(Sides::NONE, Sides::with)
}

/// Says where the tiles, or the `ends` and `scores` among them, break the pattern of rooms and posts.
fn check_posts(board: &Board, ends: &[Position], scores: &[Position]) -> Result<(), Error> {
    let Size { width, height } = board.size();
    if [width, height].iter().any(|&side| side % 2 == 0 || !(5..=511).contains(&side)) {
        return Err(board.at(Position::new(width - 1, height - 1)).spot.error(format!(
            "there are {height} lines of {width} tiles, but with posts a maze of N rooms a side \
             has 2N + 1, an odd number from 5 to 511"
        )));
    }
    for position in board.size().positions() {
        let (tile, walls) = (board.at(position), walls_around(board, position));
        if tile.is_wall && is_room(position) && walls != Sides::ALL {
            return Err(
                tile.error("is in the place of a room, which is solid only with four walls")
            );
        }
        // A gap where two walls meet would be a way through that no door stands for.
        if !tile.is_wall && is_post(position) && (board.is_on_edge(position) || walls.count() > 1) {
            return Err(tile.error("is where walls meet, so it must be a wall"));
        }
    }
    if let Some(&score) = scores.iter().find(|&&score| !is_room(score)) {
        return Err(board.at(score).error("is a score, so it must be in a room"));
    }
    match ends.iter().find(|&&end| !is_room(end) && !board.is_on_edge(end)) {
        Some(&end) => Err(board.at(end).spot.error("an end must be in a room or in the border")),
        None => Ok(()),
    }
}
