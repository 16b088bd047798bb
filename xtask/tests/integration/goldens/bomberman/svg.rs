//! Reads the pictures of `--picture` back from their shapes, and compares them with the oracle.

use super::oracle::{name, Cells, Oracle, Place};
use super::{board, first_bomb, Fixture};
use roxmltree::{Document, Node};
use std::collections::BTreeSet;

/// The side of a cell, in pixels.
const CELL: i32 = 80;

/// The points among the numbers of an attribute, each with its row first.
fn points(text: &str) -> Vec<Place> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numbers: Vec<i32> = words.flat_map(str::parse).collect();
    numbers.chunks_exact(2).map(|pair| (pair[1], pair[0])).collect()
}

/// The cell that holds a point.
fn place((y, x): Place) -> Place {
    (y.div_euclid(CELL), x.div_euclid(CELL))
}

fn children<'a>(node: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

/// Each group in `panel` that holds a `tag`, with the cell at whose centre it stands.
fn groups<'a>(panel: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = (Place, Node<'a, 'a>)> {
    children(panel, "g").filter(move |group| children(*group, tag).next().is_some()).map(|group| {
        let origin = points(group.attribute("transform").unwrap())[0];
        assert_eq!((origin.0 % CELL, origin.1 % CELL), (CELL / 2, CELL / 2));
        (place(origin), group)
    })
}

/// The numbers that stand on a `shape` in the corners of the cells, each with its cell.
fn badges(panel: Node, shape: &str) -> Vec<(usize, Place)> {
    groups(panel, "g")
        .flat_map(|(at, group)| children(group, "g").map(move |badge| (at, badge)))
        .filter(|(_, badge)| children(*badge, shape).next().is_some())
        .map(|(at, badge)| (label(badge).unwrap().parse().unwrap(), at))
        .collect()
}

fn label<'a>(group: Node<'a, 'a>) -> Option<&'a str> {
    children(group, "text").next()?.text()
}

/// The cell that a sign stands for. A wall fills its cell, and a deflector has an arrow on a plate.
fn cell(sign: Node) -> String {
    let plate = children(sign, "rect").next().and_then(|rect| rect.attribute("width"));
    match (label(sign), plate) {
        (Some(text), _) => text.into(),
        (None, None) => "R".into(),
        (None, Some(width)) if width == CELL.to_string() => "W".into(),
        (None, Some(_)) => {
            let arrow = points(children(sign, "path").next().unwrap().attribute("d").unwrap());
            let (y, x) =
                arrow.into_iter().find(|&(y, x)| (y * x == 0) && (y + x).abs() > 11).unwrap();
            ["DU", "DL", "", "DR", "DD"][(2 + 2 * y.signum() + x.signum()) as usize].into()
        }
    }
}

/// The board in a panel. Its size is what the numbers of its rows and columns say.
fn cells(panel: Node) -> Cells {
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for number in children(panel, "text") {
        let [y, x] = ["y", "x"].map(|axis| number.attribute(axis).unwrap().parse().unwrap());
        let (list, index) = match place((y, x)) {
            (-1, column) => (&mut columns, column),
            (row, _) => (&mut rows, row),
        };
        assert_eq!(number.text().unwrap(), index.to_string());
        list.push(index);
    }
    let empty = rows.iter().flat_map(|&y| columns.iter().map(move |&x| ((y, x), "_".into())));
    // Every sign has a path, and only the marks of a blast hold further groups.
    let signs = groups(panel, "path").filter(|(_, sign)| children(*sign, "g").next().is_none());
    empty.chain(signs.map(|(place, sign)| (place, cell(sign)))).collect()
}

/// The points of each figure in the panel's one path whose `attribute` has the fire's colour.
fn figures(panel: Node, attribute: &str) -> Vec<Vec<Place>> {
    let path = children(panel, "path").find(|path| path.attribute(attribute) == Some("#d8400c"));
    path.unwrap().attribute("d").unwrap().split('M').skip(1).map(points).collect()
}

fn assert_blast(panel: Node, oracle: &Oracle, first: Place) {
    let moves = figures(panel, "stroke").into_iter().map(|line| (place(line[0]), place(line[1])));
    assert_eq!(moves.collect::<BTreeSet<_>>(), oracle.moves);

    let ends = figures(panel, "fill").into_iter().map(|arrow| {
        let (tail, tip) = (arrow[0], arrow[arrow.len() / 2]);
        (place(tail), place((2 * tip.0 - tail.0, 2 * tip.1 - tail.1)))
    });
    assert_eq!(ends.collect::<BTreeSet<_>>(), oracle.ends);

    let lit = oracle.links.iter().map(|&(_, lit)| lit);
    let bombs: Vec<_> = std::iter::once(first).chain(lit).collect();
    assert_eq!(badges(panel, "circle"), (1..).zip(bombs.clone()).collect::<Vec<_>>());

    let mut hits: Vec<_> =
        badges(panel, "rect").iter().map(|&(n, at)| (bombs[n - 1], at)).collect();
    hits.sort();
    assert_eq!(hits, Vec::from_iter(oracle.hurt.clone()));

    let crossed = groups(panel, "g").filter(|(_, marks)| children(*marks, "path").next().is_some());
    let fallen = oracle.hurt.iter().map(|&(_, enemy)| enemy).filter(|at| oracle.after[at] == "_");
    assert_eq!(crossed.map(|(at, _)| at).collect::<BTreeSet<_>>(), fallen.collect());
}

/// A question has no fire and no numbers, but only a ring round the bomb that its heading names.
fn assert_question(panel: Node, text: &str, first: Place) {
    let rings = groups(panel, "circle").filter(|(_, group)| label(*group).is_none());
    assert_eq!(rings.map(|(at, _)| at).collect::<Vec<_>>(), [first]);
    assert_eq!((text.matches("#d8400c").count(), groups(panel, "g").count()), (1, 0));
    assert!(text.contains(&format!(">Detonate the bomb at {}<", name(first))));
}

#[test]
fn pictures_show_the_board_the_blast_and_the_result() {
    for fixture in Fixture::all_with("bomberman", "expected/stdout.svg") {
        let text = fixture.text("expected/stdout.svg");
        let document = Document::parse(&text).unwrap();
        for node in document.descendants().filter(Node::is_element) {
            assert!(
                ["svg", "g", "rect", "circle", "path", "text"].contains(&node.tag_name().name())
            );
        }
        let has_frame = |group: &Node| children(*group, "rect").next().is_some();
        let panels: Vec<_> = children(document.root_element(), "g").filter(has_frame).collect();
        let mut boards = vec![board(&fixture)];
        if fixture.text("args").contains("--question") {
            assert_question(panels[0], &text, first_bomb(&fixture));
        } else if !fixture.text("args").trim_end().ends_with("maze.txt") {
            let oracle = Oracle::at_once(&boards[0], first_bomb(&fixture));
            assert_blast(panels[0], &oracle, first_bomb(&fixture));
            boards.push(oracle.after);
        }
        assert_eq!(panels.into_iter().map(cells).collect::<Vec<_>>(), boards);
    }
}
