//! A die that chooses among the sides of a room.
//!
//! The sides on offer are written on its faces in turn, so a roll gives the side at the index
//! `roll % count`. The generators roll for every room, and a table of those answers spares them a
//! division and a loop whose end the processor cannot predict.

use grid_core::{Direction, Sides};

/// Divisible by 1, 2, 3 and 4, so one roll can choose fairly among any number of sides.
pub(super) const FACES: usize = 12;

/// For each set of sides, its members in turn until every face has one.
const SIDE_ON_FACE: [[Direction; FACES]; 16] = {
    let mut table = [[Direction::Right; FACES]; 16];
    let mut bits = 1;
    while bits < 16 {
        let (mut face, mut side) = (0, 0);
        while face < FACES {
            if bits >> side & 1 == 1 {
                table[bits][face] = Direction::ALL[side];
                face += 1;
            }
            side = (side + 1) % 4;
        }
        bits += 1;
    }
    table
};

/// The member of `sides` that is written on `face`.
#[inline]
pub(super) fn side_on_face(sides: Sides, face: usize) -> Direction {
    SIDE_ON_FACE[usize::from(sides.bits() % 16)][face]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_side_of_a_set_has_an_equal_share_of_the_faces() {
        for bits in 1..16 {
            let sides = Sides::from_bits(bits);
            for side in Direction::ALL {
                let faces = SIDE_ON_FACE[usize::from(bits)].iter().filter(|&&face| face == side);
                let share = if sides.contains(side) { FACES / sides.count() as usize } else { 0 };
                assert_eq!(faces.count(), share);
            }
        }
    }
}
