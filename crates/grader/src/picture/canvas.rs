//! A drawing painted so that every room is 20 pixels square, and every pixel names its pen.

use super::drawing::{self, Brush, Drawing, Mark, Pen, Piece};
use super::lattice::Lattice;
use super::slot::Slot;
use grid_core::{Direction, Position, Size};
use tiny_skia::{Paint, Pixmap, Stroke, Transform};

/// The side of a room, in pixels. The other modules' distances are in these pixels too.
const ROOM: i32 = 20;
/// The pixels painted outside the maze, on each side.
const MARGIN: i32 = ROOM / 2;
/// Thinner lines are widened to this, so that half of one still shows beside a room painted over it.
const THINNEST: f32 = 2.5;

pub struct Canvas {
    width: i32,
    /// Four bytes for each pixel, row by row. The first three are the number of its pen.
    bytes: Vec<u8>,
}

impl Canvas {
    /// Paints the marks that `include` accepts, over the top left rooms of the maze up to `size`.
    pub fn paint(
        drawing: &Drawing,
        lattice: &Lattice,
        size: Size,
        include: impl Fn(&Mark) -> bool,
    ) -> Self {
        let pixels = |rooms: u16| (i32::from(rooms) * ROOM + 2 * MARGIN + 1) as u32;
        let pixmap = Pixmap::new(pixels(size.width), pixels(size.height));
        let mut pixmap = pixmap.expect("a maze is neither empty nor huge");
        // The half pixel puts the middle of each wall on the middle of a pixel.
        let corner = MARGIN as f32 + 0.5;
        let to_pixels = Transform::from_translate(-lattice.x.start, -lattice.y.start)
            .post_scale(ROOM as f32 / lattice.x.pitch, ROOM as f32 / lattice.y.pitch)
            .post_translate(corner, corner);
        for mark in &drawing.marks {
            if include(mark) && lattice.shows(mark, size) {
                paint_mark(&mut pixmap, mark, to_pixels);
            }
        }
        Self { width: pixmap.width() as i32, bytes: pixmap.take() }
    }

    /// The pen at so many pixels `right` and `down` from the centre of `room`.
    pub fn in_room(&self, room: Position, right: i32, down: i32) -> Pen {
        let centre = |place: u16| MARGIN + i32::from(place) * ROOM + ROOM / 2;
        let at = 4 * ((centre(room.y) + down) * self.width + centre(room.x) + right) as usize;
        Pen(u32::from_le_bytes([self.bytes[at], self.bytes[at + 1], self.bytes[at + 2], 0]))
    }

    /// The pen at so many pixels `along` `slot` from its middle, and `across` it, out of its room.
    pub fn in_slot(&self, slot: Slot, along: i32, across: i32) -> Pen {
        let out = ROOM / 2 + across;
        match slot.side {
            Direction::Right => self.in_room(slot.room, out, along),
            Direction::Up => self.in_room(slot.room, along, -out),
            Direction::Left => self.in_room(slot.room, -out, along),
            Direction::Down => self.in_room(slot.room, along, out),
        }
    }
}

fn paint_mark(pixmap: &mut Pixmap, mark: &Mark, to_pixels: Transform) {
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    let [red, green, blue, _] = mark.pen.0.to_le_bytes();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    let transform = to_pixels.pre_concat(mark.transform);
    let least_width = THINNEST / drawing::scale(transform);
    let outline = match &mark.brush {
        Brush::Stroke(stroke) => Stroke { width: stroke.width.max(least_width), ..stroke.clone() },
        Brush::Fill(rule) => {
            pixmap.fill_path(&mark.path, &paint, *rule, transform, None);
            let pixels = |piece: &Piece| piece.thickness() * drawing::scale(to_pixels);
            if !mark.pieces.iter().map(pixels).any(|pixels| pixels > 0.0 && pixels < THINNEST) {
                return;
            }
            Stroke { width: least_width, ..Stroke::default() }
        }
    };
    pixmap.stroke_path(&mark.path, &paint, &outline, transform, None);
}
