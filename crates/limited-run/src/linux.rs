//! Ends the processes that left their group, which only Linux lets us find.
//!
//! This process asks to become the parent of every orphan among its descendants. It may also have
//! children that it never started, such as the `tee` of `> >(tee log)`, and those must live.

use nix::sys::prctl::set_child_subreaper;
use nix::sys::signal::{kill, Signal::SIGKILL};
use nix::sys::wait::{waitid, waitpid, Id, WaitPidFlag};
use nix::unistd::{getpgid, getpgrp, Pid};
use std::fs;
use std::sync::OnceLock;

/// Our own process group, and those of the children that we had before the first run.
static SPARED_GROUPS: OnceLock<Vec<Pid>> = OnceLock::new();

pub(super) fn adopt_orphans() {
    SPARED_GROUPS.get_or_init(|| {
        // If the kernel refuses, orphans go to `init` as they do on other systems.
        let _ = set_child_subreaper(true);
        let inherited = children().into_iter().filter_map(|child| getpgid(Some(child)).ok());
        inherited.chain([getpgrp()]).collect()
    });
}

pub(super) fn kill_orphans() {
    let Some(spared) = SPARED_GROUPS.get() else { return };
    let is_from_a_run = |child| getpgid(Some(child)).is_ok_and(|group| !spared.contains(&group));
    // The children of each orphan that dies become orphans in their turn.
    loop {
        let mut killed_any = false;
        for child in children() {
            if is_from_a_run(child) && kill(child, SIGKILL).is_ok() {
                killed_any |= waitpid(child, None).is_ok();
            }
        }
        if !killed_any {
            return;
        }
    }
}

fn children() -> Vec<Pid> {
    // This fails at once when there is no child, which spares most runs the search below.
    let only_look = WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT;
    if waitid(Id::All, only_look).is_err() {
        return Vec::new();
    }
    let parent_line = format!("PPid:\t{}", std::process::id());
    let child = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let status = fs::read(entry.path().join("status")).ok()?;
        let is_ours = String::from_utf8_lossy(&status).lines().any(|line| line == parent_line);
        is_ours.then(|| Pid::from_raw(pid))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
