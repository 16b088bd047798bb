//! The picture as XML: whether it is well-formed, and what it holds besides shapes.

use crate::quote::{excerpt, printable};
use std::borrow::Cow;
use std::collections::HashMap;
use usvg::roxmltree::{self, Document, Node, ParsingOptions};

pub const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
/// usvg recurses once for each level.
const MAX_DEPTH: usize = 200;

/// A title and a few labels are too little to spell out a route.
const MAX_LABELS: usize = 6;
const MAX_LABEL_CHARACTERS: usize = 120;

/// Besides UTF-8, only these are read. Each of their bytes is taken for one character.
const ONE_BYTE_ENCODINGS: [&str; 5] =
    ["iso-8859-1", "iso-8859-15", "latin1", "windows-1252", "cp1252"];

pub enum Markup {
    WellFormed { namespace: Option<String> },
    IllFormed(String),
    Unchecked(String),
}

pub fn check(svg: &[u8]) -> Markup {
    let text = match decode(svg) {
        Ok(text) => text,
        Err(reason) => return Markup::Unchecked(reason),
    };
    if let Some(error) = std::str::from_utf8(svg).err().filter(|_| other_encoding(svg).is_none()) {
        let line = svg[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        let byte = svg[error.valid_up_to()];
        return Markup::IllFormed(format!("line {line} is not UTF-8: it has the byte {byte:#04x}"));
    }
    match parse(&text) {
        Ok(document) => match document.root_element().tag_name() {
            root if root.name() == "svg" => {
                Markup::WellFormed { namespace: root.namespace().map(String::from) }
            }
            root => Markup::IllFormed(format!("the root element is {:?}, not svg", root.name())),
        },
        Err(error) => {
            Markup::IllFormed(format!("it is not XML: {}", printable(&error.to_string())))
        }
    }
}

/// The text of `svg`, or why it is not read.
pub(super) fn decode(svg: &[u8]) -> Result<Cow<'_, str>, String> {
    let unread = |name: &str| Err(format!("the grader does not read the encoding {name}"));
    // XML has no NUL, but in these two encodings the first character of ASCII comes with one.
    if svg.iter().take(4).any(|&byte| byte == 0) {
        return unread("UTF-16 or UTF-32");
    }
    let is_plain = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    match other_encoding(svg) {
        Some(name) if ONE_BYTE_ENCODINGS.contains(&name.as_str()) => {
            Ok(svg.iter().copied().map(char::from).collect())
        }
        Some(name) if !svg.iter().all(is_plain) => unread(&excerpt(name.as_bytes())),
        _ => Ok(String::from_utf8_lossy(svg)),
    }
}

/// The encoding that the XML declaration names, in lower case, unless it is one of Unicode's.
fn other_encoding(svg: &[u8]) -> Option<String> {
    let declaration = svg.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let declaration = String::from_utf8_lossy(declaration).to_lowercase();
    let name = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    (!name.starts_with("utf")).then(|| name.into())
}

/// `text` with SVG's namespace in place of a mistaken one, such as that with `https`. usvg would
/// paint nothing of it, and the mistake is another rule's to name.
pub(super) fn with_right_namespace(text: &str, document: &Document) -> Option<String> {
    let wrong = document.root_element().tag_name().namespace().filter(|&it| it != SVG_NAMESPACE)?;
    let mend = |text: &str, quote: char| {
        text.replace(&format!("{quote}{wrong}{quote}"), &format!("{quote}{SVG_NAMESPACE}{quote}"))
    };
    Some(mend(&mend(text, '"'), '\''))
}

fn parse(text: &str) -> Result<Document<'_>, roxmltree::Error> {
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..Default::default() })
}

/// The document in `text`, even if a program printed something before or after it.
pub(super) fn parse_leniently(text: &str) -> Result<Document<'_>, String> {
    let root = || text.get(text.find("<svg")?..text.rfind("</svg>")? + "</svg>".len());
    let document = parse(text).ok().or_else(|| parse(root()?).ok());
    let document = document.ok_or("the picture is not well-formed")?;
    if document.descendants().any(|node| node.ancestors().nth(MAX_DEPTH + 1).is_some()) {
        return Err(format!("its elements nest more than {MAX_DEPTH} deep"));
    }
    Ok(document)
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
