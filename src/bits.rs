//! Tricks on a single word of bits.

/// Clears the lowest set bit: subtracting one flips it and the zeros below it.
#[inline(always)]
pub(crate) const fn without_lowest(bits: u64) -> u64 {
    bits & bits.wrapping_sub(1)
}

/// All ones if `condition` holds, and else zero, to choose without a branch.
#[inline(always)]
pub(crate) const fn mask_if(condition: bool) -> u64 {
    (condition as u64).wrapping_neg()
}

/// Which word has the set bit with `n` set bits before it, and how many of those are in that word.
#[inline(always)]
pub(crate) fn locate<const N: usize>(words: &[u64; N], n: u32) -> (usize, u32) {
    let (mut word, mut skipped, mut end) = (0, 0, 0);
    for bits in &words[..N - 1] {
        end += bits.count_ones();
        word += usize::from(end <= n);
        skipped = core::hint::select_unpredictable(end <= n, end, skipped);
    }
    (word, n - skipped)
}

/// The index of the set bit that has `n` set bits below it. There must be such a bit.
///
/// One multiplication sums the bytes' bit counts, which locates the byte without a branch.
#[inline(always)]
pub(crate) fn nth_set_bit(bits: u64, n: u32) -> u32 {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const TOP_BITS: u64 = EACH_BYTE << 7;
    let pairs = bits - ((bits >> 1) & (EACH_BYTE * 0x55));
    let nibbles = (pairs & (EACH_BYTE * 0x33)) + ((pairs >> 2) & (EACH_BYTE * 0x33));
    let bytes = (nibbles + (nibbles >> 4)) & (EACH_BYTE * 0x0f);
    let sums = bytes.wrapping_mul(EACH_BYTE);
    // A byte keeps its top bit when its running sum is at most `n`.
    let passed = (((u64::from(n) * EACH_BYTE) | TOP_BITS) - sums) & TOP_BITS;
    let shift = (!passed & TOP_BITS).trailing_zeros() - 7;
    let skipped = u32::from((sums << 8 >> shift) as u8);
    let byte = usize::from((bits >> shift) as u8);
    shift + u32::from(NTH_IN_BYTE[byte][(n - skipped) as usize % 8])
}

static NTH_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut n) = (byte as u64, 0);
        while rest != 0 {
            table[byte][n] = rest.trailing_zeros() as u8;
            rest = without_lowest(rest);
            n += 1;
        }
        byte += 1;
    }
    table
};
