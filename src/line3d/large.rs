//! Boards of side 5 to 8, with a word for each level.

use core::ops::RangeInclusive;

use super::layers::Layers;
use super::lines::{DIRECTIONS, flat_lines, line_ends, may_hold_steep_line};
use super::size::CellSet;
use super::{Cell, Line3dLarge, Size};
use crate::bitboard::A_FILE;
use crate::bits::{locate, without_lowest};
use crate::playouts::Playouts;
use crate::vector::{Cpu, dispatch};

/// The size of [`Line3dLarge`](super::Line3dLarge): a side of 5 to 8, with a bitboard for each
/// player and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Large(pub(super) [u64; 8]);

impl Size for Large {}

static CELLS: [Cell; 512] = {
    let (mut cells, mut i) = ([Cell(0); 512], 0);
    while i < 512 {
        cells[i] = Cell::at(i as u8 % 8, i as u8 / 8 % 8, (i / 64) as u8);
        i += 1;
    }
    cells
};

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
}

impl CellSet for Large {
    const NAME: &'static str = "line3d-large";
    const SIDES: RangeInclusive<usize> = 5..=8;
    const EMPTY: Self = Self([0; 8]);
    const LEVEL: usize = 64;
    type Cells = &'static [Cell; 64];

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

    #[inline]
    fn from_levels(levels: [u64; 8]) -> Self {
        Self(levels)
    }

    #[inline]
    fn level(&self, level: usize) -> u64 {
        self.0[level]
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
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
    fn cells_of_word(level: usize) -> Self::Cells {
        &CELLS.as_chunks().0[level % 8]
    }

    #[inline(always)]
    fn cell_in(level: Self::Cells, bit: u32) -> Cell {
        level[bit as usize % 64]
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        let (level, squares) = self.0.iter_mut().enumerate().find(|(_, squares)| **squares != 0)?;
        let cell = Self::cell_in(Self::cells_of_word(level), squares.trailing_zeros());
        *squares = without_lowest(*squares);
        Some(cell)
    }

    #[cfg_attr(on_demand, inline)]
    fn play_in_lanes(start: &Line3dLarge, run: &mut Playouts) -> bool {
        super::playouts::large::play(start, run)
    }

    #[inline(always)]
    fn nth(&self, cpu: impl Cpu, index: usize) -> usize {
        // Stacks are seldom high.
        let (level, rest) = match self.0 {
            [a, b, c, d, 0, 0, 0, 0] => locate(&[a, b, c, d], index as u32),
            _ => locate(&self.0, index as u32),
        };
        64 * level + cpu.nth_set_bit(self.0[level], rest) as usize
    }

    #[inline(always)]
    fn has_new_line(&self, cell: Cell, length: u8) -> bool {
        if may_hold_steep_line(&self.0, length) {
            return self.may_touch(cell) && self.has_line(length);
        }
        // For the leaflet's game for two, the shifts are constants.
        let level = self.0[Self::number(cell) / 64];
        if length == 5 { flat_lines(level, 5) != 0 } else { flat_lines(level, length) != 0 }
    }

    /// It tests the whole board, since walking from one cell would branch at every step.
    fn has_line(&self, length: u8) -> bool {
        if !may_hold_steep_line(&self.0, length) {
            return self.0.iter().any(|&level| level != 0 && flat_lines(level, length) != 0);
        }
        macro_rules! ends_in {
            ($($direction:literal)*) => { [0; 8]$(.or(line_ends(self.0, $direction, length)))* };
        }
        const { assert!(DIRECTIONS == 13) };
        dispatch!(|_| ends_in!(0 1 2 3 4 5 6 7 8 9 10 11 12) != [0; 8])
    }
}
