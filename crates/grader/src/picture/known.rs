//! The part of SVG that is known to be painted here as a browser paints it.
//!
//! usvg silently drops what it does not understand, and a right picture may then look wrong. So only
//! a picture that keeps to the lists below can be found wrong. Values are tried on usvg's own parsers.

use super::css;
use super::markup::SVG_NAMESPACE;
use std::str::FromStr;
use svgtypes::{
    AspectRatio, Color, FuncIRI, Length, LengthListParser, LengthUnit, NumberListParser,
    PathParser, Transform, ViewBox,
};
use usvg::roxmltree::{Attribute, Document, Node};

const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";

/// Text is not painted, but `markup` tells whether there is enough of it to show a route.
const ELEMENTS: &str = "svg g a defs symbol use marker style title desc metadata text tspan \
                        line polyline polygon rect circle ellipse path";
/// How the names start of the other attributes and CSS properties that can change what a browser
/// paints. Any other name changes only text, or is one that a browser ignores, such as a misspelt one.
const UNREAD: &str = "\
    - all animation background border box- clip contain content filter isolation marker mask max- \
    media min- mix-blend offset on outline overflow paint-order pathLength perspective position \
    required rotate scale systemLanguage transform transition translate vector-effect z-index zoom";
const COORDINATES: &str = "x y x1 y1 x2 y2 cx cy r rx ry refX refY markerWidth markerHeight";

/// The first thing in `document` that is not known, in words for a report. `text` is all that the
/// program printed, of which the document may be only a part.
pub fn first_unknown(document: &Document, text: &str) -> Option<String> {
    // These two give styles and attributes from outside the elements.
    let instruction = ["<?xml-stylesheet", "<!ATTLIST"].into_iter().find(|it| text.contains(it));
    let mut elements = document.descendants().filter(Node::is_element);
    instruction.map(String::from).or_else(|| elements.find_map(unknown_in_element))
}

fn unknown_in_element(element: Node) -> Option<String> {
    let name = element.tag_name().name();
    let is_svg = matches!(element.tag_name().namespace(), None | Some(SVG_NAMESPACE));
    if !is_svg || !is_among(name, ELEMENTS) {
        return Some(format!("the element {name}"));
    }
    if name == "style" {
        // usvg reads only the first piece of text.
        if element.children().any(|child| !child.is_text()) {
            return Some("markup inside a style element".into());
        }
        let sheet = css::sheet(element.text().unwrap_or_default());
        if let Some(unknown) = unknown_in_css(sheet) {
            return Some(unknown);
        }
    }
    element.attributes().find_map(|attribute| match (attribute.namespace(), attribute.name()) {
        (None, "style") => unknown_in_css(css::declarations(attribute.value())),
        _ if is_known_attribute(attribute) => None,
        (_, name) => Some(format!("the attribute {name}={:?}", attribute.value())),
    })
}

fn unknown_in_css(declarations: Option<Vec<css::Declaration>>) -> Option<String> {
    let Some(declarations) = declarations else { return Some("all of its CSS".into()) };
    // Unlike usvg, a browser takes geometry from CSS too, and a name in capitals.
    let is_known = |name: &str, value| {
        let is_geometry = is_among(name, COORDINATES) || is_among(name, "d width height");
        !is_geometry && name == name.to_lowercase() && is_known_property(name, value)
    };
    let mut unknown = declarations.iter().filter(|(name, value)| !is_known(name, value));
    unknown.next().map(|(name, value)| format!("the style {name}: {value}"))
}

fn is_known_attribute(attribute: Attribute) -> bool {
    let value = attribute.value();
    match (attribute.namespace(), attribute.name()) {
        (None | Some(XLINK_NAMESPACE), "href") => value.starts_with('#'),
        (Some(namespace), _) => namespace != SVG_NAMESPACE,
        (None, "d") => PathParser::from(value).all(|segment| segment.is_ok()),
        (None, "points") => NumberListParser::from(value).all(|number| number.is_ok()),
        (None, "transform") => parses::<Transform>(value),
        (None, "viewBox") => parses::<ViewBox>(value),
        (None, "preserveAspectRatio") => parses::<AspectRatio>(value),
        (None, "width" | "height") => is_length(value) || is_share(value),
        (None, "orient") => is_among(value, "auto auto-start-reverse") || parses::<f32>(value),
        (None, "markerUnits") => is_among(value, "strokeWidth userSpaceOnUse"),
        (None, "type") => value == "text/css",
        (None, name) if is_among(name, COORDINATES) => is_length(value),
        (None, name) => is_known_property(name, value),
    }
}

/// Whether usvg and a browser treat this attribute or CSS declaration alike.
fn is_known_property(name: &str, value: &str) -> bool {
    match name {
        "fill" | "stroke" => is_among(value, "none currentColor") || parses::<Color>(value),
        "color" | "background" | "background-color" => parses::<Color>(value),
        "opacity" | "fill-opacity" | "stroke-opacity" => parses::<f32>(value) || is_share(value),
        "stroke-width" | "stroke-dashoffset" | "stroke-miterlimit" => is_length(value),
        "stroke-dasharray" => {
            value == "none" || LengthListParser::from(value).all(|dash| dash.is_ok_and(is_fixed))
        }
        "stroke-linecap" => is_among(value, "butt round square"),
        "stroke-linejoin" => is_among(value, "miter round bevel"),
        "fill-rule" => is_among(value, "nonzero evenodd"),
        "display" => is_among(value, "none inline block"),
        "visibility" | "overflow" => is_among(value, "visible hidden"),
        "marker-start" | "marker-mid" | "marker-end" => {
            value == "none" || FuncIRI::from_str(value).is_ok()
        }
        _ => !UNREAD.split(' ').any(|start| name.starts_with(start)),
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn parses<T: FromStr>(value: &str) -> bool {
    value.parse::<T>().is_ok()
}

fn is_length(value: &str) -> bool {
    value.parse().is_ok_and(is_fixed)
}

/// Whether `length` is the same in any viewer, whatever its font and the size of its window.
fn is_fixed(length: Length) -> bool {
    !matches!(length.unit, LengthUnit::Em | LengthUnit::Ex | LengthUnit::Percent)
}

fn is_share(value: &str) -> bool {
    value.parse().is_ok_and(|length: Length| length.unit == LengthUnit::Percent)
}
