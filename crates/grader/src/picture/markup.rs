//! The picture as XML: whether it is well-formed, and what it holds besides shapes.

use crate::quote::printable;
use std::collections::HashMap;
use usvg::roxmltree::{self, Document, Node, ParsingOptions};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// usvg recurses once for each level.
const MAX_DEPTH: usize = 200;

/// Elements, and then words of a style, that change a picture in ways that are not painted here.
const UNREAD_ELEMENTS: [&str; 9] = [
    "animate",
    "animateMotion",
    "animateTransform",
    "clipPath",
    "foreignObject",
    "mask",
    "pattern",
    "script",
    "set",
];
const UNREAD_STYLES: [&str; 5] =
    ["@import", "@keyframes", "var(", "vector-effect", "xml-stylesheet"];

/// A title and a few labels are too little to spell out a route.
const MAX_LABELS: usize = 6;
const MAX_LABEL_CHARACTERS: usize = 120;

pub enum Markup {
    WellFormed { has_namespace: bool },
    IllFormed(String),
}

pub fn check(svg: &[u8]) -> Markup {
    let text = String::from_utf8_lossy(svg);
    if let Some(error) = std::str::from_utf8(svg).err().filter(|_| !names_other_encoding(&text)) {
        let line = svg[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        let byte = svg[error.valid_up_to()];
        return Markup::IllFormed(format!("line {line} is not UTF-8: it has the byte {byte:#04x}"));
    }
    match parse(&text) {
        Ok(document) => match document.root_element().tag_name() {
            root if root.name() == "svg" => {
                Markup::WellFormed { has_namespace: root.namespace() == Some(SVG_NAMESPACE) }
            }
            root => Markup::IllFormed(format!("the root element is {:?}, not svg", root.name())),
        },
        Err(error) => {
            Markup::IllFormed(format!("it is not XML: {}", printable(&error.to_string())))
        }
    }
}

/// XML is UTF-8 unless its declaration says otherwise.
fn names_other_encoding(text: &str) -> bool {
    let declaration = text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>"));
    declaration.is_some_and(|(declaration, _)| {
        declaration.contains("encoding") && !declaration.to_lowercase().contains("utf")
    })
}

fn parse(text: &str) -> Result<Document<'_>, roxmltree::Error> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
}

/// The document in `text`, even if a program printed something before or after it.
pub(super) fn salvage(text: &str) -> Result<Document<'_>, String> {
    let root = || text.get(text.find("<svg")?..text.rfind("</svg>")? + "</svg>".len());
    let document = parse(text).ok().or_else(|| parse(root()?).ok());
    let document = document.ok_or("the picture is not well-formed")?;
    if document.descendants().any(|node| node.ancestors().nth(MAX_DEPTH + 1).is_some()) {
        return Err(format!("its elements nest more than {MAX_DEPTH} deep"));
    }
    Ok(document)
}

/// Something in `document` that could make it look other than it is painted here.
pub(super) fn unread_feature(document: &Document) -> Option<&'static str> {
    let is_used = |name: &&str| document.descendants().any(|node| node.tag_name().name() == *name);
    let style = || UNREAD_STYLES.into_iter().find(|word| document.input_text().contains(word));
    UNREAD_ELEMENTS.into_iter().find(is_used).or_else(style)
}

/// Whether the text and the images of `document`, which are not painted, are enough to show a route
/// through a maze of so many `rooms`. A number in every room, all in one style, shows none.
pub(super) fn text_could_show_route(document: &Document, rooms: usize) -> bool {
    let content = |node: Node| -> String {
        node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
    };
    let mut by_style: HashMap<String, Vec<String>> = HashMap::new();
    for node in document.descendants() {
        if matches!(node.tag_name().name(), "text" | "image") {
            by_style.entry(style(node)).or_default().push(content(node));
        }
    }
    let is_number = |text: &String| text.trim().parse::<u8>().is_ok();
    let is_scores = |texts: &Vec<String>| texts.len() == rooms && texts.iter().all(is_number);
    let labels: Vec<String> =
        by_style.into_values().filter(|texts| !is_scores(texts)).flatten().collect();
    // One label can be put in many places.
    let is_reused = !labels.is_empty() && document.input_text().contains("<use");
    is_reused || labels.len() > MAX_LABELS || labels.concat().len() > MAX_LABEL_CHARACTERS
}

/// Every attribute that bears on how `node` looks, and none that only places it.
fn style(node: Node) -> String {
    let attributes = node.ancestors().chain(node.children()).flat_map(|node| node.attributes());
    attributes
        .filter(|attribute| !matches!(attribute.name(), "x" | "y" | "transform"))
        .map(|attribute| format!("{}={} ", attribute.name(), attribute.value()))
        .collect()
}
