//! A move, and its text.

use core::fmt;
use core::str::FromStr;

use super::Cell;
use crate::SyntaxError;
use crate::text::{move_text, pad};

/// A move of the line game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// A whole word is quicker to build and to store than six bytes.
#[repr(align(8))]
pub enum Move {
    /// Puts a cube from the hand in this cell.
    Place(Cell),
    /// Moves a cube from the first cell to the second.
    Shift(Cell, Cell),
    /// The only move of a player who can do nothing else.
    Pass,
}

impl Move {
    /// The cell that a cube leaves.
    #[inline]
    #[must_use]
    pub const fn from(self) -> Option<Cell> {
        match self {
            Self::Shift(from, _) => Some(from),
            Self::Place(_) | Self::Pass => None,
        }
    }

    /// The cell that a cube goes to.
    #[inline]
    #[must_use]
    pub const fn to(self) -> Option<Cell> {
        match self {
            Self::Place(to) | Self::Shift(_, to) => Some(to),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(to) => to.fmt(f),
            Self::Shift(from, to) => pad(f, format_args!("{from}-{to}")),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(typed: &str) -> Result<Self, SyntaxError> {
        let text = move_text(typed)?;
        let read = match text.split_at_checked(3) {
            _ if text.eq_ignore_ascii_case(b"pass") => Some(Self::Pass),
            Some((to, [])) => Cell::from_ascii(to).map(Self::Place),
            Some((from, [b'-', to @ ..] | to)) => Cell::from_ascii(from)
                .zip(Cell::from_ascii(to))
                .map(|(from, to)| Self::Shift(from, to)),
            None => None,
        };
        read.ok_or_else(|| SyntaxError::new("a move such as `Ab4`, `Ab4-Cc1` or `pass`", typed))
    }
}
