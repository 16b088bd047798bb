//! Pictures read back into walls and routes.

use crate::plain_maze::{PlainMaze, Room};
use crate::{generate, printed, run};
use laberinto::Algorithm;
use roxmltree::{Document, Node};
use std::collections::BTreeSet;

type Point = (f64, f64);

/// The strokes of some path data, each as its two ends.
fn strokes(data: &str) -> Vec<(Point, Point)> {
    let commands = data.matches(char::is_alphabetic).zip(data.split(char::is_alphabetic).skip(1));
    let (mut pen, mut strokes) = ((0.0, 0.0), Vec::new());
    for (command, numbers) in commands {
        let numbers: Vec<f64> = numbers.split(' ').map(|number| number.parse().unwrap()).collect();
        let from = pen;
        pen = match (command, &numbers[..]) {
            ("M", &[x, y]) => (x, y),
            ("m", &[x, y]) => (pen.0 + x, pen.1 + y),
            ("h", &[x]) => (pen.0 + x, pen.1),
            ("v", &[y]) => (pen.0, pen.1 + y),
            other => panic!("unexpected command {other:?}"),
        };
        strokes.extend(matches!(command, "h" | "v").then_some((from, pen)));
    }
    strokes
}

/// The whole-number points along a stroke, both ends included, after taking `offset` away.
fn points((from, to): (Point, Point), offset: f64) -> Vec<Room> {
    let whole = |value: f64| {
        assert_eq!((value - offset).fract(), 0.0);
        (value - offset) as i32
    };
    let (x, y, dx, dy) =
        (whole(from.0), whole(from.1), (to.0 - from.0) as i32, (to.1 - from.1) as i32);
    (0..=dx.abs() + dy.abs()).map(|n| (x + n * dx.signum(), y + n * dy.signum())).collect()
}

fn element<'a>(svg: &'a Document, id: &str) -> Option<Node<'a, 'a>> {
    svg.descendants().find(|node| node.attribute("id") == Some(id))
}

fn strokes_of(svg: &Document, id: &str) -> Vec<(Point, Point)> {
    strokes(element(svg, id).unwrap().attribute("d").unwrap())
}

fn rooms_of(svg: &Document, id: &str) -> Vec<Room> {
    let mut rooms: Vec<Room> =
        strokes_of(svg, id).into_iter().flat_map(|s| points(s, 0.5)).collect();
    rooms.dedup();
    rooms
}

/// The rooms that a path of rectangles covers, each one room high.
fn filled_rooms(path: Node) -> Vec<Room> {
    let tops = strokes(path.attribute("d").unwrap()).into_iter().step_by(4);
    tops.flat_map(|top| points(top, 0.0).split_last().unwrap().1.to_vec()).collect()
}

/// Each wall of the file, as the corners at its two ends.
fn walls_of(maze: &PlainMaze) -> BTreeSet<[Room; 2]> {
    let sides = |(x, y): Room| {
        [
            ((x, y - 1), [(x, y), (x + 1, y)]),
            ((x, y + 1), [(x, y + 1), (x + 1, y + 1)]),
            ((x - 1, y), [(x, y), (x, y + 1)]),
            ((x + 1, y), [(x + 1, y), (x + 1, y + 1)]),
        ]
    };
    let walled = |room| {
        sides(room)
            .into_iter()
            .filter(move |(next, _)| maze.beyond_doors(room).all(|open| open != *next))
    };
    maze.rooms().flat_map(walled).map(|(_, wall)| wall).collect()
}

