//! The line game in the terms that all games share.

use alloc::string::String;
use alloc::vec::Vec;

use super::setup::cubes_with_owners;
use super::{Cell, LinePosition, Move, Size};
use crate::text::player_symbol;
use crate::{BoardSize, OnBoard, Place, PlacedPiece, Player, Position};

impl From<Cell> for Place {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self { file: cell.file(), rank: cell.rank(), level: cell.level() }
    }
}

impl<S: Size> LinePosition<S> {
    #[inline]
    fn cell_count(&self) -> usize {
        usize::from(self.rules.side).pow(3)
    }
}

impl<S: Size> OnBoard for LinePosition<S> {
    fn board_size(&self) -> BoardSize {
        let side = self.rules.side;
        BoardSize { files: side, ranks: side, levels: side }
    }

    fn placed_pieces(&self) -> Vec<PlacedPiece> {
        let placed = |(cell, owner)| PlacedPiece { place: Place::from(cell), owner, kind: "cube" };
        cubes_with_owners(self.cubes).map(placed).collect()
    }

    fn marked(&self) -> Vec<Place> {
        self.winning_line().into_iter().flatten().map(Place::from).collect()
    }

    fn player_name(&self, player: Player) -> String {
        player_symbol(player).into()
    }

    fn path(&self, legal: Move) -> Vec<Place> {
        legal.from().into_iter().chain(legal.to()).map(Place::from).collect()
    }

    #[inline]
    fn move_index(&self, legal: Move) -> usize {
        let (side, cells) = (usize::from(self.rules.side), self.cell_count());
        let number = |cell: Cell| {
            (usize::from(cell.level()) * side + usize::from(cell.rank())) * side
                + usize::from(cell.file())
        };
        match legal {
            Move::Place(to) => number(to),
            Move::Shift(from, to) => cells + cells * number(from) + number(to),
            Move::Pass => cells + cells * cells,
        }
    }

    #[inline]
    fn move_index_count(&self) -> usize {
        if self.rules.spare_cells == 0 {
            self.cell_count()
        } else {
            self.move_index(Move::Pass) + 1
        }
    }

    /// There may be thousands of legal moves, so it does not look through them.
    fn move_from_index(&self, index: usize) -> Option<Move> {
        let (side, cells) = (usize::from(self.rules.side), self.cell_count());
        let cell =
            |n: usize| Cell::at((n % side) as u8, (n / side % side) as u8, (n / side / side) as u8);
        let m = match index / cells {
            0 => Move::Place(cell(index)),
            row if row <= cells => Move::Shift(cell(row - 1), cell(index % cells)),
            _ => Move::Pass,
        };
        (index < self.move_index_count() && self.is_legal(m)).then_some(m)
    }
}
