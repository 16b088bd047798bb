//! From a text, as an editor saves it, to a rectangle of signs.

use super::error::{Spot, TilesError};
use super::geometry::parse_tile;
use super::row::{Row, Separator};
use super::signs::{is_floor, is_stroke, is_wall};
use super::GivenEnds;
use grid_core::{Direction, Grid, Position, Sides, Size};

/// The longest text, in bytes. The largest maze needs up to 1.2 MiB in box characters.
const MAX_BYTES: usize = 3 << 19;
/// One byte more is enough to refuse any longer input.
pub(crate) const READ_LIMIT: usize = MAX_BYTES + 1;
/// The most signs along a side: enough to draw 255 rooms with 8 characters for each.
const MAX_SIDE: usize = 2048;

/// What may stand between tiles, beside spaces.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The three kinds of text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Tiles,
    /// Tiles that are 0 and 1.
    Digits,
    /// Walls that are thin lines.
    Drawing,
}

/// The signs of a text, and where in it each one stands.
pub(super) struct Sheet {
    pub kind: Kind,
    /// A row that is shorter than the longest is filled up with spaces.
    pub signs: Grid<char>,
    /// The first blank line that was skipped between two rows.
    pub blank_line: Option<Spot>,
    /// The sides along the whole of which spaces were cut off.
    pub margins: Sides,
    /// The ends that the last line gives.
    pub stated_ends: GivenEnds,
    rows: Vec<Row>,
}

impl Sheet {
    pub fn read(bytes: &[u8]) -> Result<Self, TilesError> {
        let whole_text = decode(bytes)?;
        let (text, stated_ends) = without_last_words(whole_text.trim_end());
        let kind = kind_of(text);
        refuse_header(text, kind)?;
        let (mut rows, blank_line) = rows_of(text, kind)?;
        let Some(indent) = rows.iter().filter_map(Row::indent).min() else {
            return Err(Spot::START.error("there are no tiles"));
        };
        let margins = margins(&whole_text, &rows, indent);
        for row in &mut rows {
            row.cells.drain(..indent.min(row.cells.len()));
        }
        if kind == Kind::Tiles && has_two_characters_a_tile(&rows) {
            rows.iter_mut().for_each(Row::halve);
        }
        Ok(Self { kind, signs: rectangle(&rows)?, blank_line, margins, stated_ends, rows })
    }

    /// Where the sign at `place` stands in the text.
    pub fn spot(&self, place: Position) -> Spot {
        self.rows[usize::from(place.y)].spot(place.x.into())
    }

    /// How many signs were added to row `y` to fill it up.
    pub fn missing_from(&self, y: u16) -> usize {
        usize::from(self.signs.size().width).saturating_sub(self.rows[usize::from(y)].cells.len())
    }

    /// Whether the text writes any floor as a space. An editor may then have cut some off its lines.
    pub fn has_spaces(&self) -> bool {
        let has_space = |row: &Row| row.cells[..row.length()].iter().any(|cell| cell.sign == ' ');
        self.rows.iter().any(has_space)
    }

    /// The error for row `y`, which is too short.
    pub fn cut_short(&self, y: u16) -> TilesError {
        let (row, width) = (&self.rows[usize::from(y)], usize::from(self.signs.size().width));
        let longest = self.rows.iter().find(|row| row.length() == width).unwrap_or(row).line;
        row.spot(row.length()).error(format!(
            "the line has {} tiles, but line {longest} has {width}: give them one length, with . \
             for any floor at the end",
            row.length()
        ))
    }
}

/// The text, with a line feed for every kind of line end and a plain space for a no-break one.
fn decode(bytes: &[u8]) -> Result<String, TilesError> {
    if bytes.len() > MAX_BYTES {
        return Err(Spot::START.error("the text is longer than the limit of 1.5 MiB"));
    }
    if bytes.starts_with(b"MAZE") {
        return Err(Spot::START.error("this is a .mze file, not a text of tiles"));
    }
    let text = String::from_utf8_lossy(bytes)
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ");
    for (line, signs) in (1..).zip(text.lines()) {
        if let Some(before) = signs.chars().position(|sign| matches!(sign, '\0' | '\u{fffd}')) {
            return Err(Spot { line, column: before + 1 }
                .error("this is not UTF-8 text: if it is UTF-16, save it again as UTF-8"));
        }
    }
    Ok(text)
}

/// The text without a last line such as we write under a maze, and the ends that this line gives.
fn without_last_words(text: &str) -> (&str, GivenEnds) {
    let (maze, last) = text.rsplit_once('\n').unwrap_or_default();
    let last = last.trim();
    let words = last.strip_prefix("From ").and_then(|ends| ends.split_once(" to "));
    match words.map(|(start, goal)| [start, goal].map(parse_tile)) {
        Some(ends @ [Some(_), Some(_)]) => (maze, ends),
        _ if last.starts_with("Score ") && last.ends_with(", from S to E") => (maze, [None; 2]),
        _ => (text, [None; 2]),
    }
}

fn kind_of(text: &str) -> Kind {
    // A stray dash in a text of tiles does not make it a drawing.
    let tiles = text.matches(|sign| is_wall(sign) || sign == '0' || sign == '1').count();
    if text.matches(is_stroke).count() > tiles / 2 {
        Kind::Drawing
    } else if !text.contains(is_wall) && text.contains(['0', '1']) {
        Kind::Digits
    } else {
        Kind::Tiles
    }
}

