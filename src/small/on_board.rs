//! The small games in the terms that all games share.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Move, Rules, SmallGame};
use crate::text::player_symbol;
use crate::{Bitboard, BoardSize, OnBoard, Place, PlacedPiece, Player, Position, Square};

impl<R: Rules> OnBoard for SmallGame<R> {
    fn board_size(&self) -> BoardSize {
        BoardSize { files: R::BOARD.files, ranks: R::BOARD.ranks, levels: 1 }
    }

    fn places(&self) -> Vec<Place> {
        Self::points().into_iter().map(Place::from).collect()
    }

    fn links(&self) -> Vec<[Place; 2]> {
        let starts = Self::points().into_iter().filter(|_| R::BOARD.slides());
        let pairs =
            starts.flat_map(|from| Self::neighbours(from).into_iter().map(move |to| [from, to]));
        pairs.filter(|[from, to]| from < to).map(|ends| ends.map(Place::from)).collect()
    }

    fn placed_pieces(&self) -> Vec<PlacedPiece> {
        let placed = |point| {
            Some(PlacedPiece {
                place: Place::from(point),
                owner: self.owner(point)?,
                kind: "piece",
            })
        };
        Self::points().into_iter().filter_map(placed).collect()
    }

    fn marked(&self) -> Vec<Place> {
        let winner = self.outcome().and_then(|outcome| outcome.winner());
        let pieces = winner.map_or(0, |winner| self.pieces(winner).0);
        let rows = R::BOARD.rows.iter().filter(|&row| row & !pieces == 0);
        Bitboard(rows.fold(0, |all, row| all | row)).into_iter().map(Place::from).collect()
    }

    fn player_name(&self, player: Player) -> String {
        player_symbol(player).into()
    }

    fn path(&self, legal: Move) -> Vec<Place> {
        legal.from().into_iter().chain([legal.to()]).map(Place::from).collect()
    }

    #[inline]
    fn move_index(&self, legal: Move) -> usize {
        let number = |point: Square| Bitboard(R::BOARD.points & (point.bit() - 1)).len();
        legal.from().map_or(0, |from| Self::points().len() * (1 + number(from)))
            + number(legal.to())
    }

    #[inline]
    fn move_index_count(&self) -> usize {
        let points = Self::points().len();
        if R::BOARD.slides() { points + points * points } else { points }
    }
}
