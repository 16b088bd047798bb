//! The shapes that have a name.
//!
//! They use only sums and products, which give the same result on every platform, so a seed does.

use super::Silhouette;
use laberinto::{Grid, Size};

/// The side of the square of pixels that a shape is drawn in.
const PIXELS: u16 = 1024;

/// The right half of a five-pointed star, clockwise from its top, whose dents lie halfway to its
/// centre. That is fatter than a pentagram, and leaves room for corridors in its arms.
const HALF_STAR: [(f64, f64); 6] =
    [(0.0, 1.0), (0.294, 0.405), (0.951, 0.309), (0.476, -0.155), (0.588, -0.809), (0.0, -0.5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Heart,
    Star,
    Circle,
    Diamond,
}

impl BuiltIn {
    pub fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().as_str() {
            "heart" => Some(Self::Heart),
            "star" => Some(Self::Star),
            "circle" => Some(Self::Circle),
            "diamond" => Some(Self::Diamond),
            _ => None,
        }
    }

    pub fn silhouette(self) -> Silhouette {
        let size = Size::new(PIXELS, PIXELS);
        let centred = |pixel: u16| f64::from(2 * pixel + 1) / f64::from(PIXELS) - 1.0;
        let pixels = Grid::from_fn(size, |at| self.contains(centred(at.x).abs(), -centred(at.y)));
        Silhouette::of(&pixels).expect("a built-in shape is not blank")
    }

    /// Whether the point lies in the shape. All four are symmetric, so `x` runs only from 0 to 1.
    /// `y` runs upwards from -1 to 1.
    fn contains(self, x: f64, y: f64) -> bool {
        match self {
            Self::Circle => x * x + y * y <= 1.0,
            Self::Diamond => x + y.abs() <= 1.0,
            Self::Heart => {
                // A round lobe, and under it the straight edge that touches the lobe at 45°.
                let (lobe_x, lobe_y) = (x - 0.45, y - 0.3);
                let is_in_lobe = lobe_x * lobe_x + lobe_y * lobe_y <= 0.55 * 0.55;
                is_in_lobe || (x - y <= 0.927 && x + y <= 0.75 && y <= 0.3)
            }
            Self::Star => {
                // A point is inside if a ray from it to the right crosses the edge an odd number
                // of times.
                let crosses = |edge: &&[(f64, f64)]| {
                    let ((x0, y0), (x1, y1)) = (edge[0], edge[1]);
                    (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
                };
                HALF_STAR.windows(2).filter(crosses).count() % 2 == 1
            }
        }
    }
}
