//! Mazes on every grid, with every kind of ends, read back from their pixels.

use crate::graph::Graph;
use crate::pixels::Pixels;
use crate::Folder;
use resvg::{tiny_skia, usvg};
use roxmltree::Document;

const ROUTE_GREY: u8 = 0x99;

/// A picture in which the points of a graph can be found.
pub struct Plotted {
    pixels: Pixels,
    /// The point in the middle of the picture.
    middle: [f64; 2],
    pixels_a_room: f64,
}

impl Folder {
    /// The SVG of `options`, drawn at about 300 pixels an inch.
    pub fn plotted(&self, options: &str) -> Plotted {
        const SCALE: f32 = 3.0;
        const BORDER: f32 = 10.0;
        assert_eq!(self.run(&format!("-o a.svg {options} --paper 70x70mm")).0, 0);
        let text = String::from_utf8(self.read("a.svg")).unwrap();
        let svg = Document::parse(&text).unwrap();
        let view = svg.root_element().attribute("viewBox").unwrap().split(' ');
        let view: Vec<f64> = view.map(|number| number.parse().unwrap()).collect();
        let tree = usvg::Tree::from_str(&text, &usvg::Options::default()).unwrap();
        let [width, height] = [tree.size().width(), tree.size().height()].map(|it| it * SCALE);
        let [columns, rows] = [width, height].map(|it| (it + 2.0 * BORDER).round() as u32);
        let mut canvas = tiny_skia::Pixmap::new(columns, rows).unwrap();
        canvas.fill(tiny_skia::Color::WHITE);
        let placing = tiny_skia::Transform::from_scale(SCALE, SCALE).post_translate(BORDER, BORDER);
        resvg::render(&tree, placing, &mut canvas.as_mut());
        let greys = canvas.pixels().iter().map(|pixel| pixel.red()).collect();
        Plotted {
            pixels: Pixels(image::GrayImage::from_raw(columns, rows, greys).unwrap()),
            middle: [view[0] + view[2] / 2.0, view[1] + view[3] / 2.0],
            pixels_a_room: f64::from(width) / view[2],
        }
    }
}

impl Plotted {
    fn pixel(&self, point: [f64; 2]) -> (u32, u32) {
        let along = |axis: usize, length: u32| {
            (f64::from(length) / 2.0 + (point[axis] - self.middle[axis]) * self.pixels_a_room)
                as u32
        };
        (along(0, self.pixels.0.width()), along(1, self.pixels.0.height()))
    }

    pub fn grey(&self, point: [f64; 2]) -> u8 {
        let (x, y) = self.pixel(point);
        self.pixels.0.get_pixel(x, y)[0]
    }

    /// Checks that a wall stands between near rooms exactly where the graph has no door.
    pub fn assert_walls_of(&self, graph: &Graph, near: f64) {
        for (a, from) in graph.rooms.iter().enumerate() {
            for (b, to) in graph.rooms.iter().enumerate().take(a) {
                let is_door = graph.beyond[a].contains(&b);
                if is_door || graph.distance(a, b) < near {
                    let point = |step: u8| {
                        [0, 1].map(|i| from[i] + (to[i] - from[i]) * f64::from(step) / 200.0)
                    };
                    let is_open = (0..=200).all(|step| self.grey(point(step)) > 128);
                    assert_eq!(is_open, is_door, "{from:?} {to:?}");
                }
            }
        }
    }

    /// Checks that the grey band joins the ends and enters no other room than the route's. Walls
    /// are drawn over the band, so one that it crossed would cut it in two.
    pub fn assert_route_of(&self, graph: &Graph) {
        let pieces = self.pixels.pieces(|grey| grey == ROUTE_GREY);
        // The band may stop short at the very centre of a room.
        let piece_at = |room: usize| {
            let (x, y) = self.pixel(graph.rooms[room]);
            [(x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)]
                .into_iter()
                .find_map(|at| pieces.at(at))
        };
        let [entrance, exit] = graph.ends().map(piece_at);
        assert!(entrance.is_some() && entrance == exit);
        let mut others = (0..graph.rooms.len()).filter(|room| !graph.route.contains(room));
        assert!(others.all(|room| piece_at(room).is_none()));
    }
}

#[test]
fn the_walls_enclose_a_perfect_maze_and_the_route_crosses_none() {
    let folder = Folder::new();
    let algorithms = ["backtracker", "kruskal", "prim", "wilson"];
    let mut cases = algorithms.into_iter().cycle().zip(1..);
    let all_ends = [("top-bottom", 2), ("left-right", 2), ("centre", 1)];
    // Each has the distance within which two rooms must be neighbours.
    for (grid, near, ends) in [
        ("square --size 7x6", 1.01, &all_ends[1..]),
        ("hex --size 8x7", 1.01, &all_ends),
        ("triangle --size 12x7", 0.6, &all_ends),
        ("round --size 6", 1.01, &all_ends),
        ("hex --size 13x13 --shape heart", 1.01, &all_ends[2..]),
        ("triangle --size 25x14 --shape star", 0.6, &all_ends[..1]),
    ] {
        for &(ends, gaps) in ends {
            let (algorithm, seed) = cases.next().unwrap();
            let options =
                format!("--grid {grid} --ends {ends} --algorithm {algorithm} --seed {seed}");
            let graph = folder.graph(&options);
            let picture = folder.plotted(&format!("{options} --no-arrows --solution"));
            assert!(graph.is_perfect(), "{options}");
            picture.assert_walls_of(&graph, near);
            picture.assert_route_of(&graph);
            // A loop would leave an island of wall, and a closed room an island of floor.
            let islands = |wanted: fn(u8) -> bool| picture.pixels.pieces(wanted).count;
            assert_eq!([islands(|grey| grey < 100), islands(|grey| grey >= 100)], [gaps, 1]);

            let axis = usize::from(ends != "left-right");
            let (least, most) = graph.span(axis);
            let [entrance, exit] = graph.ends().map(|room| graph.rooms[room][axis]);
            let goal = if ends == "centre" { (least + most) / 2.0 } else { most };
            assert!(entrance - least < 0.6 && (exit - goal).abs() < 1.5, "{options}");
        }
    }
}

