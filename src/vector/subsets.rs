//! Testing many sets at once, with the vectors that every CPU has.

use fearless_simd::prelude::*;
use fearless_simd::{Level, u32x4};

/// `4 * N` sets of 64 bits, as their low and their high halves, since SSE2 compares no more than 32.
#[repr(align(64))]
pub(crate) struct Subsets<const N: usize> {
    low: [[u32; 4]; N],
    high: [[u32; 4]; N],
}

impl<const N: usize> Subsets<N> {
    /// Sets that each hold every bit.
    pub(crate) const FULL: Self = Self { low: [[!0; 4]; N], high: [[!0; 4]; N] };

    pub(crate) const fn set(&mut self, index: usize, bits: u64) {
        self.low[index / 4][index % 4] = bits as u32;
        self.high[index / 4][index % 4] = (bits >> 32) as u32;
    }

    /// Whether `bits` holds all of any one set. It is too short to be worth a choice at run time.
    #[inline(always)]
    pub(crate) fn any_within(&self, bits: u64) -> bool {
        fearless_simd::dispatch!(Level::baseline(), simd => {
            let missing = |four: usize| {
                (u32x4::simd_from(simd, self.low[four]) & !bits as u32)
                    | (u32x4::simd_from(simd, self.high[four]) & (!bits >> 32) as u32)
            };
            let mut within = missing(0).simd_eq(0);
            for four in 1..N {
                within |= missing(four).simd_eq(0);
            }
            within.any_true()
        })
    }
}
