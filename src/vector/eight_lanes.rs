//! A vector as wide as AVX-512's, for tests on any CPU. Nothing is inlined, which keeps the build short.

use core::array::from_fn;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::{Cpu, Vector};

#[derive(Clone, Copy, Default)]
pub(crate) struct EightLanes([u64; 8]);

impl EightLanes {
    #[inline(never)]
    fn each(lane: impl FnMut(usize) -> u64) -> Self {
        Self(from_fn(lane))
    }
}

macro_rules! operators {
    ($($name:ident $call:ident $($number:ident)?: $lane:expr;)*) => {$(
        impl $name for EightLanes {
            type Output = Self;

            #[inline(never)]
            fn $call(self, other: Self) -> Self {
                Self::each(|i| $lane(self.0[i], other.0[i]))
            }
        }

        $(impl $name<$number> for EightLanes {
            type Output = Self;

            fn $call(self, other: $number) -> Self {
                self.$call(self.splat(other.into()))
            }
        })?
    )*};
}

operators! {
    BitAnd bitand u64: u64::bitand;
    BitOr bitor: u64::bitor;
    BitXor bitxor: u64::bitxor;
    Add add: u64::wrapping_add;
    Sub sub: u64::wrapping_sub;
    Mul mul: u64::wrapping_mul;
    Shl shl u32: u64::shl;
    Shr shr u32: u64::shr;
}

impl Not for EightLanes {
    type Output = Self;

    fn not(self) -> Self {
        Self::each(|i| !self.0[i])
    }
}

impl Vector for EightLanes {
    const LANES: usize = 8;

    fn load(self, lanes: &[u64]) -> Self {
        Self::each(|i| lanes[i])
    }

    fn splat(self, value: u64) -> Self {
        Self([value; 8])
    }

    fn lanes(&self) -> &[u64] {
        &self.0
    }

    fn flipped(self) -> Self {
        Self::each(|i| self.0[i].flipped())
    }

    fn reversed(self) -> Self {
        Self::each(|i| self.0[i].reversed())
    }

    fn bit_counts(self) -> Self {
        Self::each(|i| self.0[i].bit_counts())
    }

    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        Self::each(|i| self.0[i].if_zero(then.0[i], otherwise.0[i]))
    }

    fn any(self) -> bool {
        self.0 != [0; 8]
    }

    fn nonzero_lanes(self) -> u32 {
        (0..8).map(|i| self.0[i].nonzero_lanes() << i).sum()
    }

    fn compressed(self, kept: Self) -> Self {
        let mut lanes = (0..8).filter(|&i| kept.0[i] != 0);
        Self::each(|_| lanes.next().map_or(0, |i| self.0[i]))
    }

    fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self::each(|i| self.0[i].if_greater(other.0[i], then.0[i], otherwise.0[i]))
    }
}

impl Cpu for EightLanes {
    type Vector = Self;

    fn zero(self) -> Self {
        self
    }

    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn nth_set_bit(self, bits: u64, n: u32) -> u32 {
        crate::bits::nth_set_bit(bits, n)
    }
}
