//! The little XML that a picture needs, one element a line.

use crate::decimal::number;
use crate::paint::{Paint, PenTip};
use crate::plane::Bounds;
use crate::stroke::{self, Stroke};
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};
use quick_xml::name::QName;
use quick_xml::Writer;
use std::io::{self, Write};

/// Names and values. The values are numbers, colours and path data that we made, so they
/// are written raw: escaping the walls would take as long as finding them.
pub type Attributes<'a> = &'a [(&'a str, &'a str)];

/// An SVG document in the writing.
pub struct Xml<W: Write>(Writer<W>);

impl<W: Write> Xml<W> {
    /// Opens an SVG document of some width and height, which shows the rectangle `view`, in rooms.
    pub fn start_picture(
        output: W,
        [width, height]: [String; 2],
        view: Bounds,
        title: &str,
    ) -> io::Result<Self> {
        let mut xml = Self(Writer::new_with_indent(output, ' ', 0));
        xml.0.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.open(
            "svg",
            &[
                ("xmlns", "http://www.w3.org/2000/svg"),
                ("width", &width),
                ("height", &height),
                ("viewBox", &numbers_of(view).join(" ")),
                // That is the standard's default, but some converters outline every shape in black.
                ("stroke", "none"),
            ],
        )?;
        xml.text("title", &[], title)?;
        Ok(xml)
    }

    pub fn open(&mut self, name: &str, attributes: Attributes) -> io::Result<()> {
        self.0.write_event(Event::Start(tag(name, attributes)))
    }

    pub fn close(&mut self, name: &str) -> io::Result<()> {
        self.0.write_event(Event::End(BytesEnd::new(name)))
    }

    /// An element with nothing in it.
    pub fn shape(&mut self, name: &str, attributes: Attributes) -> io::Result<()> {
        self.0.write_event(Event::Empty(tag(name, attributes)))
    }

    /// A `<path>`. Its tag is built around `data`, which may be too long to copy for nothing.
    pub fn path(&mut self, attributes: Attributes, mut data: String) -> io::Result<()> {
        data.insert_str(0, &format!("{} d=\"", &*tag("path", attributes)));
        data.push('"');
        self.0.write_event(Event::Empty(BytesStart::from_content(data, "path".len())))
    }

    /// A `<path>` with this `data`, painted in `colour`.
    pub fn paint(&mut self, id: &str, colour: &str, paint: Paint, data: String) -> io::Result<()> {
        let Paint::Line { width, tip } = paint else {
            return self.path(&[("id", id), ("fill", colour)], data);
        };
        let tip: Attributes = match tip {
            PenTip::Square => &[("stroke-linecap", "square")],
            PenTip::Round => &[("stroke-linecap", "round"), ("stroke-linejoin", "round")],
            PenTip::Flat => &[("stroke-linejoin", "round")],
        };
        let line =
            [("id", id), ("fill", "none"), ("stroke", colour), ("stroke-width", &number(width))];
        self.path(&[&line, tip].concat(), data)
    }

    /// The same, for `strokes`.
    pub fn strokes(
        &mut self,
        id: &str,
        colour: &str,
        paint: Paint,
        strokes: &[Stroke],
    ) -> io::Result<()> {
        self.paint(id, colour, paint, stroke::path_data(strokes))
    }

    /// A `<rect>` that is filled with `colour`, and starts with some `other` attributes.
    pub fn rectangle(&mut self, other: Attributes, place: Bounds, colour: &str) -> io::Result<()> {
        let [x, y, width, height] = numbers_of(place);
        let place =
            [("x", &*x), ("y", &y), ("width", &width), ("height", &height), ("fill", colour)];
        self.shape("rect", &[other, &place].concat())
    }

    /// An element with `text` in it, escaped. Characters that XML cannot hold become spaces.
    pub fn text(&mut self, name: &str, attributes: Attributes, text: &str) -> io::Result<()> {
        let text =
            text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
        self.open(name, attributes)?;
        self.0.write_event(Event::Text(BytesText::new(&text)))?;
        self.close(name)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.close("svg")?;
        let mut output = self.0.into_inner();
        output.write_all(b"\n")?;
        output.flush()
    }
}

fn tag<'a>(name: &'a str, attributes: Attributes) -> BytesStart<'a> {
    let raw =
        attributes.iter().map(|&(key, value)| Attribute { key: QName(key), value: value.into() });
    BytesStart::new(name).with_attributes(raw)
}

/// The left, the top, the width and the height of `bounds`.
pub fn numbers_of(bounds: Bounds) -> [String; 4] {
    [bounds.least.x, bounds.least.y, bounds.width(), bounds.height()].map(number)
}
