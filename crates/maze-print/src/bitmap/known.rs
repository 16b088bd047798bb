//! The part of SVG that is known to be drawn here as a browser draws it.
//!
//! usvg silently drops what it does not understand, so a picture must keep to the lists below.
//! Values are tried on usvg's own parsers. Other XML namespaces hold only the notes of editors.

use data_url::DataUrl;
use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{DeclarationTokenizer, Selector, StyleSheet};
use svgtypes::{Color, FilterValueListParser, FuncIRI, LengthListParser, Paint};
use svgtypes::{Transform, TransformOrigin};

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";

// In these lists, a word that ends in `*` stands for all that start with it.
const ELEMENTS: &str = "svg g a defs symbol use switch style view image path rect circle ellipse \
    line polyline polygon text tspan textPath tref linearGradient radialGradient stop pattern \
    clipPath mask marker filter fe*";
/// No browser draws these in a picture, or anything inside them.
const NOTES: &str = "title desc metadata script font font-face color-profile";
/// These only say where a part goes, so an empty one draws nothing.
const CONTAINERS: &str = "foreignObject flowRoot flowRegion flowPara flowSpan flowDiv";

const LENGTH_PROPERTIES: &str = "opacity fill-opacity stroke-opacity stop-opacity flood-opacity \
    stroke-width stroke-miterlimit stroke-dasharray stroke-dashoffset font-size";
/// These are lengths too, which usvg reads as attributes but not as CSS.
const COORDINATES: &str = "x y x1 y1 x2 y2 cx cy r rx ry fx fy dx dy width height offset";
const KEYWORD_PROPERTIES: &str = "display visibility overflow fill-rule clip-rule stroke-linecap \
    stroke-linejoin paint-order mask-type isolation mix-blend-mode vector-effect transform-box \
    text-anchor text-transform";
const KEYWORDS: &str =
    "none normal auto inline* block flex visible hidden collapse scroll nonzero \
    evenodd butt round square miter bevel fill stroke markers alpha luminance isolate multiply \
    screen overlay darken lighten color color-dodge color-burn hard-light soft-light difference \
    exclusion hue saturation luminosity view-box start middle end";
/// These change only the setting of text, the smoothing of edges, or nothing that is drawn.
const IGNORED: &str = "font* text-* line-* letter-spacing word-spacing white-space* writing-mode \
    direction unicode-bidi baseline-shift dominant-baseline alignment-baseline glyph-* kerning \
    inline-size block-progression shape-* image-rendering color-* solid-* enable-background \
    background* cursor pointer-events user-select transition* -inkscape-*";
/// On the outermost element, these only place the picture in a web page.
const PLACING: &str = "width height max-* min-* margin* padding* flex* vertical-align position \
    top left";

/// Describes the first thing in `document` that is not known, with its line.
pub fn first_unknown(document: &Document) -> Option<String> {
    document.descendants().find_map(|node| {
        let what = unknown_part(node).filter(|_| !node.ancestors().any(is_left_out));
        let what =
            what.or_else(|| unknown_style(node).filter(|_| !node.ancestors().any(is_note)))?;
        let line = document.text_pos_at(node.range().start).row;
        Some(format!(
            "line {line} of the SVG has {what}, which cannot be drawn: remove that, or save the \
             picture as a PNG"
        ))
    })
}

/// What `node` is, if usvg would lose what it holds.
fn unknown_part(node: Node) -> Option<String> {
    let link = node.attribute((XLINK, "href")).or(node.attribute("href")).map(str::trim);
    match node.tag_name().name() {
        "image" | "feImage" if DataUrl::process(link?).ok()?.decode_to_vec().is_err() => {
            Some("an embedded picture that is not valid base64".into())
        }
        "use" if link.is_some_and(|link| !link.is_empty() && !link.starts_with('#')) => {
            Some("a link to a part of another file".into())
        }
        name if !node.is_element() || is_among(name, ELEMENTS) => None,
        "foreignObject" if node.first_element_child().is_some() => Some("a foreignObject".into()),
        name if is_among(name, CONTAINERS) && !node.descendants().any(is_writing) => None,
        "flowRoot" => Some("flowed text (flowRoot)".into()),
        name => Some(format!("the element {name}")),
    }
}

/// The first thing that usvg would drop from the attributes of `node`, or from its style sheet.
fn unknown_style(node: Node) -> Option<String> {
    if node.pi().is_some_and(|instruction| instruction.target == "xml-stylesheet") {
        return Some("a link to a style sheet".into());
    }
    if node.has_tag_name("style") {
        // usvg reads only the first piece of text, and reads it for any medium.
        let is_split = node.children().skip(1).any(is_writing);
        if is_split || node.attribute("media").is_some_and(|it| !is_among(it, "all screen")) {
            return Some("a style element with markup inside, or for some media only".into());
        }
        return unknown_in_sheet(node.text()?);
    }
    let is_outermost = node.parent_element().is_none();
    let mut attributes = node.attributes().filter(|attribute| attribute.namespace().is_none());
    attributes.find_map(|attribute| match (attribute.name(), attribute.value()) {
        ("style", block) => unknown_declaration(block, is_outermost),
        (name, _) if is_outermost && is_among(name, PLACING) => None,
        // A browser too ignores an attribute whose name it does not know.
        (name, value) => (!is_known_value(name, value)?).then(|| format!("{name}={value:?}")),
    })
}