/// Every tool gives other meanings to the numbers above its mazes, so we read none.
fn refuse_header(text: &str, kind: Kind) -> Result<(), TilesError> {
    let is_separator = |sign: char| sign == ' ' || SEPARATORS.contains(&sign);
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_separator));
    let (Some((line, first)), Some((_, last))) = (lines.next(), lines.last()) else {
        return Ok(());
    };
    let is_numbers = first.chars().all(|sign| sign.is_ascii_digit() || is_separator(sign));
    let tiles = |line: &str| match line.trim_matches(is_separator).matches(SEPARATORS).count() {
        0 => line.matches(char::is_alphanumeric).count(),
        separators => separators + 1,
    };
    let is_row = kind == Kind::Digits
        && !first.contains(|sign| matches!(sign, '2'..='9'))
        && tiles(first) == tiles(last);
    if is_numbers && !is_row {
        return Err(Spot { line, column: 1 }.error(
            "this looks like a header of numbers, not a row of the maze: delete the header, and \
             if it names the ends, give them as --start X,Y --goal X,Y",
        ));
    }
    Ok(())
}

/// The lines that are not blank, and the first blank one between them. A row of rooms with a door
/// at each end and no wall can be all spaces, so such a line is kept if it is as long as the first.
fn rows_of(text: &str, kind: Kind) -> Result<(Vec<Row>, Option<Spot>), TilesError> {
    let is_used = |&separator: &char| text.lines().any(|line| line.trim().contains(separator));
    let separator = match (kind, SEPARATORS.into_iter().find(is_used)) {
        (Kind::Drawing, _) | (Kind::Tiles, None) => Separator::Nothing,
        (Kind::Digits, None) => Separator::Spaces,
        (_, Some(character)) => Separator::Character(character),
    };
    let (mut rows, mut blank_line) = (Vec::<Row>::new(), None);
    let lines = (1..).zip(text.lines());
    for row in lines.flat_map(|(line, signs)| Row::all_in(line, signs, separator)) {
        let (line, row) = row.map(|row| (row.line, row))?;
        let is_corridor = rows.len() % 2 == 1 && row.cells.len() == rows[0].length();
        if row.length() > 0 || (is_corridor && kind != Kind::Digits) {
            if let Some(previous) = rows.last().filter(|previous| previous.line + 1 < line) {
                blank_line.get_or_insert(Spot { line: previous.line + 1, column: 1 });
            }
            rows.push(row);
        }
        if rows.len() > MAX_SIDE {
            return Err(too_large(Spot { line, column: 1 }));
        }
    }
    Ok((rows, blank_line))
}

/// The sides on which `text` has spaces all along its `rows`, of which there is at least one.
fn margins(text: &str, rows: &[Row], indent: usize) -> Sides {
    let lines = Vec::from_iter(text.lines());
    // Lines count from 1, so there is nothing at 0.
    let line = |number: usize| lines.get(number.wrapping_sub(1)).copied().unwrap_or_default();
    let width = rows.iter().map(Row::length).max().unwrap_or(0);
    let has_spaces_to = |number, end| line(number).ends_with(' ') && line(number).len() >= end;
    let is_padded = |row: &Row| {
        let spaces = line(row.line).len() - line(row.line).trim_end().len();
        row.length() + spaces > width
    };
    let sides = [
        (Direction::Left, indent > 0),
        (Direction::Right, rows.iter().all(is_padded)),
        (Direction::Up, has_spaces_to(rows[0].line - 1, width)),
        (Direction::Down, has_spaces_to(rows[rows.len() - 1].line + 1, width)),
    ];
    sides
        .into_iter()
        .filter(|&(_, is_margin)| is_margin)
        .map(|(side, _)| side)
        .fold(Sides::NONE, Sides::with)
}

/// Whether the tiles have spaces between them, or are written twice. A small maze with no border can
/// look so by chance, so it takes a border, or a floor that is not a space, to be sure.
fn has_two_characters_a_tile(rows: &[Row]) -> bool {
    let has_corners = rows[0].is_closed() && rows[rows.len() - 1].is_closed();
    let mut signs = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.sign);
    let shows_floor = signs.any(|sign| sign != ' ' && is_floor(sign));
    let is_spaced = rows.iter().all(Row::is_spaced) && (has_corners || shows_floor);
    is_spaced || (has_corners && rows.iter().all(Row::is_doubled))
}

fn rectangle(rows: &[Row]) -> Result<Grid<char>, TilesError> {
    if let Some(row) = rows.iter().find(|row| row.length() > MAX_SIDE) {
        return Err(too_large(row.spot(MAX_SIDE)));
    }
    let width = rows.iter().map(Row::length).max().unwrap_or(0);
    let mut signs = Grid::filled(Size::new(width as u16, rows.len() as u16), ' ');
    for (y, row) in (0..).zip(rows) {
        for (x, cell) in (0..width as u16).zip(&row.cells) {
            signs.set(Position::new(x, y), cell.sign);
        }
    }
    Ok(signs)
}

fn too_large(spot: Spot) -> TilesError {
    spot.error("the text is too large for a maze, which has at most 255 rooms a side")
}
