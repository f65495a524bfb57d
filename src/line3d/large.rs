//! Boards of side 5 to 8, with a word for each level.

use core::array;
use core::ops::RangeInclusive;

use super::lines::{DIRECTIONS, run};
use super::size::CellSet;
use super::{Cell, Size};
use crate::bits::{locate, without_lowest};
use crate::vector::dispatch;
use crate::{Bitboard, Square};

/// The size of [`Line3dLarge`](super::Line3dLarge): a side of 5 to 8, with a bitboard for each
/// player and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Large([u64; 8]);

impl Size for Large {}

#[inline(always)]
fn cell_at(level: usize, index: u32) -> Cell {
    let square = Square::at(index);
    Cell::at(square.file(), square.rank(), level as u8)
}

impl Large {
    /// A bit for each of the 27 cells around and at `cell`, numbered as the directions are.
    /// Beside an edge it may have false bits, from the other side of the board.
    #[inline]
    fn neighbours(&self, cell: Cell) -> u32 {
        let three_by_three = |level: u8| {
            let squares = self.0.get(usize::from(level)).copied().unwrap_or(0);
            let from_corner =
                squares.rotate_right((cell.square().index() as u32).wrapping_sub(9)) as u32;
            (from_corner & 0o7) | ((from_corner >> 5) & 0o70) | ((from_corner >> 10) & 0o700)
        };
        let level = cell.level();
        three_by_three(level.wrapping_sub(1))
            | three_by_three(level) << 9
            | three_by_three(level + 1) << 18
    }
}

impl CellSet for Large {
    const NAME: &'static str = "line3d-large";
    const SIDES: RangeInclusive<usize> = 5..=8;
    const EMPTY: Self = Self([0; 8]);
    const FLOOR: Self = Self([!0, 0, 0, 0, 0, 0, 0, 0]);

    #[inline(always)]
    fn board(side: u8) -> Self {
        let first_file = 0x0101_0101_0101_0101u64 >> (64 - 8 * side);
        let squares = first_file * ((1 << side) - 1);
        Self(array::from_fn(|level| if level < side.into() { squares } else { 0 }))
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn combine(self, other: Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|level| operator(self.0[level], other.0[level])))
    }

    #[inline(always)]
    fn raised(self) -> Self {
        let [a, b, c, d, e, f, g, _] = self.0;
        Self([0, a, b, c, d, e, f, g])
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        let [_, b, c, d, e, f, g, h] = self.0;
        Self([b, c, d, e, f, g, h, 0])
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.level())] & cell.square().bit() != 0
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell) {
        self.0[usize::from(cell.level())] ^= cell.square().bit();
    }

    fn count(&self) -> usize {
        dispatch!(|_| self.0.iter().map(|level| level.count_ones() as usize).sum())
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        let (level, squares) = self.0.iter_mut().enumerate().find(|(_, squares)| **squares != 0)?;
        let cell = cell_at(level, squares.trailing_zeros());
        *squares = without_lowest(*squares);
        Some(cell)
    }

    fn nth(&self, index: usize) -> Cell {
        dispatch!(|cpu| {
            let (level, rest) = locate(&self.0, index as u32);
            cell_at(level, cpu.nth_set_bit(self.0[level], rest))
        })
    }

    /// Most cubes have few friends around them, so only those directions are walked.
    fn has_line_through(&self, cell: Cell, length: u8) -> bool {
        let around = self.neighbours(cell);
        let either_way = (around | (around.reverse_bits() >> 5)) & ((1 << DIRECTIONS) - 1);
        let mut directions = Bitboard(either_way.into()).into_iter().map(Square::index);
        directions.any(|direction| run(self, cell, direction).len() >= length.into())
    }
}
