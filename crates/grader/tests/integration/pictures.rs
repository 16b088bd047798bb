//! `grader picture` accepts a right picture in any style, and convicts a wrong one.

use crate::styles::{
    crossing, picture, Point, Scene, Style, AWKWARD_ROUTES, AWKWARD_WALLS, ROUTES, WALLS,
};
use crate::support::{folder_with, grader};
use laberinto::{Algorithm, Maze, Recipe};
use std::fs;

const RIGHT: i32 = 0;
const WRONG: i32 = 1;
const NOT_JUDGED: i32 = 3;

/// A maze with loops, its right scene, and the scene of a route that is short but costs more.
fn case(width: u8, height: u8, first_seed: usize) -> (Maze, Scene, Scene) {
    let case = |seed| {
        let recipe = Recipe::new(width, height, seed).unwrap().algorithm(Algorithm::Kruskal);
        let maze = recipe.loops(100).unwrap().generate();
        let mut unscored = maze.to_bytes();
        unscored[6..].iter_mut().for_each(|room| *room &= 0x0f);
        let shortest = Maze::from_bytes(&unscored).unwrap().route().rooms().to_vec();
        let score = |room| u32::from(*maze.scores().get(room).unwrap());
        let cost: u32 = shortest.windows(2).map(|door| 1 + score(door[0]) + score(door[1])).sum();
        let scenes = (Scene::new(&maze, maze.route().rooms()), Scene::new(&maze, &shortest));
        (cost > maze.route().score()).then_some((maze, scenes.0, scenes.1))
    };
    (first_seed as i64 * 1000..).find_map(case).unwrap()
}

/// The exit status and the report.
fn judge(maze: &Maze, svg: impl AsRef<[u8]>) -> (i32, String) {
    let folder = folder_with(&[]);
    fs::write(folder.path().join("maze.mze"), maze.to_bytes()).unwrap();
    fs::write(folder.path().join("picture.svg"), svg).unwrap();
    let outcome = grader(&folder, &["picture", "maze.mze", "picture.svg"]);
    (outcome.status, outcome.stdout)
}

#[track_caller]
fn assert_judged(maze: &Maze, svg: impl AsRef<[u8]>, status: i32, words: &str) {
    let judged = judge(maze, svg);
    assert!(judged.0 == status && judged.1.contains(words), "{}", judged.1);
}

/// Asserts that each of `styles`, drawn from what `scene_of` makes of a case, gets that `status`
/// and a report with `words`. Each pair of styles has a maze of its own.
#[track_caller]
fn assert_all(
    styles: impl Iterator<Item = (Style, Style)>,
    scene_of: impl Fn(Scene, Scene) -> Scene,
    (status, words): (i32, &str),
) {
    let mut misjudged = String::new();
    for (index, (walls, route)) in styles.enumerate() {
        let (maze, right, costly) = case(6 + index as u8 % 4, 6 + index as u8 % 3, index);
        let (judged, report) = judge(&maze, picture(&scene_of(right, costly), walls, route));
        let failures = report.matches("FAILED").count();
        if judged != status || !report.contains(words) || failures > 1 {
            misjudged += &format!("=== {} and {}:\n{report}", walls.0, route.0);
        }
    }
    assert!(misjudged.is_empty(), "{misjudged}");
}

/// Every `step`th way to pair a style of walls with a style of route.
fn pairs(step: usize) -> impl Iterator<Item = (Style, Style)> {
    WALLS.into_iter().flat_map(|walls| ROUTES.map(|route| (walls, route))).step_by(step)
}

/// Each style once or twice.
fn some_pairs() -> impl Iterator<Item = (Style, Style)> {
    WALLS.into_iter().zip(ROUTES.into_iter().cycle())
}

/// The doors of `scene`, as steps, that lead to a room off the route from one `on` it or not.
fn steps_off_the_route(scene: &Scene, on: bool) -> Vec<[Point; 2]> {
    let is_on = |room: &Point| scene.rooms.contains(room);
    let steps = scene.doors().into_iter().map(crossing).flat_map(|[a, b]| [[a, b], [b, a]]);
    steps.filter(|[from, to]| is_on(from) == on && !is_on(to)).collect()
}

#[test]
fn a_right_picture_is_right_in_every_style() {
    assert_all(pairs(4), |right, _| right, (RIGHT, "4 ok"));
}

