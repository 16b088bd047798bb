//! Pictures that `laberinto` never asks for, read back by an independent XML parser.

use grid_core::{Grid, Position, Sides, Size};
use maze_svg::{Picture, Proportions, ProportionsError};
use roxmltree::Document;

fn svg(picture: Picture) -> String {
    let mut bytes = Vec::new();
    picture.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn path_data(svg: &str, id: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let path = document.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
    path.attribute("d").unwrap().to_owned()
}

#[test]
fn titles_and_captions_stay_text() {
    let (walls, scores) =
        (Grid::filled(Size::new(1, 1), Sides::ALL), Grid::filled(Size::new(1, 1), 200));
    let text = "</title><script>&\"\0";
    let svg = svg(Picture {
        scores: Some(&scores),
        route_caption: Some(text),
        ..Picture::new(&walls, text)
    });
    let document = Document::parse(&svg).unwrap();
    let copies = document
        .descendants()
        .filter(|node| node.is_text() && node.text() == Some("</title><script>&\" "));
    assert_eq!(copies.count(), 2);
}

#[test]
fn a_route_keeps_its_caption_without_scores() {
    let walls = Grid::filled(Size::new(1, 1), Sides::ALL);
    let text = svg(Picture {
        route: Some(&[Position::new(0, 0)]),
        route_caption: Some("Mine"),
        ..Picture::new(&walls, "")
    });
    assert!(text.contains(">Mine</text>") && !text.contains("Room score"));
    assert!(!svg(Picture::new(&walls, "")).contains("legend"));
}

#[test]
fn straight_runs_are_merged_however_long() {
    let walls = Grid::filled(Size::new(1, 1200), Sides::from_bits(0b0101));
    assert_eq!(path_data(&svg(Picture::new(&walls, "")), "walls"), "M0 0v1200m1 -1200v1200");
}

#[test]
fn a_route_may_double_back_or_jump() {
    let walls = Grid::filled(Size::new(20, 20), Sides::NONE);
    let rooms =
        [(0, 0), (1, 0), (2, 0), (1, 0), (13, 4), (13, 3)].map(|(x, y)| Position::new(x, y));
    assert_eq!(
        path_data(&svg(Picture { route: Some(&rooms), ..Picture::new(&walls, "") }), "route"),
        "M0.5 0.5h2h-1l12 4v-1"
    );
}

#[test]
fn a_maze_without_rooms_has_no_walls() {
    for size in [Size::new(0, 0), Size::new(0, 3), Size::new(3, 0)] {
        let walls = Grid::filled(size, Sides::ALL);
        assert_eq!(
            path_data(&svg(Picture { route: Some(&[]), ..Picture::new(&walls, "") }), "walls"),
            ""
        );
    }
}

#[test]
fn nonsense_proportions_are_refused() {
    for cell_size in [0.0, -4.0, 1000.5, f64::NAN, f64::INFINITY] {
        assert_eq!(Proportions::new(Some(cell_size), None), Err(ProportionsError::CellSize));
    }
    for wall in [0.0, 10.0, f64::NAN] {
        let refusal = Err(ProportionsError::WallWidth { cell_size: Some(10.0) });
        assert_eq!(Proportions::new(Some(10.0), Some(wall)), refusal);
    }
    assert!(Proportions::new(None, Some(16.0)).is_err());
    assert!(Proportions::new(None, Some(15.5)).is_ok());
}
