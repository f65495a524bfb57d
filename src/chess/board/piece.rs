//! Pieces.

use super::Level;
use crate::{Color, Square};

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

    /// What a pawn may become.
    pub(crate) const PROMOTIONS: [Self; 4] = [Self::Knight, Self::Bishop, Self::Rook, Self::Queen];

    /// The role's place among the [`PROMOTIONS`](Self::PROMOTIONS), which are a run of the roles.
    #[inline]
    pub(crate) const fn promotion_index(self) -> Option<usize> {
        let index = (self as usize).wrapping_sub(Self::PROMOTIONS[0] as usize);
        if index < Self::PROMOTIONS.len() { Some(index) } else { None }
    }

    /// Whether such a piece promotes when it moves to this square. A pawn reaches only one back rank.
    #[inline]
    pub(crate) fn promotes_on(self, to: Square) -> bool {
        (self == Self::Pawn) & matches!(to.rank(), 0 | 7)
    }

    /// The role's capital letter.
    #[inline]
    #[must_use]
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// Reads a role's letter in either case.
    #[inline]
    pub(crate) fn from_ascii(letter: u8) -> Option<Self> {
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
