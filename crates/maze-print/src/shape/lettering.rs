//! The pixels of a line of text, spaced so that its letters and accents stay apart in a coarse grid.

use crate::typeface::Line;
use laberinto::{Grid, Size};
use resvg::tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Transform};
use unicode_bidi::{bidi_class, BidiClass};

/// An em is the font size.
pub const PIXELS_AN_EM: f32 = 160.0;

/// The width of an upright stroke of the font, in ems.
pub const STEM: f32 = 0.188;

/// The least space between the rectangles around two letters, in ems.
const LETTER_GAP: f32 = 0.13;
/// How much further than usual an accent or a dot stands from its letter, in ems.
const ACCENT_LIFT: f32 = 0.06;

pub struct Lettering {
    pub pixels: Grid<bool>,
    /// How many pixels below the top the letters stand.
    pub baseline: f64,
}

impl Lettering {
    /// The letters of `line`, unless it has nothing to see.
    pub fn of(line: &Line) -> Option<Self> {
        let outline = spaced_outline(line)?;
        let outline = outline.transform(Transform::from_scale(PIXELS_AN_EM, PIXELS_AN_EM))?;
        let bounds = outline.bounds();
        let size = Size::new(bounds.width().ceil() as u16, bounds.height().ceil() as u16);
        let mut mask = Mask::new(size.width.into(), size.height.into())?;
        let to_corner = Transform::from_translate(-bounds.left(), -bounds.top());
        mask.fill_path(&outline, FillRule::Winding, false, to_corner);
        let pixels = Grid::from_cells(size, mask.data().iter().map(|&ink| ink > 0).collect())?;
        Some(Self { pixels, baseline: (-bounds.top()).into() })
    }
}

fn spaced_outline(line: &Line) -> Option<Path> {
    // Arabic letters are joined already, and must keep their places.
    let is_cursive = line.text.chars().any(|character| bidi_class(character) == BidiClass::AL);
    let (mut outline, mut pen) = (PathBuilder::new(), 0.0);
    for letter in line.letters() {
        let Some((shape, bounds)) = with_accents_lifted(letter.contours) else {
            pen += letter.advance;
            continue;
        };
        let (left, advance) = if is_cursive {
            (pen, letter.advance)
        } else {
            // Each letter starts at a multiple of half a stem, so that it meets the rooms squarely.
            let half_stems = ((bounds.width() + LETTER_GAP) / (STEM / 2.0)).ceil();
            (pen - bounds.left(), half_stems * STEM / 2.0)
        };
        outline.push_path(&shape.transform(Transform::from_translate(left, 0.0))?);
        pen += advance;
    }
    outline.finish()
}

/// One letter and its bounds, with all that lies wholly above or below its body moved away from it.
fn with_accents_lifted(contours: Vec<Path>) -> Option<(Path, Rect)> {
    let all_bounds = contours.iter().map(Path::bounds);
    let body = all_bounds.max_by(|a, b| a.height().total_cmp(&b.height()))?;
    let mut letter = PathBuilder::new();
    for contour in contours {
        let down = match contour.bounds() {
            bounds if bounds.bottom() < body.top() => -ACCENT_LIFT,
            // The dot of a question mark stays on the baseline.
            bounds if bounds.top() > body.bottom().max(0.0) => ACCENT_LIFT,
            _ => 0.0,
        };
        letter.push_path(&contour.transform(Transform::from_translate(0.0, down))?);
    }
    letter.finish().map(|letter| (letter.clone(), letter.bounds()))
}
