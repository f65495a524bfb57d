//! Straight lines through a cube of cells.

use super::Cell;
use super::size::CellSet;
use crate::vector::Word;

/// A line runs in one of 13 directions, or the opposite way.
pub(super) const DIRECTIONS: usize = 13;

/// A direction's steps in file, rank and level: its digits in base 3, each less one. None leads up.
#[inline(always)]
pub(super) const fn offset(direction: usize) -> [i8; 3] {
    let direction = direction as i8;
    [direction % 3 - 1, direction / 3 % 3 - 1, direction / 9 - 1]
}

/// The cell `steps` away in a direction, if it is on the largest board.
#[inline]
pub(super) const fn along(cell: Cell, direction: usize, steps: i8) -> Option<Cell> {
    let [files, ranks, levels] = offset(direction);
    Cell::new(
        cell.file().wrapping_add_signed(files * steps),
        cell.rank().wrapping_add_signed(ranks * steps),
        cell.level().wrapping_add_signed(levels * steps),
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

/// The bits at which `length` of the cubes in a row begin, if each is `stride` bits above the last.
/// Each round doubles the length that is covered. A row may wrap around an edge.
#[inline(always)]
pub(super) fn row_starts<W: Word>(cubes: W, stride: u32, length: u8) -> W {
    let (two, up_to_four) = (cubes & (cubes >> stride), length.min(4));
    let four = two & (two >> (stride * u32::from(up_to_four - 2)));
    four & (four >> (stride * u32::from(length - up_to_four)))
}
