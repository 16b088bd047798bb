//! The library and the command, checked against plain code that reads the bytes for itself.

#[cfg(unix)]
mod command;
mod difficulty;
mod generating;
mod pictures;
mod plain_maze;
mod shapes;
mod slips;
mod solving;
mod styles;
mod tiles;
mod validating;

use laberinto::{Algorithm, Recipe};
use std::io::Write;
use std::process::{Command, Output, Stdio};

const LABERINTO: &str = env!("CARGO_BIN_EXE_laberinto");

/// The `.mze` file of a generated maze.
fn generate(width: u8, height: u8, seed: i64, algorithm: Algorithm, loops: u8) -> Vec<u8> {
    let recipe = Recipe::new(width, height, seed).unwrap();
    recipe.algorithm(algorithm).loops(loops).unwrap().generate().to_bytes()
}

/// Runs the command with the words of `arguments`.
fn run(arguments: &str, stdin: &[u8]) -> Output {
    let mut child = Command::new(LABERINTO)
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    child.wait_with_output().unwrap()
}

/// What a successful, silent run prints.
fn printed(arguments: &str, stdin: &[u8]) -> String {
    let output = run(arguments, stdin);
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
