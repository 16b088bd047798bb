//! Where the board comes from: a file or a deal.

use crate::front::system;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use espejos_core::deal::Recipe;
use espejos_core::rules::Board;
use espejos_core::text_file;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const MAX_FILE_KIB: usize = 64;
/// How long a deal may take before it says that it is working.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub(super) enum BoardSource {
    Dealt(Recipe),
    File(PathBuf),
}

impl BoardSource {
    /// The board. A slow deal shows `notice` on the terminal while it lasts.
    pub fn board(&self, notice: &str) -> Result<Board, String> {
        match self {
            Self::File(path) => text_file::read(path, MAX_FILE_KIB)
                .map_err(|error| text_file::fault(path, error))?
                .parse()
                .map_err(|error| text_file::fault(path, error)),
            Self::Dealt(recipe) => Ok(with_notice_if_slow(notice, || recipe.board())),
        }
    }

    pub const fn recipe(&self) -> Option<Recipe> {
        match *self {
            Self::Dealt(recipe) => Some(recipe),
            Self::File(_) => None,
        }
    }
}

fn with_notice_if_slow<T>(notice: &str, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let is_slow = finished.recv_timeout(NOTICEABLE) == Err(mpsc::RecvTimeoutError::Timeout);
            if is_slow && io::stderr().is_terminal() && system::understands_escapes() {
                let _ = execute!(io::stderr(), Print(notice));
                let _ = finished.recv();
                let _ = execute!(io::stderr(), Print('\r'), Clear(ClearType::UntilNewLine));
            }
        });
        let result = work();
        drop(working);
        result
    })
}
