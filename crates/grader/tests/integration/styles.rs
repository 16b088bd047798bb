//! Many ways to draw a maze. A room is 10 units square in each.

use laberinto::{Direction, Maze, Position};

/// The centre of a room, or the end of a wall.
pub type Point = (i32, i32);

/// What a picture shows, which a test may make differ from the maze.
#[derive(Clone)]
pub struct Scene {
    pub width: i32,
    pub height: i32,
    /// Each from its upper or left end.
    pub walls: Vec<[Point; 2]>,
    pub steps: Vec<[Point; 2]>,
    /// The rooms of the route.
    pub rooms: Vec<Point>,
    pub ends: [Point; 2],
    pub scores: Vec<(Point, u8)>,
}

fn centre(room: Position) -> Point {
    (i32::from(room.x) * 10 + 5, i32::from(room.y) * 10 + 5)
}

impl Scene {
    pub fn new(maze: &Maze, route: &[Position]) -> Self {
        let mut walls = Vec::new();
        for (room, sides) in maze.size().positions().zip(maze.walls().cells()) {
            let (x, y) = centre(room);
            let [a, b, c, d] = [(x - 5, y - 5), (x + 5, y - 5), (x - 5, y + 5), (x + 5, y + 5)];
            let lines = Direction::ALL.into_iter().zip([[b, d], [a, b], [a, c], [c, d]]);
            walls.extend(lines.filter(|&(side, _)| sides.contains(side)).map(|(_, line)| line));
        }
        walls.sort();
        walls.dedup();
        let rooms: Vec<Point> = route.iter().copied().map(centre).collect();
        Self {
            width: i32::from(maze.size().width) * 10,
            height: i32::from(maze.size().height) * 10,
            walls,
            steps: rooms.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
            rooms,
            ends: [centre(maze.entrance()), centre(maze.exit())],
            scores: maze
                .size()
                .positions()
                .map(centre)
                .zip(maze.scores().cells().iter().copied())
                .collect(),
        }
    }

    /// Every side of every room that has no wall.
    pub fn doors(&self) -> Vec<[Point; 2]> {
        let sides = self.scores.iter().flat_map(|&((x, y), _)| {
            [[(x + 5, y - 5), (x + 5, y + 5)], [(x - 5, y + 5), (x + 5, y + 5)]]
        });
        let is_inner = |&[(x, y), _]: &[Point; 2]| x < self.width && y < self.height;
        sides.filter(|side| is_inner(side) && !self.walls.contains(side)).collect()
    }

    fn centres(&self) -> Vec<Point> {
        self.scores.iter().map(|&(centre, _)| centre).collect()
    }
}

/// The step through a side of a room, or the side that a step goes through.
pub fn crossing([(x1, y1), (x2, y2)]: [Point; 2]) -> [Point; 2] {
    let (x, y, half_x, half_y) =
        ((x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1).abs() / 2, (y2 - y1).abs() / 2);
    [(x - half_y, y - half_x), (x + half_y, y + half_x)]
}

fn each<T: Copy>(items: &[T], element: impl Fn(usize, T) -> String) -> String {
    items.iter().enumerate().map(|(index, &item)| element(index, item)).collect()
}

fn lines(lines: &[[Point; 2]], attributes: &str) -> String {
    each(lines, |_, [(x1, y1), (x2, y2)]| {
        format!("<line x1='{x1}' y1='{y1}' x2='{x2}' y2='{y2}' {attributes}/>")
    })
}

/// Each line as a rectangle that reaches `margin` beyond it all round.
fn bars(lines: &[[Point; 2]], margin: f32, attributes: &str) -> String {
    each(lines, |_, [(x1, y1), (x2, y2)]| {
        let (x, y) = (x1.min(x2) as f32 - margin, y1.min(y2) as f32 - margin);
        let (w, h) = ((x2 - x1).abs() as f32 + 2.0 * margin, (y2 - y1).abs() as f32 + 2.0 * margin);
        format!("<rect x='{x}' y='{y}' width='{w}' height='{h}' {attributes}/>")
    })
}

fn squares(centres: &[Point], half_side: f32, attributes: &str) -> String {
    each(centres, |_, centre| bars(&[[centre; 2]], half_side, attributes))
}

fn dots(centres: &[Point], radius: f32, attributes: &str) -> String {
    each(centres, |_, (x, y)| format!("<circle cx='{x}' cy='{y}' r='{radius}' {attributes}/>"))
}

fn middles(lines: &[[Point; 2]]) -> Vec<Point> {
    lines.iter().map(|[(x1, y1), (x2, y2)]| ((x1 + x2) / 2, (y1 + y2) / 2)).collect()
}

