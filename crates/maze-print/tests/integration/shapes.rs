//! Mazes in built-in shapes, and in shapes from pictures.

use crate::pixels::Pixels;
use crate::Folder;
use image::{Rgb, RgbImage, Rgba, RgbaImage};
use laberinto::{Maze, Sides};

/// The rows of a maze, with `#` for each room that is not sealed. All of those must be reachable.
pub fn outline(maze: &Maze) -> Vec<String> {
    let sealed = maze.walls().cells().iter().filter(|&&walls| walls == Sides::ALL).count();
    assert_eq!((maze.sealed_rooms().len(), maze.loops()), (sealed, 0));
    assert_eq!((maze.entrance().y, maze.exit().y), (0, maze.size().height - 1));
    let row = |rooms: &[Sides]| {
        rooms.iter().map(|&walls| if walls == Sides::ALL { '.' } else { '#' }).collect()
    };
    maze.walls().rows().map(row).collect()
}

#[test]
fn built_in_shapes_are_symmetric_and_keep_their_proportions() {
    let folder = Folder::new();
    // The share of the rectangle around it that each shape covers, in percent.
    for (shape, share) in [("heart", 70), ("star", 43), ("circle", 79), ("diamond", 50)] {
        folder.make(&format!("-o a.mze --shape {shape} --size 61x90 --seed 1"));
        let rows = outline(&folder.maze("a.mze"));
        assert!((58..=61).contains(&rows[0].len()) && (52..=61).contains(&rows.len()), "{shape}");
        assert!(rows.iter().all(|row| row.chars().rev().eq(row.chars())), "{shape}");
        let covered = 100 * rows.concat().matches('#').count() / rows.concat().len();
        assert!(covered.abs_diff(share) <= 4, "{shape} covers {covered}%");
    }
}

/// An L of 4 by 6 squares of 20 pixels, off the centre of its picture.
pub fn is_in_letter(x: u32, y: u32) -> bool {
    (20..100).contains(&x) && (40..160).contains(&y) && (x < 60 || y >= 120)
}

pub const LETTER: [&str; 6] = ["##..", "##..", "##..", "##..", "####", "####"];
pub const LETTER_PATH: &str = r#"<path d="M20 40h40v80h40v40h-80z" fill="navy"/>"#;

pub fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">{content}</svg>"#)
}

#[test]
fn the_dark_opaque_part_of_a_picture_is_the_shape() {
    let folder = Folder::new();
    let on_white = RgbImage::from_fn(300, 200, |x, y| {
        Rgb(if is_in_letter(x, y) { [200, 0, 0] } else { [255; 3] })
    });
    on_white.save(folder.path("a.png")).unwrap();
    on_white.save(folder.path("a.jpg")).unwrap();
    let on_clear =
        RgbaImage::from_fn(300, 200, |x, y| Rgba([0, 0, 0, 255 * u8::from(is_in_letter(x, y))]));
    on_clear.save(folder.path("clear.png")).unwrap();
    folder.write("a.svg", format!("\u{feff}{}", svg(LETTER_PATH)));
    for name in ["a.png", "a.jpg", "clear.png", "a.svg"] {
        folder.make(&format!("-o a.mze --shape {name} --size 40x6 --seed 1"));
        assert_eq!(outline(&folder.maze("a.mze")), LETTER, "{name}");
    }
}

#[test]
fn of_several_pieces_the_largest_is_used_at_full_size() {
    let folder = Folder::new();
    let dot = r#"<circle cx="250" cy="30" r="20"/>"#;
    folder.write("a.svg", svg(&format!("{dot}{LETTER_PATH}")));
    let (status, warning) = folder.run("-o a.mze --shape a.svg --size 4x40 --seed 1");
    // The dot has an area of 1,257, and the letter one of 6,400.
    assert!(status == 0 && warning.contains("only the largest is used, so 17% is"), "{warning}");
    assert!(warning.contains("--text") && warning.lines().count() == 1, "{warning}");
    assert_eq!(outline(&folder.maze("a.mze")), LETTER);
}

