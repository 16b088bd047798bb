//! Picture files: each is read as a viewer shows it, or refused with the true cause.

use crate::shapes::{is_in_letter, outline, svg, LETTER, LETTER_PATH};
use crate::Folder;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageEncoder, Luma, RgbImage};

impl Folder {
    pub fn assert_shape_refused(&self, name: &str, cause: &str) {
        let (status, message) = self.run(&format!("-o a.pdf --shape {name}"));
        assert!(status == 1 && message.contains(name) && message.contains(cause), "{message}");
        assert!(!message.contains('\x1b') && !self.path("a.pdf").exists());
    }

    /// The rooms of the shape in the picture `name`, at six to its longer side.
    fn shape(&self, name: &str) -> Vec<String> {
        self.make(&format!("-o a.mze --shape {name} --size 6x6 --seed 1"));
        outline(&self.maze("a.mze"))
    }
}

fn letter() -> DynamicImage {
    GrayImage::from_fn(120, 180, |x, y| Luma([if is_in_letter(x, y) { 0 } else { 255 }])).into()
}

/// The letter as a JPEG, with an Exif note of its `orientation`.
fn jpeg(orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]];
    encoder.set_exif_metadata(exif.concat()).unwrap();
    letter().write_with_encoder(encoder).unwrap();
    file
}

