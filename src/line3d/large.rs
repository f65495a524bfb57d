//! Boards of side 5 to 8, with a word for each level.

use core::array;
use core::ops::RangeInclusive;

use super::lines::{DIRECTIONS, offset, row_starts};
use super::size::CellSet;
use super::{Cell, Size};
use crate::bitboard::{A_FILE, H_FILE};
use crate::bits::{locate, without_lowest};
use crate::vector::{Cpu, dispatch};

/// The size of [`Line3dLarge`](super::Line3dLarge): a side of 5 to 8, with a bitboard for each
/// player and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Large([u64; 8]);

impl Size for Large {}

static CELLS: [Cell; 512] = {
    let (mut cells, mut i) = ([Cell(0); 512], 0);
    while i < 512 {
        cells[i] = Cell::at(i as u8 % 8, i as u8 / 8 % 8, (i / 64) as u8);
        i += 1;
    }
    cells
};

/// Whether the cubes of one level hold a line.
#[inline(always)]
fn has_flat_line(cubes: u64, length: u8) -> bool {
    // The files from which a line has room to the east, and to the west.
    let (eastward, westward) = (A_FILE * (0x1ff >> length), A_FILE * (0xff << (length - 1) & 0xff));
    let starts = |stride| row_starts(cubes, stride, length);
    starts(8) | ((starts(1) | starts(9)) & eastward) | (starts(7) & westward) != 0
}

impl Large {
    /// Whether the set, which holds `cell`, may have another next to it. Squares past an edge count.
    #[inline(always)]
    fn may_touch(&self, cell: Cell) -> bool {
        const B2: u32 = 9;
        const AROUND_B2: u64 = 0x07_07_07;
        let (square, level) = (cell.square(), usize::from(cell.level()));
        let on = |level: usize| self.0.get(level).copied().unwrap_or(0);
        let near = on(level.wrapping_sub(1)) | (on(level) ^ square.bit()) | on(level + 1);
        near & AROUND_B2.rotate_left((square.index() as u32).wrapping_sub(B2)) != 0
    }

    /// The cells one step from these in a direction.
    #[inline(always)]
    fn stepped(self, direction: usize) -> Self {
        let [files, ranks, levels] = offset(direction);
        let wrapped = [H_FILE, 0, A_FILE][(files + 1) as usize];
        let shift = i32::from(files + 8 * ranks);
        let step = |squares: u64| (squares << shift.max(0) >> (-shift).max(0)) & !wrapped;
        let moved = Self(array::from_fn(|level| step(self.0[level])));
        if levels < 0 { moved.lowered() } else { moved }
    }

    /// The cells in which a line of `length` ends, when it is followed in a direction.
    #[inline(always)]
    fn line_ends(&self, direction: usize, length: u8) -> Self {
        let mut ends = *self;
        for _ in 1..length {
            ends = ends.stepped(direction).and(*self);
        }
        ends
    }
}

impl CellSet for Large {
    const NAME: &'static str = "line3d-large";
    const SIDES: RangeInclusive<usize> = 5..=8;
    const EMPTY: Self = Self([0; 8]);
    const FLOOR: Self = Self([!0, 0, 0, 0, 0, 0, 0, 0]);
    const LEVEL: usize = 64;
    type Word = &'static [Cell; 64];

    #[inline(always)]
    fn board(side: u8) -> Self {
        static BY_SIDE: [Large; 4] = {
            let (mut boards, mut i) = ([Large::EMPTY; 4], 0);
            while i < 4 * 8 {
                let (side, level) = (5 + i / 8, i % 8);
                // Multiplying copies the first rank to each rank that the first file has.
                let squares = (A_FILE >> (64 - 8 * side)) * ((1 << side) - 1);
                boards[i / 8].0[level] = if level < side { squares } else { 0 };
                i += 1;
            }
            boards
        };
        BY_SIDE[usize::from(side - 1) % 4]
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
        let number = Self::number(cell);
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell) {
        let number = Self::number(cell);
        self.0[number / 64] ^= 1 << (number % 64);
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.0.iter().map(|level| level.count_ones() as usize).sum()
    }

    #[inline(always)]
    fn number(cell: Cell) -> usize {
        static NUMBERS: [u16; 512] = {
            let (mut numbers, mut i) = ([0; 512], 0);
            while i < 512 {
                numbers[CELLS[i].0 as usize] = i as u16;
                i += 1;
            }
            numbers
        };
        usize::from(NUMBERS[usize::from(cell.0) % 512]) % 512
    }

    #[inline(always)]
    fn word(level: usize) -> Self::Word {
        &CELLS.as_chunks().0[level % 8]
    }

    #[inline(always)]
    fn cell_in(level: Self::Word, bit: u32) -> Cell {
        level[bit as usize % 64]
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        let (level, squares) = self.0.iter_mut().enumerate().find(|(_, squares)| **squares != 0)?;
        let cell = Self::cell_in(Self::word(level), squares.trailing_zeros());
        *squares = without_lowest(*squares);
        Some(cell)
    }

    #[inline(always)]
    fn nth(&self, cpu: impl Cpu, index: usize) -> Cell {
        let (level, rest) = locate(&self.0, index as u32);
        Self::cell_in(Self::word(level), cpu.nth_set_bit(self.0[level], rest))
    }

    /// Where cubes stack, they seldom reach as many levels as a line that is not flat takes.
    #[inline(always)]
    fn has_new_line(&self, cell: Cell, length: u8) -> bool {
        let level = Self::number(cell) / 64;
        // Any run of that many levels has one of these two.
        let [lower, upper] =
            [length - 1, 2 * length - 1].map(|level| self.0[usize::from(level).min(7)]);
        if lower | upper == 0 {
            return has_flat_line(self.0[level], length);
        }
        self.may_touch(cell) && self.has_line(length)
    }

    /// It tests the whole board, since walking from one cell would branch at every step.
    fn has_line(&self, length: u8) -> bool {
        macro_rules! ends_in {
            ($($direction:literal)*) => { Self::EMPTY$(.or(self.line_ends($direction, length)))* };
        }
        const { assert!(DIRECTIONS == 13) };
        dispatch!(|_| ends_in!(0 1 2 3 4 5 6 7 8 9 10 11 12) != Self::EMPTY)
    }
}
