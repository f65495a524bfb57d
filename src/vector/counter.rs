//! Counting bits in bulk.

use super::Vector;

/// Lane by lane, which vector has the set bit with `n` set bits before it, that vector, and how many of
/// those bits are in it.
#[inline(always)]
pub(crate) fn locate<W: Vector>(vectors: &[W; 8], n: W) -> [W; 3] {
    let none = n.splat(0);
    let (mut before, mut number, mut vector, mut skipped) = (none, none, vectors[0], none);
    for next in 1..8 {
        before = before + vectors[next - 1].bit_counts();
        number = before.if_greater(n, number, n.splat(next as u64));
        vector = before.if_greater(n, vector, vectors[next]);
        skipped = before.if_greater(n, skipped, before);
    }
    [number, vector, n - skipped]
}

/// Counts the bits of many vectors.
///
/// Where the CPU cannot count a vector's bits in one step, vectors are first added up bit by bit, as
/// in Harley and Seal's method: three vectors become one of the same weight and one of twice that.
pub(crate) struct Counter<W> {
    total: W,
    /// Vectors whose bits count once, twice and four times, and are not in the total yet.
    waiting: [W; 3],
}

impl<W: Vector> Counter<W> {
    const COUNTS_NATIVELY: bool = W::LANES == 8;

    #[inline(always)]
    pub(crate) fn new(vector: W) -> Self {
        Self { total: vector.splat(0), waiting: [vector.splat(0); 3] }
    }

    #[inline(always)]
    pub(crate) fn count(&mut self, &[a, b, c, d, e, f, g, h]: &[W; 8]) {
        if Self::COUNTS_NATIVELY {
            for bits in [a, b, c, d, e, f, g, h] {
                self.add(0, bits);
            }
        } else {
            let twos = [
                self.carry(0, a, b),
                self.carry(0, c, d),
                self.carry(0, e, f),
                self.carry(0, g, h),
            ];
            let fours = [self.carry(1, twos[0], twos[1]), self.carry(1, twos[2], twos[3])];
            let eights = self.carry(2, fours[0], fours[1]);
            self.add(3, eights);
        }
    }

    /// Counts each bit `1 << weight` times.
    #[inline(always)]
    fn add(&mut self, weight: u32, bits: W) {
        self.total = self.total + (bits.bit_counts() << weight);
    }

    /// The count in each lane.
    #[inline(always)]
    pub(crate) fn total(mut self) -> W {
        if !Self::COUNTS_NATIVELY {
            self.add(0, self.waiting[0]);
            self.add(1, self.waiting[1]);
            self.add(2, self.waiting[2]);
        }
        self.total
    }

    /// Adds two vectors to the waiting one of their weight, and returns the carry, of the next weight.
    #[inline(always)]
    fn carry(&mut self, weight: usize, a: W, b: W) -> W {
        let (either, c) = (a ^ b, self.waiting[weight]);
        self.waiting[weight] = either ^ c;
        (a & b) | (either & c)
    }
}
