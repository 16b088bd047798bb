//! Makes new puzzles of one grid, size and shape.

use super::{End, EndsKind, Puzzle, Underlay};
use crate::tiling::{is_in, shortest_way, AnyTiling, Hex, Triangle};
use laberinto::tiling::{Area, Room, Square};
use laberinto::{
    draw_scores, seeded_dice, Algorithm, Candidate, Difficulty, Ends, Grid, RecipeError, Sides,
};

/// The rooms for a maze to fill, and the places that its ends may have.
pub struct Region {
    tiling: AnyTiling,
    shape: Grid<bool>,
    underlay: Option<Underlay>,
    /// The possible entrances and exits.
    choices: [Vec<End>; 2],
    /// Their rooms, as the generator takes them.
    ends: Ends,
}

impl Region {
    /// The rooms of `shape` must be one piece, and span two columns and two rows.
    pub fn new(
        tiling: AnyTiling,
        shape: Grid<bool>,
        underlay: Option<Underlay>,
        kind: EndsKind,
    ) -> Self {
        let choices = kind.choices(&tiling, &shape);
        let [entrances, exits]: [Vec<Room>; 2] =
            choices.each_ref().map(|ends| ends.iter().map(|end| end.room).collect());
        let straight_length = if tiling.is_square() && kind == EndsKind::TopBottom {
            // This is what `laberinto` takes, so that a seed gives the same maze in both programs.
            shape.size().height.into()
        } else {
            let (starts, can_pass) = (entrances.iter().copied(), |_, _, next| is_in(&shape, next));
            let is_exit = |room| exits.binary_search(&room).is_ok();
            let way = shortest_way(tiling.geometry(), shape.size(), starts, can_pass, is_exit);
            way.expect("a shape is one piece").len() as u32
        };
        let ends = Ends { entrances, exits, straight_length };
        Self { tiling, shape, underlay, choices, ends }
    }

    /// The puzzle of `seed`. Wilson's random walks may take `walk_steps`.
    pub fn puzzle(
        &self,
        algorithm: Algorithm,
        difficulty: Difficulty,
        seed: i64,
        walk_steps: u64,
    ) -> Result<Puzzle, RecipeError> {
        let (shape, dice) = (&self.shape, &mut seeded_dice(seed));
        // A closure cannot be generic over the tiling.
        macro_rules! choose_in {
            ($area:expr) => {
                difficulty.choose(algorithm, &$area, &self.ends, dice, walk_steps)?
            };
        }
        let chosen = match &self.tiling {
            AnyTiling::Square if shape.cells().contains(&false) => {
                choose_in!(Area::of_shape(&Square, shape))
            }
            AnyTiling::Square => choose_in!(Area::rectangle(shape.size())),
            AnyTiling::Hex => choose_in!(Area::of_shape(&Hex, shape)),
            AnyTiling::Triangle => choose_in!(Area::of_shape(&Triangle, shape)),
            AnyTiling::Round(round) => choose_in!(Area::of_shape(round.as_ref(), shape)),
        };
        let scores = self.tiling.is_square().then(|| draw_scores(shape.size(), dice));
        Ok(self.finish(chosen, scores))
    }

    /// Finds the route of the chosen maze, and opens its outer doors.
    fn finish(&self, chosen: Candidate, scores: Option<Grid<u8>>) -> Puzzle {
        let Candidate { mut doors, ends: [entrance, exit], effort } = chosen;
        let is_door = |room: Room, side, _| {
            doors.get(room.position()).is_some_and(|doors: &Sides| doors.contains(side))
        };
        let tiling = self.tiling.geometry();
        let route = shortest_way(tiling, doors.size(), [entrance], is_door, |room| room == exit);
        let route = route.expect("a perfect maze joins all its rooms");
        let ends =
            [(entrance, &self.choices[0]), (exit, &self.choices[1])].map(|(room, choices)| {
                *choices.iter().find(|end| end.room == room).expect("an end is one of the choices")
            });
        for End { room, outer_door } in ends {
            if let (Some(door), Some(doors)) = (outer_door, doors.get_mut(room.position())) {
                *doors = doors.with(door.side);
            }
        }
        Puzzle {
            tiling: self.tiling.clone(),
            doors,
            ends,
            route,
            effort,
            has_solid_rooms: false,
            icons: [None; 2],
            underlay: self.underlay,
            has_emoji_shape: self.underlay.is_some_and(|it| it.picture.is_emoji),
            scores,
        }
    }
}
