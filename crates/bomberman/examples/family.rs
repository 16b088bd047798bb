//! Prints a board of the benchmark, to be lit at (0, 0). With no arguments, lists the families.
//!
//! ```text
//! cargo run --example family -- tangle 1000 > board.txt
//! ```

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]

#[path = "../tests/samples/families.rs"]
mod families;
#[path = "../tests/samples/random.rs"]
mod random;

use families::FAMILIES;
use std::error::Error;
use std::io::{self, Write};

/// Prints what the arguments ask for.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let text = match arguments.as_slice() {
        [] => FAMILIES.map(|(name, _)| format!("{name}\n")).concat(),
        [wanted, side] => {
            let found = FAMILIES.into_iter().find(|(name, _)| wanted == name);
            let (_, family) = found.ok_or("no family has that name")?;
            let side = side.to_string_lossy().parse().ok().filter(|side| (2..=5000).contains(side));
            families::board(family, side.ok_or("the side is a number from 2 to 5000")?)
        }
        _ => return Err("give the name of a family, and the side of the board".into()),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
