//! The colours. The two ends differ in shape too, so a grey print loses nothing.

pub const BACKGROUND: &str = "#ffffff";
pub const WALL: &str = "#000000";
pub const ROUTE: &str = "#1565d8";
/// A route that numbers are written on.
pub const PALE_ROUTE: &str = "#9cc7ff";
pub const OTHER_ROUTE: &str = "#4a4a4a";
pub const PALE_OTHER_ROUTE: &str = "#b784e0";
pub const ENTRANCE: &str = "#12994a";
pub const EXIT: &str = "#d81b3c";
pub const TEXT: &str = "#222222";
pub const GREY: &str = "#999999";
pub const REACHED: &str = "#cdeed6";
pub const MISSING: &str = "#c4c4c4";
pub const ONE_SIDED_WALL: &str = "#e8590c";
pub const WRONG_DOOR: &str = "#8e24aa";

/// The highest score that has a shade of its own.
pub const MAX_SCORE: u8 = 15;

/// The shade for a score: white, through yellow, to deep orange. Each is darker than the last.
pub fn shade(score: u8) -> String {
    let score = u32::from(score.min(MAX_SCORE));
    let (red, green, blue) = (255 - score, 255 - score * score * 3 / 5, 255 - score * 15);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
