//! The rules of `laberinto`. A basis names a heading of the assignment, which is in Spanish.

use crate::judge::rule::{rules, BAD_INPUT, MAIN_JOB};

rules! {
    GENERATES: "generates", Required(MAIN_JOB), "-g writes a valid maze",
        "Formato; Uso del programa";
    ROWS_COLUMNS: "rows-columns", Required(MAIN_JOB), "a maze has -w columns and -h rows, and its rows come first",
        "Formato 2, 3 and 5; Uso del programa";
    SMALLEST: "smallest", Required(MAIN_JOB), "2x2 mazes are valid, whatever the seed",
        "Formato 4 and 8";
    LARGEST: "largest", Required(MAIN_JOB), "sides up to 255 are generated",
        "Formato 4";
    OPTIONAL_SEED: "optional-seed", Required(MAIN_JOB), "-s may be left out",
        "Uso del programa";
    SEED_REPEATS: "seed-repeats", Required(MAIN_JOB), "a seed gives the same maze again",
        "Uso del programa";
    SEEDS_DIFFER: "seeds-differ", Required(MAIN_JOB), "other seeds give other mazes",
        "Uso del programa";
    ODD_SEEDS: "odd-seeds", Open, "a seed may be 0, negative, or 64 bits long",
        "Uso del programa asks both for a positive number and for any seed that the generator takes";
    ARGUMENT_ORDER: "argument-order", Required(MAIN_JOB), "the arguments come in any order",
        "Uso del programa";
    MISSING_SIZE: "missing-size", Required(BAD_INPUT), "-g is refused without -w and -h",
        "Uso del programa";
    MISSING_NUMBER: "missing-number", Required(BAD_INPUT), "an option without its number is refused",
        "Uso del programa";
    BAD_NUMBER: "bad-number", Required(BAD_INPUT), "a value that is no whole number is refused",
        "Uso del programa";
    SIZE_LIMITS: "size-limits", Required(BAD_INPUT), "a size outside 2 to 255 is refused",
        "Formato 2 to 4";
    USAGE_MESSAGE: "usage-message", Required(BAD_INPUT), "bad arguments get a message for the user",
        "Uso del programa";
    SOLVES: "solves", Required(MAIN_JOB), "a valid maze gets a picture",
        "Uso del programa";
    WELL_FORMED: "well-formed", Required(MAIN_JOB), "the picture is well-formed SVG",
        "Uso del programa";
    XMLNS: "xmlns", Open, "the picture has the xmlns that a browser needs to show it",
        "Uso del programa asks only for an SVG file";
    PICTURES_DIFFER: "pictures-differ", Required(MAIN_JOB), "different mazes get different pictures",
        "Uso del programa";
    WALLS: "walls", Required(MAIN_JOB), "the picture shows the maze's walls",
        "Formato 6; Uso del programa";
    ROUTE: "route", Required(MAIN_JOB), "the picture shows one cheapest route",
        "Descripcion; Formato 7; Uso del programa";
    ANY_ENDS: "any-ends", Required(MAIN_JOB), "the two ends may be on any sides",
        "Formato 8";
    SOLVES_RECTANGLES: "solves-rectangles", Required(MAIN_JOB), "mazes that are not square are solved",
        "Formato 2 to 5";
    SOLVES_SIZES: "solves-sizes", Required(MAIN_JOB), "mazes from 2x2 to 255x255 are solved",
        "Formato 4";
    SEALED_ROOM: "sealed-room", Required(MAIN_JOB), "a room that cannot be reached is valid",
        "Formato 9 asks only that the exit be reached";
    TWO_DOOR_CORNER: "two-door-corner", Open, "a corner with two outer doors is one end",
        "Formato 8 counts rooms, but gives each one door";
    BAD_MAGIC: "bad-magic", Required(BAD_INPUT), "a file that does not start with MAZE is refused",
        "Formato 1";
    SHORT_SIDE: "short-side", Required(BAD_INPUT), "a side below 2 is refused",
        "Formato 2 and 3";
    CUT_SHORT: "cut-short", Required(BAD_INPUT), "a file that is cut short is refused",
        "Formato 5";
    TOO_FEW_ENDS: "too-few-ends", Required(BAD_INPUT), "fewer than two rooms with an outer door are refused",
        "Formato 8";
    TOO_MANY_ENDS: "too-many-ends", Required(BAD_INPUT), "more than two rooms with an outer door are refused",
        "Formato 8";
    NO_SOLUTION: "no-solution", Required(BAD_INPUT), "a maze with no solution is refused",
        "Formato 9";
    ONE_SIDED_WALLS: "one-sided-walls", Open, "a wall that only one neighbour has is neither written nor taken",
        "Formato 6 does not say that neighbours must agree";
    EXTRA_BYTES: "extra-bytes", Open, "bytes after the last room are neither written nor taken",
        "Formato 5 does not say that the file ends there";
    SPEED: "speed", Open, "large mazes are generated and solved within the time limit",
        "the assignment sets no limit";
    NO_EXCEPTION: "no-exception", Open, "no run ends in an uncaught exception or a panic",
        "Formato does not say how to refuse a file";
    EXIT_STATUS: "exit-status", Open, "the status is 0 for success, 1 for a bad file and 2 for bad arguments",
        "the assignment does not speak of exit statuses";
    STREAMS: "streams", Open, "success leaves stderr empty, and a refusal stdout",
        "Uso del programa does not say where messages go";
}
