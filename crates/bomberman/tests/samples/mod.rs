//! Seeded boards for the unit tests. The integration tests and the example `family` each include
//! the files that they need.

pub mod families;
pub mod mixes;
pub mod random;

/// What a test returns, so that it can use `?`.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