#[test]
fn the_smallest_and_the_thinnest_mazes_are_perfect() {
    let folder = Folder::new();
    let rows = [("2x2", 4), ("255x2", 510), ("2x255", 510)];
    let cases = ["hex", "triangle"].map(|grid| rows.map(|(size, rooms)| (grid, size, rooms)));
    for (grid, size, rooms) in cases.concat().into_iter().chain([("round", "2", 19)]) {
        for ends in ["top-bottom", "left-right", "centre"] {
            let graph =
                folder.graph(&format!("--grid {grid} --size {size} --ends {ends} --seed 1"));
            assert!(graph.is_perfect() && graph.rooms.len() == rooms && graph.route.len() > 1);
        }
    }
}

#[test]
fn a_goal_in_the_centre_is_marked() {
    let folder = Folder::new();
    for grid in ["triangle --size 9x5", "round --size 3"] {
        let options = format!("--grid {grid} --ends centre --seed 1");
        let graph = folder.graph(&options);
        assert_eq!(folder.plotted(&options).grey(graph.rooms[graph.ends()[1]]), 0);
    }
}

#[test]
fn a_book_of_round_mazes_grows_by_rings() {
    let folder = Folder::new();
    folder
        .make("-o a.pdf --grid round --size 3..6 --count 2 --seed 1 --no-arrows --paper 90x120mm");
    assert_eq!(folder.page_texts("a.pdf")[2], "Answers Maze 1 Maze 2 3");
    let has_grey_walls =
        |page| folder.page("a.pdf", page).pieces(|grey| grey == 0x90).largest > 300;
    assert_eq!([1, 2, 3].map(has_grey_walls), [false, false, true]);
}

#[test]
fn a_text_maze_with_ends_inside_is_drawn_but_is_no_mze() {
    let folder = Folder::new();
    folder.write("a.txt", "#######\n#S..#.#\n#.#.#.#\n#.#..E#\n#######\n");
    folder.write("free.txt", "#####\n#S..#\n##..#\n#E.##\n#####\n");
    for name in ["a.txt", "free.txt"] {
        let graph = folder.graph(name);
        let answer = folder.plotted(&format!("{name} --solution --no-arrows"));
        answer.assert_walls_of(&graph, 1.01);
        let puzzle = folder.plotted(name);
        assert_eq!(graph.ends().map(|room| puzzle.grey(graph.rooms[room])), [0, 0]);
        folder.make(&format!("-o a.pdf {name}"));
        let (status, message) = folder.run(&format!("-o a.mze {name}"));
        assert!(status == 1 && message.contains("an end is inside"), "{message}");
    }
    assert_eq!(folder.plotted("free.txt").grey([1.5, 2.5]), 0, "a wall tile is filled");
}

/// Of all pairs of mazes from neighbouring levels, the percentage in which the harder took more work
/// of a solver who heads for the goal, but takes any door one time in five.
fn pairs_in_order(options: &str, seeds: usize) -> [usize; 2] {
    let folder = Folder::new();
    let mut state = 1_u64;
    let mut random = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    };
    let work = ["easy", "medium", "hard"].map(|level| {
        let of_seed = |seed| {
            let graph = folder.graph(&format!("{options} --difficulty {level} --seed {seed}"));
            let one_try = |attempt: usize| {
                let (start, goal) = (graph.ends()[attempt % 2], graph.ends()[1 - attempt % 2]);
                graph.rooms_visited(start, Some(goal), |ways| {
                    let distance = |room: &&usize| (graph.distance(**room, goal) * 1e3) as u32;
                    let nearest = *ways.iter().min_by_key(distance).unwrap();
                    if random() % 5 == 0 {
                        ways[random() % ways.len()]
                    } else {
                        nearest
                    }
                })
            };
            (0..20).map(one_try).sum()
        };
        (0..seeds).map(of_seed).collect::<Vec<usize>>()
    });
    [0, 1].map(|level| {
        let above = |easier: &usize| work[level + 1].iter().filter(|&other| other > easier).count();
        100 * work[level].iter().map(above).sum::<usize>() / seeds.pow(2)
    })
}

#[test]
fn an_erratic_solver_works_harder_on_the_harder_level_of_every_grid() {
    for grid in ["hex", "triangle", "round"] {
        let shares = pairs_in_order(&format!("--grid {grid}"), 25);
        assert!(shares.iter().all(|&share| share >= 90), "{grid}: {shares:?}");
    }
}

#[test]
#[ignore = "takes a minute, and prints the figures that docs/performance.md sums up"]
fn every_grid_has_its_levels_in_order() {
    let grids =
        ["hex --size 8x9", "hex", "triangle --size 13x9", "triangle", "round --size 5", "round"];
    for grid in grids {
        let options = ["backtracker", "kruskal", "prim", "wilson", "backtracker --ends centre"];
        let shares =
            options.map(|more| pairs_in_order(&format!("--grid {grid} --algorithm {more}"), 40));
        let cells = shares.map(|[lower, upper]| format!("{lower} / {upper}"));
        println!("| {grid} | {} |", cells.join(" | "));
        assert!(shares.as_flattened().iter().all(|&share| share >= 90), "{grid}: {shares:?}");
    }
}
