//! One detonation, from the input to the final board. The board may be large, so this runs the fast
//! simulator in `blast`. The plain one in `rules` gives the same board, and is the one to read.

use super::failure::Failure;
use super::input::Input;
use super::{coordinates, terminal};
use crate::blast::DetonateError;
use crate::board::{Board, MAX_SIDE};
use crate::report::{FireMap, Look, Picture, Trace, LEGEND};
use grid_core::Position;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

/// The arguments of a detonation.
#[derive(Debug)]
pub(super) struct Job {
    pub input: Input,
    /// Where the output file goes. With none, the board goes to stdout.
    pub output_dir: Option<PathBuf>,
    pub x: OsString,
    pub y: OsString,
    pub trace: bool,
    pub show: bool,
}

impl Job {
    /// Gives the final board, and how the printing of `--trace` and `--show` went. Those are apart
    /// because a failure to print must not cost the result.
    pub fn run(&self, stdout: &mut impl Write) -> Result<(Board, io::Result<()>), Failure> {
        let first = coordinates::position(&self.x, &self.y)?;
        let mut board = self.input.read_up_to(MAX_SIDE)?;
        let printed = if self.trace || self.show {
            self.detonate_and_print(&mut board, first, stdout)
        } else {
            board.detonate(first).map(Ok)
        };
        Ok((board, printed.map_err(Failure::Detonate)?))
    }

    /// Detonates with the events going to the trace and the fire map, whichever are asked for.
    fn detonate_and_print(
        &self,
        board: &mut Board,
        first: Position,
        stdout: &mut impl Write,
    ) -> Result<io::Result<()>, DetonateError> {
        let mut trace = self.trace.then(|| Trace::new(&mut *stdout));
        let mut show = self.show.then(|| (board.clone(), FireMap::new(board.size())));
        let detonation = board.detonate_watched(first, |event| {
            trace.iter_mut().for_each(|trace| trace.record(event));
            show.iter_mut().for_each(|(_, fire)| fire.record(event));
        })?;
        let mut printed = trace.map_or(Ok(()), |trace| trace.finish(&detonation));
        if let (Ok(()), Some((before, fire))) = (&printed, show) {
            let (burnt, look) = (&fire.into_burnt(), terminal::look_or(Look::Bare));
            let picture = Picture { before: &before, after: board, burnt, look };
            printed = writeln!(stdout, "{picture}{LEGEND}");
        }
        Ok(printed.and_then(|()| stdout.flush()))
    }
}
