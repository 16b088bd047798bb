//! Makes new mazes in the shape that was asked for, and says why if that cannot be done.

use super::failure::Failure;
use super::progress::Progress;
use super::request::Shape;
use super::{inputs, say};
use crate::series::{Series, SeriesError};
use crate::shape::{Part, Silhouette};
use laberinto::{Maze, Size};
use std::path::Path;
use std::time::Instant;

/// The mazes of `series`, in a run that began at `start`.
pub fn mazes(series: &Series, shape: Option<&Shape>, start: Instant) -> Result<Vec<Maze>, Failure> {
    let silhouette = match shape {
        None => None,
        Some(Shape::BuiltIn(shape)) => Some(shape.silhouette()),
        Some(Shape::Picture { path, part }) => Some(picture_shape(path, *part, series)?),
    };
    let mut progress = Progress::new("making mazes", series.count, start);
    let mazes = series.make(silhouette.as_ref(), |made| progress.report(made));
    mazes.map_err(|error| match error {
        SeriesError::ShapeVanishes(Size { width, height }) => {
            let cause = format!("the shape is too thin to hold a maze at --size {width}x{height}");
            match shape.and_then(Shape::path) {
                Some(path) => Failure::file(path, cause + ": fill it in, or give a larger size"),
                None => Failure::option(cause),
            }
        }
        SeriesError::ShapeRefused(Size { width, height }, cause) => Failure::option(format!(
            "at --size {width}x{height}, {cause}: choose another --algorithm"
        )),
        SeriesError::Exhausted { size: Size { width, height }, made } => Failure::option(format!(
            "--size {width}x{height} has too few different mazes: {made} of the {} were found",
            series.count
        )),
    })
}

/// The shape in the picture at `path`: its `chosen` part, or else the one that suits `series`.
fn picture_shape(
    path: &Path,
    chosen: Option<Part>,
    series: &Series,
) -> Result<Silhouette, Failure> {
    let picture = inputs::picture(path)?;
    let part = chosen.unwrap_or_else(|| Part::default_for(&picture, |shape| series.fits_in(shape)));
    let silhouette = part.of(&picture).ok_or_else(|| {
        let advice = if part == Part::Opaque { "" } else { ", or needs another --shape-part" };
        Failure::file(path, format!("the picture has no {} part: it is blank{advice}", part.name()))
    })?;
    if chosen.is_none() && part.misses_most_of(&picture) {
        say(&format!(
            "warning: only the dark part of {path:?} is used: for all of it, add --shape-part opaque"
        ));
    }
    if silhouette.leaves_pieces_out(series.sizes.nth(0, series.count)) {
        say(&format!("warning: {path:?} has several pieces, and only the largest is used"));
    }
    Ok(silhouette)
}
