//! Reading the user's mazes and shapes.

use super::failure::Failure;
use super::request::extension;
use crate::shape::{self, Silhouette};
use laberinto::Maze;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// More than any maze file has, so that `laberinto` can say what is wrong with a longer one.
const MAZE_READ_LIMIT: usize = 2 << 20;

pub fn maze(path: &Path) -> Result<Maze, Failure> {
    let file = read(path, MAZE_READ_LIMIT)?;
    let maze = if ["txt", "tiles"].contains(&extension(path).as_str()) {
        Maze::from_tiles(&file).map_err(|error| error.to_string())
    } else {
        Maze::from_bytes(&file).map_err(|error| error.to_string())
    };
    maze.map_err(|cause| Failure::file(path, format!("invalid maze: {cause}")))
}

pub fn picture(path: &Path) -> Result<Silhouette, Failure> {
    // A bare word that names no file is more likely a mistaken name than a missing picture.
    if path.extension().is_none() && path.components().count() <= 1 && !path.exists() {
        return Err(Failure::option(format!(
            "--shape needs heart, star, circle, diamond or a picture file, not {path:?}"
        )));
    }
    let file = read(path, shape::MAX_FILE_BYTES + 1)?;
    shape::from_picture(file).map_err(|cause| Failure::file(path, cause))
}

fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64).read_to_end(&mut bytes))
        .map_err(|error| Failure::file(path, format!("cannot read it: {error}")))?;
    Ok(bytes)
}
