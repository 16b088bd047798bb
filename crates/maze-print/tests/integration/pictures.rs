//! One maze as a PNG or an SVG.

use crate::pixels::{solve, Pixels};
use crate::Folder;
use laberinto::Size;
use roxmltree::Document;

#[test]
fn a_png_shows_the_maze_of_its_seed_and_the_route_only_when_asked() {
    let folder = Folder::new();
    let options = "--size 17x12 --seed -4 --algorithm prim";
    folder.make(&format!("-o a.mze {options}"));
    folder.make(&format!("-o puzzle.PNG {options} --paper 100x100mm"));
    folder.make("-o answer.png a.mze --solution --paper 100x100mm");
    let read = |name| Pixels::from_png(&folder.read(name));
    let pictures = [read("puzzle.PNG"), read("answer.png").with_black_walls()];
    let [puzzle, answer] = pictures.each_ref().map(|pixels| pixels.maze(Size::new(17, 12)));
    assert_eq!(puzzle.to_maze().walls(), folder.maze("a.mze").walls());
    assert!(puzzle.grey_rooms().is_empty());
    assert_eq!(answer.grey_rooms(), solve(&puzzle.to_maze()));
}

#[test]
fn an_svg_is_in_millimetres_and_has_no_background() {
    let folder = Folder::new();
    for (options, paths) in
        [("", "walls entrance exit"), ("--solution", "route walls entrance exit")]
    {
        folder.make(&format!("-o a.svg --size 30x10 --paper 125x125mm --seed 1 {options}"));
        let text = String::from_utf8(folder.read("a.svg")).unwrap();
        let svg = Document::parse(&text).unwrap();
        assert_eq!(svg.root_element().attribute("width"), Some("100mm"));
        let shapes = svg.root_element().children().filter(|node| node.is_element()).skip(1);
        assert!(shapes.map(|shape| shape.attribute("id")).eq(paths.split(' ').map(Some)));
    }
}