#[test]
fn the_svg_reads_back_into_the_same_walls_and_a_cheapest_route() {
    let sizes = [(2, 2), (40, 25), (255, 2), (3, 255), (130, 110), (9, 9)];
    assert_eq!(sizes.len(), Algorithm::ALL.len(), "each algorithm needs a size");
    for ((seed, &algorithm), (width, height)) in (0..).zip(Algorithm::ALL).zip(sizes) {
        let file = generate(width, height, seed, algorithm, 40);
        let (maze, text) = (PlainMaze::new(&file).unwrap(), printed("", &file));
        let svg = Document::parse(&text).unwrap();

        let runs: Vec<Vec<Room>> =
            strokes_of(&svg, "walls").into_iter().map(|s| points(s, 0.0)).collect();
        let drawn = runs.iter().flat_map(|run| run.windows(2)).map(|wall| [wall[0], wall[1]]);
        assert_eq!(drawn.collect::<BTreeSet<_>>(), walls_of(&maze));
        let tips = runs
            .iter()
            .flat_map(|run| [run[0], run[run.len() - 1]].map(|tip| (tip, run[0].0 == run[1].0)));
        assert_eq!(tips.collect::<BTreeSet<_>>().len(), 2 * runs.len(), "two runs meet end to end");

        let score = maze.least_score();
        assert_eq!(maze.walk(&rooms_of(&svg, "route")), score);
        let title = svg.descendants().find(|node| node.has_tag_name("title")).unwrap();
        assert_eq!(title.text().unwrap(), format!("Maze {width}×{height}, score {score}"));
        assert!(!text.contains("style"));
    }
}

#[test]
fn the_largest_picture_stays_under_300_kb() {
    for &algorithm in Algorithm::ALL {
        for loops in [0, 40, 100] {
            let bytes = printed("", &generate(255, 255, 1, algorithm, loops)).len();
            assert!(bytes < 300_000, "{algorithm:?} at {loops}: {bytes}");
        }
    }
}

#[test]
fn the_puzzle_alone_has_the_same_walls_and_no_trace_of_the_route() {
    let file = generate(20, 10, 1, Algorithm::default(), 40);
    let (solved, puzzle) = (printed("", &file), printed("--no-solution --scores", &file));
    let (solved, svg) = (Document::parse(&solved).unwrap(), Document::parse(&puzzle).unwrap());
    assert_eq!(strokes_of(&svg, "walls"), strokes_of(&solved, "walls"));
    assert!(!puzzle.contains("route") && !puzzle.contains("Cheapest"));
    assert!(element(&svg, "entrance").and(element(&svg, "exit")).is_some());
}

#[test]
fn shades_follow_the_scores_and_a_detour_is_shown_beside_the_shortest_route() {
    let mut detours = 0;
    for seed in 0..20 {
        let file = generate(30, 20, seed, Algorithm::Prim, 100);
        let (maze, text) = (PlainMaze::new(&file).unwrap(), printed("--scores", &file));
        let svg = Document::parse(&text).unwrap();
        let shades = element(&svg, "scores").unwrap().children().filter(Node::is_element);
        for (score, shade) in (0..).zip(shades) {
            assert!(filled_rooms(shade)
                .into_iter()
                .eq(maze.rooms().filter(|&room| maze.score(room) == score)));
        }
        let fewest_rooms = maze.least_total(|_, _| 1) as usize + 1;
        if rooms_of(&svg, "route").len() > fewest_rooms {
            let other = rooms_of(&svg, "other-route");
            assert!(text
                .contains(&format!("Shortest: score {}, {fewest_rooms} rooms", maze.walk(&other))));
            assert_eq!(other.len(), fewest_rooms);
            detours += 1;
        } else {
            assert!(element(&svg, "other-route").is_none());
        }
    }
    assert!((1..20).contains(&detours));
}

#[test]
fn the_heat_map_darkens_with_the_cost_and_has_numbers_where_they_fit() {
    let file = generate(12, 9, 5, Algorithm::Kruskal, 60);
    let (maze, text) = (PlainMaze::new(&file).unwrap(), printed("--costs", &file));
    let (svg, costs) = (Document::parse(&text).unwrap(), maze.least_costs());
    let parts = |id| element(&svg, id).unwrap().children().filter(Node::is_element);
    let numbers: Vec<u32> =
        parts("cost-numbers").map(|n| n.text().unwrap().parse().unwrap()).collect();
    assert_eq!(numbers, costs);
    let mut shaded = Vec::new();
    for shade in parts("costs") {
        let mut band: Vec<u32> =
            filled_rooms(shade).iter().map(|&at| costs[maze.index(at)]).collect();
        band.sort();
        shaded.extend(band);
    }
    assert!(shaded.is_sorted() && shaded.len() == costs.len());
    assert!(!printed("--costs --cell-size 12", &file).contains("cost-numbers"));
}

