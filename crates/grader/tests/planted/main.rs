//! Both assignments as a student might solve them, with faults that can be switched on.
//!
//! `planted TOOL FAULTS ARGUMENTS...`, with commas between the faults. It shares no code with the
//! reference programs or the grader. The integration tests compile it with `rustc`.

mod bomberman;
mod laberinto;

use std::process::ExitCode;

struct Faults(String);

impl Faults {
    fn has(&self, fault: &str) -> bool {
        self.0.split(',').any(|name| name == fault)
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().collect();
    let faults = Faults(arguments[2].clone());
    ExitCode::from(match arguments[1].as_str() {
        "bomberman" => bomberman::run(&faults, &arguments[3..]),
        _ => laberinto::run(&faults, &arguments[3..]),
    })
}
