//! The geometry, through the public items.

#![forbid(unsafe_code, clippy::indexing_slicing)]
#![forbid(clippy::string_slice, clippy::unwrap_used, clippy::expect_used, clippy::exit)]

use grid_core::{Direction, Grid, Position, Sides, Size};

/// `positions` and `index` agree on the order of the cells.
#[test]
fn positions_come_in_index_order() {
    let size = Size::new(3, 2);
    let indexes: Vec<_> = size.positions().filter_map(|at| size.index(at)).collect();
    assert_eq!(indexes, [0, 1, 2, 3, 4, 5]);
    assert_eq!(size.index(Position::new(1, 1)), Some(4));
}

/// A column past the last does not spill into the next row.
#[test]
fn look_ups_outside_give_none() {
    let mut grid = Grid::filled(Size::new(3, 2), 0);
    assert_eq!(grid.get(Position::new(3, 0)), None);
    assert_eq!(grid.get_mut(Position::new(0, 2)), None);
    assert_eq!(grid.rows().count(), 2);
    assert_eq!(Grid::filled(Size::new(0, 5), 0).rows().count(), 0);
}

/// `set` changes one cell, or none.
#[test]
fn set_changes_only_a_cell_inside() {
    let mut grid = Grid::filled(Size::new(2, 2), 0);
    grid.set(Position::new(0, 1), 7);
    grid.set(Position::new(2, 0), 9);
    assert_eq!(grid.cells(), [0, 0, 7, 0]);
}

/// Even the largest grid has an edge on every side.
#[test]
fn steps_stop_at_the_edges_and_can_be_undone() {
    let size = Size::new(u16::MAX, u16::MAX);
    assert_eq!(size.step(Position::new(0, 0), Direction::Left), None);
    assert_eq!(size.step(Position::new(0, 0), Direction::Up), None);
    assert_eq!(size.step(Position::new(65534, 0), Direction::Right), None);
    assert_eq!(size.step(Position::new(65535, 0), Direction::Right), None);
    assert_eq!(size.step(Position::new(0, 65535), Direction::Down), None);
    let start = Position::new(5, 9);
    assert_eq!(start.moved(Direction::Up, 2), Position::new(5, 7));
    for direction in Direction::ALL {
        assert_eq!(start.moved(direction, 3).moved(direction.opposite(), 3), start);
    }
}

/// A grid has exactly one cell for each position.
#[test]
fn from_cells_checks_the_count() {
    assert_eq!(Grid::from_cells(Size::new(2, 2), vec![1, 2, 3]), None);
    let grid = Grid::from_cells(Size::new(2, 2), vec![1, 2, 3, 4]);
    assert_eq!(grid.as_ref().and_then(|grid| grid.rows().nth(1)), Some([3, 4].as_slice()));
}

/// The bits are right, up, left, down, from the lowest.
#[test]
fn sides_keep_one_bit_for_each_direction() {
    assert_eq!(Direction::ALL.map(|side| Sides::NONE.with(side).bits()), [1, 2, 4, 8]);
    let open_left = Sides::from_bits(0xff).without(Direction::Left);
    assert_eq!((open_left.bits(), open_left.count()), (0b1011, 3));
    assert!(open_left.contains(Direction::Up) && !open_left.contains(Direction::Left));
    assert!(open_left.iter().eq([Direction::Right, Direction::Up, Direction::Down]));
    assert!(Sides::ALL.minus(open_left).iter().eq([Direction::Left]));
}
