//! Seeded mazes, many without a route, written in every style. Each text must give its own maze
//! or a refusal, and the usual styles must be read.

use grid_core::{Direction, Grid, Position, Size};
use maze_text::{read, Options, TextMaze};

/// A rectangle of tiles, `true` for a wall, and the tiles of its two ends.
struct Maze {
    tiles: Grid<bool>,
    ends: [Position; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// Random walls, perhaps with an open row, an open column or an open edge.
    Scattered,
    /// Random walls inside a border.
    Bordered,
    /// Rooms with posts, and random walls between them.
    Posts,
}

/// A number below `bound`, from a linear congruential generator.
fn below(seed: &mut u64, bound: u16) -> u16 {
    *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    ((*seed >> 33) % u64::from(bound)) as u16
}

fn random_maze(kind: Kind, seed: &mut u64) -> Maze {
    let [width, height] = [(); 2].map(|()| match kind {
        Kind::Scattered => 2 + below(seed, 7),
        Kind::Bordered => 5 + below(seed, 6),
        Kind::Posts => 5 + 2 * below(seed, 5),
    });
    let size = Size::new(width, height);
    let open = Position::new(below(seed, 3 * width), below(seed, 3 * height));
    let has_open_edge = below(seed, 5) == 0;
    let mut tiles = Grid::filled(size, false);
    for tile @ Position { x, y } in size.positions() {
        let is_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let is_wall = match kind {
            Kind::Scattered if x == open.x || y == open.y || is_edge && has_open_edge => false,
            Kind::Bordered | Kind::Posts if is_edge => true,
            Kind::Posts if x % 2 == y % 2 => x % 2 == 0,
            _ => below(seed, 5) < 2,
        };
        tiles.set(tile, is_wall);
    }
    let may_be_end = |tile: &Position| kind != Kind::Posts || tile.x % 2 == 1 && tile.y % 2 == 1;
    let mut floor = Vec::from_iter(size.positions().filter(may_be_end));
    floor.retain(|&tile| tiles.get(tile) == Some(&false));
    if floor.len() < 3 || !tiles.cells().contains(&true) {
        return random_maze(kind, seed);
    }
    let ends = [(); 2].map(|()| floor.swap_remove(below(seed, floor.len() as u16).into()));
    Maze { tiles, ends }
}

impl Maze {
    /// Whether at most two tiles of the edge are walls, in a grid of at least 5 a side.
    fn has_open_edge(&self) -> bool {
        let size = self.tiles.size();
        let is_edge = |tile| Direction::ALL.iter().any(|&side| size.step(tile, side).is_none());
        let walls = size.positions().filter(|&tile| self.tiles.get(tile) == Some(&true));
        size.width.min(size.height) >= 5 && walls.filter(|&tile| is_edge(tile)).count() <= 2
    }

    /// The text's signs, row by row. The ends are floor unless they are `marked`.
    fn signs(&self, wall: char, floor: char, marked: bool) -> Vec<Vec<char>> {
        let sign = |&is_wall: &bool| if is_wall { wall } else { floor };
        let mut rows =
            Vec::from_iter(self.tiles.rows().map(|row| Vec::from_iter(row.iter().map(sign))));
        for (end, letter) in self.ends.into_iter().zip(['S', 'E']).filter(|_| marked) {
            rows[usize::from(end.y)][usize::from(end.x)] = letter;
        }
        rows
    }

