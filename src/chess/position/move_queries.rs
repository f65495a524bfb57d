//! What a GUI or an engine asks about moves.

use alloc::vec::Vec;

use super::oriented;
use crate::Bitboard;
use crate::chess::lanes::count::Boards;
use crate::chess::{ChessPosition, Move, MoveSet, Role, Variant};
use crate::position::child;
use crate::vector::BATCH;

impl<V: Variant> ChessPosition<V> {
    /// No position has more legal moves, whatever its material: 706 in chess, and 1,918 in space chess.
    ///
    /// A piece has at most 27 moves, and at most 16 end on a square: one for each line and leap. So `n`
    /// pieces have no more than `27 * n` and `16 * (64 - n)`, which is 640 at best. Each of 22 ways to
    /// promote counts three times more. On three levels these figures are 43, 72, 1,720 and 66:
    /// two slopes into a middle cell start on one square, so only one of them can have a piece.
    pub const MAX_MOVES: usize = if V::HAS_LEVELS { 1720 + 3 * 66 } else { 640 + 3 * 22 };

    /// The legal moves of the pieces on one square, or on a [`Bitboard`] of squares.
    #[inline]
    #[must_use]
    pub fn moves_from(&self, squares: impl Into<Bitboard>) -> MoveSet<V> {
        self.generate(oriented(squares.into().0, self.side_to_move()) | !self.board().ours)
    }

    /// The legal moves that capture, en passant included.
    #[inline]
    #[must_use]
    pub fn legal_captures(&self) -> MoveSet<V> {
        self.captures_and_promotions().without_quiet_promotions()
    }

    /// The legal moves that capture or promote, as a quiescence search tries them.
    #[inline]
    #[must_use]
    pub fn captures_and_promotions(&self) -> MoveSet<V> {
        self.generate(self.board().occupied())
    }

    /// Each position's number of legal moves. It counts several positions at once, one in each
    /// vector lane, and so beats `legal_moves().len()` in a loop.
    ///
    /// ```
    /// use boardrules::Chess;
    ///
    /// let positions = [Chess::default(), "k7/8/8/8/8/8/8/7K b - -".parse()?];
    /// assert_eq!(Chess::count_legal_moves(&positions), [20, 3]);
    /// # Ok::<(), boardrules::PositionError>(())
    /// ```
    #[must_use]
    pub fn count_legal_moves(positions: &[Self]) -> Vec<u32> {
        let (mut counts, mut boards, mut found) = (Vec::new(), Boards::EMPTY, [0; _]);
        for batch in positions.chunks(BATCH) {
            boards.len = 0;
            for position in batch {
                boards.append(position.board().to_array(), 1, V::BITBOARDS);
            }
            V::count_moves(&boards, &mut found);
            counts.extend(found[..batch.len()].iter().map(|&count| count as u32));
        }
        counts
    }

    /// The kind of piece that makes a legal move, which for a promotion is a pawn. Here and in the next
    /// five calls, the answer for any other move means nothing.
    #[inline]
    #[must_use]
    pub fn moved_role(&self, legal: Move) -> Role {
        self.board().role_at(self.relative(legal).from()).unwrap_or(Role::Pawn)
    }

    /// The kind of piece that a legal move captures. En passant takes a pawn.
    #[inline]
    #[must_use]
    pub fn captured_role(&self, legal: Move) -> Option<Role> {
        let (board, to) = (self.board(), self.relative(legal).to());
        if (board.occupied() | board.ep_square()) & to.bit() == 0 {
            return None;
        }
        board.role_at(to).or_else(|| self.is_en_passant(legal).then_some(Role::Pawn))
    }

    /// Whether a legal move captures, en passant included.
    #[inline]
    #[must_use]
    pub fn is_capture(&self, legal: Move) -> bool {
        self.occupied().contains(legal.to()) | self.is_en_passant(legal)
    }

    /// Whether a legal move captures en passant.
    #[inline]
    #[must_use]
    pub fn is_en_passant(&self, legal: Move) -> bool {
        self.by_role(Role::Pawn).contains(legal.from())
            & (legal.from().file() != legal.to().file())
            & !self.occupied().contains(legal.to())
    }

    /// Whether a legal move castles.
    #[inline]
    #[must_use]
    pub fn is_castling(&self, legal: Move) -> bool {
        self.by_role(Role::King).contains(legal.from())
            & (legal.from().file().abs_diff(legal.to().file()) == 2)
    }

    /// Whether a legal move gives check. To see whether it promotes, ask [`Move::promotion`].
    #[inline]
    #[must_use]
    pub fn gives_check(&self, legal: Move) -> bool {
        child(self, legal).is_check()
    }
}
