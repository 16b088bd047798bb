//! A figure on paper: its scale, its marks, and the width and the colour of each line.
//!
//! A [`Drawing`] is a list of [`Layer`]s, whatever the grid. A PDF and an SVG are written from that
//! list, and a PNG is made from the SVG.

mod png;
mod svg;

use crate::figure::{EndPlace, Figure};
use crate::picture::{Colour, Picture, BLACK};
use laberinto::Direction;
use maze_svg::plane::{Bounds, Point};
use maze_svg::{EndMark, Paint, PenTip, Stroke};

/// Thinner walls break up on a cheap printer, and thicker ones only waste its ink. In millimetres.
const THINNEST_WALL: f64 = 0.15;
const THICKEST_WALL: f64 = 1.2;
const WIDEST_ROUTE: f64 = 3.5;

/// The space between an arrow and its door, as a share of the arrow's length.
const GAP_TO_DOOR: f64 = 0.2;

/// A pencil line does not fit in a smaller room, in millimetres.
pub const SMALLEST_GOOD_ROOM: f64 = 2.0;

/// An icon claims at least the first, if it has the space, and never more than the second. In millimetres.
const SMALL_ICON: f64 = 9.0;
pub const LARGEST_ICON: f64 = 40.0;

/// The width of a credit, which gives it type of 7 pt, and the space that it takes. In millimetres.
const CREDIT_WIDTH: f64 = 33.5;
const CREDIT_HEIGHT: f64 = 4.5;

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
    pub with_icons: bool,
    /// The percentage of white in the picture under the walls.
    pub paleness: u8,
    /// A line of text to stand under the maze.
    pub credit: Option<&'static Picture>,
}

impl Style {
    pub const PUZZLE: Self = Self {
        wall: None,
        thinnest_line: 0.0,
        wall_colour: BLACK,
        route_colour: [0x99; 3],
        route_share: 0.0,
        with_marks: true,
        with_icons: true,
        // A pencil line then shows on the darkest part.
        paleness: 68,
        credit: None,
    };

    /// The walls are grey, so that the route is the first thing that the eye finds.
    pub fn answer(in_colour: bool) -> Self {
        let route_colour = if in_colour { [200, 16, 46] } else { BLACK };
        Self {
            wall_colour: [0x90; 3],
            route_colour,
            route_share: 1.0,
            paleness: 80,
            ..Self::PUZZLE
        }
    }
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
    Picture {
        name: &'static str,
        picture: &'static Picture,
        place: Bounds,
        paleness: u8,
    },
}

