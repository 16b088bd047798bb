//! A PDF as a printer wants it: with embedded fonts, and with no transparency, bookmarks,
//! annotations or metadata.
//!
//! Each [`Sheet`] is drawn and compressed on its own, so every core can work on one. Only its text
//! must wait for the other pages, since a font is cut down to the glyphs of the whole file.

mod fonts;
mod operators;
mod pictures;
mod sheet;
mod stream;
mod text;

pub use sheet::{Page, SharedWalls, Sheet};

use crate::paper::MM_PER_INCH;
use fonts::Fonts;
use pdf_writer::{Name, Pdf, Rect, Ref};
use pictures::Shown;
use rayon::prelude::*;
use std::collections::HashMap;
use stream::Stream;

/// A PDF measures in points, of which an inch has 72.
const POINTS_PER_MM: f64 = 72.0 / MM_PER_INCH;

/// A font cannot be cut down to the glyphs in use.
pub struct DamagedFont;

/// The file with these `pages`.
pub fn assemble(pages: &[Page]) -> Result<Vec<u8>, DamagedFont> {
    let fonts = Fonts::used_in(pages.iter().flat_map(|page| &page.texts).map(|text| &text.line));
    let texts: Vec<Stream> =
        pages.par_iter().map(|page| Stream::new(&text::content(&page.texts, &fonts))).collect();

    let mut file = File { pdf: Pdf::new(), last_id: Ref::new(1) };
    let (catalog, tree) = (file.last_id, file.new_id());
    let font_ids = fonts.embed(&mut file)?;
    let (mut page_ids, mut stream_ids) = (Vec::new(), HashMap::new());
    let mut stored_pictures = HashMap::new();
    for (page, text) in pages.iter().zip(texts) {
        let stream_id = |stream: &Stream| {
            *stream_ids.entry(stream.bytes.as_ptr()).or_insert_with(|| file.add_stream(stream))
        };
        let mut contents: Vec<Ref> = page.graphics.iter().map(stream_id).collect();
        contents.push(file.add_stream(&text));
        let picture_id = |&shown: &Shown| {
            *stored_pictures.entry(shown.key()).or_insert_with(|| file.add_picture(shown))
        };
        let picture_ids: Vec<Ref> = page.pictures.iter().map(picture_id).collect();
        let id = file.new_id();
        let area = Rect::new(0.0, 0.0, points(page.size.width), points(page.size.height));
        let mut writer = file.pdf.page(id);
        writer.parent(tree).media_box(area).contents_array(contents);
        let mut resources = writer.resources();
        for (kind, letter, ids) in [("Font", 'F', &font_ids), ("XObject", 'I', &picture_ids)] {
            let mut list = resources.insert(Name(kind.as_bytes())).dict();
            for (number, id) in ids.iter().enumerate() {
                list.pair(Name(format!("{letter}{number}").as_bytes()), id);
            }
        }
        page_ids.push(id);
    }
    file.pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    file.pdf.catalog(catalog).pages(tree);
    Ok(file.pdf.finish())
}

/// A PDF that is being written.
struct File {
    pdf: Pdf,
    last_id: Ref,
}

impl File {
    fn new_id(&mut self) -> Ref {
        self.last_id = self.last_id.next();
        self.last_id
    }

    fn add_stream(&mut self, stream: &Stream) -> Ref {
        let id = self.new_id();
        stream.name_filter(&mut self.pdf.stream(id, &stream.bytes));
        id
    }

    fn add_picture(&mut self, shown: Shown) -> Ref {
        let id = self.new_id();
        shown.embed(&mut self.pdf, id);
        id
    }
}

fn points(millimetres: f64) -> f32 {
    (millimetres * POINTS_PER_MM) as f32
}
