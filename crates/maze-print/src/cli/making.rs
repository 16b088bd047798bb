//! Makes or reads the mazes of every section, and gives each its pictures.

use super::description::Table;
use super::failure::Failure;
use super::inputs;
use super::pictures::Pictures;
use super::progress::Progress;
use super::source::{explain, Source};
use crate::puzzle::Puzzle;
use crate::series::Maker;
use std::time::Instant;

/// The mazes of the `sections`, which have these `sources`, in a run that began at `start`.
pub fn mazes(
    sections: &[Table],
    sources: &[Source],
    mut pictures: Pictures,
    start: Instant,
) -> Result<Vec<Puzzle>, Failure> {
    // Every picture is checked before any maze is made.
    let icons = sections.iter().map(|it| pictures.icons(it)).collect::<Result<Vec<_>, _>>()?;
    let progress = Progress::new("making mazes", sources.iter().map(Source::count).sum(), start);
    let (mut maker, mut mazes) = (Maker::default(), Vec::new());
    for ((section, source), icons) in sections.iter().zip(sources).zip(icons) {
        let made = match source {
            Source::Files(paths) => paths.iter().map(|path| inputs::maze(path)).collect(),
            Source::New { plan, .. } => (maker.make(plan, || progress.count_one()))
                .map_err(|error| section.origin.locate(explain(error))),
        };
        for (turn, mut maze) in made?.into_iter().enumerate() {
            maze.icons = icons.each_ref().map(|list| list.iter().cycle().nth(turn).copied());
            maze.underlay.take_if(|_| !pictures.has_underlay(section));
            mazes.push(maze);
        }
    }
    Ok(mazes)
}
