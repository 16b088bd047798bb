//! Ends every process that a run started, even if the task itself is interrupted.

use anyhow::Result;
use nix::sys::signal::{kill, killpg, Signal::SIGKILL};
use nix::sys::wait::{waitpid, WaitPidFlag};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::fs;
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Whether Ctrl-C or the like has asked the task to stop.
pub fn was_interrupted() -> bool {
    INTERRUPTED.get().is_some_and(|flag| flag.load(SeqCst))
}

/// Sets this process up to outlive and to inherit all that it starts.
pub(super) fn prepare() -> Result<()> {
    let flag = Arc::new(AtomicBool::new(false));
    if INTERRUPTED.set(Arc::clone(&flag)).is_ok() {
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
    }
    Ok(())
}

/// Kills the process group of `child`. On Linux, processes that left the group have become this
/// one's children, and go too. Errors only mean that a process is gone already.
pub(super) fn kill_all(child: &mut Child) {
    let _ = killpg(Pid::from_raw(child.id() as i32), SIGKILL);
    let _ = child.kill();
    let _ = child.wait();
    while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
        let orphans = own_children();
        if orphans.is_empty() {
            break;
        }
        for orphan in orphans {
            if kill(orphan, SIGKILL).is_err() {
                return;
            }
            let _ = waitpid(orphan, None);
        }
    }
}

fn own_children() -> Vec<Pid> {
    let parent_line = format!("PPid:\t{}", std::process::id());
    let own_child = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read(entry.path().join("status")).ok()?;
        String::from_utf8_lossy(&status)
            .lines()
            .any(|line| line == parent_line)
            .then(|| Pid::from_raw(pid))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(own_child).collect()
}