/// It has no background, since a pen plotter would draw one as a frame across both doors.
pub struct Drawing<'a> {
    pub figure: Figure<'a>,
    /// The size of a room, in millimetres, as are the next two.
    pub room: f64,
    arrow_length: f64,
    /// The width of the margin in which an icon stands.
    icon_margin: f64,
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
        let arrow_length = (span / 22.0).clamp(3.5, 8.0).min(span / 5.0);
        let widest_margin = (span / 6.0).min(LARGEST_ICON);
        let mut drawing = Self { figure, room: 0.0, arrow_length, icon_margin: 0.0, style };
        match scale {
            Scale::Within(space) => drawing.fit(Point::new(space.0, space.1), widest_margin),
            Scale::Room(room) => (drawing.room, drawing.icon_margin) = (room, widest_margin),
        }
        drawing
    }

    /// Chooses the rooms and the icons that fill `space`. Beside small rooms, an icon claims only
    /// the margin that its arrow needs anyway. It then takes what the maze leaves over.
    fn fit(&mut self, space: Point, widest_margin: f64) {
        let maze = self.maze_bounds().most - self.maze_bounds().least;
        let free = |drawing: &Self| space - drawing.margins()[0] - drawing.margins()[1];
        let room_in = |free: Point| (free.x / maze.x).min(free.y / maze.y);
        let reach = (GAP_TO_DOOR + 1.0) * self.arrow_length;
        self.icon_margin =
            (0.55 * (reach + room_in(free(self)))).max(SMALL_ICON).min(widest_margin).max(reach);
        self.room = room_in(free(self));

        let left_over = free(self) - maze * self.room;
        let growth = self.ends().map(|end| match end {
            (EndPlace::Door { outwards, .. }, Some(_)) => {
                left_over.dot(Point::step(outwards)).abs()
            }
            _ => f64::MAX,
        });
        let widest = self.icon_margin + growth.fold(f64::MAX, f64::min) / 2.0;
        self.icon_margin = widest.min(widest_margin).max(self.icon_margin);
    }

    /// The rectangle that the drawing takes, in rooms.
    pub fn view(&self) -> Bounds {
        // An icon or a credit may be wider than a very narrow maze.
        let icons = self.ends().filter_map(|(end, icon)| Some(self.place_of(icon?, end)));
        let credit = self.style.credit.map(|credit| self.place_of_credit(credit));
        icons.chain(credit).fold(self.with_margins(), Bounds::union)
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
        let picture =
            |name, picture, place, paleness| Layer::Picture { name, picture, place, paleness };
        // A picture is not transparent, so it goes under the walls.
        let underlay = self.figure.puzzle.underlay;
        let mut layers = Vec::from_iter(
            underlay.map(|it| picture("picture", it.picture, it.place, self.style.paleness)),
        );
        layers.extend((self.style.route_share > 0.0).then(|| self.route()));
        for (name, (end, icon)) in ["start", "goal"].into_iter().zip(self.ends()) {
            layers.extend(icon.map(|icon| picture(name, icon, self.place_of(icon, end), 0)));
        }
        let credit = self.style.credit;
        layers.extend(credit.map(|it| picture("credit", it, self.place_of_credit(it), 0)));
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

    fn ends(&self) -> impl Iterator<Item = (EndPlace, Option<&'static Picture>)> {
        let icons = if self.style.with_icons { self.figure.puzzle.icons } else { [None; 2] };
        self.figure.ends.into_iter().zip(icons)
    }

    /// The rectangle around the walls and the picture under them, whose thin parts may stand out.
    fn maze_bounds(&self) -> Bounds {
        let walls = self.figure.bounds;
        self.figure.puzzle.underlay.map_or(walls, |underlay| walls.union(underlay.place))
    }

    fn with_margins(&self) -> Bounds {
        let [before, after] = self.margins().map(|margins| margins * (1.0 / self.room));
        let Bounds { least, most } = self.maze_bounds();
        Bounds { least: least - before, most: most + after }
    }

    /// A band much wider than a wall, with white beside it in the narrowest door.
    fn route(&self) -> Layer {
        let Style { route_share, route_colour: colour, thinnest_line, .. } = self.style;
        let mut route = self.figure.route();
        route.segments.truncate((route.segments.len() as f64 * route_share).ceil() as usize);
        let width = (0.58 * self.figure.narrowest_gap()).min(0.46);
        let width = width.min(WIDEST_ROUTE / self.room).max(thinnest_line / self.room);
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
            let for_end = |(end, icon): (EndPlace, Option<&Picture>)| match end {
                EndPlace::Door { outwards, .. } if outwards == edge => {
                    icon.map_or(self.arrow_reach(true), |_| self.icon_margin)
                }
                EndPlace::Door { .. } => self.arrow_reach(false),
                EndPlace::Room { .. } => 0.0,
            };
            self.ends().map(for_end).fold(self.style.wall.unwrap_or(THICKEST_WALL) / 2.0, f64::max)
        };
        let credit = self.style.credit.map_or(0.0, |_| CREDIT_HEIGHT);
        let before = Point::new(margin(Direction::Left), margin(Direction::Up));
        [before, Point::new(margin(Direction::Right), margin(Direction::Down) + credit)]
    }

    /// How far an arrow may reach past the maze, along its own line or else across it.
    fn arrow_reach(&self, is_along: bool) -> f64 {
        let share = if is_along { GAP_TO_DOOR + 1.0 } else { EndMark::ARROW_WIDTH / 2.0 };
        f64::from(self.style.with_marks) * share * self.arrow_length
    }

    /// An icon stands in its room, or outside its door. There it steps aside for the arrow, towards
    /// the middle of the wall, and near a corner it moves that way so as to need no margin there.
    fn place_of(&self, icon: &Picture, end: EndPlace) -> Bounds {
        let wall = self.wall() / self.room;
        match end {
            EndPlace::Room { centre, radius } => {
                let side = 1.42 * (radius - wall / 2.0).max(radius / 2.0);
                icon.around(centre, side.min(LARGEST_ICON / self.room))
            }
            EndPlace::Door { point, outwards } => {
                let (margin, out) = (self.icon_margin / self.room, Point::step(outwards));
                let gap = (0.06 * margin + wall / 2.0).min(margin / 2.0);
                let half = icon.around(Point::ORIGIN, margin - gap).most;
                let (along, bounds) = (Point::new(out.y.abs(), out.x.abs()), self.maze_bounds());
                let offset = (point - bounds.centre()).dot(along);
                let past_corner = offset.abs() - (bounds.most - bounds.centre() - half).dot(along);
                let past_arrow = half.dot(along) + gap + self.arrow_reach(false) / self.room;
                let aside = if self.style.with_marks {
                    past_arrow
                } else {
                    past_corner.clamp(0.0, offset.abs())
                };
                let centre = bounds.edge_from(point, outwards) + out * (gap + half.dot(out).abs());
                icon.around(centre - along * aside.copysign(offset), margin - gap)
            }
        }
    }

    fn place_of_credit(&self, credit: &Picture) -> Bounds {
        let (all, width) = (self.with_margins(), CREDIT_WIDTH / self.room);
        let half_height = credit.around(Point::ORIGIN, width).most.y;
        credit.around(Point::new(all.centre().x, all.most.y - half_height), width)
    }

    /// The width of a wall, in millimetres.
    fn wall(&self) -> f64 {
        let breadth = self.room * (1.0 + self.figure.narrowest_gap()) / 2.0;
        let suitable = (0.11 * breadth).clamp(THINNEST_WALL, THICKEST_WALL).min(breadth / 3.0);
        self.style.wall.unwrap_or(suitable).max(self.style.thinnest_line)
    }
}
