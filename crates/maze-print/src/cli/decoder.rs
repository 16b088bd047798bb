//! Decodes a picture in a second process, within limits of time and memory.
//!
//! A few lines of SVG can ask for gigabytes of layers or for endless drawing, and no list of such
//! files would be complete. A Rust program that runs out of memory aborts, so the command starts
//! itself again to do the decoding, and outlives that process to say what happened.
//!
//! The second process reads the file on stdin. On stdout it writes the bitmap with the status 0, or
//! the cause of a refusal with the status [`REFUSED`].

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
/// This only ends a drawing that would go on for hours. It is CPU time, and far more than a real
/// picture needs, so that a slow or busy machine reads the same pictures as a fast one.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// With the stack, and the file that the first process holds, this stays under 1 GiB.
const MEMORY_LIMIT_MIB: usize = 850;
/// The XML parser calls itself for each element inside another, so it needs room for all of them.
const STACK_BYTES: usize = 256 << 20;

/// Only the decoder lowers this limit.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// The pixels of `file`, or why it has none.
pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
    let output = start_and_wait(file)
        .map_err(|error| format!("cannot start a process to read it: {error}"))?;
    match output.status.code() {
        Some(0) => Ok(deserialize(&output.stdout)),
        Some(status) if status == REFUSED.into() => {
            Err(String::from_utf8_lossy(&output.stdout).into())
        }
        _ => Err(past_limit(&format!("{MEMORY_LIMIT_MIB} MiB of memory"))),
    }
}

fn start_and_wait(file: &[u8]) -> io::Result<Output> {
    let mut command = Command::new(env::current_exe()?);
    // A backtrace needs memory, so it must not be printed when there is none left.
    command.arg(ARGUMENT).env_remove("RUST_BACKTRACE");
    let mut process =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let sent = process.stdin.take().expect("stdin is a pipe").write_all(file);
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
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file).map_err(|error| error.to_string())?;
    let (sender, receiver) = mpsc::channel();
    let work = move || sender.send(bitmap::decode(&file));
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(work)
        .map_err(|error| error.to_string())?;
    while ProcessTime::now().as_duration() < TIME_LIMIT {
        match receiver.recv_timeout(BETWEEN_CHECKS) {
            Ok(bitmap) => return Ok(serialize(&bitmap?)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err("the picture cannot be drawn: save it as a new PNG".into());
            }
        }
    }
    Err(past_limit(&format!("{} seconds", TIME_LIMIT.as_secs())))
}

fn past_limit(limit: &str) -> String {
    format!("the picture needs more than the limit of {limit}: save it as a PNG of moderate size")
}

/// Four bytes for the size, and four for every pixel.
fn serialize(bitmap: &Bitmap) -> Vec<u8> {
    let [[a, b], [c, d]] = [bitmap.size().width, bitmap.size().height].map(u16::to_le_bytes);
    let mut groups = vec![[a, b, c, d]];
    groups.extend(bitmap.cells().iter().map(|it| [it.grey, it.opacity, it.red, it.blue]));
    groups.into_flattened()
}

fn deserialize(bytes: &[u8]) -> Bitmap {
    let &[[a, b, c, d], ref pixels @ ..] = bytes.as_chunks().0 else {
        unreachable!("the decoder writes the size first")
    };
    let size = Size::new(u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
    let pixels =
        pixels.iter().map(|&[grey, opacity, red, blue]| Pixel { grey, opacity, red, blue });
    Grid::from_cells(size, pixels.collect()).expect("the decoder writes every pixel")
}
