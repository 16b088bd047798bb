//! A drawing as an SVG, in which one unit is one room and each layer is one element.

use super::{png, Art, Colour, Drawing, Layer};
use base64::prelude::{Engine, BASE64_STANDARD};
use maze_svg::{number, numbers_of, Paint, Xml};
use std::io;

impl Drawing<'_> {
    pub fn to_svg(&self) -> Vec<u8> {
        let mut svg = Vec::new();
        self.write_svg(&mut svg).expect("writing to memory cannot fail");
        svg
    }

    fn write_svg(&self, svg: &mut Vec<u8>) -> io::Result<()> {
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
                Layer::Icon { name, icon, place, colour } => {
                    let [x, y, width, height] = numbers_of(place);
                    match &icon.art {
                        Art::Outline(strokes) => {
                            let side = number(place.width().max(place.height()));
                            let transform = format!("translate({x} {y}) scale({side})");
                            xml.open("g", &[("transform", &transform)])?;
                            xml.strokes(name, &hex(colour), Paint::Fill, strokes)?;
                            xml.close("g")?;
                        }
                        Art::Greys(greys) => {
                            let file = BASE64_STANDARD.encode(png::encode(greys, None));
                            let link = format!("data:image/png;base64,{file}");
                            let place =
                                [("x", &*x), ("y", &y), ("width", &width), ("height", &height)];
                            let source = [("id", name), XLINK, ("xlink:href", &link)];
                            xml.shape("image", &[&place[..], &source].concat())?;
                        }
                    }
                }
            }
        }
        xml.finish()
    }
}

const XLINK: (&str, &str) = ("xmlns:xlink", "http://www.w3.org/1999/xlink");

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