/// An SVG that holds the bitmap `file` on a white strip, which is quick to draw.
fn embedding(media_type: &str, file: &[u8]) -> String {
    let data: String = file.iter().map(|byte| format!("%{byte:02x}")).collect();
    let image = format!(r#"<image width="120" height="180" href="data:{media_type},{data}"/>"#);
    svg(&format!(r#"<rect width="3000" height="200" fill="white"/>{image}"#))
        .replace("300 200", "3000 200")
}

#[test]
fn a_photograph_is_turned_as_its_exif_note_says() {
    let folder = Folder::new();
    for orientation in 1..=8 {
        folder.write("a.jpg", jpeg(orientation));
        let mut upright = letter();
        upright.apply_orientation(Orientation::from_exif(orientation).unwrap());
        upright.save(folder.path("a.png")).unwrap();
        assert_eq!(folder.shape("a.jpg"), folder.shape("a.png"), "{orientation}");
    }
}

#[test]
fn deep_colour_stray_header_bytes_and_an_embedded_bitmap_are_read() {
    let folder = Folder::new();
    letter().into_rgba16().save(folder.path("deep.png")).unwrap();
    letter().into_luma_alpha8().save(folder.path("grey.png")).unwrap();
    let file = jpeg(1);
    let (header, rest) = file.split_at(20);
    folder.write("stray.jpg", [header, &[0; 9], rest, b"trailer"].concat());
    folder.write("embedded.svg", embedding("image/jpeg", &file));
    for name in ["deep.png", "grey.png", "stray.jpg", "embedded.svg"] {
        assert_eq!(folder.shape(name), LETTER, "{name}");
    }
}

#[test]
fn a_picture_that_cannot_be_shown_whole_is_refused_with_the_cause() {
    let folder = Folder::new();
    letter().save(folder.path("whole.png")).unwrap();
    let (png, jpeg) = (folder.read("whole.png"), jpeg(1));
    let cut_jpeg = &jpeg[..jpeg.len() - 100];
    let titled = svg(&format!("<title>Corazón</title>{LETTER_PATH}"));
    let linked = svg(&format!(r#"<image href="whole.png" width="9" height="9"/>{LETTER_PATH}"#));
    let files: [(&str, Vec<u8>, &str); 15] = [
        ("cut.png", png[..png.len() / 2].into(), "cut short"),
        ("cut.jpg", cut_jpeg.into(), "cut short"),
        ("header.jpg", jpeg[..99].into(), "cut short"),
        ("closed.jpg", [cut_jpeg, b"\xff\xd9"].concat(), "cut short"),
        ("cut.svg", titled[..99].into(), "cut short"),
        ("holds-cut.svg", embedding("image/jpeg", cut_jpeg).into(), "embedded in the SVG"),
        ("linked.svg", linked.into(), r#"links to the picture "whole.png""#),
        ("text.svg", svg(r#"<text y="99">A迷</text>"#).into(), "lacks '迷' (U+8FF7)"),
        ("latin1.svg", titled.chars().map(|c| c as u8).collect(), "encoding"),
        ("utf16.svg", svg("").encode_utf16().flat_map(u16::to_le_bytes).collect(), "encoding"),
        ("a.gif", b"GIF89a\x01\0\x01\0\0\0\0".into(), "format is GIF"),
        ("a.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".into(), "format is HEIC"),
        ("page.pdf", b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n".into(), "format is PDF"),
        ("a.svgz", b"\x1f\x8b\x08\0".into(), "gzip"),
        ("escape.svg", b"\x1b[31m".into(), "not a PNG, a JPEG or an SVG"),
    ];
    for (name, file, cause) in files {
        folder.write(name, file);
        folder.assert_shape_refused(name, cause);
    }
    folder.assert_shape_refused("absent.png", "cannot read it");
}

const HTML: &str = "<foreignObject><p>Hi</p></foreignObject>";
const FLOWED: &str = "<flowRoot><flowRegion/><flowPara>Hi</flowPara></flowRoot>";

#[test]
fn an_svg_with_a_part_that_would_be_skipped_is_refused() {
    let folder = Folder::new();
    for (part, cause) in [
        (HTML, "a foreignObject"),
        (&format!("<switch>{HTML} <desc>Hi</desc></switch>"), "a foreignObject"),
        (FLOWED, "flowed text"),
        (r#"<image href="data:image/png;base64,@@"/>"#, "an embedded picture that is not valid"),
        (r#"<use href="other.svg#star"/>"#, "a link to a part of another file"),
    ] {
        folder.write("a.svg", svg(&format!("{LETTER_PATH}\n{part}")));
        folder.assert_shape_refused("a.svg", &format!("line 2 of the SVG has {cause}"));
    }
    folder.write("a.svg", embedding("image/svg+xml", svg(FLOWED).as_bytes()));
    folder.assert_shape_refused("a.svg", "embedded in the SVG, line 1");
    let linked = svg(r#"<image href="other.png" width="9" height="9"/>"#);
    folder.write("a.svg", embedding("image/svg+xml", linked.as_bytes()));
    folder.assert_shape_refused("a.svg", "links to the picture");
}

#[test]
fn a_skipped_part_that_is_empty_or_hidden_or_has_a_fallback_does_no_harm() {
    let folder = Folder::new();
    let empty = FLOWED.replace("Hi", " ") + "<foreignObject/>";
    let hidden = format!(r#"<g style="fill:red; display: none">{FLOWED}</g>"#);
    folder.write("a.svg", svg(&format!("{empty}{hidden}<switch>{HTML}{LETTER_PATH}</switch>")));
    assert_eq!(folder.shape("a.svg"), LETTER);
}

#[test]
fn a_picture_past_a_limit_is_refused() {
    let folder = Folder::new();
    RgbImage::new(8193, 1).save(folder.path("wide.png")).unwrap();
    folder.write("deep.svg", svg(&"<g>".repeat(300_000)));
    folder.write("huge.svg", " ".repeat(33 << 20));
    // Each group that is not quite opaque needs a layer of its own.
    let (open, close) = (r#"<g opacity=".9">"#.repeat(50), "</g>".repeat(50));
    folder.write("layers.svg", svg(&format!(r#"{open}<rect width="900" height="600"/>{close}"#)));
    folder.assert_shape_refused("wide.png", "the limit is 8192");
    folder.assert_shape_refused("deep.svg", "limit of 50000 nodes");
    folder.assert_shape_refused("huge.svg", "limit of 32 MiB");
    folder.assert_shape_refused("layers.svg", "limit of 850 MiB");
}

/// An SVG of `content` whose canvas is a strip, which is quick to draw.
fn strip(content: &str) -> String {
    svg(content).replace("300 200", "3000 200")
}

#[test]
fn a_style_that_would_be_dropped_is_refused_by_name() {
    let folder = Folder::new();
    let attributes = [
        (r#"fill="oklch(1 0 0)""#, "oklch(1 0 0)"),
        (r#"stroke="var(--ink)""#, "var(--ink)"),
        (r#"x="calc(1px + 2px)""#, "calc("),
        (r#"style="fill: light-dark(rgb(9, 9, 9), white)""#, "light-dark("),
        (r#"style="fill: color-mix(in srgb, red, white)""#, "color-mix("),
        (r#"style="--ink: red; fill: white""#, "--ink"),
        (r#"style="; fill: white""#, "fill: white"),
        (r#"style="FILL: white""#, "FILL"),
        (r#"style="transform: rotate(45deg)""#, "45deg"),
        (r#"style="rotate: 45deg""#, "rotate"),
        (r#"style="width: 20px""#, "width"),
        (r#"style="clip-path: circle(40%)""#, "circle(40%)"),
        (r#"style="transform-box: fill-box""#, "fill-box"),
        (r#"vector-effect="non-scaling-stroke""#, "non-scaling-stroke"),
    ];
    let attributes = attributes.map(|(it, cause)| (format!("<rect {it}/>"), cause));
    let elements = [
        ("<style>@media print { rect { fill: white } }</style>", "@media print"),
        ("<style>@import url(a.css); rect { fill: white }</style>", "@import"),
        ("<style>rect:not(.a) { fill: white }</style>", ":not(.a)"),
        ("<style>g, path ~ rect { fill: white }</style>", "path ~ rect"),
        ("<style>:root { fill: white }</style>", ":root"),
        ("<style>g { rect { fill: white } }</style>", "rect {"),
        ("<style>g {} <!-- and --> rect { fill: white }</style>", "markup inside"),
        (r#"<g display="none"><style>rect { fill: lab(99 0 0) }</style></g>"#, "lab(99 0 0)"),
        (r#"<linearGradient><stop stop-color="lch(9 0 0)"/></linearGradient>"#, "lch(9 0 0)"),
        (r#"<set attributeName="fill" to="white"/>"#, "the element set"),
        (r#"<?xml-stylesheet href="a.css"?>"#, "a link to a style sheet"),
    ];
    for (part, cause) in
        attributes.into_iter().chain(elements.map(|(it, cause)| (it.into(), cause)))
    {
        folder.write("a.svg", strip(&format!("{LETTER_PATH}\n{part}")));
        folder.assert_shape_refused("a.svg", cause);
    }
}

#[test]
fn what_drawing_programs_write_is_drawn() {
    let folder = Folder::new();
    // Unless its style is understood, this sheet is black and hides the letter.
    let sheet = |style: &str| format!(r#"<rect width="3000" height="200" {style}/>{LETTER_PATH}"#);
    let inkscape = r#"<s:namedview xmlns:s="urn:s" fill="?"><s:grid/></s:namedview>"#.to_owned()
        + &sheet(
            "style=\"font-family:'DejaVu Sans';-inkscape-stroke:none;text-transform:none;\
             vector-effect:none;paint-order:markers fill stroke;stroke-dasharray:none;fill:#fff\"",
        );
    let illustrator = "<style><![CDATA[ /* A */ @font-face { src: url(data:font/otf;base64,AA) }
        .st0, g > #b { fill: #FFFFFF !important; enable-background: new; } ]]></style>"
        .to_owned()
        + &sheet(r#"class="st0" data-name="Layer 1""#);
    let figma = sheet(r#"style="fill:white;fill:color(display-p3 1.0000 0.9900 1.0000);""#);
    let icon = strip(&sheet(r#"color="white" fill="currentColor" aria-hidden="true""#))
        .replace("viewBox", r#"style="width: 1em; vertical-align: middle" viewBox"#);
    for file in [strip(&inkscape), strip(&illustrator), strip(&figma), icon] {
        folder.write("a.svg", &file);
        assert_eq!(folder.shape("a.svg"), LETTER, "{file}");
    }
}
