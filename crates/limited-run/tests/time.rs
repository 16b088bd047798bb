//! How a run's time is counted. It has a process of its own, since a run adopts orphans.

use std::time::{Duration, Instant};

/// The program is stopped for most of each tenth of a second, as it is on a busy machine.
#[test]
fn the_time_that_a_working_program_waits_for_a_core_does_not_count() {
    let script = "while :; do :; done & for _ in $(seq 15); do \
                  kill -STOP $!; sleep 0.07; kill -CONT $!; sleep 0.03; done";
    let command = ["sh".into(), "-c".into(), script.into()];
    let (sandbox, start) = (limited_run::Sandbox::new().unwrap(), Instant::now());
    let run = limited_run::run(&command, b"", &sandbox, Duration::from_secs(600)).unwrap();
    assert!(run.duration < start.elapsed().mul_f32(0.9), "{:?}", run.duration);
}
