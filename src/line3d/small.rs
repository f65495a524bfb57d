//! The 4×4×4 board in one word.

use core::ops::RangeInclusive;

use super::lines::{DIRECTIONS, along};
use super::size::CellSet;
use super::{Cell, Size};
use crate::bits::without_lowest;
use crate::vector::nth_set_bit;

/// The size of [`Line3d`](super::Line3d): 4×4×4, with one `u64` for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Small(u64);

impl Size for Small {}

/// The lines through one cell, as the low and the high halves of their bitboards. Every CPU can
/// compare 32-bit lanes, so the compiler tests them side by side with no choice at run time.
#[repr(align(64))]
struct Star<const LINES: usize> {
    low: [u32; LINES],
    high: [u32; LINES],
}

impl<const LINES: usize> Star<LINES> {
    #[inline(always)]
    fn has_line_in(&self, cubes: u64) -> bool {
        let (low_gaps, high_gaps) = (!cubes as u32, (!cubes >> 32) as u32);
        let lines = self.low.iter().zip(&self.high);
        lines.fold(false, |found, (low, high)| found | ((low & low_gaps) | (high & high_gaps) == 0))
    }

    /// Each cell's lines of a length. Spare places ask for every cell, which no player holds.
    const fn all(length: i8) -> [Self; 64] {
        let mut stars = [const { Self { low: [!0; LINES], high: [!0; LINES] } }; 64];
        let mut found = [0; 64];
        let mut i = 0;
        while i < 64 * DIRECTIONS {
            let line = line_from(Cell((i / DIRECTIONS) as u16), i % DIRECTIONS, length);
            let mut cells = line;
            while cells != 0 {
                let cell = cells.trailing_zeros() as usize;
                stars[cell].low[found[cell]] = line as u32;
                stars[cell].high[found[cell]] = (line >> 32) as u32;
                found[cell] += 1;
                cells = without_lowest(cells);
            }
            i += 1;
        }
        stars
    }
}

/// The line that starts in a cell, or nothing if it leaves the board.
const fn line_from(start: Cell, direction: usize, length: i8) -> u64 {
    let (mut line, mut steps) = (0, 0);
    while steps < length {
        match along(start, direction, steps) {
            Some(cell) if cell.fits(4) => line |= 1 << cell.0,
            _ => return 0,
        }
        steps += 1;
    }
    line
}

static FOURS: [Star<8>; 64] = Star::all(4);
static THREES: [Star<24>; 64] = Star::all(3);

impl CellSet for Small {
    const NAME: &'static str = "line3d";
    const SIDES: RangeInclusive<usize> = 4..=4;
    const EMPTY: Self = Self(0);
    const FLOOR: Self = Self(0xffff);

    #[inline(always)]
    fn board(_side: u8) -> Self {
        Self(!0)
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        core::slice::from_ref(&self.0)
    }

    #[inline(always)]
    fn combine(self, other: Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        Self(operator(self.0, other.0))
    }

    #[inline(always)]
    fn raised(self) -> Self {
        Self(self.0 << 16)
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        Self(self.0 >> 16)
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.0.unbounded_shr(cell.0.into()) & 1 == 1
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell) {
        self.0 ^= 1 << (cell.0 % 64);
    }

    #[inline(always)]
    fn count(&self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u16))?;
        self.0 = without_lowest(self.0);
        Some(first)
    }

    #[inline(always)]
    fn nth(&self, index: usize) -> Cell {
        Cell(nth_set_bit(self.0, index as u32) as u16)
    }

    #[inline(always)]
    fn has_line_through(&self, cell: Cell, length: u8) -> bool {
        let cell = usize::from(cell.0 % 64);
        if length == 4 { FOURS[cell].has_line_in(self.0) } else { THREES[cell].has_line_in(self.0) }
    }
}
