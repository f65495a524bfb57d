//! A cell, and its text.

use core::fmt;
use core::str::FromStr;

use crate::text::{ascii, debug_as_display};
use crate::{Square, SyntaxError};

/// A place for a cube, from `Aa1` on the floor to `Hh8`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(
    /// The low two bits of file, rank and level, and then their third bits. So a cell of the small
    /// board is its own bit index.
    pub(super) u16,
);

impl Cell {
    /// The cell at a file, a rank and a level, each from 0 to 7.
    #[inline]
    #[must_use]
    pub const fn new(file: u8, rank: u8, level: u8) -> Option<Self> {
        if file | rank | level < 8 { Some(Self::at(file, rank, level)) } else { None }
    }

    #[inline]
    pub(super) const fn at(file: u8, rank: u8, level: u8) -> Self {
        let low = (file % 4) | (rank % 4) << 2 | (level % 4) << 4;
        let high = (file / 4) | (rank / 4) << 1 | (level / 4) << 2;
        Self(low as u16 | (high as u16) << 6)
    }

    #[inline]
    const fn coordinate(self, axis: u32) -> u8 {
        (((self.0 >> (2 * axis)) & 3) | ((self.0 >> (4 + axis)) & 4)) as u8
    }

    /// The file, from 0 for a.
    #[inline]
    #[must_use]
    pub const fn file(self) -> u8 {
        self.coordinate(0)
    }

    /// The rank, from 0 for rank 1.
    #[inline]
    #[must_use]
    pub const fn rank(self) -> u8 {
        self.coordinate(1)
    }

    /// The level, from 0 for the floor, `A`.
    #[inline]
    #[must_use]
    pub const fn level(self) -> u8 {
        self.coordinate(2)
    }

    /// The column that the cell is in.
    #[inline]
    #[must_use]
    pub const fn square(self) -> Square {
        Square::at((self.rank() * 8 + self.file()) as u32)
    }

    #[inline]
    pub(super) const fn fits(self, side: u8) -> bool {
        self.file() < side && self.rank() < side && self.level() < side
    }

    pub(super) fn from_ascii(text: &[u8]) -> Option<Self> {
        let &[level, file, rank] = text else { return None };
        let square = Square::from_ascii(file, rank)?;
        Self::new(square.file(), square.rank(), level.to_ascii_uppercase().wrapping_sub(b'A'))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [file, rank] = self.square().to_ascii();
        f.pad(ascii(&[b'A' + self.level(), file, rank]))
    }
}

debug_as_display!(Cell);

impl FromStr for Cell {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let cell = Self::from_ascii(text.trim().as_bytes());
        cell.ok_or_else(|| SyntaxError::new("a cell such as `Ab4`", text))
    }
}
