//! The rules, each with the boards that tell whether it is kept.

use super::trial::Setup;
use crate::grade::report::Weight::{self, Open, Required};

/// A board, with `/` between its rows, and the coordinates.
type Case = (&'static str, &'static str);

#[rustfmt::skip]
pub(super) const BOARD_RULES: &[(Weight, &str, &[Case])] = &[
    (Required, "the original's three examples", &[
        ("B2 R R _ F1 _ _/_ W R W _ W _/B5 _ _ _ B2 _ _/_ W _ W _ W _/_ _ _ _ _ _ _/_ W _ W _ W _/_ _ _ _ _ _ _", "0 0"),
        ("_ _ B2 _ B1 _ _/_ W _ W _ W _/_ _ B2 R F1 _ _/_ W _ W R W _/_ _ B4 _ _ _ _/_ W _ W _ W _/_ _ _ _ _ _ B1", "2 4"),
        ("_ _ _ _ _ _ _/_ W _ W _ W _/S4 R R R F2 _ _/_ W _ W _ W _/B2 _ B5 _ DU _ _/_ W _ W _ W _/_ _ _ _ _ _ _", "0 4"),
    ]),
    (Required, "X is the column and Y the row", &[("_ B1/_ F1", "1 0")]),
    (Required, "a blast has four arms, and no diagonals", &[("F1 F1 F1/F1 B1 F1/F1 F1 F1", "1 1")]),
    (Required, "an arm goes as far as its range", &[("B2 _ F1 _/_ _ _ _/_ _ _ _/F1 _ _ _", "0 0")]),
    (Required, "the edge stops an arm", &[("B5 W F1/W _ _/F1 _ _", "0 0"), ("_ _ B5/F1 _ _/_ _ _", "2 0")]),
    (Required, "a range may have several digits", &[
        ("B10 _ F1/_ _ _/_ _ _", "0 0"),
        ("S12 _ F1/_ _ _/_ _ _", "0 0"),
        ("B1 _/_ B25", "0 0"),
    ]),
    (Required, "a wall stops every arm", &[("B2 W F1/_ _ _/_ _ _", "0 0"), ("S2 W F1/_ _ _/_ _ _", "0 0")]),
    (Required, "a rock stops a B arm", &[("B2 R F1/_ _ _/_ _ _", "0 0")]),
    (Required, "an S arm crosses a rock, and leaves it", &[("S2 R F1/_ _ _/_ _ _", "0 0")]),
    (Required, "a crossed rock uses one unit of range", &[("S1 R F1/_ _ _/_ _ _", "0 0")]),
    (Required, "a deflector turns an arm", &[
        ("B2 DD F1/_ F1 _/_ _ _", "0 0"),
        ("B2 _ _/DR F1 _/F1 _ _", "0 0"),
        ("_ _ F1/_ F1 DL/_ _ S2", "2 2"),
        ("_ _ _/_ F1 _/F1 DU S2", "2 2"),
    ]),
    (Required, "a deflector uses one unit of range", &[("B2 DD _/_ F1 _/_ F1 _", "0 0")]),
    (Required, "a ring of deflectors ends", &[("B9 DR DD/W F3 _/_ DU DL", "0 0")]),
    (Required, "a hit takes one life", &[("_ F3 _/F2 B1 F1/_ _ _", "1 1")]),
    (Required, "an arm carries on past an enemy", &[("B2 F1 F1/F3 _ _/F1 _ _", "0 0")]),
    (Required, "a bomb in the fire detonates", &[("B1 S2 _/_ R _/B1 F1 _", "0 0")]),
    (Required, "an arm carries on past a bomb", &[("B3 B1 _ F1/_ _ _ _/_ _ _ _/_ _ _ _", "0 0")]),
    (Required, "each bomb takes a life of its own", &[("B2 B1 F3/_ _ _/_ _ _", "0 0")]),
    (Required, "a bomb detonates only once", &[("B1 B1 _/B1 B1 F3/_ _ _", "0 0")]),
    (Required, "an arm that comes back takes no second life", &[("B3 F3 DL/_ _ _/_ _ _", "0 0")]),
    (Open, "two arms of one bomb take one life", &[("B2 DD/DR F3", "0 0")]),
    (Required, "no bomb at the coordinates is an error", &[("B1 _/_ F1", "1 0"), ("B1 _/_ F1", "1 1")]),
    (Required, "coordinates off the board are an error", &[("B1 _/B1 _", "2 0"), ("B1 _/B1 _", "0 2")]),
    (Required, "a negative or wordy coordinate is an error", &[("B1 B1/_ _", "-1 0"), ("B1 _/_ _", "0 y")]),
    (Required, "an unknown cell is an error", &[("B1 X/_ _", "0 0"), ("B1 _/_ DX", "0 0"), ("B1 _/_ B", "0 0")]),
    (Required, "rows of different lengths are an error", &[("B1 _ _/_ _/_ _ _", "0 0")]),
    (Open, "a board that is no square of at least 2x2 is an error", &[("B1 _ _/_ _ _", "0 0"), ("B1", "0 0")]),
    (Open, "F0, F4 and B0 are errors", &[("B1 _/_ F0", "0 0"), ("B1 _/_ F4", "0 0"), ("B1 _/_ B0", "0 0")]),
];

/// The rules about the files themselves.
pub(super) fn file_rules() -> [(Weight, &'static str, Setup); 6] {
    let plain = || Setup::new("B1 F2/_ R", "0 0");
    let saved_as = |text: &str| Setup { text: Some(text.into()), ..plain() };
    [
        (Required, "a missing input is an error", Setup { text: None, ..plain() }),
        (
            Required,
            "the output has the input's file name",
            Setup { input: "graded/level.txt", ..plain() },
        ),
        (
            Open,
            "the output directory needs no trailing slash",
            Setup { directory: "graded-out", ..plain() },
        ),
        (
            Open,
            "a missing output directory is created",
            Setup { directory_exists: false, ..plain() },
        ),
        (Open, "the input needs no final line feed", saved_as("B1 F2\n_ R")),
        (Open, "the input may have CRLF line ends", saved_as("B1 F2\r\n_ R\r\n")),
    ]
}
