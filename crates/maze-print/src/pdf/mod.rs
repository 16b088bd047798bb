//! A PDF as a printer wants it: with embedded fonts, and with no transparency, bookmarks,
//! annotations or metadata.
//!
//! Each [`Sheet`] is drawn and compressed on its own, so every core can work on one. Only its text
//! must wait for the other pages, since a font is cut down to the glyphs of the whole file.

mod fonts;
mod sheet;
mod text;

pub use sheet::{Page, Sheet};

use crate::drawing::{Art, Icon};
use crate::paper::MM_PER_INCH;
use crate::parallel;
use fonts::Fonts;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref};

/// A PDF measures in points, of which an inch has 72.
const POINTS_PER_MM: f64 = 72.0 / MM_PER_INCH;

/// From 1 to 9. Higher levels take far longer over a maze's walls, and save little.
const COMPRESSION_LEVEL: u8 = 2;

/// A font cannot be cut down to the glyphs in use.
pub struct DamagedFont;

/// The file with these `pages`.
pub fn assemble(pages: Vec<Page>) -> Result<Vec<u8>, DamagedFont> {
    let fonts = Fonts::used_in(pages.iter().flat_map(|page| &page.texts).map(|text| &text.line));
    let texts = parallel::map(&pages, |page| compress(&text::content(&page.texts, &fonts)));

    let mut file = File { pdf: Pdf::new(), last_id: Ref::new(1), icons: Vec::new() };
    let (catalog, tree) = (file.last_id, file.new_id());
    let font_ids = fonts.embed(&mut file)?;
    let mut page_ids = Vec::new();
    for (page, text) in pages.into_iter().zip(texts) {
        let contents = [file.add_stream(&page.graphics), file.add_stream(&text)];
        let icon_ids: Vec<Ref> = page.icons.iter().map(|icon| file.icon_id(icon)).collect();
        let id = file.new_id();
        let area = Rect::new(0.0, 0.0, points(page.size.width), points(page.size.height));
        let mut writer = file.pdf.page(id);
        writer.parent(tree).media_box(area).contents_array(contents);
        let mut resources = writer.resources();
        for (kind, letter, ids) in [("Font", 'F', &font_ids), ("XObject", 'I', &icon_ids)] {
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
    /// Those that are stored so far.
    icons: Vec<(&'static Icon, Ref)>,
}

impl File {
    fn new_id(&mut self) -> Ref {
        self.last_id = self.last_id.next();
        self.last_id
    }

    fn add_stream(&mut self, compressed: &[u8]) -> Ref {
        let id = self.new_id();
        self.pdf.stream(id, compressed).filter(Filter::FlateDecode);
        id
    }

    /// Stores `icon` the first time that a page asks for it.
    fn icon_id(&mut self, icon: &'static Icon) -> Ref {
        if let Some(&(_, id)) = self.icons.iter().find(|(known, _)| std::ptr::eq(*known, icon)) {
            return id;
        }
        let id = self.new_id();
        match &icon.art {
            Art::Outline(strokes) => {
                let content = compress(sheet::filled_path(strokes).as_bytes());
                let mut form = self.pdf.form_xobject(id, &content);
                form.bbox(Rect::new(0.0, 0.0, 1.0, 1.0)).filter(Filter::FlateDecode);
                form.resources().finish();
            }
            Art::Greys(greys) => {
                let samples = compress(greys.cells());
                let mut image = self.pdf.image_xobject(id, &samples);
                image.width(greys.size().width.into()).height(greys.size().height.into());
                image.bits_per_component(8).filter(Filter::FlateDecode);
                image.color_space().device_gray();
            }
        }
        self.icons.push((icon, id));
        id
    }
}

fn points(millimetres: f64) -> f32 {
    (millimetres * POINTS_PER_MM) as f32
}

fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut compressed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
    compressed.shrink_to_fit();
    compressed
}
