//! Sets of cells in one game or in many, and the rules of stacking on them.

use super::{Large, Small};
use crate::vector::Vector;

/// A set of cells in each lane of a vector.
pub(super) trait Layers: Copy {
    type Bits: Vector;

    /// Combines two sets word by word.
    fn combine(self, other: Self, operator: impl Fn(Self::Bits, Self::Bits) -> Self::Bits) -> Self;

    /// The cells right above these, and the floor's squares that are set in `floor`.
    fn raised(self, floor: u64) -> Self;

    /// The cells right below these.
    fn lowered(self) -> Self;

    /// The cells in which a cube could lie when cubes stack, empty or not, if these are occupied.
    #[inline(always)]
    fn supported(self) -> Self {
        self.raised(!0)
    }

    /// Which of these cubes may move when cubes stack: those that may go to any target, and those that
    /// must avoid the target right above them, which would be left floating.
    #[inline(always)]
    fn uncovered(self, occupied: Self, targets: Self) -> [Self; 2] {
        let uncovered = self.without(occupied.lowered());
        let under_target = uncovered.and(targets.lowered());
        [uncovered.without(under_target), under_target]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.combine(
            other,
            #[inline(always)]
            |a, b| a & b,
        )
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.combine(
            other,
            #[inline(always)]
            |a, b| a | b,
        )
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combine(
            other,
            #[inline(always)]
            |a, b| a & !b,
        )
    }
}

/// The 4×4×4 board, with 16 bits for each level.
impl<W: Vector> Layers for W {
    type Bits = W;

    #[inline(always)]
    fn combine(self, other: Self, operator: impl Fn(W, W) -> W) -> Self {
        operator(self, other)
    }

    #[inline(always)]
    fn raised(self, floor: u64) -> Self {
        (self << 16) | self.splat(floor & 0xffff)
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        self >> 16
    }
}

/// A larger board, with a bitboard for each level.
impl<W: Vector> Layers for [W; 8] {
    type Bits = W;

    #[inline(always)]
    fn combine(mut self, other: Self, operator: impl Fn(W, W) -> W) -> Self {
        for level in 0..8 {
            self[level] = operator(self[level], other[level]);
        }
        self
    }

    #[inline(always)]
    fn raised(self, floor: u64) -> Self {
        let [a, b, c, d, e, f, g, _] = self;
        [a.splat(floor), a, b, c, d, e, f, g]
    }

    #[inline(always)]
    fn lowered(self) -> Self {
        let [_, b, c, d, e, f, g, h] = self;
        [b, c, d, e, f, g, h, h.splat(0)]
    }
}

macro_rules! layers_of_one_game {
    ($($size:ident)*) => {$(
        impl Layers for $size {
            type Bits = u64;

            #[inline(always)]
            fn combine(self, other: Self, operator: impl Fn(u64, u64) -> u64) -> Self {
                Self(self.0.combine(other.0, operator))
            }

            #[inline(always)]
            fn raised(self, floor: u64) -> Self {
                Self(self.0.raised(floor))
            }

            #[inline(always)]
            fn lowered(self) -> Self {
                Self(self.0.lowered())
            }
        }
    )*};
}
layers_of_one_game!(Small Large);
