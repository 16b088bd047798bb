//! Which pixels of a picture are the shape.

use super::Silhouette;
use crate::bitmap::{Bitmap, Pixel};
use laberinto::Grid;

/// A grey from here up is light, and an opacity from here up is opaque.
const MIDDLE: u8 = 128;

/// A picture has a clear background if at least one pixel in this many is clear. Fewer are more
/// likely a sliver along the edge of a white page.
const PIXELS_FOR_A_CLEAR_ONE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    Dark,
    Light,
    Opaque,
}

impl Part {
    /// The part that is the shape when the user names none.
    ///
    /// On a clear background the opaque part is the natural choice. But seeds were released for the
    /// dark part, so that comes first wherever it `holds_mazes`.
    pub fn default_for(picture: &Bitmap, holds_mazes: impl Fn(&Silhouette) -> bool) -> Self {
        let is_dark = !has_clear_background(picture)
            || Self::Dark.of(picture).is_some_and(|dark| holds_mazes(&dark));
        if is_dark {
            Self::Dark
        } else {
            Self::Opaque
        }
    }

    /// The word that `--shape-part` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Opaque => "opaque",
        }
    }

    /// This part of `picture`, unless it has no pixels.
    pub fn of(self, picture: &Bitmap) -> Option<Silhouette> {
        let pixels = picture.cells().iter().map(|&pixel| self.contains(pixel)).collect();
        Silhouette::of(&Grid::from_cells(picture.size(), pixels).expect("a value for each pixel"))
    }

    /// Whether `picture` is a figure on a clear background, of which this part is under half.
    pub fn misses_most_of(self, picture: &Bitmap) -> bool {
        has_clear_background(picture) && 2 * self.area(picture) < Self::Opaque.area(picture)
    }

    fn area(self, picture: &Bitmap) -> usize {
        picture.cells().iter().filter(|&&pixel| self.contains(pixel)).count()
    }

    fn contains(self, Pixel { grey, opacity }: Pixel) -> bool {
        opacity >= MIDDLE
            && match self {
                Self::Dark => grey < MIDDLE,
                Self::Light => grey >= MIDDLE,
                Self::Opaque => true,
            }
    }
}

fn has_clear_background(picture: &Bitmap) -> bool {
    let area = picture.size().area();
    (area - Part::Opaque.area(picture)) * PIXELS_FOR_A_CLEAR_ONE >= area
}