#[test]
fn a_shape_that_breaks_at_any_size_of_a_range_gets_a_warning() {
    let folder = Folder::new();
    // The neck fills the middle one of three rows, but under half of each middle one of four.
    folder.write("a.svg", svg(r#"<path d="M0 0h60v23h60v-23h60v60h-60v-23h-60v23h-60z"/>"#));
    folder.make("-o a.pdf --shape a.svg --size 9x3 --seed 1");
    let (status, warning) =
        folder.run("-o a.pdf --shape a.svg --size 9x3..12x4 --count 2 --seed 1");
    assert!(status == 0 && warning.contains("falls into pieces at --size 12x4"), "{warning}");
}

#[test]
fn on_a_clear_background_a_light_figure_is_the_shape() {
    let folder = Folder::new();
    for colour in [[255, 160, 0, 255], [255; 4]] {
        let pixel = |x, y| Rgba(if is_in_letter(x, y) { colour } else { [0; 4] });
        RgbaImage::from_fn(300, 200, pixel).save(folder.path("a.png")).unwrap();
        folder.make("-o a.mze --shape a.png --size 4x6 --seed 1");
        assert_eq!(outline(&folder.maze("a.mze")), LETTER);
    }
    // The dark outline alone is too thin for a maze.
    folder.write("a.svg", svg(&LETTER_PATH.replace(r#""navy""#, r#""pink" stroke="black""#)));
    folder.make("-o a.mze --shape a.svg --size 4x6 --seed 1");
    assert_eq!(outline(&folder.maze("a.mze")), LETTER);
}

#[test]
fn a_figure_with_a_dark_detail_is_the_shape_unless_another_part_is_named() {
    let folder = Folder::new();
    // The L is yellow, and a navy square fills the lower half of the corner that it leaves.
    let pixel = |x, y| match (is_in_letter(x, y), (60..100).contains(&x) && (80..120).contains(&y))
    {
        (true, _) => Rgba([255, 255, 0, 255]),
        (_, true) => Rgba([0, 0, 128, 255]),
        _ => Rgba([0; 4]),
    };
    RgbaImage::from_fn(300, 200, pixel).save(folder.path("a.png")).unwrap();
    let options = "-o a.mze --shape a.png --size 4x6 --seed 1";
    let both = ["##..", "##..", "####", "####", "####", "####"];
    folder.make(options);
    assert_eq!(outline(&folder.maze("a.mze")), both);
    for (part, rows) in [("dark", &["####"; 4][..]), ("light", &LETTER), ("opaque", &both)] {
        folder.make(&format!("{options} --shape-part {part}"));
        assert_eq!(outline(&folder.maze("a.mze")), rows, "{part}");
    }
}

#[test]
fn only_the_outline_and_the_inside_are_drawn_also_from_a_file() {
    let folder = Folder::new();
    folder.make("-o a.mze --shape diamond --size 21x21 --seed 1");
    folder.make("-o a.png --shape diamond --size 21x21 --seed 1 --paper 90x90mm");
    folder.make("-o b.png a.mze --paper 90x90mm");
    assert!(folder.read("a.png") == folder.read("b.png"));
    let picture = Pixels::from_png(&folder.read("a.png")).0;
    let in_corner = |x: u32, y: u32| {
        x.min(picture.width() - x) + y.min(picture.height() - y) < picture.width() / 3
    };
    assert!(picture.enumerate_pixels().all(|(x, y, grey)| grey[0] == 255 || !in_corner(x, y)));
}

#[test]
fn a_picture_that_gives_no_shape_is_refused() {
    let folder = Folder::new();
    RgbaImage::new(50, 50).save(folder.path("clear.png")).unwrap();
    RgbImage::from_pixel(50, 50, Rgb([255; 3])).save(folder.path("white.png")).unwrap();
    RgbImage::new(900, 2).save(folder.path("line.png")).unwrap();
    folder.assert_shape_refused("clear.png", "no opaque part: it is blank");
    folder.assert_shape_refused("white.png", "no dark part");
    folder.assert_shape_refused("line.png", "too thin");
}

#[test]
fn the_dark_part_is_the_shape_only_if_one_piece_of_it_is_most_of_the_figure() {
    let folder = Folder::new();
    // Each figure is a yellow block with dark marks, which cover two thirds of it.
    let stripes: fn(u32, u32) -> bool = |_, y| !(80..120).contains(&y);
    for (is_dark, rows) in [(is_in_letter as fn(u32, u32) -> bool, LETTER), (stripes, ["####"; 6])]
    {
        let pixel = |x, y| match ((20..100).contains(&x) && (40..160).contains(&y), is_dark(x, y)) {
            (false, _) => Rgba([0; 4]),
            (true, true) => Rgba([0, 0, 0, 255]),
            (true, false) => Rgba([255, 255, 0, 255]),
        };
        RgbaImage::from_fn(300, 200, pixel).save(folder.path("a.png")).unwrap();
        folder.make("-o a.mze --shape a.png --size 4x6 --seed 1");
        assert_eq!(outline(&folder.maze("a.mze")), rows);
    }
}

#[test]
fn a_light_figure_on_white_is_refused_but_grey_paper_is_no_figure() {
    let folder = Folder::new();
    let save = |letter: [u8; 3], paper: u8| {
        let pixel = |x, y| match (is_in_letter(x, y), x / 20 == 2 && y / 20 == 3) {
            (_, true) => Rgb([0; 3]),
            (true, _) => Rgb(letter),
            _ => Rgb([paper; 3]),
        };
        RgbImage::from_fn(300, 200, pixel).save(folder.path("a.png")).unwrap();
    };
    save([255, 160, 0], 255);
    folder.assert_shape_refused("a.png", "add --shape-part dark");
    folder.make("-o a.mze --shape a.png --size 4x6 --seed 1 --shape-part dark");
    assert_eq!(outline(&folder.maze("a.mze")), ["####"; 4]);
    save([40; 3], 200);
    folder.make("-o a.mze --shape a.png --size 4x6 --seed 1");
    assert_eq!(outline(&folder.maze("a.mze")), LETTER);
}
