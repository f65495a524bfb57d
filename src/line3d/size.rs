//! What the rules need from a board of either size.

use core::fmt::Debug;
use core::hash::Hash;
use core::ops::RangeInclusive;

use super::layers::Layers;
use super::{Cell, LinePosition};
use crate::playouts::Playouts;
use crate::vector::Cpu;

/// [`Small`](super::Small) or [`Large`](super::Large). Use it as a bound in code that serves both.
#[expect(private_bounds, reason = "its calls are not for users")]
pub trait Size: CellSet {}

/// A set of cells, as bitboards.
pub(super) trait CellSet:
    Layers<Bits = u64> + Debug + Eq + Hash + Send + Sync + 'static
{
    const NAME: &'static str;
    const SIDES: RangeInclusive<usize>;
    const EMPTY: Self;
    /// What going up one level adds to a cell's [`number`](Self::number).
    const LEVEL: usize;
    const IS_LARGE: bool = *Self::SIDES.start() > 4;
    /// What names the cells of one word.
    type Cells: Copy + Send + Sync;

    /// Every cell of the board with this side.
    fn board(side: u8) -> Self;

    /// The set with these squares on each level, which must be on the board.
    fn from_levels(levels: [u64; 8]) -> Self;

    /// The squares that the set has on a level.
    fn level(&self, level: usize) -> u64;

    fn words(&self) -> &[u64];

    /// Whether the set holds a cell, which may be off the board.
    fn contains(&self, cell: Cell) -> bool;

    /// Adds or removes a cell of the board.
    fn toggle(&mut self, cell: Cell);

    fn count(&self) -> usize;

    /// [`count`](Self::count), for a set with at most one cell in a column.
    #[inline(always)]
    fn count_columns(&self) -> usize {
        self.words().iter().fold(0, |all, word| all | word).count_ones() as usize
    }

    /// A cell's place among the bits of the words.
    fn number(cell: Cell) -> usize;

    fn cells_of_word(index: usize) -> Self::Cells;

    /// The cell at a bit of a word.
    fn cell_in(cells: Self::Cells, bit: u32) -> Cell;

    /// The cell with this [`number`](Self::number).
    #[inline(always)]
    fn cell(number: usize) -> Cell {
        Self::cell_in(Self::cells_of_word(number / 64), number as u32 % 64)
    }

    /// Plays all the games, if it can in lanes. Says whether it did.
    fn play_in_lanes(start: &LinePosition<Self>, run: &mut Playouts) -> bool
    where
        Self: Size;

    /// Takes out the first cell.
    fn pop(&mut self) -> Option<Cell>;

    /// The number of the cell with `index` cells before it. There must be one.
    fn nth(&self, cpu: impl Cpu, index: usize) -> usize;

    /// Whether the set, which had no line of `length` before it got `cell`, has one now.
    fn has_new_line(&self, cell: Cell, length: u8) -> bool;

    /// Whether the set has a line of `length` anywhere.
    fn has_line(&self, length: u8) -> bool;

    #[inline(always)]
    fn toggled(mut self, cell: Cell) -> Self {
        self.toggle(cell);
        self
    }

    #[inline(always)]
    fn cells(mut self) -> impl Iterator<Item = Cell> {
        core::iter::from_fn(move || self.pop())
    }
}
