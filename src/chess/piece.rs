//! Pieces and their levels.

use crate::Color;

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Role {
    /// `P`
    Pawn,
    /// `N`
    Knight,
    /// `B`
    Bishop,
    /// `R`
    Rook,
    /// `Q`
    Queen,
    /// `K`
    King,
}

impl Role {
    /// Every role, from pawn to king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The role's capital letter.
    #[inline]
    #[must_use]
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// Reads a role's letter in either case.
    #[inline]
    pub(super) fn from_ascii(letter: u8) -> Option<Self> {
        const ROLES: [Option<Role>; 256] = {
            let mut roles = [None; 256];
            let mut i = 0;
            while i < Role::ALL.len() {
                roles[Role::ALL[i].letter() as usize] = Some(Role::ALL[i]);
                i += 1;
            }
            roles
        };
        ROLES[usize::from(letter.to_ascii_uppercase())]
    }
}

/// The height of a piece. Orthodox chess is played on the middle level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Level {
    /// Level 1, marked `_`.
    Low,
    /// Level 2, with no mark.
    #[default]
    Middle,
    /// Level 3, marked `^`.
    High,
}

/// The levels as indices.
pub(super) const LOW: usize = Level::Low as usize;
pub(super) const MIDDLE: usize = Level::Middle as usize;
pub(super) const HIGH: usize = Level::High as usize;

impl Level {
    /// Every level, from the bottom up.
    pub const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::High];

    /// The level's number, from 1 to 3.
    #[inline]
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    #[inline]
    pub(super) const fn mark(self) -> Option<u8> {
        [Some(b'_'), None, Some(b'^')][self as usize]
    }

    #[inline]
    pub(super) fn from_mark(mark: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.mark() == Some(mark))
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Its side.
    pub color: Color,
    /// Its kind.
    pub role: Role,
    /// Its height.
    pub level: Level,
}

impl Piece {
    /// A piece on the middle level.
    #[must_use]
    pub const fn new(color: Color, role: Role) -> Self {
        let level = Level::Middle;
        Self { color, role, level }
    }
}
