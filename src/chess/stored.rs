//! How chess is stored: in records, as serde data and as keys.

use super::position::oriented;
use super::{ChessPosition, Move, Role, Variant};
use crate::key::KeySum;
use crate::record::PASS;
use crate::{Color, Event, Keyed, MoveError, Recordable};

impl<V: Variant> Recordable for ChessPosition<V> {
    const NAME: &'static str = if V::HAS_LEVELS { "space-chess" } else { "chess" };
    const OTHER_NAMES: &'static [&'static str] =
        if V::HAS_LEVELS { &[] } else { &["standard", "normal", "orthodox"] };
    const IS_DEFAULT_VARIANT: bool = !V::HAS_LEVELS;

    fn move_number(&self) -> usize {
        self.fullmove_number().into()
    }

    fn read_irregular(&self, text: &str) -> Option<Result<(Event<Move>, Self), MoveError>> {
        let passed = || if V::HAS_LEVELS { self.passed() } else { Err(MoveError::CannotPass) };
        (text == PASS).then(|| Ok((Event::Pass, passed()?)))
    }
}

impl<V: Variant> Keyed for ChessPosition<V> {
    #[inline]
    fn key(&self) -> u64 {
        let (turn, board) = (self.side_to_move(), self.board_of(Color::White));
        let sum = KeySum::default().with(&[turn as u64, board.ours]);
        let sum = Role::ALL.into_iter().fold(sum, |sum, role| sum.with(&[board.role(role)]));
        sum.with(&[board.low, board.high, oriented(self.usable_rights(), turn)]).key
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(ChessPosition<V> where V: Variant);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Move);
