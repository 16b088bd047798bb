//! One detonation, from the input file to the final board.

use super::failure::Failure;
use super::fire_map::FireMap;
use super::trace::Trace;
use crate::board::{quote, Board, Dialect, MAX_SIDE};
use crate::DetonateError;
use grid_core::Position;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::num::{IntErrorKind, ParseIntError};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// The arguments of a detonation. The coordinates stay text, since a bad one is not a bad
/// invocation: its error belongs in the output file.
#[derive(Debug, Default)]
pub(super) struct Job {
    pub input: PathBuf,
    pub output_dir: PathBuf,
    pub x: OsString,
    pub y: OsString,
    pub dialect: Dialect,
    pub trace: bool,
    pub show: bool,
}

impl Job {
    /// Gives the final board, and how the printing of `--trace` and `--show` went. Those are apart
    /// because a failure to print must not cost the result.
    pub fn run(&self, stdout: &mut impl Write) -> Result<(Board, io::Result<()>), Failure> {
        let start = Position::new(coordinate('X', &self.x)?, coordinate('Y', &self.y)?);
        let mut board = Board::open(&self.input, self.dialect)
            .map_err(|error| Failure::Input(self.input.clone(), error))?;
        let printed = if self.trace || self.show {
            self.detonate_and_print(&mut board, start, stdout)
        } else {
            board.detonate(start).map(Ok)
        };
        Ok((board, printed.map_err(Failure::Detonate)?))
    }

    /// Detonates with the events going to the trace and the fire map, whichever are asked for.
    fn detonate_and_print(
        &self,
        board: &mut Board,
        start: Position,
        stdout: &mut impl Write,
    ) -> Result<io::Result<()>, DetonateError> {
        let mut trace = self.trace.then(|| Trace::new(&mut *stdout));
        let mut fire = self.show.then(|| FireMap::new(board.cells.size()));
        board.detonate_reporting(start, |event| {
            trace.iter_mut().for_each(|trace| trace.record(event));
            fire.iter_mut().for_each(|fire| fire.record(event));
        })?;
        Ok(trace
            .map_or(Ok(()), |trace| trace.finish(board))
            .and_then(|()| fire.map_or(Ok(()), |fire| fire.draw(board, use_colour(), stdout)))
            .and_then(|()| stdout.flush()))
    }
}

/// Whether stdout is a terminal whose user has not asked for no colour.
fn use_colour() -> bool {
    io::stdout().is_terminal() && std::env::var_os("NO_COLOR").unwrap_or_default().is_empty()
}

/// Reads the coordinate on one axis.
fn coordinate(axis: char, text: &OsStr) -> Result<u16, Failure> {
    let number = text.to_string_lossy().trim().parse::<i64>();
    let problem = match number.as_ref().map_err(ParseIntError::kind) {
        Ok(&number) if (0..MAX_SIDE.into()).contains(&number) => return Ok(number as u16),
        Ok(i64::MIN..=-1) | Err(IntErrorKind::NegOverflow) => "is negative: coordinates start at 0",
        Ok(_) | Err(IntErrorKind::PosOverflow) => "is off the board",
        Err(_) => "is not a whole number",
    };
    Err(Failure::Coordinate { axis, quoted: quote(text.as_bytes()), problem })
}
