//! Mazes that fill a shape.

use crate::plain_maze::PlainMaze;
use laberinto::{Algorithm, Difficulty, Grid, Recipe, RecipeError, Size};
use std::collections::BTreeSet;

/// A ring with a tip on the left, whose centre is not part of it.
const RING: &str = "..###.. .##.##. ###..## .##.##. ...#...";

/// The shape whose rows are the words of `picture`, with `#` for a room, and a recipe of its size.
fn shape(picture: &str, seed: i64) -> (Grid<bool>, Recipe) {
    let rows: Vec<&str> = picture.split(' ').collect();
    let (width, height) = (rows[0].len() as u8, rows.len() as u8);
    let rooms = rows.concat().chars().map(|room| room == '#').collect();
    let grid = Grid::from_cells(Size::new(width.into(), height.into()), rooms).unwrap();
    (grid, Recipe::new(width, height, seed).unwrap())
}

#[test]
fn a_maze_fills_its_shape_and_seals_the_rest() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.fills_shapes()) {
        for seed in 0..30 {
            let (grid, recipe) = shape(&RING.replace("...#...", "..###.."), seed);
            let recipe = recipe.algorithm(algorithm);
            let inside = grid.size().positions().filter(|&room| grid.get(room) == Some(&true));
            let inside: BTreeSet<_> = inside.map(|room| (room.x.into(), room.y.into())).collect();
            for (recipe, is_perfect) in [
                (recipe.difficulty(Difficulty::Hard), true),
                (recipe.loops(0).unwrap(), true),
                (recipe.loops(100).unwrap(), false),
            ] {
                let file = recipe.generate_in(&grid).unwrap().to_bytes();
                let maze = PlainMaze::new(&file).unwrap();
                assert!(maze.is_valid());
                assert_eq!(maze.reachable_from(maze.ends()[0]), inside);
                assert!(maze.doors().iter().all(|(room, _)| inside.contains(room)));
                assert_eq!(maze.doors().len() / 2 + 1 == inside.len(), is_perfect);
                assert!(maze.outer_doors().iter().map(|(_, beyond)| beyond.1).eq([-1, 5]));
            }
        }
    }
}

#[test]
fn a_shape_that_cannot_hold_a_maze_is_refused() {
    for (picture, error) in [
        (RING, RecipeError::ShapeInPieces),
        ("#. .#", RecipeError::ShapeInPieces),
        ("## ..", RecipeError::ShapeTooShort),
        (".. ##", RecipeError::ShapeTooShort),
        (".. ..", RecipeError::ShapeTooShort),
    ] {
        let (grid, recipe) = shape(picture, 0);
        assert_eq!(recipe.generate_in(&grid).unwrap_err(), error, "{picture}");
    }
    let (square, recipe) = shape("## ##", 0);
    assert_eq!(shape("### ###", 0).1.generate_in(&square).unwrap_err(), RecipeError::ShapeSize);
    for algorithm in [Algorithm::Sidewinder, Algorithm::Division] {
        let refusal = recipe.algorithm(algorithm).generate_in(&square).unwrap_err();
        assert_eq!(refusal, RecipeError::AlgorithmNeedsRectangle);
    }
}
