//! The signs. Each differs from the others in its shape and its shade, so none relies on colour.

use super::{text, BOLD, CELL, INK};
use crate::board::Cell;
use grid_core::Direction;

/// How far an arm keeps to its right, as traffic does, so that opposite arms are both seen.
const LANE: i64 = 6;

/// The colours of the arms, and of the cells that they enter.
const FIRE: &str = "#d8400c";
const TINT: &str = "#ffe9b8";

/// A block of bricks that fills its cell.
const WALL: &str = r##"<rect x="-40" y="-40" width="80" height="80" fill="#6f7480"/><path d="M-40 -13h80M-40 13h80M0 -40v27M-20 -13v26M20 -13v26M0 13v27" stroke="#a9adb7" stroke-width="1.5"/>"##;

/// A boulder, with a crack.
const ROCK: &str = r##"<path d="M-21 15l-1 -16l9 -14l16 -4l14 8l5 16l-5 13l-24 2z" fill="#cfc2ab" stroke="#5c5140" stroke-width="2"/><path d="M3 -19l-4 9l5 5" fill="none" stroke="#5c5140" stroke-width="2"/>"##;

/// A ghost, with its eyes.
const ENEMY: &str = r##"<path d="M-17 20v-23a17 17 0 0 1 34 0v23l-6 -4l-5 4l-6 -4l-6 4l-5 -4z" fill="#bfe6c3" stroke="#1d5b2b" stroke-width="2"/><circle cx="-6" cy="-8" r="3"/><circle cx="6" cy="-8" r="3"/>"##;

/// A black ball, with a fuse.
const BOMB: &str = r##"<path d="M10 -10l7 -7q2 -7 7 -6" fill="none" stroke="#1c1c22" stroke-width="3"/><circle r="18"/>"##;

/// A dark ball with spikes.
const PIERCING_BOMB: &str = r##"<path d="M0 -23l6 9l13 -5l-5 13l9 6l-9 6l5 13l-13 -5l-6 9l-6 -9l-13 5l5 -13l-9 -6l9 -6l-5 -13l13 5z" fill="#47238a"/><circle r="16" fill="#47238a"/>"##;

/// A plate, for an arrow.
const PLATE: &str = r##"<rect x="-18" y="-18" width="36" height="36" rx="5" fill="#fff" stroke="#14508f" stroke-width="2"/>"##;

/// The mark on the bomb that a question asks about.
pub(super) const RING: &str = r##"<circle r="35" fill="none" stroke="#d8400c" stroke-width="5"/>"##;

/// The mark on an enemy that falls. It leaves the enemy's lives readable.
pub(super) const CROSS: &str =
    r##"<path d="M-15 -22l30 22M15 -22l-30 22" stroke="#1c1c22" stroke-width="5"/>"##;

/// The sign for a cell, around its centre.
pub(super) fn cell(cell: Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Wall => WALL.into(),
        Cell::Rock => ROCK.into(),
        Cell::Enemy(_) => ENEMY.to_owned() + &text(cell, (0, 11), 15, BOLD),
        Cell::Bomb(_) => BOMB.to_owned() + &bomb_label(cell),
        Cell::PiercingBomb(_) => PIERCING_BOMB.to_owned() + &bomb_label(cell),
        Cell::Deflector(towards) => {
            let arrow = [(-12, -4), (0, -4), (0, -11), (13, 0), (0, 11), (0, 4), (-12, 4)];
            format!(r##"{PLATE}<path d="{}z" fill="#14508f"/>"##, line((0, 0), towards, &arrow))
        }
    }
}

