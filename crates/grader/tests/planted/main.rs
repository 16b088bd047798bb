//! Both assignments as a student might solve them, with faults that can be switched on.
//!
//! `planted TOOL FAULTS ARGUMENTS...`, with commas between the faults. It shares no code with the
//! reference programs or the grader. The integration tests compile it with `rustc`.

mod board;
mod bomberman;
mod faults;
mod fire;
mod laberinto;
mod solver;

use faults::Faults;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().collect();
    let faults = Faults::new(&arguments[2]);
    ExitCode::from(match arguments[1].as_str() {
        "bomberman" => bomberman::run(&faults, &arguments[3..]),
        _ => laberinto::run(&faults, &arguments[3..]),
    })
}
