//! A figure on paper: its scale, its marks, and the width and the colour of each line.
//!
//! A [`Drawing`] is a list of [`Layer`]s, whatever the grid. A PDF and an SVG are written from that
//! list, and a PNG is made from the SVG.

mod icon;
mod png;
mod svg;

pub use icon::{Art, Icon, LARGEST_ICON};

use crate::figure::{EndPlace, Figure};
use laberinto::Direction;
use maze_svg::plane::{Bounds, Point};
use maze_svg::{EndMark, Paint, PenTip, Stroke};

/// Thinner walls break up on a cheap printer, and thicker ones only waste its ink. In millimetres.
const THINNEST_WALL: f64 = 0.15;
const THICKEST_WALL: f64 = 1.2;

/// The space between an arrow and its door, as a share of the arrow's length.
const GAP_TO_DOOR: f64 = 0.2;

/// A pencil line does not fit in a smaller room, in millimetres.
pub const SMALLEST_GOOD_ROOM: f64 = 2.0;

/// Red, green and blue.
pub type Colour = [u8; 3];

pub const BLACK: Colour = [0; 3];

/// How large a drawing is, in millimetres.
#[derive(Clone, Copy)]
pub enum Scale {
    /// As large as fits in this width and height, each at least 5.
    Within((f64, f64)),
    /// With rooms of exactly this size.
    Room(f64),
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The width of a wall in millimetres, in place of one that suits the rooms.
    pub wall: Option<f64>,
    /// No line is thinner than this, in millimetres, however small the rooms are.
    pub thinnest_line: f64,
    pub wall_colour: Colour,
    pub route_colour: Colour,
    /// How much of the route is shown, from 0 for a puzzle to 1 for its answer.
    pub route_share: f64,
    /// Whether the two ends get their arrows or marks.
    pub with_marks: bool,
    /// What stands at the entrance, and what at the exit.
    pub icons: [Option<&'static Icon>; 2],
}

impl Style {
    pub const PUZZLE: Self = Self {
        wall: None,
        thinnest_line: 0.0,
        wall_colour: BLACK,
        route_colour: [0x99; 3],
        route_share: 0.0,
        with_marks: true,
        icons: [None; 2],
    };
}

/// A part of a drawing. All its lengths are in rooms.
pub enum Layer {
    /// Strokes that are painted alike.
    Lines {
        name: &'static str,
        strokes: Vec<Stroke>,
        colour: Colour,
        paint: Paint,
    },
    /// The walls of the figure. They are the most work, and each format has its own way with them.
    Walls {
        colour: Colour,
        paint: Paint,
    },
    Mark {
        name: &'static str,
        mark: EndMark,
        colour: Colour,
    },
    Icon {
        name: &'static str,
        icon: &'static Icon,
        place: Bounds,
        colour: Colour,
    },
}

/// It has no background, since a pen plotter would draw one as a frame across both doors.
pub struct Drawing<'a> {
    pub figure: Figure<'a>,
    /// The size of a room, in millimetres, as are the next two.
    pub room: f64,
    arrow_length: f64,
    icon_side: f64,
    style: Style,
}

impl<'a> Drawing<'a> {
    pub fn new(figure: Figure<'a>, scale: Scale, style: Style) -> Self {
        let (width, height) = (figure.bounds.width(), figure.bounds.height());
        // Arrows and icons follow the space and not the rooms, to be seen beside the finest maze.
        let span = match scale {
            Scale::Within(space) => space.0.min(space.1),
            Scale::Room(room) => room * width.max(height),
        };
        let arrow_share = if style.icons.iter().any(Option::is_some) { 0.7 } else { 1.0 };
        let arrow_length = arrow_share * (span / 22.0).clamp(3.5, 8.0).min(span / 5.0);
        let mean_span = match scale {
            Scale::Within(space) => (space.0 * space.1).sqrt(),
            Scale::Room(_) => span,
        };
        let icon_side = (mean_span / 9.0).clamp(9.0, LARGEST_ICON).min(span / 6.5);
        let mut drawing = Self { figure, room: 0.0, arrow_length, icon_side, style };
        let [before, after] = drawing.margins();
        let margins = before + after;
        drawing.room = match scale {
            Scale::Within(space) => {
                ((space.0 - margins.x) / width).min((space.1 - margins.y) / height)
            }
            Scale::Room(room) => room,
        };
        drawing
    }

    /// The rectangle that the drawing takes, in rooms.
    pub fn view(&self) -> Bounds {
        let [before, after] = self.margins().map(|margins| margins * (1.0 / self.room));
        let Bounds { least, most } = self.figure.bounds;
        let view = Bounds { least: least - before, most: most + after };
        // An icon may be wider than a very narrow maze.
        let icons = self.ends().filter_map(|(end, icon)| Some(self.place_of(icon?, end)));
        icons.fold(view, Bounds::union)
    }

    /// Its width and its height, in millimetres.
    pub fn extent(&self) -> (f64, f64) {
        (self.view().width() * self.room, self.view().height() * self.room)
    }

    /// The widest wall that leaves a way through every door, in millimetres.
    pub fn widest_wall(&self) -> f64 {
        0.75 * self.figure.narrowest_gap() * self.room
    }

