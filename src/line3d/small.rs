//! The 4×4×4 board in one word.

use core::ops::RangeInclusive;

use super::lines::{DIRECTIONS, along};
use super::size::CellSet;
use super::{Cell, Line3d, Size};
use crate::bits::without_lowest;
use crate::playouts::Playouts;
use crate::vector::{Cpu, Subsets};

/// The size of [`Line3d`](super::Line3d): 4×4×4, with one `u64` for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Small(pub(super) u64);

impl Size for Small {}

/// Each cell's lines of a length. Spare places ask for every cell, which no player holds.
const fn lines_through_each<const N: usize>(length: i8) -> [Subsets<N>; 64] {
    let (mut lines, mut found) = ([Subsets::FULL; 64], [0; 64]);
    let mut i = 0;
    while i < 64 * DIRECTIONS {
        let line = line_from(Cell((i / DIRECTIONS) as u16), i % DIRECTIONS, length);
        let mut cells = line;
        while cells != 0 {
            let cell = cells.trailing_zeros() as usize;
            lines[cell].set(found[cell], line);
            found[cell] += 1;
            cells = without_lowest(cells);
        }
        i += 1;
    }
    lines
}

/// The line that starts in a cell, or nothing if it leaves the board.
pub(super) const fn line_from(start: Cell, direction: usize, length: i8) -> u64 {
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

static FOURS: [Subsets<2>; 64] = lines_through_each(4);
static THREES: [Subsets<6>; 64] = lines_through_each(3);

impl CellSet for Small {
    const NAME: &'static str = "line3d";
    const SIDES: RangeInclusive<usize> = 4..=4;
    const EMPTY: Self = Self(0);
    const LEVEL: usize = 16;
    type Cells = ();

    #[inline(always)]
    fn board(_side: u8) -> Self {
        Self(!0)
    }

    /// A rank has eight bits in a level's squares, and four here. Neighbouring ranks close up, and then
    /// the two pairs.
    #[inline]
    fn from_levels(levels: [u64; 8]) -> Self {
        let packed = |squares: u64| {
            let pairs = (squares | squares >> 4) & 0x00ff_00ff;
            (pairs | pairs >> 8) & 0xffff
        };
        Self((0..4).fold(0, |cells, level| cells | packed(levels[level]) << (16 * level)))
    }

    /// Undoes what [`from_levels`](Self::from_levels) does.
    #[inline]
    fn level(&self, level: usize) -> u64 {
        let packed = self.0 >> (16 * level) & 0xffff;
        let pairs = (packed | packed << 8) & 0x00ff_00ff;
        (pairs | pairs << 4) & 0x0f0f_0f0f
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        core::slice::from_ref(&self.0)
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
    fn number(cell: Cell) -> usize {
        cell.0.into()
    }

    #[inline(always)]
    fn cells_of_word(_index: usize) {}

    #[inline(always)]
    fn cell_in((): (), bit: u32) -> Cell {
        Cell(bit as u16)
    }

    #[cfg_attr(on_demand, inline)]
    fn play_in_lanes(start: &Line3d, run: &mut Playouts) -> bool {
        super::playouts::small::play(start, run)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u16))?;
        self.0 = without_lowest(self.0);
        Some(first)
    }

    #[inline(always)]
    fn nth(&self, cpu: impl Cpu, index: usize) -> usize {
        cpu.nth_set_bit(self.0, index as u32) as usize
    }

    #[inline(always)]
    fn has_new_line(&self, cell: Cell, length: u8) -> bool {
        let cell = usize::from(cell.0 % 64);
        if length == 4 { FOURS[cell].any_within(self.0) } else { THREES[cell].any_within(self.0) }
    }

    fn has_line(&self, length: u8) -> bool {
        self.cells().any(|cell| self.has_new_line(cell, length))
    }
}
