//! The pixels of a text, spaced so that its letters and accents stay apart in a coarse grid.

use crate::picture::{Art, Colour, Patch, Picture};
use crate::typeface::Line;
use laberinto::{Grid, Size};
use maze_svg::plane::{Bounds, Point};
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

/// The letters take these colours in turn. They have nearly the same grey.
const TINTS: [Colour; 5] =
    [[255, 70, 90], [20, 130, 255], [215, 100, 0], [10, 150, 60], [180, 85, 255]];

pub struct Lettering {
    pub pixels: Grid<bool>,
    /// How many pixels below the top the letters of the first line stand.
    pub baseline: f64,
    /// The same letters, tinted.
    pub picture: &'static Picture,
}

impl Lettering {
    /// The letters of one or more `lines`, unless one has nothing to see.
    pub fn of(lines: &[Line]) -> Option<Self> {
        let (mut letters, mut above) = (Vec::new(), None);
        for line in lines {
            let own = spaced_letters(line)?;
            let bounds = joined(&own)?.bounds();
            let shift = above.map_or(Transform::identity(), |it| shift_below(it, bounds, line));
            above = bounds.transform(shift);
            let placing = shift.post_scale(PIXELS_AN_EM, PIXELS_AN_EM);
            letters.extend(own.into_iter().filter_map(|letter| letter.transform(placing)));
        }
        let outline = joined(&letters)?;
        let (bounds, rule) = (outline.bounds(), FillRule::Winding);
        let size = Size::new(bounds.width().ceil() as u16, bounds.height().ceil() as u16);
        let mut mask = Mask::new(size.width.into(), size.height.into())?;
        let to_corner = Transform::from_translate(-bounds.left(), -bounds.top());
        mask.fill_path(&outline, rule, false, to_corner);
        let pixels = Grid::from_cells(size, mask.data().iter().map(|&ink| ink > 0).collect())?;

        let tinted = letters.into_iter().zip(TINTS.into_iter().cycle());
        let art = Art::Patches(tinted.map(|(path, colour)| Patch { path, rule, colour }).collect());
        let corner = Point::new(bounds.left().into(), bounds.top().into());
        let bounds = Bounds::from_corner(corner, size.width.into(), size.height.into());
        let picture = Picture { art, bounds, is_emoji: false }.keep();
        Some(Self { pixels, baseline: -corner.y, picture })
    }
}

/// What moves a `line` with the bounds `own` under the one `above`. It starts later than that one
/// and ends later, so that the ends of the maze are at the first letter and at the last. It moves
/// by whole stems, to meet the rooms as squarely as the first line does.
fn shift_below(above: Rect, own: Rect, line: &Line) -> Transform {
    let whole_stems = |length: f32| (length / STEM).ceil() * STEM;
    let across = if line.runs_leftwards() {
        -whole_stems((own.width() - above.width()).max(0.0) + STEM)
    } else {
        whole_stems((above.width() - own.width()).max(0.0) + STEM)
    };
    Transform::from_translate(across, whole_stems(above.bottom() - own.top() + STEM))
}

fn joined(paths: &[Path]) -> Option<Path> {
    let mut all = PathBuilder::new();
    paths.iter().for_each(|path| all.push_path(path));
    all.finish()
}

fn spaced_letters(line: &Line) -> Option<Vec<Path>> {
    // Arabic letters are joined already, and must keep their places.
    let is_cursive = line.text.chars().any(|character| bidi_class(character) == BidiClass::AL);
    let (mut letters, mut pen) = (Vec::new(), 0.0);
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
        letters.push(shape.transform(Transform::from_translate(left, 0.0))?);
        pen += advance;
    }
    Some(letters)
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