/// A bomb's text in white. If that is wider than the bomb, it gets a band behind it.
fn bomb_label(bomb: Cell) -> String {
    let band = r#"<rect x="-28" y="-8" width="56" height="16" rx="3"/>"#;
    let (background, size) = match bomb.to_string().len() {
        0..=2 => ("", 17),
        3 => ("", 14),
        4 => ("", 11),
        5..=7 => (band, 11),
        _ => (band, 7),
    };
    let baseline = i64::from(size + 1) / 3;
    background.to_owned() + &text(bomb, (0, baseline), size, &format!(r##"{BOLD} fill="#fff""##))
}

/// A bomb's place in the order, in a white circle.
pub(super) fn order(number: usize) -> String {
    format!(r##"<circle r="11" fill="#fff" stroke="{INK}"/>{}"##, digits(number, INK))
}

/// The number of a bomb that took a life, in a dark square.
pub(super) fn hit(number: usize) -> String {
    let square = r##"<rect x="-10" y="-10" width="20" height="20" rx="2" fill="#1d5b2b"/>"##;
    square.to_owned() + &digits(number, "#fff")
}

/// A `number` around its centre, small enough for a circle or a square.
fn digits(number: usize, colour: &str) -> String {
    let size = match number {
        0..=9 => 15,
        10..=99 => 13,
        100..=999 => 9,
        _ => 7,
    };
    text(number, (0, i64::from(size + 1) / 3), size, &format!(r#"{BOLD} fill="{colour}""#))
}

/// A `badge` for each of `numbers` in the corners of a cell, where no arm runs. If there are more
/// than four, they are half as large, and four share a corner.
pub(super) fn in_corners(numbers: &[usize], badge: fn(usize) -> String) -> String {
    let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
    let (scale, places): (_, Vec<_>) = if numbers.len() <= corners.len() {
        (1.0, corners.map(|(x, y)| (26 * x, 26 * y)).into())
    } else {
        let four = |(x, y)| corners.map(|(dx, dy)| (27 * x + 6 * dx, 27 * y + 6 * dy));
        (0.5, corners.into_iter().flat_map(four).collect())
    };
    let place = |(&number, (x, y))| {
        format!(r#"<g transform="translate({x} {y}) scale({scale})">{}</g>"#, badge(number))
    };
    numbers.iter().zip(places).map(place).collect()
}

/// The arms, given the squares of the cells that they enter, their steps and their arrowheads.
pub(super) fn fire(squares: &str, steps: &str, arrowheads: &str) -> String {
    format!(
        r#"<path d="{squares}" fill="{TINT}"/>
<path d="{steps}" fill="none" stroke="{FIRE}" stroke-width="4"/>
<path d="{arrowheads}" fill="{FIRE}"/>
"#
    )
}

/// The outline of the cell around a centre.
pub(super) fn square((x, y): (u32, u32)) -> String {
    format!("M{x} {y}m-40 -40h80v80h-80z")
}

/// An arm's way to the `centre` of a cell from that of the cell before it.
pub(super) fn step(centre: (u32, u32), heading: Direction) -> String {
    line(centre, heading, &[(-i64::from(CELL), LANE), (0, LANE)])
}

/// An arm's way on from the `centre` of its last cell. The head lies clear of any sign there.
pub(super) fn arrowhead(centre: (u32, u32), heading: Direction) -> String {
    let arrow = [(-1, -2), (28, -2), (28, -7), (39, 0), (28, 7), (28, 2), (-1, 2)];
    line(centre, heading, &arrow.map(|(ahead, right)| (ahead, right + LANE))) + "z"
}

/// Path data through `points`. Each is a distance ahead of `origin` and a distance to the right of
/// it, as seen by someone who faces `heading`.
fn line(origin: (u32, u32), heading: Direction, points: &[(i64, i64)]) -> String {
    let point = |&(ahead, right): &(i64, i64)| {
        let (x, y) = match heading {
            Direction::Right => (ahead, right),
            Direction::Down => (-right, ahead),
            Direction::Left => (-ahead, -right),
            Direction::Up => (right, -ahead),
        };
        format!("{} {}", i64::from(origin.0) + x, i64::from(origin.1) + y)
    };
    format!("M{}", points.iter().map(point).collect::<Vec<_>>().join("L"))
}
