//! Mazes in built-in shapes, and in shapes from pictures.

use crate::pixels::Pixels;
use crate::Folder;
use image::{Rgb, RgbImage, Rgba, RgbaImage};
use laberinto::{Maze, Sides};

/// The rows of a maze, with `#` for each room that is not sealed. All of those must be reachable.
fn outline(maze: &Maze) -> Vec<String> {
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
fn is_in_letter(x: u32, y: u32) -> bool {
    (20..100).contains(&x) && (40..160).contains(&y) && (x < 60 || y >= 120)
}

const LETTER: [&str; 6] = ["##..", "##..", "##..", "##..", "####", "####"];
const LETTER_PATH: &str = r#"<path d="M20 40h40v80h40v40h-80z" fill="navy"/>"#;

fn svg(content: &str) -> String {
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
    assert!(status == 0 && warning.contains("only the largest"), "{warning}");
    assert_eq!(outline(&folder.maze("a.mze")), LETTER);
}

#[test]
fn an_svg_shape_loads_no_other_file() {
    let folder = Folder::new();
    RgbImage::new(9, 9).save(folder.path("black.png")).unwrap();
    let image = format!(r#"<image href={:?} width="300" height="200"/>"#, folder.path("black.png"));
    folder.write("a.svg", svg(&format!("{image}{LETTER_PATH}")));
    folder.make("-o a.mze --shape a.svg --size 4x6 --seed 1");
    assert_eq!(outline(&folder.maze("a.mze")), LETTER);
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
fn wilson_is_refused_for_a_long_winding_shape() {
    let folder = Folder::new();
    let is_dark = |x: u32, y: u32| y % 4 < 2 || if y % 8 < 4 { x >= 118 } else { x < 2 };
    let pixel = |x, y| image::Luma([if is_dark(x, y) { 0_u8 } else { 255 }]);
    image::GrayImage::from_fn(120, 120, pixel).save(folder.path("snake.png")).unwrap();
    let options = "-o a.mze --shape snake.png --size 120x120 --seed 1";
    let (status, message) = folder.run(&format!("{options} --algorithm wilson"));
    assert!(status == 2 && message.contains("over 2,000 rooms"), "{message}");
    assert!(!folder.path("a.mze").exists());
    folder.make(options);
}

#[test]
fn a_picture_that_gives_no_shape_is_refused() {
    let folder = Folder::new();
    RgbaImage::new(50, 50).save(folder.path("clear.png")).unwrap();
    RgbImage::new(8193, 1).save(folder.path("wide.png")).unwrap();
    RgbImage::new(900, 2).save(folder.path("line.png")).unwrap();
    folder.write("cut.png", &folder.read("line.png")[..50]);
    folder.write("a.gif", "GIF89a");
    folder.write("text.svg", "\x1b[31m");
    folder.write("deep.svg", svg(&"<g>".repeat(300_000)));
    folder.write("huge.svg", " ".repeat(33 << 20));
    for (name, cause) in [
        ("clear.png", "blank"),
        ("wide.png", "the limit is 8192"),
        ("line.png", "too thin"),
        ("cut.png", "cannot be read"),
        ("a.gif", "save it as PNG"),
        ("text.svg", "not a PNG, a JPEG or an SVG"),
        ("deep.svg", "limit of 50000 nodes"),
        ("huge.svg", "limit of 32 MiB"),
        ("absent.png", "cannot read it"),
    ] {
        let (status, message) = folder.run(&format!("-o a.pdf --shape {name}"));
        assert!(status == 1 && message.contains(name) && message.contains(cause), "{message}");
        assert!(!message.contains('\x1b') && !folder.path("a.pdf").exists());
    }
}
