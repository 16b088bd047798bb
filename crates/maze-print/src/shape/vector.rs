//! The dark pixels of an SVG.

use super::raster;
use image::RgbaImage;
use laberinto::Grid;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// The longer side of the drawing: eight pixels for a room of the largest maze.
const PIXELS: f32 = 2048.0;
const MAX_NODES: u32 = 50_000;
/// The parser calls itself for each element inside another, so it needs room for all of them.
const STACK_BYTES: usize = 256 << 20;
/// A small file can ask for endless drawing, by filters or by copies of copies.
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub fn dark_pixels(file: Vec<u8>) -> Result<Grid<bool>, String> {
    let (sender, receiver) = mpsc::channel();
    let drawer = thread::Builder::new().stack_size(STACK_BYTES);
    drawer.spawn(move || sender.send(draw(&file))).map_err(|error| error.to_string())?;
    let drawing = receiver.recv_timeout(TIME_LIMIT).map_err(|_| {
        format!("the SVG could not be drawn within the limit of {TIME_LIMIT:?}: save it as PNG")
    })??;
    Ok(raster::dark_pixels_of(drawing.into()))
}

fn draw(file: &[u8]) -> Result<RgbaImage, String> {
    let tree = parse(file)?;
    let scale = PIXELS / tree.size().width().max(tree.size().height());
    let pixels = |length: f32| (length * scale).clamp(1.0, PIXELS).round() as u32;
    let (width, height) = (pixels(tree.size().width()), pixels(tree.size().height()));
    let mut canvas = Pixmap::new(width, height).ok_or("the SVG has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(RgbaImage::from_raw(width, height, canvas.take_demultiplied()).expect("four bytes a pixel"))
}

fn parse(file: &[u8]) -> Result<usvg::Tree, String> {
    let no_picture = |cause: String| format!("this is not a PNG, a JPEG or an SVG: {cause}");
    let text = std::str::from_utf8(file).map_err(|error| no_picture(error.to_string()))?;
    let limits =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    let document = match roxmltree::Document::parse_with_options(text, limits) {
        Ok(document) => document,
        Err(roxmltree::Error::NodesLimitReached) => {
            return Err(format!("the SVG has more than the limit of {MAX_NODES} nodes"));
        }
        Err(error) => return Err(no_picture(error.to_string())),
    };
    usvg::Tree::from_xmltree(&document, &options())
        .map_err(|error| format!("the SVG cannot be read: {error}"))
}

/// Options under which an SVG loads no other picture, and sets all its text in our bold font.
fn options() -> usvg::Options<'static> {
    let mut options = usvg::Options {
        image_href_resolver: usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| None),
            resolve_string: Box::new(|_, _| None),
        },
        ..Default::default()
    };
    options.fontdb_mut().load_font_data(dejavu::sans::bold().to_vec());
    // The serif family is the one that every other falls back to.
    options.fontdb_mut().set_serif_family("DejaVu Sans");
    options
}
