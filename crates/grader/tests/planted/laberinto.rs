//! A `laberinto` that generates binary trees, and draws what `solver` finds.

use crate::solver::{route, Maze};
use crate::Faults;
use std::io::{Read, Write};

pub fn run(faults: &Faults, arguments: &[String]) -> u8 {
    if faults.has("chatters") {
        eprintln!("started as process {}", std::process::id());
    }
    if faults.has("java-notice") {
        eprintln!("Picked up JAVA_TOOL_OPTIONS: -Xmx1g");
    }
    let (result, status) = match arguments {
        _ if faults.has("refuses-everything") => (Err("cannot load"), 3),
        [] => (solve(faults), 1),
        _ => (generate(faults, arguments), 2),
    };
    match result {
        Ok(bytes) => std::io::stdout().write_all(&bytes).map_or(1, |()| 0),
        Err(_) if faults.has("silent") => status,
        Err(_) if faults.has("prints-stack-trace") => {
            if faults.has("explains-first") {
                eprintln!("a size is a whole number");
            }
            eprintln!("java.lang.NumberFormatException: null\n\tat Main.main(Main.java:9)");
            status
        }
        Err(message) if faults.has("throws") && arguments.is_empty() => panic!("{message}"),
        Err(message) if faults.has("draws-errors") && arguments.is_empty() => {
            println!("<svg><text>{message}</text></svg>");
            0
        }
        Err(message) => {
            eprintln!("{message}");
            status
        }
    }
}

fn generate(faults: &Faults, arguments: &[String]) -> Result<Vec<u8>, &'static str> {
    const USAGE: &str = "usage: laberinto -g [-s SEED] -w COLUMNS -h ROWS";
    let value = |option: &str| {
        let index = arguments.iter().position(|word| word == option)?;
        Some(arguments.get(index + 1).and_then(|word| word.parse::<i64>().ok()).ok_or(USAGE))
    };
    let (mut width, mut height) = (value("-w").ok_or(USAGE)??, value("-h").ok_or(USAGE)??);
    let seed = value("-s").filter(|_| !faults.has("ignores-s"));
    let mut state = seed.unwrap_or(Ok(0))? as u64;
    let is_misplaced = faults.has("g-comes-first") && arguments[0] != "-g";
    if is_misplaced || !(2..=255).contains(&width) || !(2..=255).contains(&height) {
        return Err(USAGE);
    }
    if faults.has("unrepeatable") {
        state = u64::from(std::process::id());
    } else if faults.has("one-seed") {
        state = 0;
    }
    if faults.has("exchanges-sides") {
        (width, height) = (height, width);
    }
    while faults.has("hangs-on-large") && width >= 100 {
        std::thread::park();
    }
    if faults.has("slow") && width == 255 {
        std::thread::sleep(std::time::Duration::from_millis(3200));
    }
    let (width, height) = (width as usize, height as usize);
    let mut below = |bound: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let mut rooms: Vec<u8> = (0..width * height).map(|_| (below(16) << 4) as u8 | 15).collect();
    for room in 1..rooms.len() {
        let goes_north = room % width == 0 || (room >= width && below(2) == 0);
        let (side, other) = if goes_north { (1, room - width) } else { (2, room - 1) };
        rooms[room] &= !(1 << side);
        if !(faults.has("one-sided") && room == 1) {
            rooms[other] &= !(1 << ((side + 2) % 4));
        }
    }
    let (entrance, exit) = (below(height) * width, below(height) * width + width - 1);
    // Now and then, both outer doors are then in one room.
    let is_careless = faults.has("careless-ends") && width == 2 && below(8) == 0;
    rooms[entrance] &= !4;
    let (exit, door) = if is_careless { (entrance, 4) } else { (exit, 1) };
    rooms[exit] &= if faults.has("no-exit") { !0 } else { !door };
    if faults.has("header-only") {
        rooms.clear();
    }
    let ending: &[u8] = if faults.has("final-newline") { b"\n" } else { b"" };
    Ok([b"MAZE", &[height as u8, width as u8][..], &rooms, ending].concat())
}

