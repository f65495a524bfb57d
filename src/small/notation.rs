//! The text of a position, and its diagram.

use core::fmt;
use core::str::FromStr;

use super::{Rules, SmallGame};
use crate::text::grid::Grid;
use crate::text::{
    PLAYER_SYMBOLS, debug_as_display, expect_end, padded, player_symbol, position_text,
    read_player, read_player_rows,
};
use crate::{Bitboard, Player, Position, PositionError};

impl<R: Rules> FromStr for SmallGame<R> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let text = position_text(text)?;
        let mut fields = text.split_ascii_whitespace();
        let pieces = read_player_rows(fields.next().unwrap_or(""), R::BOARD.files, R::BOARD.ranks)?;
        if let Some(stranger) = (2..4).find(|&player| pieces[usize::from(player)] != 0) {
            return Err(PositionError::NoSuchPlayer(player_symbol(Player::new(stranger))));
        }
        let turn = read_player(fields.next().unwrap_or(""))?;
        expect_end(fields)?;
        Self::from_pieces(Bitboard(pieces[0]), Bitboard(pieces[1]), turn)
    }
}

/// The position's text, or with `{:#}` a diagram.
impl<R: Rules> fmt::Display for SmallGame<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return padded(f, self);
        }
        let mut grid = Grid::new(R::BOARD.files, R::BOARD.ranks);
        for (player, symbol) in (0..2).zip(PLAYER_SYMBOLS) {
            self.pieces(Player::new(player)).into_iter().for_each(|point| grid.put(point, symbol));
        }
        let turn = player_symbol(self.turn());
        if f.alternate() {
            grid.write_diagram(f, R::BOARD.points)?;
            write!(f, "\n{turn} to move")
        } else {
            grid.write_rows(f)?;
            write!(f, " {turn}")
        }
    }
}

debug_as_display!(SmallGame<R> where R: Rules);
