//! The drawings of Twemoji. Each is an SVG of flat colours, whose only clipping is to its own square.

use super::{mixed, Patch, Picture, WHITE};
use resvg::tiny_skia::FillRule;
use resvg::usvg::{self, Group, Node, Paint};
use std::collections::BTreeMap;
use std::sync::Mutex;
use twemoji_assets::svg::SvgTwemojiAsset;

/// What the licence of the drawings asks for, and what stands for that where space is short.
pub const CREDIT: &str =
    "Emoji: Twemoji © Twitter et al., adapted. CC BY 4.0: creativecommons.org/licenses/by/4.0";
pub const SHORT_CREDIT: &str = "Emoji: Twemoji, CC BY 4.0";

/// This asks for a character as a picture, and not as text.
const SELECTOR: &str = "\u{fe0f}";
/// This joins several emoji into one, and a family of four has the most.
const JOINER: &str = "\u{200d}";
const MOST_PARTS: usize = 4;

/// Each emoji is read once, so that a PDF stores it once.
static READ: Mutex<BTreeMap<&str, &Picture>> = Mutex::new(BTreeMap::new());

/// The picture of `text`, if that is one emoji.
pub fn emoji(text: &str) -> Option<&'static Picture> {
    // Keyboards and Twemoji disagree on which parts of an emoji end in the selector, so each way is tried.
    let bare = text.replace(SELECTOR, "");
    let parts: Vec<&str> = bare.splitn(MOST_PARTS, JOINER).collect();
    let spelling = |choice: usize| {
        let ending = |index: usize| if choice >> index & 1 == 1 { SELECTOR } else { "" };
        Vec::from_iter((0..parts.len()).map(|index| [parts[index], ending(index)].concat()))
            .join(JOINER)
    };
    let asset =
        (0..1 << parts.len()).find_map(|choice| SvgTwemojiAsset::from_emoji(&spelling(choice)))?;
    let mut read = READ.lock().expect("reading an emoji cannot panic");
    Some(read.entry(asset.emoji).or_insert_with(|| picture_of(asset).keep()))
}

fn picture_of(svg: &str) -> Picture {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).expect("an emoji is valid");
    let mut patches = Vec::new();
    add_group(tree.root(), 1.0, &mut patches);
    Picture { is_emoji: true, ..Picture::of_patches(patches).expect("an emoji is not blank") }
}

fn add_group(group: &Group, opacity: f32, patches: &mut Vec<Patch>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => add_group(inner, opacity * inner.opacity().get(), patches),
            Node::Path(path) => patches.extend(patch(path, opacity, patches)),
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

/// The patch that `path` fills. One that is partly clear is mixed with the nearest of the `earlier`
/// patches that lies all around it.
fn patch(path: &usvg::Path, opacity: f32, earlier: &[Patch]) -> Option<Patch> {
    let fill = path.fill()?;
    let Paint::Color(own) = fill.paint() else { return None };
    let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
    let rule = if is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
    let path = path.data().clone().transform(path.abs_transform())?;
    let is_around = |it: &&Patch| it.path.bounds().intersect(&path.bounds()) == Some(path.bounds());
    let below = earlier.iter().rfind(is_around).map_or(WHITE, |patch| patch.colour);
    let colour = mixed(below, [own.red, own.green, own.blue], opacity * fill.opacity().get());
    Some(Patch { path, rule, colour })
}
