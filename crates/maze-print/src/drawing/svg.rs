//! A drawing as an SVG, in which one unit is one room and each layer is one element.

use super::{png, Drawing, Layer};
use crate::picture::{Art, Colour, Picture, Step, Tone};
use base64::prelude::{Engine, BASE64_STANDARD};
use maze_svg::plane::Bounds;
use maze_svg::{number, numbers_of, Xml};
use resvg::tiny_skia::FillRule;
use std::io::{self, Write};

impl Drawing<'_> {
    pub fn to_svg(&self, in_colour: bool) -> Vec<u8> {
        let mut svg = Vec::new();
        self.write_svg(&mut svg, in_colour).expect("writing to memory cannot fail");
        svg
    }

    fn write_svg(&self, svg: &mut Vec<u8>, in_colour: bool) -> io::Result<()> {
        let size = <[f64; 2]>::from(self.extent()).map(|length| number(length) + "mm");
        let mut xml = Xml::start_picture(svg, size, self.view(), "Maze")?;
        for layer in self.layers() {
            match layer {
                Layer::Lines { name, strokes, colour, paint } => {
                    xml.strokes(name, &hex(colour), paint, &strokes)?;
                }
                Layer::Walls { colour, paint } => {
                    xml.strokes("walls", &hex(colour), paint, &self.figure.walls_for_pen())?;
                }
                Layer::Mark { name, mark, colour } => mark.draw(&mut xml, name, &hex(colour))?,
                Layer::Picture { name, picture, place, paleness } => {
                    write_picture(&mut xml, name, picture, place, Tone { in_colour, paleness })?;
                }
            }
        }
        xml.finish()
    }
}

fn write_picture(
    xml: &mut Xml<impl Write>,
    id: &str,
    picture: &Picture,
    place: Bounds,
    tone: Tone,
) -> io::Result<()> {
    let own = picture.bounds;
    let (across, down) = (place.width() / own.width(), place.height() / own.height());
    let (x, y) = (place.least.x - across * own.least.x, place.least.y - down * own.least.y);
    let transform = format!("matrix({across:.7} 0 0 {down:.7} {} {})", number(x), number(y));
    xml.open("g", &[("id", id), ("transform", &transform)])?;
    match &picture.art {
        Art::Patches(patches) => {
            for patch in patches {
                let rule = if patch.rule == FillRule::EvenOdd { "evenodd" } else { "nonzero" };
                let fill = [("fill", &*hex(tone.of_patch(patch.colour))), ("fill-rule", rule)];
                xml.path(&fill, patch.steps().map(path_data).collect::<String>() + "Z")?;
            }
        }
        Art::Pixels(pixels) => {
            let colours = pixels.cells().iter().map(|&colour| tone.of_pixel(colour));
            let file = png::encode(pixels.size(), colours, tone.in_colour, None);
            let link = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file));
            let [_, _, width, height] = numbers_of(own);
            xml.shape(
                "image",
                &[("width", &width), ("height", &height), XLINK, ("xlink:href", &link)],
            )?;
        }
    }
    xml.close("g")
}

const XLINK: (&str, &str) = ("xmlns:xlink", "http://www.w3.org/1999/xlink");

fn path_data(step: Step) -> String {
    let pair = |point: [f64; 2]| point.map(number).join(" ");
    match step {
        Step::Move(to) => format!("M{}", pair(to)),
        Step::Line(to) => format!("L{}", pair(to)),
        Step::Curve(points) => format!("C{}", points.map(pair).join(" ")),
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
