//! Rooms as 16-bit numbers, for the generators' and the solver's inner loops.
//!
//! A maze is at most 255×255, so it fits in a 256×256 square with a spare column and a spare row.
//! Numbering that square gives three things for free: a step is an addition, a step out of the maze
//! wraps around into the spare cells, and a table of all 65,536 numbers needs no bounds checks.

use grid_core::{Direction, Grid, Position, Sides, Size};
use std::ops::{Index, IndexMut};

const SQUARE: usize = 1 << 16;

/// A room's row in the high byte and its column in the low one. Rooms sort in file order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Room(u16);

impl Room {
    /// A number that is a room of no maze.
    pub const NOWHERE: Self = Self(u16::MAX);

    /// The room at `position`.
    #[inline]
    pub const fn at(position: Position) -> Self {
        Self(position.y << 8 | position.x)
    }

    /// The room with this number. A tiling that has no rows may just count its rooms from 0.
    #[inline]
    pub const fn numbered(number: u16) -> Self {
        Self(number)
    }

    /// Its number.
    #[inline]
    pub const fn number(self) -> u16 {
        self.0
    }

    /// Its column and its row.
    #[inline]
    pub const fn position(self) -> Position {
        Position::new(self.0 & 0xff, self.0 >> 8)
    }

    /// Every room of a maze of `size`, in file order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        size.positions().map(Self::at)
    }

    /// The room that is `right` columns and `down` rows away.
    #[inline]
    pub const fn moved(self, right: i16, down: i16) -> Self {
        Self(self.0.wrapping_add_signed(down * 256 + right))
    }

    #[inline]
    pub(crate) const fn neighbour(self, side: Direction) -> Self {
        Self(self.0.wrapping_add_signed([1, -256, -1, 256][side as usize]))
    }

    /// The sides on which this square room's neighbour passes `test`.
    #[inline(always)]
    pub(crate) fn sides_where(self, test: impl Fn(Self) -> bool) -> Sides {
        Sides::select(4, |side| test(self.neighbour(side.direction())))
    }
}

/// A value for every [`Room`], inside the maze or not.
#[derive(Clone)]
pub(crate) struct RoomMap<T>(Box<[T; SQUARE]>);

impl<T: Copy> RoomMap<T> {
    pub fn filled(value: T) -> Self {
        let values = vec![value; SQUARE].into_boxed_slice();
        Self(values.try_into().unwrap_or_else(|_| unreachable!("the length is SQUARE")))
    }

    /// The values of `grid`, and `outside` around them.
    pub fn from_grid(grid: &Grid<T>, outside: T) -> Self {
        let mut map = Self::filled(outside);
        for (row, values) in map.rows_mut(grid.size()).zip(grid.rows()) {
            row.copy_from_slice(values);
        }
        map
    }

    /// A grid of `size` that holds what `convert` makes of each room's value.
    pub fn to_grid<U>(&self, size: Size, convert: impl Fn(T) -> U) -> Grid<U> {
        let mut cells = Vec::with_capacity(size.area());
        for row in self.0.chunks_exact(256).take(size.height.into()) {
            cells.extend(row[..size.width.into()].iter().map(|&value| convert(value)));
        }
        Grid::from_cells(size, cells).expect("the rows cover the size")
    }

    /// The rows of a maze of `size`, to change.
    fn rows_mut(&mut self, size: Size) -> impl Iterator<Item = &mut [T]> {
        let rows = self.0.chunks_exact_mut(256).take(size.height.into());
        rows.map(move |row| &mut row[..size.width.into()])
    }
}

impl RoomMap<bool> {
    /// `true` for the rooms of a maze of `size`.
    pub fn inside(size: Size) -> Self {
        let mut map = Self::filled(false);
        map.rows_mut(size).for_each(|row| row.fill(true));
        map
    }
}

impl<T> Index<Room> for RoomMap<T> {
    type Output = T;

    fn index(&self, room: Room) -> &T {
        &self.0[usize::from(room.0)]
    }
}

impl<T> IndexMut<Room> for RoomMap<T> {
    fn index_mut(&mut self, room: Room) -> &mut T {
        &mut self.0[usize::from(room.0)]
    }
}
