//! The three levels, and the two games that have or lack them.

use core::fmt::Debug;
use core::hash::Hash;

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
pub(crate) const LOW: usize = Level::Low as usize;
pub(crate) const MIDDLE: usize = Level::Middle as usize;
pub(crate) const HIGH: usize = Level::High as usize;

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
    pub(crate) const fn mark(self) -> Option<u8> {
        [Some(b'_'), None, Some(b'^')][self as usize]
    }

    #[inline]
    pub(crate) fn from_mark(mark: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.mark() == Some(mark))
    }
}

/// The variant of [`Chess`](crate::Chess).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flat {}

/// The variant of [`SpaceChess`](crate::SpaceChess).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {}

/// What follows at compile time from having levels or not.
pub trait Levels: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    const HAS_LEVELS: bool;
    /// How many of a board's bitboards are ever set.
    const BITBOARDS: usize = if Self::HAS_LEVELS { 7 } else { 5 };
    /// The squares on the low and the high level, if there are levels.
    type Heights: Copy + Default + Send + Sync + AsRef<[u64]> + AsMut<[u64]>;
    /// A value for each set of targets that the generator fills.
    type PerSet<T: Copy + Send + Sync>: Copy + Send + Sync + AsRef<[T]> + AsMut<[T]>;

    fn per_set<T: Copy + Send + Sync>(value: T) -> Self::PerSet<T>;
}

/// The number of the generator's sets in each game.
const ORTHODOX_SETS: usize = 2;
pub(crate) const SPACE_SETS: usize = 11;

macro_rules! levels {
    ($variant:ident, $outer_levels:literal, $sets:ident) => {
        impl Levels for $variant {
            const HAS_LEVELS: bool = $outer_levels > 0;
            type Heights = [u64; $outer_levels];
            type PerSet<T: Copy + Send + Sync> = [T; $sets];

            #[inline(always)]
            fn per_set<T: Copy + Send + Sync>(value: T) -> [T; $sets] {
                [value; $sets]
            }
        }
    };
}
levels!(Flat, 0, ORTHODOX_SETS);
levels!(Space, 2, SPACE_SETS);

/// Runs a block for the index of each level that a variant has, unrolled.
macro_rules! each_level {
    ($variant:ty, |$level:ident| $body:block) => {
        each_level!($variant, $level, $body, LOW MIDDLE HIGH)
    };
    ($variant:ty, $level:ident, $body:block, $($name:ident)*) => {$(
        if const { <$variant>::HAS_LEVELS || $crate::chess::board::$name == $crate::chess::board::MIDDLE } {
            let $level = $crate::chess::board::$name;
            $body
        }
    )*};
}
pub(crate) use each_level;
