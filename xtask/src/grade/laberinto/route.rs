//! Finds the route in a picture whose scale and colours are unknown.
//!
//! Each group of shapes is laid over the maze at each likely scale. It is taken for the route only
//! if it then runs through room centres from the entrance to the exit, with no branch and nothing
//! left over. Anything less clear is not judged.

use super::shapes::{Group, Point};
use laberinto::{Direction, Maze, Position};
use std::collections::HashSet;

/// How far from a room's centre a route may pass, in rooms.
const TOLERANCE: f64 = 0.2;

pub(super) enum Reading {
    Scores(u32),
    CrossesWall(Position, Position),
}

/// The steps of a drawn route, each in both directions.
type Steps = HashSet<(Position, Direction)>;

/// A rectangle of the picture, and how far inside the maze's outer walls it lies, in rooms.
struct Frame {
    least: Point,
    greatest: Point,
    inset: f64,
}

/// The route in a picture of `maze`, whose ends are its top left and bottom right corners.
pub(super) fn read(groups: &[Group], maze: &Maze) -> Option<Reading> {
    let tips = |group: &Group| group.strokes.concat();
    // A route that stops at the centres of its ends is its own frame. One that runs on through
    // the outer doors, or stops short, needs the walls for a frame.
    let walls: Vec<Frame> =
        groups.iter().filter_map(|group| Frame::around(&tips(group), 0.0)).collect();
    groups.iter().find_map(|group| {
        let own = [tips(group), group.dots.clone()].map(|points| Frame::around(&points, 0.5));
        own.iter().flatten().chain(&walls).find_map(|frame| {
            let steps =
                [stroke_steps(&group.strokes, frame, maze), dot_steps(&group.dots, frame, maze)];
            steps.into_iter().flatten().find_map(|steps| follow(steps, maze))
        })
    })
}

impl Frame {
    fn around(points: &[Point], inset: f64) -> Option<Self> {
        let least = points.iter().copied().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
        let greatest = points.iter().copied().reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
        Some(Self { least, greatest, inset })
    }

    /// The room whose centre is at `point`. A point in or beyond an outer door counts as its room.
    fn room(&self, point: Point, maze: &Maze) -> Option<Position> {
        let index = |value: f64, least: f64, greatest: f64, rooms: u16| {
            let rooms = f64::from(rooms);
            let from_wall =
                self.inset + (value - least) / (greatest - least) * (rooms - 2.0 * self.inset);
            let index = (from_wall - 0.5).clamp(0.0, rooms - 1.0);
            ((index - index.round()).abs() < TOLERANCE).then(|| index.round() as u16)
        };
        let x = index(point.0, self.least.0, self.greatest.0, maze.size().width)?;
        Some(Position::new(x, index(point.1, self.least.1, self.greatest.1, maze.size().height)?))
    }
}

fn stroke_steps(strokes: &[[Point; 2]], frame: &Frame, maze: &Maze) -> Option<Steps> {
    let mut steps = Steps::new();
    for &[from, to] in strokes {
        let (from, to) = (frame.room(from, maze)?, frame.room(to, maze)?);
        let length = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
        let heading =
            Direction::ALL.into_iter().find(|&heading| from.moved(heading, length) == to)?;
        for room in (0..length).map(|distance| from.moved(heading, distance)) {
            steps.extend([(room, heading), (room.moved(heading, 1), heading.opposite())]);
        }
    }
    Some(steps)
}

/// Dots say which rooms a route visits, though its ends may have marks of their own. It is taken to
/// use every door between those rooms.
fn dot_steps(dots: &[Point], frame: &Frame, maze: &Maze) -> Option<Steps> {
    let mut rooms =
        dots.iter().map(|&dot| frame.room(dot, maze)).collect::<Option<HashSet<_>>>()?;
    rooms.extend([maze.entrance(), maze.exit()]);
    let ways = rooms.iter().flat_map(|&room| Direction::ALL.map(|heading| (room, heading)));
    Some(
        ways.filter(|&(room, heading)| {
            is_open(maze, room, heading) && rooms.contains(&room.moved(heading, 1))
        })
        .collect(),
    )
}

fn is_open(maze: &Maze, room: Position, side: Direction) -> bool {
    maze.walls().get(room).is_some_and(|walls| !walls.contains(side))
}

/// Walks `steps` from the entrance, if they are one simple path to the exit.
fn follow(mut steps: Steps, maze: &Maze) -> Option<Reading> {
    let score_of = |room| maze.scores().get(room).copied().map_or(0, u32::from);
    let (mut room, mut score, mut crossing) = (maze.entrance(), 0, None);
    while room != maze.exit() {
        let ways: Vec<_> =
            Direction::ALL.into_iter().filter(|&heading| steps.remove(&(room, heading))).collect();
        let [heading] = ways[..] else { return None };
        let next = room.moved(heading, 1);
        steps.remove(&(next, heading.opposite()));
        crossing = crossing
            .or((!is_open(maze, room, heading)).then_some(Reading::CrossesWall(room, next)));
        score += 1 + score_of(room) + score_of(next);
        room = next;
    }
    steps.is_empty().then(|| crossing.unwrap_or(Reading::Scores(score)))
}

#[cfg(test)]
mod tests {
    use super::super::{mazes, shapes};
    use super::*;

    fn score_in(body: &str, maze: &Maze) -> Option<u32> {
        let text = format!("<svg>{body}</svg>");
        match read(&shapes::collect(&roxmltree::Document::parse(&text).unwrap()), maze)? {
            Reading::Scores(score) => Some(score),
            Reading::CrossesWall(..) => Some(u32::MAX),
        }
    }

    /// The same route as other programs draw it, with rooms of 20 pixels and a margin of 10.
    #[test]
    fn routes_are_read_in_many_styles() {
        for maze in mazes::with_detours().take(5) {
            let centres: Vec<_> =
                maze.route().rooms().iter().map(|at| (at.x * 20 + 20, at.y * 20 + 20)).collect();
            let border = r#"<path stroke="black" d="M10 30V150H150M10 10H150V130"/>"#;
            let line = |p: &[(u16, u16)]| {
                format!(
                    r#"<line x1="{}" y1="{}" x2="{}px" y2="{}"/>"#,
                    p[0].0, p[0].1, p[1].0, p[1].1
                )
            };
            let lines: Vec<String> = centres.windows(2).map(line).rev().collect();
            let points: String = centres.iter().map(|(x, y)| format!("{x},{y} ")).collect();
            let dots = |centres: &[(u16, u16)]| -> String {
                centres
                    .iter()
                    .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" fill="red"/>"#))
                    .collect()
            };
            for route in [
                format!(r#"<g stroke="red">{}</g>"#, lines.concat()),
                format!(r#"<polyline style="stroke:red" points="0,20 {points} 150,140"/>"#),
                dots(&centres),
                dots(&centres[1..centres.len() - 1]),
            ] {
                assert_eq!(
                    score_in(&format!("{border}{route}"), &maze),
                    Some(maze.route().score()),
                    "{route}"
                );
            }
            assert_eq!(
                score_in(
                    &format!(
                        r#"{border}<g stroke="red">{}</g>"#,
                        lines[2..].join("").replacen(&lines[5], "", 1)
                    ),
                    &maze
                ),
                None
            );
            assert_eq!(score_in(border, &maze), None);
        }
    }

    #[test]
    fn a_route_through_a_wall_is_seen() {
        let maze = mazes::with_detours().next().unwrap();
        assert_eq!(score_in(r#"<path d="M0 0h3v6h3"/>"#, &maze), Some(u32::MAX));
    }
}
