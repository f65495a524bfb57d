//! Straight lines through a cube of cells.

use super::Cell;
use super::size::CellSet;

/// A line runs in one of 13 directions, or the opposite way.
pub(super) const DIRECTIONS: usize = 13;

/// The cell `steps` away in a direction, if it is on the largest board.
///
/// A direction's digits in base 3, each less one, are its steps in file, rank and level. So 13
/// would stand still, and `26 - d` is the opposite of `d`.
#[inline]
pub(super) const fn along(cell: Cell, direction: usize, steps: i8) -> Option<Cell> {
    let direction = direction as i8;
    Cell::new(
        cell.file().wrapping_add_signed((direction % 3 - 1) * steps),
        cell.rank().wrapping_add_signed((direction / 3 % 3 - 1) * steps),
        cell.level().wrapping_add_signed((direction / 9 - 1) * steps),
    )
}

/// The unbroken run of `cubes` through `cell` in a direction, as steps from `cell`.
#[inline]
pub(super) fn run(cubes: &impl CellSet, cell: Cell, direction: usize) -> core::ops::Range<i8> {
    let reach = |sign: i8| {
        let held =
            |steps: &i8| along(cell, direction, steps * sign).is_some_and(|at| cubes.contains(at));
        (1..8).take_while(held).count() as i8
    };
    -reach(-1)..reach(1) + 1
}
