//! A die that chooses among the sides of a room.
//!
//! The sides on offer are written on its faces in turn, so a roll gives the side at the index
//! `roll % count`. The generators roll for every room, and a table of those answers spares them a
//! division and a loop whose end the processor cannot predict.

use crate::tiling::Tiling;
use grid_core::{Dice, Side, Sides};

const MOST_FACES: usize = 60;
const SETS: usize = 1 << Side::MOST;

/// One of `sides`, which must not be empty.
#[inline]
pub(super) fn random_side(tiling: &impl Tiling, sides: Sides, dice: &mut Dice) -> Side {
    side_on_face(sides, dice.below(faces(tiling.side_count())))
}

/// The faces of the die for rooms with `side_count` sides. Every number up to that one divides
/// them, so one roll can choose fairly among any number of sides.
#[inline]
fn faces(side_count: u8) -> usize {
    if side_count <= 4 {
        12
    } else {
        MOST_FACES
    }
}

/// For each set of sides, its members in turn until every face has one. The face is the first index
/// because it is known first: a walk must wait for the set, which depends on its last step.
static SIDE_ON_FACE: [[Side; SETS]; MOST_FACES] = {
    let mut table = [[Side(0); SETS]; MOST_FACES];
    let mut bits = 1;
    while bits < SETS {
        let (mut face, mut side) = (0, 0);
        while face < MOST_FACES {
            if bits >> side & 1 == 1 {
                table[face][bits] = Side(side);
                face += 1;
            }
            side = (side + 1) % Side::MOST;
        }
        bits += 1;
    }
    table
};

/// The member of `sides` that is written on `face`.
#[inline]
fn side_on_face(sides: Sides, face: usize) -> Side {
    SIDE_ON_FACE[face][usize::from(sides.bits()) % SETS]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_of_a_set_has_an_equal_share_of_the_faces() {
        for side_count in 3..=Side::MOST {
            let faces = faces(side_count);
            for sides in (1..1 << side_count)
                .map(|bits| Sides::select(side_count, |side| bits >> side.0 & 1 == 1))
            {
                for side in sides.numbered() {
                    let share = (0..faces).filter(|&face| side_on_face(sides, face) == side);
                    assert_eq!(share.count() * sides.count() as usize, faces);
                }
            }
        }
    }
}
