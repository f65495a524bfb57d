//! Who plays.

use alloc::string::{String, ToString};
use core::fmt;
use core::ops::Not;

use crate::MoveError;
use crate::text::pad;

/// A player, numbered in turn order from 0: White and Black, or `x`, `o`, `y` and `z`.
///
/// `Display` counts from 1, as people do. Serde stores the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Player(u8);

impl Player {
    /// The player at this place in the turn order.
    #[inline]
    #[must_use]
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// The player's place in the turn order, from 0.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The name in a game of White and Black.
    pub(crate) fn color_name(self) -> String {
        Color::try_from(self).map_or_else(|_| self.to_string(), |color| color.to_string())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("player {}", self.index() + 1))
    }
}

/// A side in chess or checkers. `!color` is the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Color {
    /// Moves first.
    #[default]
    White,
    /// Moves second.
    Black,
}

impl Color {
    /// Both sides, in turn order.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl From<Color> for Player {
    #[inline]
    fn from(color: Color) -> Self {
        Self(color as u8)
    }
}

impl TryFrom<Player> for Color {
    type Error = MoveError;

    /// White for the first player, and Black for the second.
    #[inline]
    fn try_from(player: Player) -> Result<Self, MoveError> {
        Self::ALL.get(player.index()).copied().ok_or(MoveError::NoSuchPlayer)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["White", "Black"][*self as usize])
    }
}
