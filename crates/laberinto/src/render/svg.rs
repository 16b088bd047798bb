//! What a maze's picture shows and says.

use super::{Style, SCORE_RULE};
use crate::{Maze, Route};
use maze_svg::{Heat, Picture};
use std::io::{self, Write};

pub(crate) fn write(maze: &Maze, style: Style, output: impl Write) -> io::Result<()> {
    let notes = [SCORE_RULE.to_owned()];
    let route = style.solution.then(|| maze.route());
    let costs = style.costs.then(|| maze.costs());
    let size = maze.size();
    let score = route.map(|route| format!(", score {}", route.score())).unwrap_or_default();
    let title = format!("Maze {}×{}{score}", size.width, size.height);
    let has_legend = style.scores || style.costs;
    let picture = Picture {
        proportions: style.proportions,
        ends: Some((maze.entrance(), maze.exit())),
        route: route.map(Route::rooms),
        scores: style.scores.then(|| maze.scores()),
        heat: costs.as_ref().map(Heat::new),
        has_solid_rooms: maze.has_solid_rooms,
        notes: if has_legend { &notes } else { &[] },
        ..Picture::new(maze.walls(), &title)
    };
    let Some(route) = route.filter(|_| has_legend) else { return picture.write(output) };

    // A detour makes sense only beside the shorter way that it avoids.
    let shortest = maze.shortest_route();
    let is_detour = shortest.rooms().len() < route.rooms().len();
    let cheapest = caption(if is_detour { "Cheapest" } else { "Cheapest and shortest" }, route);
    let other = caption("Shortest", &shortest);
    let other_route = is_detour.then_some((shortest.rooms(), other.as_str()));
    Picture { route_caption: Some(&cheapest), other_route, ..picture }.write(output)
}

fn caption(name: &str, route: &Route) -> String {
    format!("{name}: score {}, {} rooms", route.score(), route.rooms().len())
}
