//! Many positions side by side, from which vectors are loaded and to which their lanes are appended.

use super::Vector;

/// The most lanes in any vector.
pub(crate) const MOST_LANES: usize = 8;
/// The positions that make a batch full. It has room for one vector more.
pub(crate) const BATCH: usize = 256;

/// A value for each position that a batch has room for.
pub(crate) type Row = [u64; BATCH + MOST_LANES];

/// Positions of up to `N` bitboards, with an array for each. Calls take the number that is `used`.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Batch<const N: usize> {
    planes: [Row; N],
    pub(crate) len: usize,
}

impl<const N: usize> Batch<N> {
    pub(crate) const EMPTY: Self = Self { planes: [[0; _]; N], len: 0 };

    /// The positions from `start` on. The bitboards that are not used are zero.
    #[inline(always)]
    pub(crate) fn load<W: Vector>(&self, vector: W, start: usize, used: usize) -> [W; N] {
        let (start, mut vectors) = (start.min(BATCH), [vector.splat(0); N]);
        // A loop over indices is unrolled in time to keep the vectors in registers.
        for plane in 0..N {
            if plane < used {
                vectors[plane] = vector.load(&self.planes[plane][start..]);
            }
        }
        vectors
    }

    /// Appends the lanes in which `kept` is not zero. The batch must not be full.
    #[inline(always)]
    pub(crate) fn append<W: Vector>(&mut self, vectors: [W; N], kept: W, used: usize) {
        let end = self.len.min(BATCH);
        for (vector, plane) in vectors.iter().zip(&mut self.planes).take(used) {
            plane[end..][..W::LANES].copy_from_slice(vector.compressed(kept).lanes());
        }
        self.len += kept.nonzero_lanes().count_ones() as usize;
    }
}

/// All ones in the first `count` lanes, and zero in any others.
#[inline(always)]
pub(crate) fn first_lanes<W: Vector>(vector: W, count: usize) -> W {
    const WINDOW: [[u64; MOST_LANES]; 2] = [[!0; MOST_LANES], [0; MOST_LANES]];
    vector.load(&WINDOW.as_flattened()[MOST_LANES.saturating_sub(count)..])
}
