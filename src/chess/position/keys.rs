//! A position's keys.

use super::oriented;
use crate::chess::board::Board;
use crate::chess::{ChessPosition, Role, Variant};
use crate::key::{KeySum, fold};
use crate::{Color, Keyed};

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