fn unknown_in_sheet(sheet: &str) -> Option<String> {
    let bare = without_comments(sheet);
    if StyleSheet::parse(sheet).to_string() != StyleSheet::parse(&bare).to_string() {
        return Some("a comment in the middle of a style".into());
    }
    let is_known = |selector: &str| {
        let mut pseudo_classes = selector.split(':').skip(1);
        Selector::parse(selector).is_some()
            && pseudo_classes.all(|class| is_among(class, "first-child* hover*"))
    };
    bare.trim().split_terminator('}').find_map(|rule| {
        let (selectors, block) = rule.split_once('{').unwrap_or((rule, ""));
        match selectors.trim() {
            // All text is set in our own font.
            "@font-face" => None,
            list if list.split(',').all(is_known) => unknown_declaration(block, list == "svg"),
            list => Some(format!("the style rule {list:?}")),
        }
    })
}

/// usvg's parser stops at the first declaration that it cannot read. So `block` is also split at
/// its semicolons, and the two readings must agree.
fn unknown_declaration(block: &str, is_outermost: bool) -> Option<String> {
    let (mut read, bare) = (DeclarationTokenizer::from(block), without_comments(block));
    let mut is_known = |written: &str| {
        let (name, value) = written.split_once(':')?;
        let (name, value) = (name.trim(), value.trim_end_matches("!important").trim());
        let is_whole = read.next().is_some_and(|it| (it.name, it.value) == (name, value));
        if is_among(name, PLACING) || is_among(name, COORDINATES) {
            return Some(is_whole && is_outermost);
        }
        Some(is_whole && is_known_value(name, value)?)
    };
    let mut written = bare.split(';').map(str::trim).filter(|written| !written.is_empty());
    written.find(|it| is_known(it) != Some(true)).map(|it| format!("the style {it:?}"))
}

/// Whether usvg understands `value`, unless `name` itself is not on our lists.
fn is_known_value(name: &str, value: &str) -> Option<bool> {
    let is_parsed = match name {
        "fill" | "stroke" => Paint::from_str(value).is_ok(),
        "color" | "stop-color" | "flood-color" | "lighting-color" => {
            value == "currentColor" || value.parse::<Color>().is_ok()
        }
        "transform" | "gradientTransform" | "patternTransform" => {
            value == "none" || value.parse::<Transform>().is_ok()
        }
        "transform-origin" => value.parse::<TransformOrigin>().is_ok(),
        "clip-path" | "mask" | "marker" | "marker-start" | "marker-mid" | "marker-end" => {
            value == "none" || FuncIRI::from_str(value).is_ok()
        }
        "filter" => FilterValueListParser::from(value).all(|filter| filter.is_ok()),
        _ if is_among(name, LENGTH_PROPERTIES) || is_among(name, COORDINATES) => {
            is_among(value, "none auto medium small* large* x-* xx-*")
                || LengthListParser::from(value).all(|it| it.is_ok())
        }
        _ if is_among(name, KEYWORD_PROPERTIES) => {
            value.split_whitespace().all(|word| is_among(word, KEYWORDS))
        }
        _ => return is_among(name, IGNORED).then_some(true),
    };
    Some(is_parsed || value == "inherit")
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it.strip_suffix('*').map_or(word == it, |it| word.starts_with(it)))
}

fn without_comments(mut text: &str) -> String {
    let mut bare = String::new();
    while let Some((before, comment)) = text.split_once("/*") {
        bare += before;
        text = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    bare + text
}

fn is_writing(node: Node) -> bool {
    node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty())
}

fn is_note(node: Node) -> bool {
    let name = node.tag_name();
    name.namespace().is_some_and(|namespace| namespace != SVG) || is_among(name.name(), NOTES)
}

/// Whether the picture is whole without `node`: it is a note, is hidden, or has a fallback.
fn is_left_out(node: Node) -> bool {
    let style = DeclarationTokenizer::from(node.attribute("style").unwrap_or_default());
    let display = style.filter(|it| it.name == "display").last().map(|it| it.value);
    is_note(node) || display.or(node.attribute("display")) == Some("none") || has_fallback(node)
}

/// A `switch` shows the first of its children that the viewer knows how to draw.
fn has_fallback(node: Node) -> bool {
    let is_drawn = |node: Node| is_among(node.tag_name().name(), ELEMENTS);
    !is_drawn(node)
        && node.parent().is_some_and(|parent| parent.has_tag_name("switch"))
        && node.next_siblings().any(is_drawn)
}
