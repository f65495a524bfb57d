//! Counting bits in bulk.

use super::Word;

/// Counts the bits of many words.
///
/// Where the CPU cannot count a vector's bits in one step, words are first added up bit by bit, as
/// in Harley and Seal's method: three words become one of the same weight and one of twice that.
/// The generator is unrolled, so which words are waiting is known at compile time.
pub(crate) struct Counter<W> {
    total: W,
    /// By weight, up to two words whose bits each count `1 << weight`.
    waiting: [[Option<W>; 2]; 3],
}

impl<W: Word> Counter<W> {
    #[inline(always)]
    pub(crate) fn new(word: W) -> Self {
        Self { total: word.splat(0), waiting: [[None; 2]; 3] }
    }

    #[inline(always)]
    pub(crate) fn count(&mut self, bits: W) {
        let counts_natively = W::LANES == 8;
        if counts_natively {
            self.add(0, bits);
        } else if let Some(twos) = self.save(0, bits)
            && let Some(fours) = self.save(1, twos)
            && let Some(eights) = self.save(2, fours)
        {
            self.add(3, eights);
        }
    }

    /// The count in each lane.
    #[inline(always)]
    pub(crate) fn total(mut self) -> W {
        self.flush(0);
        self.flush(1);
        self.flush(2);
        self.total
    }

    /// Counts each bit `1 << weight` times.
    #[inline(always)]
    pub(crate) fn add(&mut self, weight: u32, bits: W) {
        self.total = self.total + (bits.bit_counts() << weight);
    }

    /// Keeps the word for later. Every second one gives a carry, of the next weight.
    #[inline(always)]
    fn save(&mut self, weight: usize, c: W) -> Option<W> {
        let (waiting, carry) = match self.waiting[weight] {
            [Some(a), Some(b)] => ([Some(a ^ b ^ c), None], Some((a & b) | ((a ^ b) & c))),
            [a, _] => ([Some(c), a], None),
        };
        self.waiting[weight] = waiting;
        carry
    }

    #[inline(always)]
    fn flush(&mut self, weight: usize) {
        match self.waiting[weight] {
            [Some(a), Some(b)] => {
                self.add(weight as u32, a);
                self.add(weight as u32, b);
            }
            [Some(a), None] => self.add(weight as u32, a),
            [None, _] => {}
        }
    }
}
