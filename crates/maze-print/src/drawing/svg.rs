//! A drawing as SVG text. It holds only numbers and words of ours, so nothing needs escaping.

use super::{png, Art, Colour, Drawing, Icon, Layer, Paint, PenTip};
use crate::decimal::Decimal;
use crate::plane::{Bounds, Course, Point, Stroke};
use base64::prelude::{Engine, BASE64_STANDARD};

impl Drawing<'_> {
    /// One unit is one room, and each layer is one element. Styles are presentation attributes,
    /// since printers and drawing programs often drop CSS.
    pub fn to_svg(&self) -> String {
        let (view, (width, height)) = (self.view(), self.extent());
        let [width, height] = [width, height].map(Decimal::of);
        let view = [view.least.x, view.least.y, view.width(), view.height()];
        let view = view.map(|number| Decimal::of(number).to_string()).join(" ");
        // No stroke is the standard's default, but some converters outline every shape in black.
        let mut svg = format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="{view}" stroke="none">
<title>Maze</title>
"#
        );
        for layer in self.layers() {
            svg += &match layer {
                Layer::Lines { name, strokes, colour, paint } => {
                    path(name, &attributes(colour, paint), &strokes)
                }
                Layer::Walls { colour, paint } => {
                    path("walls", &attributes(colour, paint), &self.figure.walls_for_pen())
                }
                Layer::Icon { name, icon, place, colour } => {
                    icon_element(name, icon, place, colour)
                }
            };
        }
        svg + "</svg>\n"
    }
}

fn path(name: &str, attributes: &str, strokes: &[Stroke]) -> String {
    let mut path = format!(r#"<path id="{name}" {attributes} d=""#);
    strokes.iter().for_each(|stroke| append_stroke(stroke, &mut path));
    path + "\"/>\n"
}

fn icon_element(name: &str, icon: &Icon, place: Bounds, colour: Colour) -> String {
    let (width, height) = (place.width(), place.height());
    let [x, y, side, width, height] =
        [place.least.x, place.least.y, width.max(height), width, height].map(Decimal::of);
    match &icon.art {
        Art::Outline(strokes) => {
            let fill = attributes(colour, Paint::Fill);
            path(name, &format!(r#"{fill} transform="translate({x} {y}) scale({side})""#), strokes)
        }
        Art::Greys(greys) => {
            let file = BASE64_STANDARD.encode(png::encode(greys, None));
            format!(
                "<image id=\"{name}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" \
                 xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
                 xlink:href=\"data:image/png;base64,{file}\"/>\n"
            )
        }
    }
}

fn attributes([red, green, blue]: Colour, paint: Paint) -> String {
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let Paint::Line { width, tip } = paint else { return format!(r#"fill="{colour}""#) };
    let tip = match tip {
        PenTip::Square => r#"stroke-linecap="square""#,
        PenTip::Round => r#"stroke-linecap="round" stroke-linejoin="round""#,
        PenTip::Flat => r#"stroke-linejoin="round""#,
    };
    format!(r#"fill="none" stroke="{colour}" stroke-width="{}" {tip}"#, Decimal::of(width))
}

/// Appends an absolute move, and then relative commands, whose numbers are shorter.
fn append_stroke(stroke: &Stroke, svg: &mut String) {
    let rounded = |point: Point| (Decimal::of(point.x), Decimal::of(point.y));
    let mut append = |command: &str, number: Decimal| {
        svg.push_str(command);
        number.append_to(svg);
    };
    let mut pen = rounded(stroke.start);
    append("M", pen.0);
    append(" ", pen.1);
    for segment in &stroke.segments {
        let to = rounded(segment.to);
        let (right, down) = (to.0 - pen.0, to.1 - pen.1);
        match segment.course {
            Course::Straight if down == Decimal::ZERO => append("h", right),
            Course::Straight if right == Decimal::ZERO => append("v", down),
            Course::Straight => {
                append("l", right);
                append(" ", down);
            }
            arc => {
                let radius = Decimal::of(segment.to.length());
                append("a", radius);
                append(" ", radius);
                append(if arc == Course::Clockwise { " 0 0 1 " } else { " 0 0 0 " }, right);
                append(" ", down);
            }
        }
        pen = to;
    }
}
