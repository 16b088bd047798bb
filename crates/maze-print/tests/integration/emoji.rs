//! Emoji as shapes, at the ends and in texts, and the pictures that lie under the walls.

use crate::pixels::Pixels;
use crate::shapes::{is_in_letter, outline};
use crate::Folder;
use image::{Rgb, RgbImage};
use laberinto::{Direction, Position, Size};
use resvg::{tiny_skia, usvg};
use twemoji_assets::svg::SvgTwemojiAsset;

/// What resvg draws of `emoji`, cropped and stretched to a `size` of rooms of 8 by 8 pixels.
fn drawn_by_resvg(emoji: &str, size: Size) -> tiny_skia::Pixmap {
    let svg = SvgTwemojiAsset::from_emoji(emoji).unwrap();
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).unwrap();
    let (ink, [width, height]) =
        (tree.root().abs_bounding_box(), [size.width, size.height].map(|it| 8 * it));
    let placing = tiny_skia::Transform::from_translate(-ink.x(), -ink.y())
        .post_scale(f32::from(width) / ink.width(), f32::from(height) / ink.height());
    let mut canvas = tiny_skia::Pixmap::new(width.into(), height.into()).unwrap();
    resvg::render(&tree, placing, &mut canvas.as_mut());
    canvas
}

#[test]
fn the_maze_of_an_emoji_has_the_rooms_that_its_drawing_covers_in_all_its_pieces() {
    let folder = Folder::new();
    for emoji in ["🦊", "🐼", "🐾"] {
        folder.make(&format!("-o a.mze --shape {emoji} --size 26x26 --seed 1"));
        let maze = folder.maze("a.mze");
        let (rows, drawn) = (outline(&maze), drawn_by_resvg(emoji, maze.size()));
        let mut bridges = 0;
        for Position { x, y } in maze.size().positions() {
            let pixel =
                |n: u32| drawn.pixel(8 * u32::from(x) + n % 8, 8 * u32::from(y) + n / 8).unwrap();
            let covered = (0..64).filter(|&n| pixel(n).alpha() > 127).count();
            let is_room = rows[usize::from(y)].as_bytes()[usize::from(x)] == b'#';
            assert!(is_room || covered < 44, "{emoji} at {x}, {y}");
            bridges += usize::from(is_room && covered < 20);
        }
        assert!(
            if emoji == "🐾" { (1..25).contains(&bridges) } else { bridges == 0 },
            "{emoji}: {bridges}"
        );
    }
}

/// The grey at the centre of each room of a maze that fills the blue square 🟦.
fn greys_of_the_blue_square(pixels: &Pixels) -> Vec<u8> {
    let (size, seen) = (Size::new(5, 5), pixels.maze(Size::new(5, 5)));
    size.positions().map(|room| seen.grey(room, Direction::Up, 0.0)).collect()
}

#[test]
fn the_picture_lies_pale_and_grey_under_the_walls_unless_it_is_left_out() {
    let folder = Folder::new();
    // Its blue, #55acee, has a grey of 158. With 68% of white that is 224.
    for (more, expected) in [("", 224), ("--no-picture", 255)] {
        let options = format!("--shape 🟦 --size 5x5 --seed 1 --paper 80x100mm {more}");
        folder.make(&format!("-o a.pdf {options}"));
        folder.make(&format!("-o a.png {options}"));
        for pixels in [folder.page("a.pdf", 1), Pixels::from_png(&folder.read("a.png"))] {
            let greys = greys_of_the_blue_square(&pixels);
            assert!(greys.iter().all(|grey| grey.abs_diff(expected) <= 1), "{more}: {greys:?}");
        }
    }
}

#[test]
fn a_file_lies_under_its_own_rooms_in_its_colour_and_at_a_printers_resolution() {
    let folder = Folder::new();
    let pixel = |x, y| Rgb(if is_in_letter(x, y) { [200, 40, 0] } else { [255; 3] });
    RgbImage::from_fn(300, 200, pixel).save(folder.path("l.png")).unwrap();
    let options = "--shape l.png --size 4x6 --seed 1 --colour --no-arrows --paper 110x180mm";
    folder.make(&format!("-o a.pdf {options} --no-answers"));
    folder.make(&format!("-o a.png {options}"));
    for file in [folder.poppler("pdftoppm -r 100 -png a.pdf"), folder.read("a.png")] {
        let picture = image::load_from_memory(&file).unwrap();
        let (greys, colours) = (Pixels(picture.to_luma8()), picture.to_rgb8());
        let is_tinted =
            |Rgb(it): &Rgb<u8>| (0..3).all(|part| it[part].abs_diff([237, 186, 173][part]) <= 2);
        let tinted = colours.enumerate_pixels().filter(|pixel| is_tinted(pixel.2));
        let tinted: Vec<_> = tinted.map(|(x, y, _)| (x, y)).collect();
        let (left, right) = greys.bounds(|grey| (192..200).contains(&grey)).0;
        // The L has 16 rooms, of which the walls hide a little. It is upright: wide only at its foot.
        let (room, (top, foot)) =
            (f64::from(right - left) / 4.0, (tinted[0].1, tinted[tinted.len() - 1].1));
        assert!((13.0..16.0).contains(&(tinted.len() as f64 / room.powi(2))));
        assert!(tinted.iter().all(|&(x, y)| x < (left + right) / 2 + 9 || y > (top + foot) / 2));
    }
    let list = folder.poppler_text("pdfimages -list a.pdf");
    let resolution = list.lines().nth(2).unwrap().split_whitespace().nth(12).unwrap();
    assert!(resolution.parse::<u32>().unwrap() >= 300, "{list}");
}

