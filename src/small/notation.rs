//! The text of moves and positions, and the diagram.

use core::fmt;
use core::str::FromStr;

use super::{Move, Rules, SmallGame};
use crate::text::grid::Grid;
use crate::text::{
    PLAYER_SYMBOLS, debug_as_display, expect_end, move_text, player_symbol, position_text,
    read_player, read_player_rows,
};
use crate::{Bitboard, Player, Position, PositionError, Square, SyntaxError};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(to) => to.fmt(f),
            Self::Slide(from, to) => write!(f, "{from}-{to}"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(typed: &str) -> Result<Self, SyntaxError> {
        let read = match move_text(typed)?[..] {
            [file, rank] => Square::from_ascii(file, rank).map(Self::Place),
            [a, b, b'-', c, d] | [a, b, c, d] => Square::from_ascii(a, b)
                .zip(Square::from_ascii(c, d))
                .map(|(from, to)| Self::Slide(from, to)),
            _ => None,
        };
        read.ok_or_else(|| SyntaxError::new("a move such as `b2` or `a1-b2`", typed))
    }
}

impl<R: Rules> FromStr for SmallGame<R> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut fields = position_text(text)?.split_whitespace();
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
