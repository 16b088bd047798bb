//! What a print-on-demand service asks of a book and its cover.

use crate::pixels::Pixels;
use crate::poppler::PIXELS_PER_MM;
use crate::Folder;
use roxmltree::Document;

impl Folder {
    /// The width of each line on a page, in points.
    fn line_widths(&self, page: usize) -> Vec<f64> {
        let svg = self.poppler_text(&format!("pdftocairo -svg -f {page} -l {page} a.pdf -"));
        let width = |path: roxmltree::Node| {
            // Cairo writes an attribute or a style, by its version.
            let in_style =
                || path.attribute("style")?.split_once("stroke-width:")?.1.split(';').next();
            let width: f64 = path.attribute("stroke-width").or_else(in_style)?.parse().unwrap();
            let matrix = path.attribute("transform").unwrap().strip_prefix("matrix(").unwrap();
            Some(width * matrix.split(',').next().unwrap().parse::<f64>().unwrap())
        };
        Document::parse(&svg).unwrap().descendants().filter_map(width).collect()
    }

    /// The font sizes in a PDF, to the nearest third of a point.
    fn font_sizes(&self, name: &str) -> Vec<f64> {
        let xml = self.poppler_text(&format!("pdftohtml -xml -stdout -i -zoom 3 {name}"));
        let sizes = xml.split("size=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        sizes.map(|size| size.parse::<f64>().unwrap() / 3.0).collect()
    }
}

#[test]
fn no_line_is_under_three_quarters_of_a_point_and_no_type_under_seven() {
    let folder = Folder::new();
    let options =
        "-o a.pdf --seed 1 --paper 100x140mm --per-page 6 --count 2 --name-line --lang es";
    let (options, title) = (format!("{options} --size 90x90 --grid triangle"), "Long ".repeat(60));
    assert_eq!(folder.run_with(&options, &["--title", &title]).0, 0);
    let widths = [folder.line_widths(1), folder.line_widths(2)].concat();
    assert!(widths.len() >= 6 && widths.iter().all(|&width| width >= 0.75), "{widths:?}");
    let sizes = folder.font_sizes("a.pdf");
    assert!(!sizes.is_empty() && sizes.iter().all(|&size| size >= 7.0), "{sizes:?}");
}

#[test]
fn the_inner_margin_grows_with_the_pages_and_changes_sides() {
    let folder = Folder::new();
    for (pages, inner) in [(23, 12.5), (24, 15.9), (151, 19.05)] {
        folder.make(&format!(
            "-o a.pdf --seed 1 --size 4x4 --paper 90x90mm --no-answers --count {pages}"
        ));
        for (page, expected) in [(1, [inner, 12.5]), (2, [12.5, inner])] {
            let page = folder.page("a.pdf", page);
            let ((left, right), _) = page.bounds(|grey| grey < 255);
            let margins =
                [left, page.0.width() - 1 - right].map(|it| f64::from(it) / PIXELS_PER_MM);
            assert!((0..2).all(|side| (margins[side] - expected[side]).abs() < 0.4), "{margins:?}");
        }
    }
}

#[test]
fn answers_go_fewer_to_a_page_when_they_would_be_too_small() {
    let folder = Folder::new();
    for (size, answers_a_page) in [("30x30", 4), ("90x9", 2), ("9x100", 1)] {
        folder.make(&format!("-o a.pdf --seed 1 --count 4 --size {size}"));
        assert_eq!(folder.page_texts("a.pdf").len(), 4 + 4 / answers_a_page, "{size}");
    }
}

#[test]
fn the_size_and_the_paper_that_a_warning_names_will_do() {
    let folder = Folder::new();
    for (options, size) in [
        ("-o a.pdf", "93x9"),
        ("-o a.svg --grid hex --shape star", "140x140"),
        ("-o a.pdf --grid round --per-page 6 --start 🐭", "60"),
        ("-o a.svg --grid triangle", "255x9"),
    ] {
        let (status, warning) = folder.run(&format!("{options} --seed 1 --size {size}"));
        assert!(status == 0 && warning.contains("a pencil needs 2 mm"), "{warning}");
        let (smaller, paper) =
            warning.split_once("at most ").unwrap().1.split_once(", or ").unwrap();
        folder.make(&format!("{options} --seed 1 --size {smaller}"));
        folder.make(&format!("{options} --seed 1 --size {size} {paper}"));
    }
}

#[test]
fn a_png_has_at_least_300_pixels_an_inch() {
    let folder = Folder::new();
    for columns in [17, 18, 19] {
        folder.make(&format!("-o a.png --seed 1 --paper 70x70mm --size {columns}x2"));
        let file = folder.read("a.png");
        let reader = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap();
        assert!(f64::from(reader.info().pixel_dims.unwrap().xppu) * 0.0254 >= 300.0);
        let ((left, right), _) = Pixels::from_png(&file).bounds(|grey| grey < 128);
        assert!(f64::from(right - left) >= 42.5 / 25.4 * 300.0);
    }
}

#[test]
fn a_cover_has_its_size_its_colour_a_clear_corner_and_a_spine_text_only_if_thick() {
    let folder = Folder::new();
    let options = "-o a.pdf --cover c.pdf --seed 1 --size 4x4 --paper 6x9in --no-answers";
    for (mazes, pages, titles) in [(94, 98.0, 2), (96, 100.0, 3)] {
        folder.make(&format!("{options} --count {mazes} --title Tangles --author Ann --blurb Fun"));
        assert_eq!(folder.page_texts("a.pdf").len() as f64, pages);
        let info = folder.poppler_text("pdfinfo c.pdf");
        let size: Vec<_> = info.split_once("Page size:").unwrap().1.split_whitespace().collect();
        let width = 72.0 * (12.25 + pages * 0.002252);
        assert!(
            (size[0].parse::<f64>().unwrap() - width).abs() < 0.01 && size[2] == "666",
            "{info}"
        );
        let text = folder.page_texts("c.pdf").concat();
        assert!(
            text.matches("Tangles").count() == titles
                && text.contains("Ann")
                && text.contains("Fun")
        );
    }
    assert!(folder.font_sizes("c.pdf").iter().all(|&size| size >= 7.0));
    let cover =
        image::load_from_memory(&folder.poppler("pdftoppm -r 40 -png c.pdf")).unwrap().into_rgb8();
    assert!(cover.get_pixel(0, 0)[2] > cover.get_pixel(0, 0)[0] + 100, "the blue fills the bleed");
    // The corner runs from 3.875 to 5.875 inches across, and from 7.675 to 8.875 down.
    assert!((156..234).all(|x| (308..354).all(|y| cover.get_pixel(x, y).0 == [255; 3])));

    let (status, warning) = folder.run(&format!("{options} --title T"));
    assert!(status == 0 && warning.contains("binds 24 to 828"), "{warning}");
}

#[test]
fn the_text_on_a_spine_keeps_a_sixteenth_of_an_inch_from_each_fold() {
    let folder = Folder::new();
    let options = "-o a.pdf --cover c.pdf --seed 1 --size 4x4 --paper 4x6in --no-answers";
    for (pages, title) in [(100, "Jumpy"), (130, "ÅÉgjÇ"), (160, "Ẫ_ỵ")] {
        folder.make(&format!("{options} --count {pages} --title {title}"));
        // The spine alone, at 1,000 pixels an inch. It starts 4.125 in from the left.
        let width = (f64::from(pages) * 2.252) as u32;
        let command = format!("pdftoppm -r 1000 -x 4125 -W {width} -y 2500 -H 1200 -png c.pdf");
        let spine = image::load_from_memory(&folder.poppler(&command)).unwrap().into_luma8();
        let ((left, right), _) = Pixels(spine).bounds(|grey| grey > 240);
        assert!(left >= 61 && width - right >= 61, "{title}: {left} to {right} of {width}");
    }
}

#[test]
fn the_most_pages_depend_on_the_paper() {
    let folder = Folder::new();
    let options = "-o a.pdf --cover c.pdf --seed 1 --size 2x2 --title T --paper";
    for (paper, limit) in [
        ("letter", "24 to 590"),
        ("8.5x8.5in", "24 to 590"),
        ("a4", "24 to 780"),
        ("8.25x6in", "24 to 800"),
        ("a5", "24 to 828"),
        ("a3", "4 to 8.5 in wide"),
    ] {
        let (status, warning) = folder.run(&format!("{options} {paper}"));
        assert!(status == 0 && warning.contains(limit), "{paper}: {warning}");
    }
    let thick = "-o a.pdf --cover c.pdf --seed 1 --size 5x5 --title T --no-answers --count 592";
    let (_, warning) = folder.run(&format!("{thick} --paper letter"));
    assert!(warning.contains("has 592 pages"), "{warning}");
}
