//! How the small games are stored: in records, as serde data and as keys.

use super::{Rules, SmallGame};
use crate::hooks::Dialect;
use crate::key::KeySum;
use crate::{Keyed, Player, Position, Recordable};

impl<R: Rules> Recordable for SmallGame<R> {
    const NAME: &'static str = R::NAME;
    const DIALECT: Dialect<Self> = Dialect::BUILT_IN;
}

impl<R: Rules> Keyed for SmallGame<R> {
    #[inline]
    fn key(&self) -> u64 {
        let [x, o] = [0, 1].map(|index| self.pieces(Player::new(index)).0);
        KeySum::default().with(&[self.turn().index() as u64, x, o]).key
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(SmallGame<R> where R: Rules);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(super::Move);
