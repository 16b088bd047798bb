//! From a text to a maze.

use crate::error::{Error, Spot};
use crate::layout::{is_room, Layout};
use crate::signs::WALLS;
use crate::{drawing, ends, extra_lines, floor, text, tiles};
use grid_core::{Grid, Position, Sides};
use std::collections::HashSet;

/// What the user says about a text.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The signs that are walls. Every other tile is then floor, and there are no scores.
    pub walls: Option<String>,
    /// The start and the goal, by column and row of the text's tiles, or of a drawing's characters.
    pub ends: [Option<Position>; 2],
}

/// The maze that a text shows. It need not have a route.
#[derive(Clone, Debug)]
pub struct TextMaze {
    /// The walled sides of each room, 2 to 255 rooms a side. Only an end can have an outer door.
    pub walls: Grid<Sides>,
    /// The score of each room, 0 to 15.
    pub scores: Grid<u8>,
    /// The rooms of the start and the goal.
    pub ends: [Position; 2],
    /// Where the start and the goal stand in the text.
    pub spots: [Spot; 2],
    /// Whether the rooms with four walls stand for wall tiles.
    pub has_solid_rooms: bool,
    /// A sentence on how the text was read, for someone who counts another length on it.
    pub reading: String,
}

/// Reads tiles, a list of them, or a drawing in lines.
///
/// # Errors
///
/// If the text is too large, shows no maze with two ends, or could show two different mazes.
pub fn read(bytes: &[u8], options: &Options) -> Result<TextMaze, Error> {
    let text = text::decode(bytes)?;
    let (text, stated_ends) = text::without_caption(&text);
    let is_named = options.walls.is_some();
    extra_lines::refuse(text, is_named)?;
    let is_drawing = !is_named && drawing::is_drawing(text);
    let usual_wall = WALLS.chars().find(|&sign| text.contains(sign)).unwrap_or('#');
    let wall = options.walls.clone().unwrap_or(usual_wall.into());
    let board = if is_drawing { drawing::read(text) } else { tiles::read(text, &wall, is_named) }?;

    // Each tile that is not a wall must be the letter of an end, a score or floor.
    let given = ends::given(&board, [0, 1].map(|end| options.ends[end].or(stated_ends[end])))?;
    let is_our_style = !is_named && !is_drawing && wall == "#";
    let is_score = |tile| is_our_style && board.at(tile).sign.is_ascii_hexdigit();
    let has_letters = stated_ends == [None; 2];
    let marks = if has_letters { ends::marks(&board, is_score) } else { Default::default() };
    let marked = HashSet::<Position>::from_iter(marks.concat());
    let (scored, floor): (Vec<_>, Vec<_>) =
        board.open().filter(|tile| !marked.contains(tile)).partition(|&tile| is_score(tile));
    // Whoever gives an end on a 0 says that 0 is the floor.
    let is_on_zero = given.iter().flatten().any(|&end| board.at(end).sign == '0');
    let is_wall_sure = is_drawing || is_on_zero || board.has_border();
    let route = if is_named { Vec::new() } else { floor::check(&board, &floor, is_wall_sure)? };

    let known_ends = [marks.concat(), given.into_iter().flatten().collect()].concat();
    let layout = Layout::of(&board, &known_ends, &scored, is_drawing)?;
    let mut walls = layout.walls(&board);
    let mut chosen = ends::choose(&board, layout, given, &marks).map_err(|error| {
        // With the walls, a caller can draw a maze that has too many or too few outer doors.
        let are_outer = layout == Layout::Posts && !known_ends.iter().any(|&end| is_room(end));
        Error { walls: are_outer.then(|| walls.clone()), ..error }
    })?;
    if layout == Layout::Posts && given == [None; 2] {
        ends::order_outer_doors(&board, &mut chosen);
    }
    floor::check_route(&board, &route, chosen, if is_drawing { 2 } else { 1 })?;
    let is_end = |tile| chosen.contains(&tile);
    let opens_end = |gap| is_end(gap) || is_end(layout.tile_of(layout.room_of(gap)));
    tiles::refuse_cut_border(&board, opens_end)?;

    let spots = chosen.map(|end| board.at(end).spot);
    let ends = chosen.map(|end| layout.room_of(end));
    layout.keep_outer_doors(&mut walls, ends);
    let mut scores = Grid::filled(walls.size(), 0);
    for &tile in &scored {
        scores.set(layout.room_of(tile), board.at(tile).sign.to_digit(16).unwrap_or(0) as u8);
    }
    let reading = describe((!is_drawing).then_some(&wall), layout, &scores);
    Ok(TextMaze { walls, scores, ends, spots, has_solid_rooms: layout == Layout::Free, reading })
}

fn describe(wall: Option<&String>, layout: Layout, scores: &Grid<u8>) -> String {
    let Some(wall) = wall else { return "The text is a drawing in lines.".into() };
    let rooms = match layout {
        Layout::Free => "each floor tile is a room",
        Layout::Posts => "every second tile is a room, so a door is two steps",
    };
    let has_scores = scores.cells().iter().any(|&score| score > 0);
    let scores = if has_scores { " A digit or a letter in a room is its score." } else { "" };
    let any = if wall.chars().count() > 1 { "each of " } else { "" };
    format!("In the text, {any}{wall} is a wall, and {rooms}.{scores}")
}
