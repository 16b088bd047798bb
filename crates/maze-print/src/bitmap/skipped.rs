//! The elements of an SVG that hold a part of the picture, and that usvg passes over in silence.

use data_url::DataUrl;
use resvg::usvg::roxmltree::{Document, Node};

const XLINK: &str = "http://www.w3.org/1999/xlink";

/// Describes the first such element of `document`, with its line.
pub fn first_in(document: &Document) -> Option<String> {
    document.descendants().find_map(|node| {
        let (what, advice) = fault(node).filter(|_| !node.ancestors().any(is_left_out))?;
        let line = document.text_pos_at(node.range().start).row;
        Some(format!("line {line} of the SVG has {what}: {advice}"))
    })
}

/// What `node` is and how to mend it, if usvg would lose what it holds.
fn fault(node: Node) -> Option<(&'static str, &'static str)> {
    let link = node.attribute((XLINK, "href")).or(node.attribute("href")).map(str::trim);
    match node.tag_name().name() {
        "foreignObject" if node.children().any(|child| child.is_element() || is_writing(child)) => {
            Some(("a foreignObject, which cannot be drawn", "save the picture as a PNG"))
        }
        "flowRoot" if node.descendants().any(is_writing) => {
            Some(("flowed text (flowRoot), which cannot be drawn", "turn the text into paths"))
        }
        "image" | "feImage" if DataUrl::process(link?).ok()?.decode_to_vec().is_err() => {
            Some(("an embedded picture that is not valid base64", "embed it again"))
        }
        "use" if link.is_some_and(|link| !link.is_empty() && !link.starts_with('#')) => {
            Some(("a link to a part of another file", "copy that part in, or remove the link"))
        }
        _ => None,
    }
}

fn is_writing(node: Node) -> bool {
    node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty())
}

/// Whether the picture is whole without `node`: it is hidden, as a layer can be, or has a fallback.
fn is_left_out(node: Node) -> bool {
    let style = node.attribute("style").unwrap_or_default();
    let mut declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
    let display = declarations.rfind(|(name, _)| name.trim() == "display").map(|(_, value)| value);
    display.or(node.attribute("display")).is_some_and(|value| value.trim() == "none")
        || has_fallback(node)
}

/// A `switch` shows the first of its children that the viewer knows how to draw.
fn has_fallback(node: Node) -> bool {
    let is_unknown = |node: Node| matches!(node.tag_name().name(), "foreignObject" | "flowRoot");
    let is_note = |node: Node| matches!(node.tag_name().name(), "title" | "desc" | "metadata");
    is_unknown(node)
        && node.parent().is_some_and(|parent| parent.tag_name().name() == "switch")
        && node.next_siblings().any(|next| next.is_element() && !is_unknown(next) && !is_note(next))
}