    /// What to paint, from the bottom up.
    pub fn layers(&self) -> Vec<Layer> {
        let (colour, wall) = (self.style.wall_colour, self.wall() / self.room);
        let filled = |name, strokes| Layer::Lines { name, strokes, colour, paint: Paint::Fill };
        let mut layers = Vec::from_iter((self.style.route_share > 0.0).then(|| self.route()));
        // A picture is not transparent, so it goes under the walls of its room.
        for (name, (end, icon)) in ["start", "goal"].into_iter().zip(self.ends()) {
            let layer = |icon| Layer::Icon { name, icon, place: self.place_of(icon, end), colour };
            layers.extend(icon.map(layer));
        }
        let solid_rooms = self.figure.solid_rooms();
        layers.extend((!solid_rooms.is_empty()).then(|| filled("solid", solid_rooms)));
        let tip = if self.figure.is_square() { PenTip::Square } else { PenTip::Round };
        layers.push(Layer::Walls { colour, paint: Paint::Line { width: wall, tip } });

        let names = ["entrance", "exit"];
        for (index, (end, icon)) in self.ends().enumerate() {
            let has_icon_inside = icon.is_some() && matches!(end, EndPlace::Room { .. });
            if self.style.with_marks && !has_icon_inside {
                layers.push(Layer::Mark {
                    name: names[index],
                    mark: self.mark(end, index == 0),
                    colour,
                });
            }
        }
        layers
    }

    /// An end at a door gets an arrow. Inside the maze, the entrance is a disc and the exit a star.
    fn mark(&self, end: EndPlace, is_entrance: bool) -> EndMark {
        match end {
            EndPlace::Door { point, outwards } => {
                let out = Point::step(outwards) * (self.arrow_length / self.room);
                let (near, far) = (point + out * GAP_TO_DOOR, point + out * (GAP_TO_DOOR + 1.0));
                let (tail, tip) = if is_entrance { (far, near) } else { (near, far) };
                EndMark::Arrow { tail, to_tip: tip - tail }
            }
            EndPlace::Room { centre, radius } => match radius - self.wall() / self.room / 2.0 {
                free if is_entrance => EndMark::Disc { centre, radius: 0.7 * free },
                free => EndMark::Star { centre, radius: 0.92 * free },
            },
        }
    }

    fn ends(&self) -> impl Iterator<Item = (EndPlace, Option<&'static Icon>)> {
        self.figure.ends.into_iter().zip(self.style.icons)
    }

    /// A band much wider than a wall, with white beside it in the narrowest door.
    fn route(&self) -> Layer {
        let Style { route_share, route_colour: colour, thinnest_line, .. } = self.style;
        let mut route = self.figure.route();
        route.segments.truncate((route.segments.len() as f64 * route_share).ceil() as usize);
        let width = (0.58 * self.figure.narrowest_gap()).min(0.46).max(thinnest_line / self.room);
        let tip = if route_share < 1.0 { PenTip::Round } else { PenTip::Flat };
        Layer::Lines {
            name: "route",
            strokes: vec![route],
            colour,
            paint: Paint::Line { width, tip },
        }
    }

    /// The space that the ends need at the left and above, and then that at the right and below.
    fn margins(&self) -> [Point; 2] {
        let margin = |edge: Direction| {
            let for_end = |(end, icon): (EndPlace, Option<&Icon>)| match end {
                EndPlace::Door { outwards, .. } if outwards == edge => {
                    icon.map_or(self.arrow_reach(true), |_| self.gap_to_icon() + self.icon_side)
                }
                EndPlace::Door { .. } => self.arrow_reach(false),
                EndPlace::Room { .. } => 0.0,
            };
            self.ends().map(for_end).fold(self.style.wall.unwrap_or(THICKEST_WALL) / 2.0, f64::max)
        };
        [(Direction::Left, Direction::Up), (Direction::Right, Direction::Down)]
            .map(|(across, down)| Point::new(margin(across), margin(down)))
    }

    /// How far an arrow may reach past the maze, along its own line or else across it.
    fn arrow_reach(&self, is_along: bool) -> f64 {
        let share = if is_along { GAP_TO_DOOR + 1.0 } else { EndMark::ARROW_WIDTH / 2.0 };
        f64::from(self.style.with_marks) * share * self.arrow_length
    }

    fn gap_to_icon(&self) -> f64 {
        self.arrow_reach(true) + self.arrow_length / 4.0
    }

    /// An icon stands in its room, or outside its door and beyond the arrow.
    fn place_of(&self, icon: &Icon, end: EndPlace) -> Bounds {
        match end {
            EndPlace::Room { centre, radius } => {
                let side = 1.42 * (radius - self.wall() / self.room / 2.0).max(radius / 2.0);
                icon.around(centre, side.min(LARGEST_ICON / self.room))
            }
            EndPlace::Door { point, outwards } => {
                let (side, out) = (self.icon_side / self.room, Point::step(outwards));
                let half = icon.around(Point::ORIGIN, side).most;
                let distance = self.gap_to_icon() / self.room + half.dot(out).abs();
                // Near a corner it moves along the wall, so that it needs no margin there.
                let (across, bounds) = (Point::new(out.y.abs(), out.x.abs()), self.figure.bounds);
                let leeway = (bounds.most - bounds.centre() - half).dot(across).max(0.0);
                let offset = (point - bounds.centre()).dot(across);
                let shift = offset.clamp(-leeway, leeway) - offset;
                icon.around(point + out * distance + across * shift, side)
            }
        }
    }

    /// The width of a wall, in millimetres.
    fn wall(&self) -> f64 {
        let breadth = self.room * (1.0 + self.figure.narrowest_gap()) / 2.0;
        let suitable = (0.11 * breadth).clamp(THINNEST_WALL, THICKEST_WALL).min(breadth / 3.0);
        self.style.wall.unwrap_or(suitable).max(self.style.thinnest_line)
    }
}
