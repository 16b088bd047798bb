//! The pixels of an SVG.

use super::{from_bytes, known, Bitmap};
use crate::typeface::character_name;
use laberinto::Size;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, roxmltree, ImageHrefResolver, ImageKind};
use std::sync::OnceLock;

/// The longer side of the drawing: eight pixels for a room of the largest maze.
const PIXELS: f32 = 2048.0;
const MAX_NODES: u32 = 50_000;

pub fn decode(file: &[u8]) -> Result<Bitmap, String> {
    let tree = parse(text(file)?)?;
    let scale = PIXELS / tree.size().width().max(tree.size().height());
    let pixels = |length: f32| (length * scale).clamp(1.0, PIXELS).round() as u16;
    let size = Size::new(pixels(tree.size().width()), pixels(tree.size().height()));
    let mut canvas =
        Pixmap::new(size.width.into(), size.height.into()).ok_or("the SVG has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Ok(from_bytes(size, &canvas.take_demultiplied()))
}

/// The text of `file`, if it is an SVG in UTF-8.
fn text(file: &[u8]) -> Result<&str, String> {
    if file.starts_with(&[0x1f, 0x8b]) {
        return Err("it is compressed with gzip, as a .svgz is: save it as a plain SVG".into());
    }
    // In UTF-16 each of these letters has a zero beside it.
    let without_zeros: Vec<u8> = file.iter().copied().filter(|&byte| byte != 0).collect();
    if !without_zeros.windows(4).any(|word| matches!(word, b"<svg" | b":svg")) {
        return Err("this is not a PNG, a JPEG or an SVG".into());
    }
    std::str::from_utf8(file).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
        "the SVG is in another encoding, such as ISO-8859-1 or UTF-16: save it as UTF-8".into()
    })
}

fn xml(text: &str) -> Result<roxmltree::Document<'_>, String> {
    let limits =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..Default::default() };
    roxmltree::Document::parse_with_options(text, limits).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => {
            format!("the SVG has more than the limit of {MAX_NODES} nodes")
        }
        _ => format!("the SVG is damaged or cut short: {error}"),
    })
}

fn parse(text: &str) -> Result<usvg::Tree, String> {
    let text = without_wide_colours(text);
    let document = xml(&text)?;
    let first_gap = OnceLock::new();
    let tree = usvg::Tree::from_xmltree(&document, &options(&first_gap))
        .map_err(|error| format!("the SVG cannot be read: {error}"))?;
    first_gap.into_inner().or_else(|| known::first_unknown(&document)).map_or(Ok(tree), Err)
}

/// Figma writes colours as `color(display-p3 1 0.5 0)`, which usvg cannot read. They become
/// `rgb(1e2% 0.5e2% 0e2%)`, which has nearly the same grey.
fn without_wide_colours(text: &str) -> String {
    let mut parts = text.split("color(display-p3 ");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        // Whatever follows the three shares, such as an opacity, stays as it is.
        let (inside, rest) = part.split_once(')').unwrap_or_default();
        done + "rgb(" + &format!("{inside} ").replacen(' ', "e2% ", 3) + ")" + rest
    })
}

/// Options under which an SVG loads no other file, and sets all its text in our bold font. usvg
/// passes over what it cannot draw, so the first such thing is described in `first_gap`.
fn options(first_gap: &OnceLock<String>) -> usvg::Options<'_> {
    let report = |gap: String| drop(first_gap.set(gap));
    // Smoothing an embedded bitmap takes far longer, and hardly moves the edge of a shape.
    let image_rendering = usvg::ImageRendering::OptimizeSpeed;
    let mut options = usvg::Options { image_rendering, ..Default::default() };
    options.image_href_resolver.resolve_string = Box::new(move |name, _| {
        report(format!(
            "the SVG links to the picture {name:?}, which is not loaded: embed it, or remove it"
        ));
        None
    });
    options.image_href_resolver.resolve_data = Box::new(move |media_type, file, options| {
        let picture = if media_type == "image/svg+xml" {
            text(&file).and_then(parse).map(ImageKind::SVG)
        } else {
            // resvg would draw half a bitmap without a word, so it is tried here first.
            super::decode(&file).and_then(|_| {
                ImageHrefResolver::default_data_resolver()(media_type, file, options)
                    .ok_or(format!("its type is {media_type:?}"))
            })
        };
        picture.map_err(|cause| report(format!("in a picture embedded in the SVG, {cause}"))).ok()
    });
    options.font_resolver.select_fallback = Box::new(move |character, _, _| {
        let character = character_name(character);
        report(format!("the font lacks {character}: turn the SVG's text into paths"));
        None
    });
    options.fontdb_mut().load_font_data(dejavu::sans::bold().to_vec());
    // The serif family is the one that every other falls back to.
    options.fontdb_mut().set_serif_family("DejaVu Sans");
    options
}
