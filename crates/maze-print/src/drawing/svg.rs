//! A drawing as SVG text. It holds only numbers and words of ours, so nothing needs escaping.

use super::{Drawing, Layer, Paint, PenTip};
use crate::decimal::Decimal;
use crate::plane::{Course, Point, Stroke};
use resvg::usvg;

impl Drawing<'_> {
    /// One unit is one room, and each layer is one `<path>`. Styles are presentation attributes,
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
            svg += &format!(r#"<path id="{}" {} d=""#, layer.name, paint(&layer));
            layer.strokes.iter().for_each(|stroke| append_stroke(stroke, &mut svg));
            svg += "\"/>\n";
        }
        svg + "</svg>\n"
    }

    /// The drawing as resvg and krilla take it.
    pub fn to_tree(&self) -> usvg::Tree {
        usvg::Tree::from_str(&self.to_svg(), &usvg::Options::default()).expect("our SVG is valid")
    }
}

fn paint(layer: &Layer) -> String {
    let [red, green, blue] = layer.colour;
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let Paint::Line { width, tip } = &layer.paint else { return format!(r#"fill="{colour}""#) };
    let tip = match tip {
        PenTip::Square => r#"stroke-linecap="square""#,
        PenTip::Round => r#"stroke-linecap="round" stroke-linejoin="round""#,
        PenTip::Flat => r#"stroke-linejoin="round""#,
    };
    format!(r#"fill="none" stroke="{colour}" stroke-width="{}" {tip}"#, Decimal::of(*width))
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
