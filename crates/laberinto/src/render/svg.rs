//! What a maze's picture shows and says.

use super::{Style, SCORE_RULE};
use crate::{Maze, Route};
use maze_svg::Picture;
use std::io::{self, Write};

pub(crate) fn write(maze: &Maze, style: Style, output: impl Write) -> io::Result<()> {
    let notes = [SCORE_RULE.to_owned()];
    let route = style.solution.then(|| maze.route());
    let costs = style.costs.then(|| maze.costs());
    let size = maze.size();
    let score = route.map(|route| format!(", score {}", route.score())).unwrap_or_default();
    let title = format!("Maze {}×{}{score}", size.width, size.height);
    let mut picture = Picture::new(maze.walls(), &title)
        .proportions(style.proportions)
        .ends(maze.entrance(), maze.exit());
    if let Some(route) = route {
        picture = picture.route(route.rooms());
    }
    if maze.has_solid_rooms {
        picture = picture.solid_rooms();
    }
    if let Some(costs) = &costs {
        picture = picture.costs(costs).notes(&notes);
    }
    if style.scores {
        picture = picture.scores(maze.scores()).notes(&notes);
    }
    let Some(route) = route.filter(|_| style.scores || style.costs) else {
        return picture.write(output);
    };

    // A detour makes sense only beside the shorter way that it avoids.
    let shortest = maze.shortest_route();
    if shortest.rooms().len() < route.rooms().len() {
        let (cheapest, other) = (caption("Cheapest", route), caption("Shortest", &shortest));
        picture.route_caption(&cheapest).other_route(shortest.rooms(), &other).write(output)
    } else {
        picture.route_caption(&caption("Cheapest and shortest", route)).write(output)
    }
}

fn caption(name: &str, route: &Route) -> String {
    format!("{name}: score {}, {} rooms", route.score(), route.rooms().len())
}
