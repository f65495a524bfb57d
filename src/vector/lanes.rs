//! Vectors of 64-bit lanes. A plain `u64` is a vector with one lane.

use core::hint::select_unpredictable;
use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{u64x4, u64x8};

/// One or more 64-bit lanes. Every operation works lane by lane, unless it returns one value.
///
/// A vector carries the proof that the CPU supports it, so new vectors are made from an existing one.
pub trait Vector:
    Copy
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<Output = Self>
    + Shr<u32, Output = Self>
{
    const LANES: usize;

    /// A vector of the same type, with the first values of the slice in its lanes.
    fn load(self, lanes: &[u64]) -> Self;

    /// A vector of the same type, with `value` in every lane.
    fn splat(self, value: u64) -> Self;

    fn lanes(&self) -> &[u64];

    /// Mirrors a bitboard from top to bottom.
    fn flipped(self) -> Self;

    /// The bits in reverse order.
    fn reversed(self) -> Self;

    fn bit_counts(self) -> Self;

    /// `then` in the lanes that are zero, and `otherwise` in the rest.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;

    /// Whether any bit of any lane is set.
    fn any(self) -> bool;

    /// A bit for each lane that is not zero.
    fn nonzero_lanes(self) -> u32;

    /// The lanes in which `kept` is not zero, moved to the front.
    fn compressed(self, kept: Self) -> Self;

    /// `then` in the lanes that are greater than `other`'s, and `otherwise` in the rest. All must be
    /// below 2⁶³, since AVX2 compares only signed numbers.
    fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self;

    #[inline(always)]
    fn first_lane(self) -> u64 {
        self.lanes()[0]
    }

    /// Subtracts one, which turns a lone bit into all those below it, and zero into all ones.
    #[inline(always)]
    fn less_one(self) -> Self {
        self - self.splat(1)
    }

    /// Works on the lanes one by one, for what no vector instruction does.
    #[inline(always)]
    fn lane_by_lane(self, other: Self, work: impl Fn(u64, u64) -> u64) -> Self {
        // Lanes get to plain registers quickest through memory.
        let (stored, mut results) = ([self, other], [0; super::MOST_LANES]);
        let [one, other] = core::hint::black_box(&stored);
        for (result, (&one, &other)) in
            results.iter_mut().zip(one.lanes().iter().zip(other.lanes()))
        {
            *result = work(one, other);
        }
        self.load(&results)
    }

    /// `*`, for products that may overflow.
    #[inline(always)]
    fn wrapping_times(self, factor: u64) -> Self {
        self * self.splat(factor)
    }

    /// The index of the lowest set bit, or 0 if there is none.
    #[inline(always)]
    fn lowest_index(self) -> Self {
        (!self & self.less_one()).bit_counts() & 63
    }

    /// The lowest set bit alone.
    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// Clears the lowest set bit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.less_one()
    }
}

impl Vector for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Self {
        lanes[0]
    }

    #[inline(always)]
    fn splat(self, value: u64) -> Self {
        value
    }

    #[inline(always)]
    fn lanes(&self) -> &[u64] {
        core::slice::from_ref(self)
    }

    #[inline(always)]
    fn flipped(self) -> Self {
        self.swap_bytes()
    }

    #[inline(always)]
    fn reversed(self) -> Self {
        self.reverse_bits()
    }

    #[inline(always)]
    fn bit_counts(self) -> Self {
        self.count_ones().into()
    }

    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        select_unpredictable(self == 0, then, otherwise)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }

    #[inline(always)]
    fn nonzero_lanes(self) -> u32 {
        self.any().into()
    }

    #[inline(always)]
    fn compressed(self, _kept: Self) -> Self {
        self
    }

    #[inline(always)]
    fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self {
        select_unpredictable(self > other, then, otherwise)
    }

    #[inline(always)]
    fn lowest_index(self) -> Self {
        (self.trailing_zeros() % 64).into()
    }

    #[inline(always)]
    fn wrapping_times(self, factor: u64) -> Self {
        self.wrapping_mul(factor)
    }

    #[inline(always)]
    fn less_one(self) -> Self {
        self.wrapping_sub(1)
    }
}

macro_rules! simd_vectors {
    ($($vector:ident)*) => {$(
        impl<S: Simd> Vector for $vector<S> {
            const LANES: usize = <Self as SimdBase<S>>::LEN;

            #[inline(always)]
            fn load(self, lanes: &[u64]) -> Self {
                Self::from_slice(self.simd, &lanes[..Self::LANES])
            }

            #[inline(always)]
            fn splat(self, value: u64) -> Self {
                SimdBase::splat(self.simd, value)
            }

            #[inline(always)]
            fn lanes(&self) -> &[u64] {
                self.as_slice()
            }

            #[inline(always)]
            fn flipped(self) -> Self {
                self.swap_bytes()
            }

            #[inline(always)]
            fn reversed(self) -> Self {
                self.reverse_bits()
            }

            #[inline(always)]
            fn bit_counts(self) -> Self {
                self.count_ones()
            }

            #[inline(always)]
            fn if_zero(self, then: Self, otherwise: Self) -> Self {
                self.simd_eq(0).select(then, otherwise)
            }

            #[inline(always)]
            fn any(self) -> bool {
                self.simd_eq(0).any_false()
            }

            #[inline(always)]
            fn nonzero_lanes(self) -> u32 {
                self.simd_ne(0).to_bitmask() as u32
            }

            #[inline(always)]
            fn compressed(self, kept: Self) -> Self {
                self.compress(kept.simd_ne(0))
            }

            #[inline(always)]
            fn if_greater(self, other: Self, then: Self, otherwise: Self) -> Self {
                self.cast_signed().simd_gt(other.cast_signed()).select(then, otherwise)
            }
        }
    )*};
}
simd_vectors!(u64x4 u64x8);
