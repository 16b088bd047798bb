//! Linux and macOS: keys are bytes on stdin, and all else is a signal.
//!
//! The keys and the signals each have a thread that blocks on them, so waiting costs nothing.

use crate::front::decoder::Decoder;
use crate::front::event::{Event, HUNG_UP};
use crate::front::Mouse;
use espejos_core::screen::Input;
use grid_core::Size;
use rustix::event::{poll, PollFd, PollFlags, Timespec};
use rustix::io::retry_on_intr;
use rustix::process::{getpgrp, getsid, kill_current_process_group, Signal};
use signal_hook::consts::signal::*;
use signal_hook::{flag::register_conditional_shutdown, iterator::Signals, low_level};
use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{mpsc::Sender, Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

/// The signals that end a process unless it catches them, and that are not about a fault of its own.
const FATAL_SIGNALS: [i32; 10] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU];

/// How long the game has to end by itself while the terminal takes no output.
const GRACE: Duration = Duration::from_millis(500);

/// An Escape that nothing follows for this long is that key, and not the start of a sequence.
const ESCAPE_GAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };

/// Whether a fatal signal may end the process on the spot, as there is no terminal to give back.
static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

/// Makes fatal signals end the process with the status that a shell would report for them.
pub(crate) fn exit_on_signals() -> io::Result<()> {
    // `nohup` takes the terminal away and has SIGHUP ignored. To catch it would undo that.
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    for signal in FATAL_SIGNALS.into_iter().filter(|&signal| signal != SIGHUP || has_terminal) {
        register_conditional_shutdown(signal, status_for(signal).into(), EXIT_AT_ONCE.clone())?;
    }
    Ok(())
}

/// While `deferred`, a fatal signal becomes an event, so that the terminal is given back first.
pub(in crate::front) fn defer_signals(deferred: bool) {
    EXIT_AT_ONCE.store(!deferred, SeqCst);
}

fn status_for(signal: i32) -> u8 {
    128 + signal as u8
}

/// Starts sending the keys, the clicks and the signals to `events`.
pub(in crate::front) fn listen(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new(FATAL_SIGNALS.iter().chain(&[SIGTSTP, SIGCONT, SIGWINCH]))?;
    let signal_events = events.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                SIGWINCH => Event::Repaint,
                fatal => Event::End(status_for(fatal)),
            };
            send(event, &signal_events);
        }
    });
    thread::spawn(move || {
        forward_keys(&events);
        send(Event::End(HUNG_UP), &events);
    });
    Ok(())
}

/// Passes on what the terminal sends, until it is closed.
fn forward_keys(events: &Sender<Event>) {
    let (mut keys, mut decoder, mut last_read) =
        (io::stdin().lock(), Decoder::default(), Instant::now());
    loop {
        // A thread that waited inside `read` could take a key meant for the shell as it is stopped.
        let wait = |limit| retry_on_intr(|| poll(&mut [PollFd::new(&keys, PollFlags::IN)], limit));
        if decoder.ends_in_escape() && wait(Some(&ESCAPE_GAP)) == Ok(0) {
            send(Event::Input(Input::Escape), events);
        }
        let _ = wait(None);
        let Ok(bytes @ [_, ..]) = keys.fill_buf() else { return };
        decoder.pause(last_read.elapsed());
        bytes.iter().filter_map(|&byte| decoder.feed(byte)).for_each(|event| send(event, events));
        let length = bytes.len();
        keys.consume(length);
        last_read = Instant::now();
    }
}

/// Sends `event` to the game. The game cannot obey an [`Event::End`] while it is stuck writing to
/// a terminal that takes no output, so this thread then stays to end the process itself.
fn send(event: Event, events: &Sender<Event>) {
    let _ = events.send(event); // It fails only when the game has ended already.
    let Event::End(status) = event else { return };
    loop {
        thread::sleep(GRACE);
        let stdout = io::stdout();
        let mut output = [PollFd::new(&stdout, PollFlags::OUT)];
        let _ = poll(&mut output, Some(&Timespec::default()));
        if !output[0].revents().contains(PollFlags::OUT) {
            let _ = crossterm::terminal::disable_raw_mode();
            low_level::exit(status.into());
        }
    }
}

/// Stops the process until the shell's `fg`, if there is a shell to do that.
pub(in crate::front) fn stop_until_resumed() {
    // A shell with job control gives each job a process group apart from the session's first. The
    // whole group must stop, or a script that started the game would keep the shell waiting.
    if getsid(None) != Ok(getpgrp()) {
        let _ = kill_current_process_group(Signal::STOP); // If it fails, the game just goes on.
    }
}

/// Asks the terminal to start or to stop its reports of the mouse.
pub(in crate::front) fn report_mouse(mouse: Mouse, wanted: bool) -> io::Result<()> {
    let reports: &[u8] = match (mouse, wanted) {
        (Mouse::Off, _) => b"",
        (Mouse::Clicks, true) => b"\x1b[?1000h\x1b[?1006h",
        (Mouse::Clicks, false) => b"\x1b[?1006l\x1b[?1000l",
        // A terminal that knows no drags is left with the clicks.
        (Mouse::Drags, true) => b"\x1b[?1000h\x1b[?1002h\x1b[?1006h",
        (Mouse::Drags, false) => b"\x1b[?1006l\x1b[?1002l\x1b[?1000l",
    };
    io::stdout().write_all(reports)
}

/// Asks the terminal to mark where each paste starts and ends, or not to.
pub(in crate::front) fn mark_pastes(wanted: bool) -> io::Result<()> {
    io::stdout().write_all(if wanted { b"\x1b[?2004h" } else { b"\x1b[?2004l" })
}

pub(in crate::front) fn window_size() -> Option<Size> {
    crossterm::terminal::window_size().ok().map(|size| Size::new(size.columns, size.rows))
}

/// Whether the terminal can move its cursor and show colours.
pub(crate) fn understands_escapes() -> bool {
    std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
}
