//! Where the board comes from: a file or a deal.

use crate::{deal, screen, Board};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use std::error::Error;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// How many mirrors the original deals.
pub(super) const ORIGINAL_MIRRORS: usize = 20;
const MAX_FILE_BYTES: usize = 64 << 10;
/// How long a deal may take before it says that it is working.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub(super) enum BoardSource {
    /// The original's deal, which the player may turn down for the debug board.
    Original,
    /// `mirrors` is within the maximum for this kind of deal.
    Dealt {
        unique: bool,
        mirrors: usize,
        seed: Option<u64>,
    },
    File(PathBuf),
}

impl BoardSource {
    /// The board, or what is wrong with its file.
    pub fn board(&self) -> Result<Board, String> {
        let fresh_seed = || RandomState::new().hash_one(());
        let dealt = match *self {
            Self::File(ref path) => {
                return read(path).map_err(|error| format!("{path:?}: {error}"))
            }
            Self::Original => deal::random(ORIGINAL_MIRRORS, fresh_seed()),
            Self::Dealt { unique, mirrors, seed } => {
                let deal = if unique { deal::unique } else { deal::random };
                with_notice_if_slow(|| deal(mirrors, seed.unwrap_or_else(fresh_seed)))
            }
        };
        Ok(dealt.expect("the number of mirrors was checked"))
    }
}

fn read(path: &Path) -> Result<Board, Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err("the file is over the limit of 64 KiB".into());
    }
    Ok(String::from_utf8_lossy(&bytes).parse()?)
}

/// Does `work`, with a notice on the terminal for as long as it is noticeably slow.
fn with_notice_if_slow<T>(work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let is_slow = finished.recv_timeout(NOTICEABLE) == Err(mpsc::RecvTimeoutError::Timeout);
            if is_slow && io::stderr().is_terminal() {
                let _ = execute!(io::stderr(), Print(screen::DEALING));
                let _ = finished.recv();
                let _ = execute!(io::stderr(), Print('\r'), Clear(ClearType::UntilNewLine));
            }
        });
        let result = work();
        drop(working);
        result
    })
}
