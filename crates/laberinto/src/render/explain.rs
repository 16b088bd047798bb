//! Why the route is the cheapest: its doors one by one, and where a shorter route parts from it.

use super::SCORE_RULE;
use crate::room::{Room, RoomMap};
use crate::solve::door_cost;
use crate::Maze;
use grid_core::Position;
use std::io::{self, Write};

pub(crate) fn write(maze: &Maze, mut output: impl Write) -> io::Result<()> {
    let (cheapest, shortest) = (maze.route(), maze.shortest_route());
    let (rooms, score) = (cheapest.rooms().len(), cheapest.score());
    writeln!(output, "The cheapest route has {rooms} rooms, and its score is {score}.")?;
    if let Some(reading) = &maze.reading {
        writeln!(output, "{reading}")?;
    }
    writeln!(output, "{SCORE_RULE} Rooms are (column, row), from 0.\n")?;
    write_doors(maze, &mut output)?;

    let (fewest, its_score) = (shortest.rooms().len(), shortest.score());
    if fewest == rooms {
        return writeln!(output, "\nNo route has fewer rooms.");
    }
    write!(output, "\nThe shortest route has {fewest} rooms, ")?;
    if its_score == score {
        return writeln!(output, "and ties with a score of {score}.");
    }
    writeln!(output, "but its score is {its_score}, which is {} more.", its_score - score)?;
    for [ours, theirs] in partings(cheapest.rooms(), shortest.rooms()) {
        let (from, to) = (ours[0], ours[ours.len() - 1]);
        writeln!(output, "\nThey part at {from}, and meet again at {to}:")?;
        for (name, rooms) in [("cheapest", ours), ("shortest", theirs)] {
            let paid: u32 = rooms.windows(2).map(|door| cost(maze, door)).sum();
            let doors = rooms.len() - 1;
            let noun = if doors == 1 { "door" } else { "doors" };
            writeln!(
                output,
                "  the {name} goes to {}, and pays {paid} for {doors} {noun}",
                rooms[1]
            )?;
        }
    }
    Ok(())
}

fn write_doors(maze: &Maze, mut output: impl Write) -> io::Result<()> {
    writeln!(output, " door  from        to          1 + scores   cost    total")?;
    let mut total = 0;
    for (number, door) in (1..).zip(maze.route().rooms().windows(2)) {
        let ([left, entered], cost) = (scores(maze, door), cost(maze, door));
        let (from, to) = (door[0].to_string(), door[1].to_string());
        total += cost;
        writeln!(
            output,
            "{number:5}  {from:10}  {to:10}  1 + {left:2} + {entered:2}  {cost:4}  {total:7}"
        )?;
    }
    Ok(())
}

/// The scores of the two rooms of a `door`.
fn scores(maze: &Maze, door: &[Position]) -> [u8; 2] {
    [door[0], door[1]].map(|room| maze.scores().get(room).copied().unwrap_or(0))
}

fn cost(maze: &Maze, door: &[Position]) -> u32 {
    let [left, entered] = scores(maze, door);
    door_cost(left, entered)
}

/// Each stretch where two routes between the same ends differ, as the rooms that each takes there.
/// A stretch includes the room where they part and the room where they meet again.
fn partings<'a>(ours: &'a [Position], theirs: &'a [Position]) -> Vec<[&'a [Position]; 2]> {
    let mut index_in_ours = RoomMap::filled(None);
    for (index, &room) in ours.iter().enumerate() {
        index_in_ours[Room::at(room)] = Some(index);
    }
    let (mut partings, mut last_met) = (Vec::new(), (0, 0));
    for (there, &room) in theirs.iter().enumerate() {
        // To cross a room that our route has left behind is not to meet it.
        if let Some(here) = index_in_ours[Room::at(room)].filter(|&here| here > last_met.0) {
            let stretches = [&ours[last_met.0..=here], &theirs[last_met.1..=there]];
            if stretches[0] != stretches[1] {
                partings.push(stretches);
            }
            last_met = (here, there);
        }
    }
    partings
}
