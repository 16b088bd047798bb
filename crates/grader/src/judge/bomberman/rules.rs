//! The rules of `bomberman`. A basis names a heading of the assignment, which is in Spanish.

use crate::judge::rule::{rules, BAD_INPUT, MAIN_JOB};

rules! {
    RUNS: "runs", Required(MAIN_JOB), "one bomb on an empty board leaves it empty",
        "Ejercicio; Invocacion del programa";
    OUTPUT_FILE: "output-file", Required(MAIN_JOB), "the result goes in the output folder, under the input's name",
        "Formato de output";
    FINAL_NEWLINE: "final-newline", Open, "a board is read with or without a final newline",
        "Formato del laberinto does not say how the last row ends";
    CELLS: "cells", Required(MAIN_JOB), "every kind of cell is read, and written back if no fire reaches it",
        "Formato del laberinto; Ejercicio, for enemies of 1 to 3 lives";
    COORDINATES: "coordinates", Required(MAIN_JOB), "X is the column and Y the row",
        "Ejemplos 2 and 3";
    FOUR_ARMS: "four-arms", Required(MAIN_JOB), "a blast has four arms, and no diagonals",
        "Ejercicio: Bomba, Normales";
    RANGE: "range", Required(MAIN_JOB), "an arm goes as far as its range, and no further",
        "Ejemplos 1 and 2";
    WALL: "wall", Required(MAIN_JOB), "a wall stops an arm",
        "Ejercicio: Pared";
    EDGE: "edge", Required(MAIN_JOB), "an arm reaches the edge of the board, and stops there",
        "Ejemplo 1";
    BOARD_SIZE: "board-size", Required(MAIN_JOB), "a board may have any side from 2 up",
        "Formato del laberinto";
    LIVES: "lives", Required(MAIN_JOB), "a hit takes one life, and an enemy with none left is gone",
        "Ejercicio: Enemigo; Ejemplos";
    PAST_ENEMY: "past-enemy", Required(MAIN_JOB), "an arm goes on past an enemy",
        "Algunas consideraciones, where an arm passes an enemy on its way to a deflector";
    LONG_RANGE: "long-range", Required(MAIN_JOB), "a range may have several digits",
        "Ejercicio: Bomba, whose range is any number above 0";
    ROCK: "rock", Required(MAIN_JOB), "a rock stops the arm of a B bomb, and stays",
        "Ejercicio: Roca, Normales";
    PIERCING: "piercing", Required(MAIN_JOB), "the arm of an S bomb crosses rocks and leaves them, but no wall",
        "Ejercicio: De traspaso, Pared";
    DEFLECTOR: "deflector", Required(MAIN_JOB), "a deflector turns an arm",
        "Ejercicio: Desvio; Ejemplo 3";
    CHAIN: "chain", Required(MAIN_JOB), "a bomb that the fire reaches detonates, with its own kind and range",
        "Ejercicio: Bomba; Ejemplo 1";
    LONG_CHAIN: "long-chain", Required(MAIN_JOB), "a chain runs through several bombs in a line",
        "Ejercicio: Bomba; Ejemplo 2";
    SEVERAL_BOMBS: "several-bombs", Required(MAIN_JOB), "each bomb that reaches an enemy takes a life",
        "Algunas consideraciones; Ejemplo 3";
    BOMB_ONCE: "bomb-once", Required(MAIN_JOB), "a bomb that several others reach detonates once",
        "Ejercicio: Bomba; Ejemplos, where a detonated bomb is gone";
    RETURNING_ARM: "returning-arm", Required(MAIN_JOB), "an arm that comes back takes no second life",
        "Algunas consideraciones";
    DEFLECTOR_RING: "deflector-ring", Required(MAIN_JOB), "an arm in a ring of deflectors ends",
        "Ejercicio: Desvio, which leaves the range as it is";
    EXAMPLES: "examples", Required(MAIN_JOB), "the three worked examples come out right, turned any way",
        "Ejemplos";
    PAST_BOMB: "past-bomb", Open, "an arm goes on past a bomb",
        "Ejercicio: Bomba does not say whether a bomb stops an arm";
    DEFLECTOR_RANGE: "deflector-range", Open, "a deflector uses one unit of range",
        "Ejercicio: Desvio, whose \"sin modificar su alcance\" can be read both ways";
    ROCK_RANGE: "rock-range", Open, "a crossed rock uses one unit of range",
        "Ejercicio: De traspaso, whose \"sin perder alcance\" can be read both ways";
    TWO_ARMS: "two-arms", Open, "two arms of one bomb take one life between them",
        "Algunas consideraciones, where a \"rafaga\" may be one arm or all four";
    RANDOM_BOARDS: "random-boards", Required(MAIN_JOB), "random boards come out right",
        "Ejercicio";
    INPUT_PATH: "input-path", Required(MAIN_JOB), "the input may be in another folder",
        "Invocacion del programa; Formato de output";
    ABSOLUTE_PATH: "absolute-path", Required(MAIN_JOB), "the output folder and the input may be absolute paths",
        "Invocacion del programa, whose example has an absolute output folder";
    RELATIVE_PATH: "relative-path", Open, "the output folder may be a relative path",
        "Invocacion del programa shows only an absolute one";
    TRAILING_SLASH: "trailing-slash", Open, "the output folder needs no final slash",
        "Invocacion del programa shows it only with one";
    NEW_FOLDER: "new-folder", Open, "a missing output folder is made",
        "Formato de output asks only for the file to be made";
    OLD_RESULT: "old-result", Open, "an earlier result in the output file is replaced",
        "Formato de output lets the file exist, but does not say what becomes of its text";
    CRLF: "crlf", Open, "a board may have CRLF line ends",
        "Requerimientos no funcionales asks only for Unix";
    NO_BOMB: "no-bomb", Required(BAD_INPUT), "a cell with no bomb is refused",
        "Algunas consideraciones";
    OFF_BOARD: "off-board", Required(BAD_INPUT), "coordinates off the board are refused",
        "Algunas consideraciones, since no bomb is there";
    BAD_COORDINATE: "bad-coordinate", Required(BAD_INPUT), "a coordinate that is negative or no number is refused",
        "Algunas consideraciones, since no bomb is there";
    MISSING_INPUT: "missing-input", Required(BAD_INPUT), "a missing input is refused",
        "Formato de input; Formato de output";
    UNKNOWN_CELL: "unknown-cell", Required(BAD_INPUT), "a board with an unknown cell is refused",
        "Formato del laberinto; Formato de output";
    RAGGED_ROWS: "ragged-rows", Required(BAD_INPUT), "a board with rows of different lengths is refused",
        "Formato del laberinto; Formato de output";
    SQUARE: "square", Open, "a board that is no square of at least 2x2 is refused",
        "Formato del laberinto promises squares, but a rectangle has a clear result too";
    ODD_NUMBERS: "odd-numbers", Open, "F0, F4 and B0 are refused",
        "Ejercicio gives the limits, but such a board has a clear result too";
    ERROR_FILE: "error-file", Required(BAD_INPUT), "an error is written in the output file",
        "Formato de output";
    ERROR_PREFIX: "error-prefix", Required(BAD_INPUT), "an error starts with ERROR:",
        "Formato de output";
    NO_PANIC: "no-panic", Required(BAD_INPUT), "no input makes the program panic or crash",
        "Restricciones";
    SPACING: "spacing", Open, "a result has single spaces, and a newline after every row",
        "Formato del laberinto does not say how a row ends";
    QUIET: "quiet", Open, "a result prints nothing",
        "the assignment does not speak of the standard streams";
    EXIT_STATUS: "exit-status", Open, "a result exits with status 0, and an error with 1",
        "the assignment does not speak of exit statuses";
}