#[test]
fn a_route_that_costs_more_is_wrong_in_every_style() {
    assert_all(pairs(9), |_, costly| costly, (WRONG, "the doors of the route drawn total"));
}

#[test]
fn a_right_picture_in_an_awkward_style_is_never_wrong() {
    for (index, route) in AWKWARD_ROUTES.into_iter().enumerate() {
        let walls = AWKWARD_WALLS.into_iter().chain([WALLS[10]; 2]);
        for (walls, (width, height)) in walls.zip([(7, 7), (7, 7), (6, 5), (4, 3), (7, 7)]) {
            let (maze, scene, _) = case(width, height, index);
            let (status, report) = judge(&maze, picture(&scene, walls, route));
            assert_ne!(status, WRONG, "{} and {}:\n{report}", walls.0, route.0);
        }
    }
}

/// The margin shows as a stripe along the whole border, and so do white rooms beside a route.
#[test]
fn a_narrow_margin_is_not_taken_for_a_wall() {
    for seed in 0..12 {
        let (maze, scene, _) = case(7, 7, seed);
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-2 -2 74 74'>\
             <rect x='-2' y='-2' width='74' height='74' fill='white'/>{}{}</svg>",
            WALLS[7].1(&scene),
            ROUTES[11].1(&scene),
        );
        assert_judged(&maze, svg, RIGHT, "4 ok");
    }
}

#[test]
fn rooms_off_the_page_earn_a_remark() {
    let (maze, scene, _) = case(7, 7, 0);
    let svg = picture(&scene, WALLS[0], ROUTES[0]).replace("-99 -77 1800 1200", "0 0 180 120");
    assert_judged(&maze, svg, RIGHT, "remark      walls");
}

#[test]
fn a_missing_route_is_wrong() {
    let without_route = |right, _| Scene { steps: Vec::new(), rooms: Vec::new(), ..right };
    assert_all(some_pairs(), without_route, (WRONG, "no route is drawn"));
}

#[test]
fn a_broken_route_is_wrong() {
    let with_gap = |mut scene: Scene, _| {
        let room = scene.rooms.remove(4);
        scene.steps.retain(|step| !step.contains(&room));
        scene
    };
    assert_all(some_pairs(), with_gap, (WRONG, "is broken"));

    let (maze, mut scene, _) = case(7, 7, 0);
    scene.steps.pop();
    assert_judged(&maze, picture(&scene, WALLS[0], ROUTES[0]), WRONG, "is broken");
}

#[test]
fn a_branch_is_wrong() {
    let with_branch = |mut scene: Scene, _| {
        let step = steps_off_the_route(&scene, true)[0];
        scene.steps.push(step);
        scene.rooms.push(step[1]);
        scene
    };
    assert_all(some_pairs(), with_branch, (WRONG, "has a branch"));
}

#[test]
fn a_route_through_a_wall_is_wrong() {
    let (maze, mut scene, _) = case(7, 7, 0);
    let is_inner =
        |step: &[Point; 2]| step.iter().all(|&(x, y)| (0..70).contains(&x) && (0..70).contains(&y));
    let mut through_walls = scene.walls.iter().copied().map(crossing).filter(is_inner);
    scene.steps.extend(through_walls.find(|[from, _]| scene.rooms.contains(from)));
    let (status, report) = judge(&maze, picture(&scene, WALLS[0], ROUTES[0]));
    assert!(
        status == WRONG
            && report.contains("crosses the wall")
            && report.contains("ok          walls")
    );
}

#[test]
fn one_wall_too_many_or_too_few_is_wrong() {
    let with_extra_wall = |mut scene: Scene, _| {
        scene.walls.push(crossing(steps_off_the_route(&scene, false)[0]));
        scene
    };
    assert_all(some_pairs(), with_extra_wall, (WRONG, "walls drawn that the maze lacks: 1,"));

    let with_missing_wall = |mut scene: Scene, _| {
        let is_free_standing = |wall: &[Point; 2]| {
            let is_room = |room| scene.scores.iter().any(|(centre, _)| centre == room);
            crossing(*wall).iter().all(|room| is_room(room) && !scene.rooms.contains(room))
        };
        let index = scene.walls.iter().position(is_free_standing).unwrap();
        scene.walls.remove(index);
        scene
    };
    assert_all(some_pairs(), with_missing_wall, (WRONG, "walls of the maze not drawn: 1,"));
}

