//! The workspace's own tasks. Each one's `run` tells whether all that it checks holds, and gives an
//! error only when it could not check.

#![forbid(unsafe_code)]

pub mod bench;
pub mod ci;
pub mod dist;
mod files;
pub mod grade;
pub mod tidy;
pub mod verify;
pub mod workspace;