fn solve(faults: &Faults) -> Result<Vec<u8>, &'static str> {
    let mut file = Vec::new();
    std::io::stdin().read_to_end(&mut file).unwrap();
    let [b'M', b'A', b'Z', b'E', height @ 2..=255, width @ 2..=255, ref rooms @ ..] = file[..]
    else {
        return Err("bad header");
    };
    if faults.has("only-squares") && width != height {
        return Err("no square");
    }
    if faults.has("refuses-large") && width > 127 {
        return Err("too large");
    }
    while faults.has("hangs-on-large") && width == 255 {
        std::thread::park();
    }
    let area = usize::from(width) * usize::from(height);
    if rooms.len() < area || (rooms.len() > area && !faults.has("final-newline")) {
        return Err("bad length");
    }
    let mut maze = Maze { width: width.into(), height: height.into(), rooms: rooms[..area].into() };
    let mut ends = Vec::new();
    for room in 0..area {
        for side in maze.doors(room) {
            match maze.neighbour(room, side) {
                None if faults.has("ends-above-and-below") && side % 2 == 0 => {
                    return Err("bad end")
                }
                None if faults.has("south-door-by-height") && side == 3 => {
                    assert!(maze.place(room).0 < maze.height, "no such column");
                    ends.push(room)
                }
                None => ends.push(room),
                Some(other) if maze.doors(other).any(|back| back == (side + 2) % 4) => {}
                Some(_) if faults.has("one-sided") => {}
                Some(_) => return Err("one-sided wall"),
            }
        }
    }
    ends.dedup();
    let [entrance, exit] = ends[..] else { return Err("bad ends") };
    if faults.has("opens-the-exit") {
        for side in 0..4 {
            if let Some(other) = maze.neighbour(exit, side) {
                maze.rooms[exit] &= !(1 << side);
                maze.rooms[other] &= !(1 << ((side + 2) % 4));
            }
        }
    }
    match route(|fault| faults.has(fault), &maze, entrance, exit) {
        None if faults.has("complains-and-draws") => {
            eprintln!("no solution");
            Ok(draw(faults, &maze, &[]))
        }
        None if !faults.has("draws-unsolvable") => Err("no solution"),
        route => Ok(draw(faults, &maze, &route.unwrap_or_default().0)),
    }
}

fn draw(faults: &Faults, maze: &Maze, route: &[usize]) -> Vec<u8> {
    let mut walls = String::new();
    for (room, byte) in maze.rooms.iter().enumerate() {
        let (x, y) = if faults.has("draws-rows-as-long-as-columns") {
            (room as i32 % maze.height, room as i32 / maze.height)
        } else {
            maze.place(room)
        };
        let lines = [(x + 1, y, 'v'), (x, y, 'h'), (x, y, 'v'), (x, y + 1, 'h')];
        for (side, (x, y, axis)) in lines.into_iter().enumerate() {
            let forgets_floor = faults.has("no-floor")
                || (faults.has("no-floor-if-wide") && maze.width > maze.height);
            if byte & 1 << side != 0 && !(forgets_floor && y == maze.height) {
                walls += &format!("M{x} {y}{axis}1");
            }
        }
    }
    let centre = |&room: &usize| format!("{}.5,{}.5 ", maze.place(room).0, maze.place(room).1);
    let points: String = route.iter().filter(|_| !faults.has("no-route")).map(centre).collect();
    let namespace = if faults.has("no-xmlns") { "" } else { "xmlns='http://www.w3.org/2000/svg'" };
    let scheme = if faults.has("https-xmlns") { "https:" } else { "http:" };
    let namespace = namespace.replace("http:", scheme);
    let (across, down) = (maze.width * 10 + 10, maze.height * 10 + 10);
    let (across, down) = if faults.has("turns-the-page") { (down, across) } else { (across, down) };
    let body = format!(
        "<g transform='translate(5 5) scale(10)' fill='none' stroke-width='.1'>\
         <path stroke='black' d='{walls}'/><polyline stroke='red' points='{points}'/></g>"
    );
    let misspelt = if faults.has("misspells") { "<path stroke-widht='2' " } else { "<path " };
    let body = body.replace("<path ", misspelt);
    let body = if faults.has("one-picture") { "" } else { &body };
    let title: &[u8] = if faults.has("latin-1") { b"<title>Soluci\xf3n</title>" } else { b"" };
    [
        format!("<svg {namespace} width='{across}' height='{down}'>").as_bytes(),
        title,
        body.as_bytes(),
        if faults.has("unclosed") { b"" } else { b"</svg>" },
    ]
    .concat()
}
