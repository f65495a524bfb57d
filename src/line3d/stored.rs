//! How the line game is stored: in records, as serde data and as keys.

use super::position::Rules;
use super::{LinePosition, Placing, Size};
use crate::hooks::Dialect;
use crate::key::{KeySum, fold};
use crate::{Keyed, Position, Recordable};

impl<S: Size> Recordable for LinePosition<S> {
    const NAME: &'static str = S::NAME;
    const DIALECT: Dialect<Self> = Dialect::BUILT_IN;
}

impl<S: Size> LinePosition<S> {
    /// The turn and the options.
    #[inline]
    fn state(&self) -> u64 {
        let Rules { side, players, line, placing, cubes, .. } = self.rules;
        let ([low, high], stack) = (cubes.to_le_bytes(), u8::from(placing == Placing::Stack));
        u64::from_le_bytes([self.turn, side, players, line, stack, low, high, 0])
    }
}

impl<S: Size> Keyed for LinePosition<S> {
    #[inline]
    fn key(&self) -> u64 {
        let sum = KeySum::default().with(&[self.state()]);
        self.cubes[..self.players()].iter().fold(sum, |sum, cubes| sum.with(cubes.words())).key
    }

    #[inline]
    fn table_key(&self) -> u64 {
        // The state has salt 0, and each pair of players up to eight more.
        let pair = |first: usize| {
            let words = self.cubes[first].words().iter().zip(self.cubes[first + 1].words());
            (4 * first as u64 + 1..)
                .zip(words)
                .fold(0, |key, (salt, (&one, &other))| key ^ fold(salt, one, other))
        };
        fold(0, self.state(), 0) ^ pair(0) ^ if self.players() > 2 { pair(2) } else { 0 }
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(LinePosition<S> where S: Size);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(super::Move);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(super::Cell);
