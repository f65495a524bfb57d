//! Position keys.

/// A 64-bit key for hash tables and opening books. Positions that repeat have the same key.
///
/// A key is the same on every platform and in every release. It is the wrapping sum, over the words
/// `w[1], w[2], …` of the position, of `mix(w[i] + i * 0x9e3779b97f4a7c15)`, where `mix` is the
/// output function of SplitMix64. A set of squares has a1 in bit 0, b1 in bit 1 and h8 in bit 63,
/// and the turn is the player's index.
///
/// | Game | Words |
/// |---|---|
/// | both chess games | the turn; White's pieces; pawns; knights; bishops; rooks; queens; kings; the pieces on level 1; those on level 3; the rooks that may castle, with the square of a legal en passant capture |
/// | checkers | the turn; White's pieces; Black's pieces; queens |
/// | small games | the turn; `x`'s points; `o`'s points |
/// | line games | `turn + (side << 8) + (players << 16) + (line << 24) + (stack << 32) + (cubes << 40)`; then each player's cubes, on 4×4×4 as one word with bit `16 * level + 4 * rank + file`, and else as eight sets of squares from the floor up |
///
/// Keys are not secret, so an attacker can make two collide.
///
/// ```
/// use boardrules::{Chess, Keyed};
///
/// let later: Chess = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3".parse()?;
/// assert_eq!(later.key(), Chess::default().key());
/// # Ok::<(), boardrules::PositionError>(())
/// ```
pub trait Keyed {
    /// The position's key.
    #[must_use]
    fn key(&self) -> u64;

    /// A quicker key, for tables in memory. It may change between releases, so never store it.
    #[inline]
    #[must_use]
    fn table_key(&self) -> u64 {
        self.key()
    }
}

pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Mixes two words into one: the halves of their product, laid over each other. Each `salt` has its
/// own constants, which keep the factors from being zero or trading places.
#[inline]
pub(crate) fn fold(salt: u64, one: u64, other: u64) -> u64 {
    let (low, high) = (one ^ mix(2 * salt + 1)).carrying_mul(other ^ mix(2 * salt + 2), 0);
    low ^ high
}

/// Adds up a key word by word. The words are mixed apart, so the CPU does several at once.
#[derive(Default)]
pub(crate) struct KeySum {
    offset: u64,
    pub(crate) key: u64,
}

impl KeySum {
    #[inline]
    pub(crate) fn with(mut self, words: &[u64]) -> Self {
        for word in words {
            self.offset = self.offset.wrapping_add(GOLDEN_RATIO);
            self.key = self.key.wrapping_add(mix(word.wrapping_add(self.offset)));
        }
        self
    }
}

#[inline]
pub(crate) fn mix(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
