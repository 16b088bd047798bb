//! What the arguments ask for.

use super::job::Job;
use crate::board::{quote, Dialect};
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;

/// What the arguments ask for.
#[derive(Debug)]
pub(super) enum Invocation {
    Detonate(Job),
    Help,
    Version,
}

impl Invocation {
    /// Reads the arguments, or says what is wrong with them. Only the known options are options, so
    /// `-1` is a coordinate, and after `--` nothing is.
    pub fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Self, String> {
        let (mut job, mut operands) = (Job::default(), Vec::new());
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            match argument.to_str() {
                Some("--help") => return Ok(Self::Help),
                Some("--version") => return Ok(Self::Version),
                Some("--trace") => job.trace = true,
                Some("--show") => job.show = true,
                Some("--lenient") => job.dialect = Dialect::Lenient,
                Some("--") => operands.extend(arguments.by_ref()),
                _ => operands.push(argument),
            }
        }
        let [input, output_dir, x, y] = <[_; 4]>::try_from(operands).map_err(|o| miscount(&o))?;
        Ok(Self::Detonate(Job { input: input.into(), output_dir: output_dir.into(), x, y, ..job }))
    }
}

/// Says why `operands` are not the four that are needed.
fn miscount(operands: &[OsString]) -> String {
    let is_option = |text: &&[u8]| matches!(text, [b'-', b'-' | b'a'..=b'z', ..]);
    match operands.iter().map(|operand| operand.as_bytes()).find(is_option) {
        Some(option) => format!("unknown option {}", quote(option)),
        None => format!("expected 4 arguments, got {}", operands.len()),
    }
}
