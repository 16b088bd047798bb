//! Decodes a picture in a second process, within limits of time and memory.
//!
//! A few lines of SVG can ask for gigabytes of layers or for endless drawing, and no list of such
//! files would be complete. A Rust program that runs out of memory aborts, so the command starts
//! itself again to do the decoding, and outlives that process to say what happened.
//!
//! The second process reads its time limit and the file on stdin. On stdout it writes the time that
//! it took and the bitmap with the status 0, or the cause of a refusal with the status [`REFUSED`].

use crate::bitmap::{self, Bitmap, Pixel};
use cap::Cap;
use cpu_time::ProcessTime;
use laberinto::{Grid, Size};
use std::alloc::System;
use std::io::{self, Read, Write};
use std::process::{Command, ExitCode, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

/// The argument that makes a process the decoder.
pub const ARGUMENT: &str = "--internal-decoder";

const REFUSED: u8 = 1;
/// This is CPU time, so that a busy machine refuses no more pictures than an idle one.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// With the stack, and the file that the first process holds, this stays under 1 GiB.
const MEMORY_LIMIT_MIB: usize = 850;
/// The XML parser calls itself for each element inside another, so it needs room for all of them.
const STACK_BYTES: usize = 256 << 20;

/// Only the decoder lowers this limit.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// The pixels of `file` and the time that they took, or why it has none. Other pictures may have
/// left it less `time` than the limit.
pub fn decode(file: &[u8], time: Duration) -> Result<(Bitmap, Duration), String> {
    let output = start_and_wait(file, time.min(TIME_LIMIT))
        .map_err(|error| format!("cannot start a process to read it: {error}"))?;
    match output.status.code() {
        Some(0) => Ok(deserialize(&output.stdout)),
        Some(status) if status == REFUSED.into() => {
            Err(String::from_utf8_lossy(&output.stdout).into())
        }
        _ => Err(past_limit(&format!("{MEMORY_LIMIT_MIB} MiB of memory"))),
    }
}

fn start_and_wait(file: &[u8], time: Duration) -> io::Result<Output> {
    let mut command = Command::new(env::current_exe()?);
    // A backtrace needs memory, so it must not be printed when there is none left.
    command.arg(ARGUMENT).env_remove("RUST_BACKTRACE");
    let mut process =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdin = process.stdin.take().expect("stdin is a pipe");
    let sent = stdin.write_all(&time_to_pair(time)).and_then(|()| stdin.write_all(file));
    drop(stdin);
    let output = process.wait_with_output();
    sent.and(output)
}

/// The `main` of the second process.
pub fn run() -> ExitCode {
    let (status, bytes) = match decode_stdin() {
        Ok(bytes) => (0, bytes),
        Err(cause) => (REFUSED, cause.into_bytes()),
    };
    let mut stdout = io::stdout();
    stdout.write_all(&bytes).and_then(|()| stdout.flush()).map_or(REFUSED, |()| status).into()
}

fn decode_stdin() -> Result<Vec<u8>, String> {
    ALLOCATOR.set_limit(MEMORY_LIMIT_MIB << 20).expect("hardly any memory is in use yet");
    let (mut time, mut file) = ([0; 2], Vec::new());
    let read = io::stdin().read_exact(&mut time).and_then(|()| io::stdin().read_to_end(&mut file));
    read.map_err(|error| error.to_string())?;
    let time = time_from_pair(time);
    let (sender, receiver) = mpsc::channel();
    let work = move || sender.send(bitmap::decode(&file));
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(work)
        .map_err(|error| error.to_string())?;
    while ProcessTime::now().as_duration() < time {
        match receiver.recv_timeout(BETWEEN_CHECKS) {
            Ok(bitmap) => return Ok(serialize(&bitmap?)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err("the picture cannot be drawn: save it as a new PNG".into());
            }
        }
    }
    let share = if time < TIME_LIMIT { " that the pictures share" } else { "" };
    Err(past_limit(&format!("{} seconds{share}", TIME_LIMIT.as_secs())))
}

fn past_limit(limit: &str) -> String {
    format!("the picture needs more than the limit of {limit}: save it as a PNG of moderate size")
}

fn time_to_pair(time: Duration) -> [u8; 2] {
    (time.as_millis() as u16).to_le_bytes()
}

fn time_from_pair(pair: [u8; 2]) -> Duration {
    Duration::from_millis(u16::from_le_bytes(pair).into())
}

/// Two bytes each for the time so far, the width, the height, and every pixel.
fn serialize(bitmap: &Bitmap) -> Vec<u8> {
    let Size { width, height } = bitmap.size();
    let time = time_to_pair(ProcessTime::now().as_duration());
    let mut pairs = vec![time, width.to_le_bytes(), height.to_le_bytes()];
    pairs.extend(bitmap.cells().iter().map(|pixel| [pixel.grey, pixel.opacity]));
    pairs.into_flattened()
}

fn deserialize(bytes: &[u8]) -> (Bitmap, Duration) {
    let [time, width, height, pixels @ ..] = bytes.as_chunks().0 else {
        unreachable!("the decoder writes the time and the size first")
    };
    let size = Size::new(u16::from_le_bytes(*width), u16::from_le_bytes(*height));
    let pixels = pixels.iter().map(|&[grey, opacity]| Pixel { grey, opacity });
    let bitmap = Grid::from_cells(size, pixels.collect()).expect("the decoder writes every pixel");
    (bitmap, time_from_pair(*time))
}
