//! A move.

use super::{Level, Role};
use crate::Square;

/// A move of chess or space chess, in 16 bits. Castling is the king's move, as in `e1g1`.
///
/// ```
/// use boardrules::chess::{Level, Move, Role};
///
/// let m: Move = "a7a8^q".parse()?;
/// assert_eq!((m.level(), m.promotion()), (Level::High, Some(Role::Queen)));
/// assert_eq!(Move::new(m.from(), m.to()).to_string(), "a7a8");
/// # Ok::<(), boardrules::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(crate) u16);

/// The start square is in the low six bits, the target in the next six, and the tag in the rest.
pub(crate) const TARGET_SHIFT: u32 = 6;
pub(crate) const TAG_SHIFT: u32 = 12;

/// What flips both squares of a move from top to bottom.
pub(crate) const FLIP_RANKS: u16 = 56 | 56 << TARGET_SHIFT;

/// A tag holds the target's level and the promotion: three levels times five choices.
#[inline(always)]
pub(crate) const fn tag(level: Level, promotion: Option<Role>) -> u16 {
    let choice = match promotion {
        Some(role) => role as u16,
        None => 0,
    };
    choice * 3 + level as u16
}

/// The set of tags that land on this level, with a bit for each.
pub(crate) const fn tags_on(level: Level) -> u64 {
    0b001_001_001_001_001 << level as u32
}

/// The set of tags that promote to this role, with a bit for each.
pub(crate) const fn tags_promoting_to(role: Role) -> u64 {
    0b111 << tag(Level::Low, Some(role))
}

impl Move {
    /// A move to the middle level, with no promotion.
    #[inline]
    #[must_use]
    pub const fn new(from: Square, to: Square) -> Self {
        Self::tagged(from, to, tag(Level::Middle, None))
    }

    /// The same move, landing on `level`.
    #[inline]
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        Self::tagged(self.from(), self.to(), tag(level, self.promotion()))
    }

    /// The same move, promoting to `role`. There is no such move for a pawn or a king.
    #[inline]
    #[must_use]
    pub const fn with_promotion(self, role: Role) -> Option<Self> {
        match role.promotion_index() {
            None => None,
            Some(_) => Some(Self::tagged(self.from(), self.to(), tag(self.level(), Some(role)))),
        }
    }

    #[inline(always)]
    pub(crate) const fn tagged(from: Square, to: Square, tag: u16) -> Self {
        Self(from.index() as u16 | (to.index() as u16) << TARGET_SHIFT | tag << TAG_SHIFT)
    }

    /// The move with its ranks turned over, if `flip` is [`FLIP_RANKS`] and not zero.
    #[inline(always)]
    pub(crate) const fn flipped(self, flip: u16) -> Self {
        Self(self.0 ^ flip)
    }

    /// The move in 16 bits, for a table. They are never 0, so that can stand for no move.
    #[inline]
    #[must_use]
    pub const fn to_bits(self) -> u16 {
        self.0 + (1 << TAG_SHIFT)
    }

    /// The move that [`to_bits`](Self::to_bits) gives these bits for, if any. It need not be legal.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u16) -> Option<Self> {
        match bits.checked_sub(1 << TAG_SHIFT) {
            Some(packed) => Some(Self(packed)),
            None => None,
        }
    }

    /// Where the piece starts.
    #[inline]
    #[must_use]
    pub const fn from(self) -> Square {
        Square::at(self.0 as u32)
    }

    /// Where the piece lands.
    #[inline]
    #[must_use]
    pub const fn to(self) -> Square {
        Square::at(self.0 as u32 >> TARGET_SHIFT)
    }

    /// The level on which the piece lands.
    #[inline]
    #[must_use]
    pub const fn level(self) -> Level {
        Level::ALL[(self.0 >> TAG_SHIFT) as usize % 3]
    }

    /// What the pawn becomes, if the move promotes.
    #[inline]
    #[must_use]
    pub const fn promotion(self) -> Option<Role> {
        match (self.0 >> TAG_SHIFT) as usize / 3 {
            0 => None,
            choice => Some(Role::ALL[choice]),
        }
    }
}
