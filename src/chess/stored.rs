//! How chess is stored: in records, as serde data and as keys.

use super::board::Board;
use super::notation::read_move;
use super::position::oriented;
use super::{ChessPosition, Role, Setup, Variant};
use crate::game::PASS;
use crate::hooks::{Dialect, Played, moved};
use crate::key::{KeySum, fold};
use crate::{Color, Event, Keyed, MoveError, Moves, Position, PositionError, Recordable};

impl<V: Variant> Recordable for ChessPosition<V> {
    const NAME: &'static str = if V::HAS_LEVELS { "space-chess" } else { "chess" };
    const OTHER_NAMES: &'static [&'static str] =
        if V::HAS_LEVELS { &[] } else { &["standard", "normal", "orthodox"] };
    const IS_DEFAULT_VARIANT: bool = !V::HAS_LEVELS;
    const DIALECT: Dialect<Self> =
        Dialect { read_start, read_ply, read_usual_move: read_move::usual, ..Dialect::BUILT_IN };

    fn move_number(&self) -> usize {
        self.fullmove_number().into()
    }
}

/// Programs leave en passant squares behind when a position is edited.
fn read_start<V: Variant>(text: &str) -> Result<ChessPosition<V>, PositionError> {
    let setup: Setup = text.parse()?;
    ChessPosition::from_setup(&setup)
        .or_else(|_| ChessPosition::from_setup(&Setup { en_passant: None, ..setup }))
}

fn read_ply<V: Variant>(
    position: &ChessPosition<V>,
    text: &[u8],
) -> Result<Played<ChessPosition<V>>, MoveError> {
    if text != PASS.as_bytes() && text != b"Z0" {
        Ok(moved(position, read_move::recorded(position, text)?))
    } else if position.legal_moves().is_empty() {
        Err(MoveError::GameOver)
    } else {
        Ok((Event::Pass, position.passed()?))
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
crate::serde_text::serde_as_text!(super::Move);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Setup);
