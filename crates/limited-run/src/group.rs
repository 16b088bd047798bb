//! A program and all that it starts, as one process group.

use nix::sys::signal::{kill, killpg, Signal::SIGKILL};
use nix::unistd::Pid;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How many groups are running, in all threads.
static RUNNING: Mutex<usize> = Mutex::new(0);

/// Programs start one at a time. Until a child has started, it holds every file that any thread had
/// open, and a program that was just copied cannot be run while it is held for writing.
static STARTING: Mutex<()> = Mutex::new(());

/// Dropping this kills every process of the group.
pub(super) struct Group {
    pub leader: Pid,
    exit: Receiver<io::Result<ExitStatus>>,
    /// The standard library cannot wait with a time limit, so a thread waits without one.
    waiter: JoinHandle<()>,
    _guard: RunGuard,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let guard = RunGuard::begin();
        let mut child = {
            let _alone = STARTING.lock();
            command.process_group(0).spawn()?
        };
        let leader = Pid::from_raw(child.id() as i32);
        let (sender, exit) = mpsc::channel();
        let waiter = thread::spawn(move || drop(sender.send(child.wait())));
        Ok(Self { leader, exit, waiter, _guard: guard })
    }

    /// The status of the program itself, if it ends within `patience`.
    pub fn wait_for_leader(&self, patience: Duration) -> io::Result<Option<ExitStatus>> {
        self.exit.recv_timeout(patience).ok().transpose()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // An error here only means that the processes are gone already.
        let _ = killpg(self.leader, SIGKILL);
        if !self.waiter.is_finished() {
            let _ = kill(self.leader, SIGKILL);
            let _ = self.exit.recv();
        }
    }
}

/// Counts one group as running, from just before it starts until it has been killed.
struct RunGuard;

impl RunGuard {
    fn begin() -> Self {
        #[cfg(target_os = "linux")]
        super::linux::adopt_orphans();
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Self
    }
}

impl Drop for RunGuard {
    fn drop(&mut self) {
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        *running -= 1;
        // Nothing tells which run an orphan came from, so they are spared while any run lasts.
        #[cfg(target_os = "linux")]
        if *running == 0 {
            super::linux::kill_orphans();
        }
    }
}
