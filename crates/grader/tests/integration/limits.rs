//! The grader keeps a program within its limits. It stops what it started and nothing else, however
//! it is itself stopped.

use crate::support::{folder_with, outcome_of, Graded, GRADER, PLANTED};
use nix::sys::signal::{kill, Signal};
use nix::unistd::Pid;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// Waits for `path` to hold a whole line.
fn line_in(path: &Path) -> String {
    let start = Instant::now();
    loop {
        match fs::read_to_string(path) {
            Ok(text) if text.ends_with('\n') => return text.trim().into(),
            _ => assert!(start.elapsed().as_secs() < 60, "nothing came to {}", path.display()),
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn is_alive(pid: &str) -> bool {
    kill(Pid::from_raw(pid.parse().unwrap()), None).is_ok()
}

/// Starts the grader from a shell, after `prelude`, on the program `script`.
fn start(folder: &Path, prelude: &str, script: &str) -> Child {
    let line = format!(
        r#"{prelude} exec "$0" bomberman --env HERE --timeout 60 --only runs -- sh -c "$1""#
    );
    let mut shell = Command::new("sh");
    shell.current_dir(folder).args(["-c", &line, GRADER, script]).env("HERE", folder);
    shell.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn send(signal: Signal, to: &Child) {
    kill(Pid::from_raw(to.id() as i32), signal).unwrap();
}

#[test]
fn a_signal_ends_the_grader_and_the_graded_program() {
    // A test that is started in the background inherits ignored signals, and the grader would too.
    for signal in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT] {
        signal_hook::flag::register_conditional_default(
            signal as i32,
            std::sync::Arc::new(true.into()),
        )
        .unwrap();
    }
    for signal in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM] {
        let folder = folder_with(&[]);
        let script = r#"echo $$ "$PWD" > "$HERE/running"; exec sleep 600"#;
        let mut grader = start(folder.path(), "", script);
        let running = line_in(&folder.path().join("running"));
        let (pid, sandbox) = running.split_once(' ').unwrap();
        send(signal, &grader);
        assert_eq!(grader.wait().unwrap().code(), Some(130), "{signal}");
        assert!(!is_alive(pid) && !Path::new(sandbox).exists(), "{signal}");
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let folder = folder_with(&[]);
    let script = r#"echo > "$HERE/running"; until [ -e "$HERE/go" ]; do sleep 0.01; done"#;
    let mut grader = start(folder.path(), "trap '' HUP;", script);
    line_in(&folder.path().join("running"));
    send(Signal::SIGHUP, &grader);
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(grader.wait().unwrap().code(), Some(1));
}

/// This is what bash makes of `> >(cat > log)`: the reader is a child of the grader.
#[test]
fn a_child_that_the_grader_did_not_start_is_spared() {
    let folder = folder_with(&[]);
    let line = r#"mkfifo pipe; { tail -n 1 > log; } < pipe & exec "$0" bomberman -- true > pipe"#;
    outcome_of(Command::new("sh").current_dir(&folder).args(["-c", line, GRADER]));
    assert!(line_in(&folder.path().join("log")).starts_with("0 ok, 1 failed"));
}

#[test]
fn a_crash_or_a_flood_fails_its_case_alone() {
    for (misdeed, words) in [
        ("kill -SEGV $$", "crashed with signal 11"),
        ("yes", "flooded its output"),
        (r#"yes > "$2/graded.txt""#, "flooded its output"),
        ("yes > notes/flood", "flooded its output"),
        ("yes >> log", "flooded its output"),
    ] {
        let script = format!(
            r#"[ "$1" = graded-in/graded.txt ] && {misdeed}; exec '{}' bomberman '' "$@""#,
            *PLANTED
        );
        let folder = folder_with(&[("run.sh", &script), ("notes/old", ""), ("log", "")]);
        let options = "--timeout 60 --only input-path,no-bomb";
        let graded = Graded::new(folder.path(), "bomberman", options, &["sh", "run.sh"]);
        graded.fails_only("input-path", words).has("ok", &["no-bomb"]);
    }
}

#[test]
fn relative_paths_mean_what_they_do_where_the_command_is_typed() {
    let script = format!(r#"exec '{}' bomberman '' "$@""#, *PLANTED);
    let folder = folder_with(&[("run.sh", &script), ("here/bin/run.sh", &script)]);
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("here/bin/shell")).unwrap();
    for command in [["sh", "../run.sh"], ["bin/shell", "bin/run.sh"]] {
        Graded::new(&folder.path().join("here"), "bomberman", "--only runs", &command)
            .has("ok", &["runs"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_always_hangs_is_given_up_on_and_leaves_no_process() {
    let folder = folder_with(&[("log", "")]);
    let log = folder.path().join("log");
    let script = &format!("sleep 600 & a=$!; setsid sleep 600 & echo $a $! $$ >> {log:?}; wait");
    Graded::new(folder.path(), "bomberman", "--timeout 1", &["sh", "-c", script])
        .fails_only("runs", "still running after 1s");
    let pids = line_in(&log);
    assert!(pids.lines().count() <= 6);
    assert_eq!(pids.split_whitespace().find(|pid| is_alive(pid)), None);
}

#[test]
fn a_program_that_uses_too_much_memory_is_stopped_and_told() {
    // Each process keeps a buffer of 600 MB, which is more than the limit only in all.
    let hog = "dd if=/dev/zero of=/dev/null bs=600M";
    let script = format!(
        r#"[ "$3" = 100 ] && {{ {hog} & {hog} & {hog} & {hog}; }}; exec '{}' bomberman '' "$@""#,
        *PLANTED
    );
    let folder = folder_with(&[("run.sh", &script)]);
    Graded::new(folder.path(), "bomberman", "--timeout 60 --only off-board", &["sh", "run.sh"])
        .fails_only("off-board", "used more than 2 GiB of memory");
}

#[test]
fn a_time_out_that_does_not_happen_again_does_not_count() {
    let folder = folder_with(&[("notes/old", "")]);
    let script = format!(
        r#"[ "$3" = 100 ] && mkdir notes/once && sleep 600; exec '{}' bomberman '' "$@""#,
        *PLANTED
    );
    let command = ["sh", "-c", &script, "sh"];
    Graded::new(folder.path(), "bomberman", "--timeout 1 --only off-board", &command)
        .has("ok", &["off-board"]);
}