#[test]
fn the_letters_of_a_word_are_tinted_and_its_bridges_white() {
    let folder = Folder::new();
    folder.make("-o a.png --text II --size 20x9 --seed 1 --no-arrows --paper 70x70mm");
    let pixels = Pixels::from_png(&folder.read("a.png"));
    let ((left, right), (top, bottom)) = pixels.bounds(|grey| grey < 64);
    // The word is eight rooms high, and the lowest of them has the bridge.
    let (foot, room) = (bottom - (bottom - top) / 16, (bottom - top) / 8);
    let greys = [left + room / 2, (left + right) / 2, right - room / 2]
        .map(|x| pixels.0.get_pixel(x, foot)[0]);
    assert!(matches!(greys, [200..=220, 255, 200..=220]), "{greys:?}");
}

#[test]
fn an_emoji_is_found_with_or_without_its_selector_and_keeps_its_skin_tone() {
    let folder = Folder::new();
    let svg = |emoji: &str| {
        folder.make(&format!("-o a.svg --seed 1 --size 3x3 --ends centre --goal {emoji}"));
        String::from_utf8(folder.read("a.svg")).unwrap()
    };
    assert!(svg("👧").contains(r#"id="goal""#) && !svg("👧").contains(r#"id="exit""#));
    assert_eq!(svg("❤\u{fe0f}"), svg("❤"));
    assert_eq!(svg("🧜\u{200d}♀\u{fe0f}"), svg("🧜\u{200d}♀"));
    assert_eq!(svg("🏳\u{fe0f}\u{200d}⚧\u{fe0f}"), svg("🏳\u{200d}⚧"));
    assert_ne!(svg("👧🏽"), svg("👧"));
    for emoji in ["🇲🇽", "👩\u{200d}🚀", "1\u{fe0f}\u{20e3}", "🏳\u{fe0f}\u{200d}🌈", "🫎"]
    {
        assert!(svg(emoji).contains(r#"id="credit""#), "{emoji}");
    }
    assert!(!svg("A").contains(r#"id="credit""#));
}

#[test]
fn the_skin_tone_in_a_title_is_no_part_of_its_seed() {
    let folder = Folder::new();
    let walls = |title| {
        folder.make_book(format!(
            "seed = 1\nsize = '5x5'\npaper = '80x100mm'\n[[section]]\ntitle = '{title}'"
        ));
        folder.page("a.pdf", 1).maze(Size::new(5, 5)).to_maze().walls().clone()
    };
    assert_eq!(walls("Go 👧🏽"), walls("Go 👧"));
}

#[test]
fn emoji_are_credited_on_their_pages_or_on_the_copyright_page_and_on_the_cover() {
    let folder = Folder::new();
    let credited = |name| -> Vec<bool> {
        folder
            .page_texts(name)
            .iter()
            .map(|it| it.contains("Twemoji") && it.contains("CC BY 4.0"))
            .collect()
    };
    for (options, pages) in [
        ("--start 🐭", &[true, false][..]),
        ("--title 🧀", &[true, false]),
        ("--shape 🦊", &[true, true]),
        ("--shape 🦊 --no-picture", &[true, true]),
        ("--title ©♥", &[false, false]),
        ("--goal 🧀 --title T --author A", &[false, true, false, false, false, false]),
    ] {
        folder.make(&format!("-o a.pdf --seed 1 --size 9x9 {options}"));
        assert_eq!(credited("a.pdf"), pages, "{options}");
    }
    for (options, expected) in [("--start 🐭", true), ("", false)] {
        assert_eq!(
            folder.run(&format!("-o a.pdf --cover c.pdf --title T --size 4x4 {options}")).0,
            0
        );
        assert_eq!(credited("c.pdf"), [expected]);
    }
}

#[test]
fn an_emoji_in_the_users_font_is_set_in_that_font() {
    let folder = Folder::new();
    folder.write("a.ttf", dejavu::sans::regular());
    folder.make("-o a.pdf --seed 1 --size 3x3 --no-answers --title 🐭 --start 🐱 --font a.ttf");
    assert_eq!(folder.page_texts("a.pdf"), ["🐭 Maze 1 1"]);
}
