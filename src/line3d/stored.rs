//! How the line game is stored: in records, as serde data and as keys.

use super::position::Rules;
use super::{LinePosition, Placing, Size};
use crate::key::KeySum;
use crate::{Keyed, Position, Recordable};

impl<S: Size> Recordable for LinePosition<S> {
    const NAME: &'static str = S::NAME;
    const HAS_PLAIN_MOVES: bool = true;
}

impl<S: Size> Keyed for LinePosition<S> {
    #[inline]
    fn key(&self) -> u64 {
        let Rules { side, players, line, placing, cubes, .. } = self.rules;
        let ([low, high], stack) = (cubes.to_le_bytes(), u8::from(placing == Placing::Stack));
        let state = u64::from_le_bytes([self.turn, side, players, line, stack, low, high, 0]);
        let sum = KeySum::default().with(&[state]);
        self.cubes[..self.players()].iter().fold(sum, |sum, cubes| sum.with(cubes.words())).key
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(LinePosition<S> where S: Size);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(super::Move);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(super::Cell);