fn hue(index: usize) -> String {
    format!("hsl({}, 90%, 40%)", index * 7 % 360)
}

fn shading(scene: &Scene) -> String {
    each(&scene.scores, |_, (centre, score)| {
        squares(&[centre], 5.0, &format!("fill='rgb(255,{0},{0})'", 255 - score * 9))
    })
}

/// A style has a name, and draws one part of a scene.
pub type Style = (&'static str, fn(&Scene) -> String);

/// Walls, with any floor under them.
pub const WALLS: [Style; 13] = [
    ("hairlines", |scene| lines(&scene.walls, "stroke='black' stroke-width='.1'")),
    ("thin rectangles", |scene| bars(&scene.walls, 0.15, "")),
    ("tiles", |scene| {
        let posts: Vec<Point> = scene.walls.iter().flatten().copied().collect();
        squares(&[posts, middles(&scene.walls)].concat(), 2.5, "fill='#333'")
    }),
    ("rooms carved out of a block", |scene| {
        let corridors: Vec<_> = scene.doors().into_iter().map(crossing).collect();
        bars(&[[(0, 0), (scene.width, scene.height)]], 14.0, "fill='navy'")
            + &squares(&scene.centres(), 4.0, "fill='ivory'")
            + &bars(&corridors, 4.0, "fill='ivory'")
    }),
    ("a full grid with the doors painted out", |scene| {
        squares(&scene.centres(), 5.0, "fill='white' stroke='black'")
            + &bars(
                &middles(&scene.doors()).iter().map(|&at| [at; 2]).collect::<Vec<_>>(),
                4.0,
                "fill='white'",
            )
    }),
    ("thick lines on a thin grid of the same colour", |scene| {
        squares(&scene.centres(), 5.0, "fill='none' stroke='black' stroke-width='.1'")
            + &lines(&scene.walls, "stroke='black' stroke-width='1.5'")
    }),
    ("doors as dashed lines", |scene| {
        lines(&scene.doors(), "stroke='black' stroke-dasharray='1 2'")
            + &lines(&scene.walls, "stroke='black'")
    }),
    ("shading by score", |scene| shading(scene) + &lines(&scene.walls, "stroke='black'")),
    ("a score in each room", |scene| {
        lines(&scene.walls, "stroke='black'")
            + &each(&scene.scores, |_, ((x, y), score)| {
                format!("<text x='{x}' y='{y}'>{score}</text>")
            })
    }),
    ("one wall, used and turned, with CSS", |scene| {
        "<style>.wall { stroke: teal; stroke-width: 2px }</style>\
         <defs><path id='wall' class='wall' d='M0 0h10'/></defs>"
            .to_owned()
            + &each(&scene.walls, |_, [(x, y), (other_x, _)]| {
                let angle = if x == other_x { 90 } else { 0 };
                format!("<use href='#wall' transform='translate({x} {y}) rotate({angle})'/>")
            })
    }),
    ("one path", |scene| {
        let data = each(&scene.walls, |_, [(x1, y1), (x2, y2)]| format!("M{x1} {y1}L{x2} {y2}"));
        format!("<path d='{data}' style='stroke: black; stroke-linecap: round'/>")
    }),
    ("a heavy border that closes the ends", |scene| {
        lines(&scene.walls, "stroke='gray' stroke-width='.5'")
            + &bars(
                &[[(0, 0), (scene.width, scene.height)]],
                0.0,
                "fill='none' stroke='black' stroke-width='2'",
            )
    }),
    ("a frame, a title and a legend", |scene| {
        let (right, bottom) = (scene.width + 60, scene.height + 25);
        bars(&[[(-20, -35), (right, bottom)]], 0.0, "fill='linen' stroke='black'")
            + "<text x='0' y='-15'>Laberinto</text>"
            + &lines(&[[(right - 40, 12), (right - 27, 12)]], "stroke='red' stroke-width='2'")
            + &lines(&[[(right - 40, 24), (right - 27, 24)]], "stroke='black'")
            + &lines(&scene.walls, "stroke='black'")
    }),
];

pub const ROUTES: [Style; 13] = [
    ("a line", |scene| lines(&scene.steps, "stroke='red' stroke-width='2'")),
    ("a line in the pen of most walls", |scene| lines(&scene.steps, "stroke='black'")),
    ("a dashed line off centre", |scene| {
        lines(&scene.steps, "stroke='blue' stroke-dasharray='1 3' transform='translate(1 -1)'")
    }),
    ("a line with an outline", |scene| {
        lines(&scene.steps, "stroke='maroon' stroke-width='3' stroke-linecap='round'")
            + &lines(&scene.steps, "stroke='yellow' stroke-linecap='round'")
    }),
    ("dots", |scene| dots(&scene.rooms, 1.5, "fill='green'")),
    ("dots in the doors too", |scene| {
        dots(&[scene.rooms.clone(), middles(&scene.steps)].concat(), 1.0, "fill='green'")
    }),
    ("shaded rooms", |scene| squares(&scene.rooms, 4.0, "fill='gold'")),
    ("translucent rooms", |scene| squares(&scene.rooms, 5.0, "fill='lime' opacity='.3'")),
    ("tiles", |scene| {
        squares(&[scene.rooms.clone(), middles(&scene.steps)].concat(), 2.5, "fill='orange'")
    }),
    ("arrows", |scene| {
        "<marker id='tip' orient='auto' overflow='visible'><path d='M0 0l-3 1.5v-3z' fill='purple'/></marker>"
            .to_owned()
            + &lines(&scene.steps, "stroke='purple' stroke-width='.8' marker-end='url(#tip)'")
    }),
    ("a rainbow", |scene| {
        each(&scene.steps, |index, step| {
            lines(&[step], &format!("stroke='{}' stroke-width='2'", hue(index)))
        })
    }),
    ("dots outlined as walls are", |scene| dots(&scene.rooms, 3.3, "fill='red' stroke='black'")),
    ("large dots among small ones", |scene| {
        let others: Vec<Point> =
            scene.centres().into_iter().filter(|room| !scene.rooms.contains(room)).collect();
        dots(&others, 0.5, "fill='green'") + &dots(&scene.rooms, 2.5, "fill='green'")
    }),
];

/// Styles that a careless reader would convict.
pub const AWKWARD_WALLS: [Style; 3] = [
    ("each room's own walls, well inside it", |scene| {
        each(&scene.centres(), |_, (x, y)| {
            let is_near = |wall: &&[Point; 2]| crossing(**wall).contains(&(x, y));
            let own: Vec<[Point; 2]> = scene.walls.iter().filter(is_near).copied().collect();
            let shrunk = format!("translate({x} {y}) scale(.66) translate({} {})", -x, -y);
            lines(&own, &format!("stroke='black' transform='{shrunk}'"))
        })
    }),
    ("doors as gaps to one side", |scene| {
        lines(&scene.doors(), "stroke='black' stroke-dasharray='1 3 100'")
            + &lines(&scene.walls, "stroke='black'")
    }),
    ("walls of many colours", |scene| {
        each(&scene.walls, |index, wall| lines(&[wall], &format!("stroke='{}'", hue(index % 9))))
    }),
];

pub const AWKWARD_ROUTES: [Style; 8] = [
    ("a line that hugs the walls", |scene| {
        lines(&scene.steps, "stroke='red' transform='translate(-3 -3)'")
    }),
    ("rooms painted over their walls", |scene| squares(&scene.rooms, 5.0, "fill='red'")),
    ("rooms outlined as walls are", |scene| {
        squares(&scene.rooms, 5.0, "fill='red' stroke='black'")
    }),
    ("hollow boxes", |scene| squares(&scene.rooms, 3.0, "fill='none' stroke='red'")),
    ("dots in the doors alone", |scene| dots(&middles(&scene.steps), 1.2, "fill='red'")),
    ("dots, and large ones at the ends", |scene| {
        dots(&scene.rooms, 1.5, "fill='red'") + &dots(&scene.ends, 7.0, "fill='red'")
    }),
    ("dots at the turns", |scene| {
        let turns = scene.rooms.windows(3).filter(|at| at[0].0 != at[2].0 && at[0].1 != at[2].1);
        dots(&turns.map(|at| at[1]).collect::<Vec<_>>(), 1.5, "fill='red'")
    }),
    ("a line that stops short of both ends", |scene| {
        lines(&scene.steps[1..scene.steps.len() - 1], "stroke='red'")
    }),
];

/// The scene in two styles, with a sign at each end, somewhere on a page that is not to scale.
pub fn picture(scene: &Scene, (_, walls): Style, (_, route): Style) -> String {
    let signs =
        dots(&scene.ends[..1], 3.5, "fill='cyan'") + &dots(&scene.ends[1..], 3.5, "fill='pink'");
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='30cm' height='20cm' viewBox='-99 -77 1800 1200'>\
         <g transform='translate(13.7 41.3) scale(2.9 3.1)'>{}<g transform='translate(-10 -10)'>\
         <g transform='translate(10 10)'>{}</g></g>{signs}</g></svg>",
        walls(scene),
        route(scene),
    )
}