#[test]
fn the_walls_of_another_maze_are_wrong() {
    let ((maze, ..), (_, other, _)) = (case(8, 8, 1), case(8, 8, 2));
    assert_judged(&maze, picture(&other, WALLS[0], ROUTES[0]), WRONG, "FAILED      walls");
}

#[test]
fn tiny_and_long_mazes_are_read() {
    for (seed, (width, height)) in (0..).zip([(2, 2), (2, 2), (2, 3), (3, 3), (2, 30), (24, 18)]) {
        let maze = Recipe::new(width, height, seed).unwrap().generate();
        let scene = Scene::new(&maze, maze.route().rooms());
        assert_judged(&maze, picture(&scene, WALLS[1], ROUTES[0]), RIGHT, "4 ok");
    }
}

#[test]
fn what_cannot_be_read_is_not_judged() {
    let unreadable_routes: [Style; 5] = [
        ("letters", |scene| {
            scene.rooms.iter().map(|(x, y)| format!("<text x='{x}' y='{y}'>*</text>")).collect()
        }),
        ("images", |scene| {
            scene
                .rooms
                .iter()
                .map(|(x, y)| format!("<image x='{x}' y='{y}' href='/dev/zero'/>"))
                .collect()
        }),
        ("specks in the corners", |scene| {
            scene
                .rooms
                .iter()
                .map(|(x, y)| {
                    format!("<circle cx='{}.3' cy='{}.3' r='.2' fill='red'/>", x + 4, y + 4)
                })
                .collect()
        }),
        ("an animation", |_| {
            "<circle r='2'><animateMotion path='M5 5h10' dur='1s'/></circle>".into()
        }),
        ("a second maze", |scene| {
            format!("<g transform='translate(200)'>{}</g>", ROUTES[0].1(scene))
                + &format!("<g transform='translate(200)'>{}</g>", WALLS[0].1(scene))
        }),
    ];
    let (maze, scene, _) = case(7, 7, 3);
    for route in unreadable_routes {
        let (status, report) = judge(&maze, picture(&scene, WALLS[1], route));
        let may_be_read = route.0 == "a second maze" && status == RIGHT;
        assert!(status == NOT_JUDGED || may_be_read, "{}:\n{report}", route.0);
    }
    let plain = picture(&scene, WALLS[0], ROUTES[0]);
    assert_judged(&maze, plain.replace("scale(2.9 3.1)", "scale(3 -3)"), NOT_JUDGED, "mirrored");
    assert_judged(&maze, plain.replace("scale(2.9 3.1)", "skewX(30)"), NOT_JUDGED, "no grid");
    assert_judged(&maze, "<svg/>", NOT_JUDGED, "no grid");
    let deep = format!("<svg>{}{}</svg>", "<g>".repeat(100_000), "</g>".repeat(100_000));
    assert_judged(&maze, deep, NOT_JUDGED, "nest more than");
}

#[test]
fn markup_is_judged_apart_from_what_it_shows() {
    let (maze, scene, _) = case(7, 7, 4);
    let svg = picture(&scene, WALLS[0], ROUTES[0]);
    let latin_1 = [svg.as_bytes(), b"<!-- \xf3 -->"].concat();
    let declared = [b"<?xml version='1.0' encoding='ISO-8859-1'?>", &latin_1[..]].concat();
    assert_judged(&maze, latin_1, WRONG, "2 ok, 1 failed");
    assert_judged(&maze, format!("Solving...\n{svg}"), WRONG, "2 ok, 1 failed");
    assert_judged(&maze, svg.replace("</svg>", ""), WRONG, "0 ok, 1 failed");
    assert_judged(&maze, format!("<svg>{}</svg>", "<line>".repeat(500)), WRONG, "not XML");
    assert_judged(&maze, declared, RIGHT, "4 ok");
    assert_judged(&maze, format!("\u{feff}{}\r\n", svg.replace("><", ">\r\n<")), RIGHT, "4 ok");
    assert_judged(&maze, svg.replace("xmlns=", "id="), RIGHT, "remark      xmlns");
}