    /// Whether `read` has these ends and just these doors, with a room for every tile or for every
    /// second one.
    fn is(&self, read: &TextMaze) -> bool {
        let (rooms, tiles) = (read.walls.size(), self.tiles.size());
        let has_posts = tiles == Size::new(2 * rooms.width + 1, 2 * rooms.height + 1);
        let tile_of = |room: Position| match has_posts {
            true => Position::new(2 * room.x + 1, 2 * room.y + 1),
            false => room,
        };
        let is_floor = |tile| self.tiles.get(tile) == Some(&false);
        let has_doors = rooms.positions().zip(read.walls.cells()).all(|(room, walls)| {
            let inner = Direction::ALL.into_iter().filter(|&side| rooms.step(room, side).is_some());
            inner.into_iter().all(|side| {
                let is_door = is_floor(tile_of(room)) && is_floor(tile_of(room).moved(side, 1));
                walls.contains(side) != is_door
            })
        });
        // An end in the border of a maze with posts stands for the room beside it.
        let has_ends = read.ends.iter().zip(self.ends).all(|(&room, end)| {
            tile_of(room).x.abs_diff(end.x) + tile_of(room).y.abs_diff(end.y) <= has_posts.into()
        });
        (has_posts || rooms == tiles) && has_doors && has_ends
    }
}

/// How a tile is written, with `?` for its sign, then what stands between tiles, before and after
/// a row, and before and after the maze.
const SPELLINGS: [[&str; 6]; 13] = [
    ["?", "", "", "\n", "", ""],
    ["?", "", "  ", " \r\n", "\u{feff}\r\n", "\r\n"],
    ["?", "", "", "\n\n", "", ""],
    ["?", " ", "", "\n", "", ""],
    ["?", "  ", "", "\n", "", ""],
    ["??", "", "", "\n", "", ""],
    ["?", ",", "", "\n", "", ""],
    ["?", ";", "", ";\n", "", ""],
    ["?", "\t", "", "\n", "", ""],
    ["\"?\"", ",", "", "\n", "", ""],
    ["'?'", ", ", " [", "],\n", "[\n", "]"],
    ["?", ",", "{", "},", "{", "};"],
    ["?", ",\n", "[\n", "\n],\n", "[\n", "]"],
];

/// Walls and floors that are read with no option inside a border.
const USUAL: [&str; 12] =
    ["#.", "# ", "10", "█ ", "█░", "⬛⬜", "* ", "X.", "% ", "+ ", "▓·", "xo"];
const UNUSUAL: [&str; 7] = ["01", "░ ", "W.", "@ ", "B.", "#-", "23"];

fn spell(rows: &[Vec<char>], [tile, between, before, after, first, last]: [&str; 6]) -> String {
    let row = |signs: &Vec<char>| {
        let tiles = Vec::from_iter(signs.iter().map(|sign| tile.replace('?', &sign.to_string())));
        format!("{before}{}{after}", tiles.join(between))
    };
    format!("{first}{}{last}", String::from_iter(rows.iter().map(row)))
}

/// Whether `text` is read. If it is, it must be as `maze`.
fn check(maze: &Maze, text: &str, options: &Options) -> bool {
    let result = read(text.as_bytes(), options);
    assert!(result.iter().all(|read| maze.is(read)), "{options:?}\n{text}\n{result:?}");
    result.is_ok()
}

#[test]
fn tiles_in_every_style_give_their_own_maze_or_a_refusal() {
    let (mut seed, mut scattered, mut scattered_read) = (1, 0, 0);
    for (spelling, signs) in SPELLINGS
        .iter()
        .flat_map(|&spelling| USUAL.iter().chain(&UNUSUAL).map(move |&signs| (spelling, signs)))
    {
        let [wall, floor] = [0, 1].map(|n| signs.chars().nth(n).unwrap());
        for round in 0..48 {
            let kind = [Kind::Scattered, Kind::Scattered, Kind::Bordered, Kind::Posts][round % 4];
            let (marked, named) = (round / 4 % 2 == 0, round / 8 % 3 == 0);
            let maze = random_maze(kind, &mut seed);
            // With named walls and no border, each character is a tile by rule.
            let is_undoubled = named && spelling[0] == "??";
            // By rule too, 1 is the wall where it runs around the maze and no end is given on it.
            let is_inverted = !named && marked && signs == "01" && maze.has_open_edge();
            if kind == Kind::Scattered && (is_undoubled || is_inverted) {
                continue;
            }
            let options = Options {
                walls: named.then(|| wall.into()),
                ends: maze.ends.map(|end| (!marked).then_some(end)),
            };
            let text = spell(&maze.signs(wall, floor, marked), spelling);
            let is_read = check(&maze, &text, &options);
            if kind != Kind::Scattered && (named || USUAL.contains(&signs)) {
                assert!(is_read, "{text}\n{:?}", read(text.as_bytes(), &options));
            } else if kind == Kind::Scattered && signs == "#." {
                (scattered, scattered_read) =
                    (scattered + 1, scattered_read + usize::from(is_read));
            }
        }
    }
    assert!(scattered_read * 10 >= scattered * 9, "{scattered_read} of {scattered}");
}

#[test]
fn numbers_with_decimals_are_one_tile_each() {
    let mut seed = 2;
    for spelling in [["?.", " ", " [", "]\n", "[", "]"], ["?.0", " ", "", "\n", "", ""]] {
        for _ in 0..200 {
            let maze = random_maze(Kind::Scattered, &mut seed);
            let text = spell(&maze.signs('1', '0', false), spelling);
            assert!(
                check(&maze, &text, &Options { walls: None, ends: maze.ends.map(Some) }),
                "{text}"
            );
        }
    }
}

/// Draws `maze` with rooms of `columns` by `lines` characters.
fn draw(maze: &Maze, [post, across, down]: [char; 3], (columns, lines): (usize, usize)) -> String {
    let mut text = String::new();
    for (y, row) in (0..).zip(maze.signs('#', ' ', true)) {
        for line in 0..if y % 2 == 1 { lines } else { 1 } {
            for (x, &sign) in (0..).zip(&row) {
                let sign = match (sign, x % 2, y % 2) {
                    ('#', 0, 0) => post,
                    ('#', 1, _) => across,
                    ('#', ..) => down,
                    _ if line == 0 => sign,
                    _ => ' ',
                };
                let rest = if sign == across { across } else { ' ' };
                text.push(sign);
                text.extend((1..columns).filter(|_| x % 2 == 1).map(|_| rest));
            }
            text.push('\n');
        }
    }
    text
}

#[test]
fn drawings_in_every_style_give_their_own_maze() {
    let mut seed = 3;
    for signs in [['+', '-', '|'], ['o', '-', '|'], ['#', '=', '|'], ['.', '-', '|']] {
        for room in [(1, 1), (2, 1), (3, 1), (3, 2), (5, 3), (3, 3)] {
            for _ in 0..20 {
                let maze = random_maze(Kind::Posts, &mut seed);
                let text = draw(&maze, signs, room);
                assert!(check(&maze, &text, &Options::default()), "{text}");
            }
        }
    }
}

#[test]
fn box_drawings_with_larger_rooms_are_not_read_as_ours() {
    let mut seed = 4;
    for room in [(3, 3), (7, 1), (7, 3)] {
        for _ in 0..20 {
            let maze = random_maze(Kind::Posts, &mut seed);
            let text = draw(&maze, ['┼', '─', '│'], room);
            let error = read(text.as_bytes(), &Options::default()).unwrap_err().to_string();
            assert!(error.contains("the size of a room is unclear"), "{text}{error}");
        }
    }
}

/// This shows four rows of rooms that are one line high just as well as two rows of tall ones.
#[test]
fn a_drawing_that_leaves_out_posts_is_refused_if_its_rooms_could_be_smaller() {
    let open = "│           │\n".repeat(3);
    let text = format!("╷  ╶────────┐\n{open}│  ╶──╴     │\n{open}╵  ╶────────┘\n");
    let error = read(text.as_bytes(), &Options::default()).unwrap_err().to_string();
    assert!(error.contains("the posts are 3 columns and 4 lines apart"), "{error}");
}

/// Each of these mazes is sealed, and what stands around or between its tiles must not open it.
#[test]
fn labels_and_long_numbers_are_never_floor() {
    let rows = ["#####", "S...#", "#####", "E...#", "#####"];
    let framed =
        |before: &str, after: &str| rows.map(|row| format!("{before}{row}{after}\n")).concat();
    let numbered =
        String::from_iter((1..).zip(rows).map(|(number, row)| format!("{number} {row}\n")));
    let spaced = framed("", "")
        .replace('#', "255 ")
        .replace('.', "0 ")
        .replace('S', "S ")
        .replace('E', "E ");
    for (text, walls, cause) in [
        (numbered, "#", "stands outside the walls"),
        (framed("// ", ""), "#", "stands outside the walls"),
        (framed("\"", "\" +"), "#", "stands outside the walls"),
        ("```\n#S#E#\n# # #\n#####\n```\n".into(), "#", "stands outside the walls"),
        ("11 5\n# S # E #\n#   #   #\n# # # # #\n".into(), "#", "stands outside the walls"),
        (spaced, "255", "255 has several characters"),
        ("S -1 E\n0 -1 0\n".into(), "-1", "-1 has several characters"),
        ("1.0,1.0,1.0\nS,0.0,E\n".into(), "1.0", "Name only the digit"),
    ] {
        let options = Options { walls: Some(walls.into()), ..Options::default() };
        let error = read(text.as_bytes(), &options).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}{error}");
    }
}
