//! Which pixels of a picture are the shape.

use super::Silhouette;
use crate::bitmap::{Bitmap, Pixel, PAPER_WHITE};

/// A grey from here up is light, and an opacity from here up is opaque.
const MIDDLE: u8 = 128;

/// A picture has a clear background if at least one pixel in this many is clear. Fewer are more
/// likely a sliver along the edge of a white page.
const PIXELS_FOR_A_CLEAR_ONE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Part {
    Dark,
    Light,
    Opaque,
}

impl Part {
    /// The part that is the shape when the user names none, unless the dark part would be a mere
    /// detail of a light figure on white.
    pub fn default_for(picture: &Bitmap) -> Option<Self> {
        let count = |wanted: fn(Pixel) -> bool| {
            picture.cells().iter().filter(|&&pixel| wanted(pixel)).count()
        };
        if count(|pixel| pixel.opacity < MIDDLE) * PIXELS_FOR_A_CLEAR_ONE >= picture.size().area() {
            let area = |part: Self| part.of(picture).map_or(0, |shape| shape.area());
            let is_mostly_dark = 2 * area(Self::Dark) > area(Self::Opaque);
            return Some(if is_mostly_dark { Self::Dark } else { Self::Opaque });
        }
        // The paper in a photograph is grey, and must not be taken for a light figure.
        let corners = [picture.cells().first(), picture.cells().last()];
        let is_on_white = corners.iter().flatten().all(|pixel| pixel.grey > PAPER_WHITE);
        let is_mostly_light =
            2 * count(|pixel| pixel.grey < MIDDLE) < count(|pixel| pixel.grey <= PAPER_WHITE);
        (!(is_on_white && is_mostly_light)).then_some(Self::Dark)
    }

    /// This part of `picture`, unless it has no pixels.
    pub fn of(self, picture: &Bitmap) -> Option<Silhouette> {
        Silhouette::of(&picture.map(|&pixel| self.contains(pixel)))
    }

    fn contains(self, Pixel { grey, opacity, .. }: Pixel) -> bool {
        opacity >= MIDDLE
            && match self {
                Self::Dark => grey < MIDDLE,
                Self::Light => grey >= MIDDLE,
                Self::Opaque => true,
            }
    }
}
