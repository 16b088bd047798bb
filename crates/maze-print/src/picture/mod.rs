//! A picture to print: an emoji, some letters, or the pixels of a file. It may stand at an end of
//! a maze or in a text, or lie under the walls of the maze that has its shape.
//!
//! A printer takes no transparency, so every colour here is opaque.

mod emoji;
mod patch;

pub use emoji::{emoji, CREDIT, SHORT_CREDIT};
pub use patch::{Patch, Step};

use laberinto::Grid;
use maze_svg::plane::{Bounds, Point};

/// Red, green and blue.
pub type Colour = [u8; 3];

pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [255; 3];

/// How much red, green and blue add to the brightness in sRGB. Seeds depend on every digit.
pub const LUMA_WEIGHTS: [f32; 3] = [0.212_647_84, 0.715_179_2, 0.072_173_04];

pub struct Picture {
    pub art: Art,
    /// The rectangle that the art fills, in the art's own units.
    pub bounds: Bounds,
    /// Whatever shows an emoji must credit its makers.
    pub is_emoji: bool,
}

pub enum Art {
    /// From the bottom up.
    Patches(Vec<Patch>),
    Pixels(Grid<Colour>),
}

/// How the colours of a picture are printed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tone {
    pub in_colour: bool,
    /// The percentage of white that is mixed in.
    pub paleness: u8,
}

impl Picture {
    /// The picture that is made of `patches`, unless they cover nothing.
    pub fn of_patches(patches: Vec<Patch>) -> Option<Self> {
        let bounds = patches.iter().filter_map(Patch::bounds).reduce(Bounds::union)?;
        Some(Self { art: Art::Patches(patches), bounds, is_emoji: false })
    }

    /// Its place when it is centred on `centre`, and its longer side is `side`.
    pub fn around(&self, centre: Point, side: f64) -> Bounds {
        let (width, height) = (self.bounds.width(), self.bounds.height());
        let scale = side / width.max(height);
        Bounds::around(centre, width * scale, height * scale)
    }

    /// Gives it the life of the program, so that any number of pages can point to it.
    pub fn keep(self) -> &'static Self {
        Box::leak(self.into())
    }
}

impl Tone {
    pub fn of_pixel(self, colour: Colour) -> Colour {
        let colour = if self.in_colour { colour } else { [grey(colour); 3] };
        mixed(colour, WHITE, f32::from(self.paleness) / 100.0)
    }

    /// Emoji have no outlines, so a small yellow one would hardly show in its true grey.
    pub fn of_patch(self, colour: Colour) -> Colour {
        let darker = 255.0 * (f32::from(grey(colour)) / 255.0).powf(1.4);
        self.of_pixel(if self.in_colour || self.paleness > 0 { colour } else { [darker as u8; 3] })
    }
}

fn grey(colour: Colour) -> u8 {
    let parts = colour.into_iter().zip(LUMA_WEIGHTS).map(|(part, weight)| f32::from(part) * weight);
    (parts.sum::<f32>() + 0.5) as u8
}

/// The colour `below`, seen through one `above` it that has an `opacity` from 0 to 1.
pub fn mixed(below: Colour, above: Colour, opacity: f32) -> Colour {
    let mix = |below: f32, above: f32| (below + (above - below) * opacity + 0.5) as u8;
    [0, 1, 2].map(|part| mix(below[part].into(), above[part].into()))
}
