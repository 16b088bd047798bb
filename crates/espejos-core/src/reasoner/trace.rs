//! The trace rule. Follow a laser to its first open choice. A candidate there goes if it sends the
//! laser out by a wrong port before the next open choice. If the laser does not return, so does
//! every straight mirror across its path so far.
//!
//! That covers a laser that is sent onto a stretch of another laser's path, since it follows that
//! path to the other's port.

use super::followed::{FollowedLaser, Stop};
use super::notes::Notes;
use super::step::{Clues, Reason, Step, WrongExit};
use crate::rules::Port;

pub(super) fn step(clues: &Clues, notes: &Notes, laser: Port) -> Option<Step> {
    let wrong_port = |followed: &FollowedLaser| match followed.stop {
        Stop::Exit(port) if port != clues.results.exit(laser) => Some(port),
        _ => None,
    };
    let followed = FollowedLaser::fire(&clues.results, notes, laser);
    if let Some(port) = wrong_port(&followed) {
        return Some(Step::contradiction(notes, Reason::Astray { laser, port }));
    }
    let (mut after, mut wrong_exits) = (followed.notes, Vec::new());
    if let Stop::Choice { cell, heading } = followed.stop {
        for (candidates, way) in followed.ways(cell, heading) {
            if let Some(port) = wrong_port(&way) {
                after.set(cell, after.get(cell) - candidates);
                wrong_exits.push(WrongExit { cell, candidates, port });
            }
        }
    }
    Step::narrowing(notes, after, || Reason::Trace { laser, wrong_exits })
}
