//! Measures the time and the memory that a running program uses.
//!
//! On a busy machine, a program spends much of its time waiting for a core. That is not its fault,
//! so while it is working, only the CPU time that it gets counts. While it sleeps, all time counts.

use nix::unistd::{getpgid, Pid};
use std::time::{Duration, Instant};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The processes are measured this often. Most runs are over before the first time.
const SAMPLE_PERIOD: Duration = Duration::from_millis(100);
/// At least this share of the time counts, so that a program that hardly works still times out.
const LEAST_SHARE: f32 = 0.1;

pub(super) struct Meter {
    group: Pid,
    last_sample: Instant,
    /// The time that counted up to the last sample.
    counted: Duration,
    pub cpu_time: Duration,
    pub memory_bytes: u64,
}

impl Meter {
    /// Starts to measure all the processes of `group` together.
    pub fn start(group: Pid) -> Self {
        let (counted, cpu_time, memory_bytes) = Default::default();
        Self { group, last_sample: Instant::now(), counted, cpu_time, memory_bytes }
    }

    /// The time that counts against the program so far.
    pub fn time(&self) -> Duration {
        self.counted + self.last_sample.elapsed().min(SAMPLE_PERIOD)
    }

    /// Takes a new sample, if one is due.
    pub fn update(&mut self) {
        let period = self.last_sample.elapsed();
        if period < SAMPLE_PERIOD {
            return;
        }
        self.last_sample += period;
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let (mut cpu_time, mut memory_bytes) = (Duration::ZERO, 0);
        for (id, process) in system.processes() {
            if getpgid(Some(Pid::from_raw(id.as_u32() as i32))) == Ok(self.group) {
                cpu_time += Duration::from_millis(process.accumulated_cpu_time());
                memory_bytes += process.memory();
            }
        }
        self.counted += match cpu_time.saturating_sub(self.cpu_time) {
            Duration::ZERO => period,
            worked => worked.clamp(period.mul_f32(LEAST_SHARE), period),
        };
        (self.cpu_time, self.memory_bytes) = (cpu_time, memory_bytes);
    }
}
