//! The signs. Each differs from the others in its shape and its shade, so none relies on colour.

use super::{text, BOLD, CELL, INK};
use crate::board::Cell;
use grid_core::Direction;

/// How far an arm keeps to its right, as traffic does, so that opposite arms are both seen.
const LANE: i64 = 6;

/// The colour of the arms.
const FIRE: &str = "#d8400c";

/// A block of bricks that fills its cell.
const WALL: &str = r##"<rect x="-30" y="-30" width="60" height="60" fill="#6f7480"/><path d="M-30 -10h60M-30 10h60M0 -30v20M-15 -10v20M15 -10v20M0 10v20" stroke="#a9adb7" stroke-width="1.5"/>"##;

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

/// A bomb's text in white. If that is wider than the bomb, it gets a band as wide as the cell.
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

/// A bomb's place in the order, from the top left corner of its cell.
pub(super) fn badge(number: u32) -> String {
    let width = 11 + 9 * number.to_string().len() as i64;
    let outline = format!(r##"fill="#fff" stroke="{INK}" stroke-width="1.5""##);
    let label = text(number, (width / 2 - 3, 12), 14, BOLD);
    format!(r#"<rect x="-3" y="-3" width="{width}" height="20" rx="10" {outline}/>{label}"#)
}

/// The background of the cells that fire entered, given their outlines.
pub(super) fn tint(squares: &str) -> String {
    format!("<path d=\"{squares}\" fill=\"#ffe9b8\"/>\n")
}

/// The arms, given their steps and their arrowheads.
pub(super) fn fire(steps: &str, arrowheads: &str) -> String {
    format!(
        r#"<path d="{steps}" fill="none" stroke="{FIRE}" stroke-width="4"/>
<path d="{arrowheads}" fill="{FIRE}"/>
"#
    )
}

/// An arm's way to the `centre` of a cell from that of the cell before it.
pub(super) fn step(centre: (u32, u32), heading: Direction) -> String {
    line(centre, heading, &[(-i64::from(CELL), LANE), (0, LANE)])
}

/// An arm's way on from the `centre` of its last cell. The point lies clear of any sign there.
pub(super) fn arrowhead(centre: (u32, u32), heading: Direction) -> String {
    let arrow = [(-1, -2), (18, -2), (18, -7), (29, 0), (18, 7), (18, 2), (-1, 2)];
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
