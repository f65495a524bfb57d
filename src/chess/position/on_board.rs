//! Both chess games in the terms that all games share.

use alloc::string::String;
use alloc::vec::Vec;

use crate::chess::{ChessPosition, Level, Move, Role, Variant};
use crate::{BoardSize, OnBoard, Place, PlacedPiece, Player, Position, Square};

const PLAIN_MOVES: usize = 64 * 64;
const MOVES_PER_LEVEL: usize = PLAIN_MOVES + 2 * 96;

/// The level's number in a [`Place`].
#[inline]
fn height<V: Variant>(level: Level) -> u8 {
    if V::HAS_LEVELS { level as u8 } else { 0 }
}

fn place<V: Variant>(square: Square, level: Level) -> Place {
    Place { level: height::<V>(level), ..square.into() }
}

fn kind(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

impl<V: Variant> OnBoard for ChessPosition<V> {
    fn board_size(&self) -> BoardSize {
        BoardSize { files: 8, ranks: 8, levels: height::<V>(Level::High) + 1 }
    }

    fn placed_pieces(&self) -> Vec<PlacedPiece> {
        let placed = |square| {
            let piece = self.piece_at(square)?;
            Some(PlacedPiece {
                place: place::<V>(square, piece.level),
                owner: piece.color.into(),
                kind: kind(piece.role),
            })
        };
        self.occupied().into_iter().filter_map(placed).collect()
    }

    fn marked(&self) -> Vec<Place> {
        let king = self.king(self.side_to_move());
        let checked = self.piece_at(king).filter(|_| self.is_check());
        Vec::from_iter(checked.map(|piece| place::<V>(king, piece.level)))
    }

    fn promotion(&self, legal: Move) -> Option<&'static str> {
        legal.promotion().map(kind)
    }

    fn player_name(&self, player: Player) -> String {
        player.color_name()
    }

    fn path(&self, legal: Move) -> Vec<Place> {
        let start = self.piece_at(legal.from()).map_or(Level::Middle, |piece| piece.level);
        [place::<V>(legal.from(), start), place::<V>(legal.to(), legal.level())].into()
    }

    #[inline]
    fn move_index(&self, legal: Move) -> usize {
        let (from, to) = (legal.from(), legal.to());
        let on_level = legal.promotion().map_or(64 * from.index() + to.index(), |role| {
            let (side, way) =
                (usize::from(to.rank() == 0), (to.file().cmp(&from.file()) as i8 + 1) as usize);
            PLAIN_MOVES
                + 96 * side
                + 12 * usize::from(from.file())
                + 4 * way
                + role.promotion_index().unwrap_or(0)
        });
        on_level + MOVES_PER_LEVEL * usize::from(height::<V>(legal.level()))
    }

    #[inline]
    fn move_index_count(&self) -> usize {
        MOVES_PER_LEVEL * usize::from(self.board_size().levels)
    }

    /// Only a promotion, whose index does not spell its squares, is looked for among the moves.
    #[inline]
    fn move_from_index(&self, index: usize) -> Option<Move> {
        let (height, on_level) = (index / MOVES_PER_LEVEL, index % MOVES_PER_LEVEL);
        if on_level >= PLAIN_MOVES {
            return self.legal_moves().into_iter().find(|&m| self.move_index(m) == index);
        }
        let levels: &[Level] = if V::HAS_LEVELS { &Level::ALL } else { &[Level::Middle] };
        let m = Move::new(Square::at(on_level as u32 / 64), Square::at(on_level as u32 % 64));
        Some(m.with_level(*levels.get(height)?)).filter(|&m| self.is_legal(m))
    }
}