/// Simple converters drop a path that starts with two moves, outline whatever does not forbid it,
/// and know few elements.
#[test]
fn every_picture_is_plain_svg() {
    let file = generate(9, 7, 17, Algorithm::Kruskal, 100);
    let broken = [&file[..7], &[0], &file[8..60]].concat();
    for (arguments, file) in
        [("", &file), ("--scores", &file), ("--costs", &file), ("--check --format svg", &broken)]
    {
        let text = String::from_utf8(run(arguments, file).stdout).unwrap();
        let svg = Document::parse(&text).unwrap();
        assert_eq!(svg.root_element().attribute("stroke"), Some("none"));
        for node in svg.descendants().filter(Node::is_element) {
            let name = node.tag_name().name();
            assert!(["svg", "title", "g", "rect", "circle", "path", "text"].contains(&name));
            let letters: String =
                node.attribute("d").unwrap_or("Mh").matches(char::is_alphabetic).collect();
            assert!(
                letters.starts_with('M') && !letters.to_lowercase().contains("mm"),
                "{letters}"
            );
        }
    }
}

/// The first room has a wall that its neighbour lacks, three rooms have an outer door, one is
/// sealed, and the last two are missing.
#[test]
fn a_broken_maze_is_drawn_with_its_faults_and_still_refused() {
    let output = run("--check --format svg", b"MAZE\x03\x03\x05\x00\x09\x0c\x09\x0f\x0f");
    assert_eq!(output.status.code(), Some(1));
    let text = String::from_utf8(output.stdout).unwrap();
    let svg = Document::parse(&text).unwrap();
    let filled = |id| filled_rooms(element(&svg, id).unwrap());
    assert_eq!(filled("reached"), [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)]);
    assert_eq!(filled("missing"), [(1, 2), (2, 2)]);
    assert_eq!(strokes_of(&svg, "one-sided-walls")[0].0, (0.86, 0.1));
    let rings = svg.descendants().filter(|node| node.attribute("class") == Some("wrong-door"));
    assert!(rings.map(|ring| ring.attribute("cx").unwrap()).eq(["0.5", "1.5", "2.5"]));
    for words in ["Reached from", "Missing room", "One-sided wall", "Outer door", "cut short"] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn what_has_no_rooms_is_drawn_as_its_message_alone() {
    for (arguments, input) in [("", &b"<&>"[..]), ("", b""), ("--from tiles", b"<&>")] {
        let output = run(&format!("--check --format svg {arguments}"), input);
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(strokes_of(&Document::parse(&text).unwrap(), "walls").is_empty());
        assert!(output.status.code() == Some(1) && text.contains("invalid maze"));
    }
}

#[test]
fn proportions_are_in_pixels() {
    let text = printed("-g -w 9 -h 4 --format svg --cell-size 30 --wall-width 1.5", b"");
    let svg = Document::parse(&text).unwrap();
    let root =
        ["width", "height", "viewBox"].map(|name| svg.root_element().attribute(name).unwrap());
    assert_eq!(root, ["300", "150", "-0.5 -0.5 10 5"]);
    assert_eq!(element(&svg, "walls").unwrap().attribute("stroke-width"), Some("0.05"));
}

#[test]
fn the_text_reads_back_into_the_same_walls_and_route() {
    let file = generate(23, 11, 4, Algorithm::Wilson, 40);
    let (maze, text) = (PlainMaze::new(&file).unwrap(), printed("--format text", &file));
    let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let at = |x: i32, y: i32| lines[y as usize].get(x as usize).copied().unwrap_or(' ');
    let mut drawn = BTreeSet::new();
    for (x, y) in (0..=23).flat_map(|x| (0..=11).map(move |y| (x, y))) {
        drawn.extend((at(4 * x + 2, 2 * y) == '─').then_some([(x, y), (x + 1, y)]));
        drawn.extend((at(4 * x, 2 * y + 1) == '│').then_some([(x, y), (x, y + 1)]));
    }
    assert_eq!(drawn, walls_of(&maze));
    let svg = printed("", &file);
    let route = BTreeSet::from_iter(rooms_of(&Document::parse(&svg).unwrap(), "route"));
    assert_eq!(route, maze.rooms().filter(|&(x, y)| at(4 * x + 2, 2 * y + 1) != ' ').collect());
}
