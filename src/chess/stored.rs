//! How chess is stored: in records, as serde data and as keys.

use super::board::Board;
use super::notation::read_move;
use super::position::oriented;
use super::{ChessPosition, Move, Role, Setup, Variant};
use crate::game::PASS;
use crate::key::{KeySum, fold};
use crate::recordable::moved;
use crate::{Color, Event, Keyed, MoveError, Moves, Position, PositionError, Recordable};

impl<V: Variant> Recordable for ChessPosition<V> {
    const NAME: &'static str = if V::HAS_LEVELS { "space-chess" } else { "chess" };
    const OTHER_NAMES: &'static [&'static str] =
        if V::HAS_LEVELS { &[] } else { &["standard", "normal", "orthodox"] };
    const IS_DEFAULT_VARIANT: bool = !V::HAS_LEVELS;
    const HAS_PLAIN_MOVES: bool = true;
    const HAS_CLOCK: bool = V::HAS_LEVELS;

    fn move_number(&self) -> usize {
        self.fullmove_number().into()
    }

    /// Programs leave en passant squares behind when a position is edited.
    fn read_start(text: &str) -> Result<Self, PositionError> {
        let setup: Setup = text.parse()?;
        Self::from_setup(&setup).or_else(|_| Self::from_setup(&Setup { en_passant: None, ..setup }))
    }

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn read_usual_move(&self, text: &[u8]) -> Option<Move> {
        read_move::usual(self, text)
    }

    fn read_ply(&self, text: &[u8]) -> Result<(Event<Move>, Self), MoveError> {
        if text != PASS.as_bytes() && text != b"Z0" {
            Ok(moved(self, read_move::recorded(self, text)?))
        } else if self.legal_moves().is_empty() {
            Err(MoveError::GameOver)
        } else {
            Ok((Event::Pass, self.passed()?))
        }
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

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn table_key(&self) -> u64 {
        let Board { ours, planes: [a, b, c], low, high, .. } = self.board();
        // Rights never stand on the fourth rank.
        let state = self.usable_rights() | (self.side_to_move() as u64) << 24;
        let levels = if V::HAS_LEVELS { fold(3, low, high) } else { 0 };
        fold(0, ours, a) ^ fold(1, b, c) ^ fold(2, state, 0) ^ levels
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(ChessPosition<V> where V: Variant);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Move);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Setup);