#[test]
fn a_mistaken_namespace_hides_no_wrong_route() {
    let (maze, right, costly) = case(7, 7, 4);
    let svg = |scene| picture(scene, WALLS[0], ROUTES[0]).replace("http:", "https:");
    assert_judged(&maze, svg(&right), RIGHT, "xmlns is https://");
    assert_judged(&maze, svg(&costly), WRONG, "FAILED      route");
}

#[test]
fn an_encoding_that_is_not_read_is_not_judged() {
    let (maze, scene, _) = case(7, 7, 4);
    let svg = picture(&scene, WALLS[0], ROUTES[0]);
    let with_mark = format!("\u{feff}{svg}");
    let little_endian: Vec<u8> = with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = svg.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let japanese = b"<?xml version='1.0' encoding='ISO-2022-JP'?><!--\x1b$B--\x1b(B-->";
    for bytes in [little_endian, big_endian, [japanese, svg.as_bytes()].concat()] {
        assert_judged(&maze, bytes, NOT_JUDGED, "0 ok, 0 failed, 0 with a remark, 4 not judged");
    }
}

/// The picture has no route, unless the markup that is added to it draws one.
#[test]
fn only_a_picture_that_is_wholly_known_can_be_wrong() {
    let (maze, scene, _) = case(7, 7, 4);
    let bare = picture(&scene, WALLS[0], ("nothing", |_| String::new()));
    let with = |markup: &str| bare.replace("</svg>", &format!("{markup}</svg>"));
    for known in [
        "<style>/* a */ g > .a, #b path { fill: rgb(1, 2, 3); stroke-dasharray: 1 2; }</style>",
        "<style type='text/css'>\n<![CDATA[ text { font: 9px 'A B', serif } ]]>\n</style>",
        "<g style=' stroke : #f00 ; stroke-width: 2px; ' data-room='1'><title>A</title></g>",
        "<g stroke-widht='2' Fill='red' style='strok: red' xmlns:a='a' a:label='b'/>",
        "<svg x='3' width='9' height='9'><rect width='5' height='5'/></svg>",
        "<marker id='m' orient='auto'><path d='M0 0l3 1l-3 2z'/></marker>\
         <path d='M0 0h9' stroke='red' marker-end='url(#m)'/>",
    ] {
        assert_judged(&maze, with(known), WRONG, "no route is drawn");
    }
    for unknown in [
        "<style>.a { fill: red } <!-- route --> .b { stroke: red }</style>",
        "<style>circle { r: 5px }</style>",
        "<style>line:nth-child(n+9) { stroke: red }</style>",
        "<style>g ~ line { stroke: red }</style>",
        "<style>@media screen { line { stroke: red } }</style>",
        "<style>g { line { stroke: red } }</style>",
        "<style>.1 { fill: red } .b { stroke: red }</style>",
        "<style media='print'>line { stroke: red }</style>",
        "<g style='transform: translate(5px, 5px)'/>",
        "<g style='fill: red; junk; stroke: red'/>",
        "<g style='STROKE: red'/>",
        "<g stroke='oklch(60% 0.2 30)'/>",
        "<g stroke-width='calc(1px + 1px)'/>",
        "<g transform='translateX(5)'/>",
        "<g onload='draw()'/>",
        "<path pathLength='9'/>",
        "<use href='other.svg#route'/>",
        "<g clip-path='circle(1px)'/>",
        "<g style='mix-blend-mode: multiply'/>",
        "<switch/>",
        "<svg width='1' height='1'><rect width='5' height='5'/></svg>",
    ] {
        assert_judged(&maze, with(unknown), NOT_JUDGED, "the grader does not read");
    }
}

#[test]
fn repeated_shapes_count_once_and_a_crowd_of_them_is_refused() {
    let (maze, _, costly) = case(7, 7, 4);
    let repeated: Style = ("repeated", |scene| WALLS[0].1(scene).repeat(200));
    assert_judged(&maze, picture(&costly, repeated, ROUTES[0]), WRONG, "FAILED      route");
    let crowd: String = (0..15_000).map(|x| format!("M{x} 0v9")).collect();
    let svg = format!("<svg><path stroke='red' d='{crowd}'/></svg>");
    assert_judged(&maze, svg, NOT_JUDGED, "too many shapes");
}
