//! A move, and its text.

use core::fmt;
use core::str::FromStr;

use crate::text::{move_text, pad};
use crate::{Square, SyntaxError};

/// A move of a small game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a piece from the hand on this point.
    Place(Square),
    /// Slides a piece from the first point to the second.
    Slide(Square, Square),
}

impl Move {
    /// The point that a piece leaves.
    #[inline]
    #[must_use]
    pub const fn from(self) -> Option<Square> {
        match self {
            Self::Place(_) => None,
            Self::Slide(from, _) => Some(from),
        }
    }

    /// The point that a piece goes to.
    #[inline]
    #[must_use]
    pub const fn to(self) -> Square {
        match self {
            Self::Place(to) | Self::Slide(_, to) => to,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(to) => to.fmt(f),
            Self::Slide(from, to) => pad(f, format_args!("{from}-{to}")),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(typed: &str) -> Result<Self, SyntaxError> {
        let read = match move_text(typed)?[..] {
            [file, rank] => Square::from_ascii(file, rank).map(Self::Place),
            [a, b, b'-', c, d] | [a, b, c, d] => Square::from_ascii(a, b)
                .zip(Square::from_ascii(c, d))
                .map(|(from, to)| Self::Slide(from, to)),
            _ => None,
        };
        read.ok_or_else(|| SyntaxError::new("a move such as `b2` or `a1-b2`", typed))
    }
}
