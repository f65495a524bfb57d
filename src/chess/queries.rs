//! What a GUI or an engine asks about a position.

use alloc::vec;
use alloc::vec::Vec;

use super::board::{material, rank};
use super::entry::checkers;
use super::position::{oriented, oriented_square};
use super::{CastlingRights, ChessPosition, Level, Move, MoveSet, Piece, Role, Variant};
use crate::bits::mask_if;
use crate::position::child;
use crate::{Bitboard, Color, Position, Square};

impl<V: Variant> ChessPosition<V> {
    /// No position has more legal moves, whatever its material: 706 in chess, and 1,918 in space chess.
    ///
    /// A piece has at most 27 moves, and at most 16 end on a square: one for each line and leap. So `n`
    /// pieces have no more than `27 * n` and `16 * (64 - n)`, which is 640 at best. Each of 22 ways to
    /// promote counts three times more. On three levels these figures are 43, 72, 1,720 and 66.
    pub const MAX_MOVES: usize = if V::HAS_LEVELS { 1720 + 3 * 66 } else { 640 + 3 * 22 };

    /// The piece on a square, with its level.
    #[inline]
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let turn = self.side_to_move();
        self.board().piece_at(oriented_square(square, turn), turn)
    }

    /// The squares that hold a piece.
    #[inline]
    #[must_use]
    pub fn occupied(&self) -> Bitboard {
        self.absolute(self.board().occupied())
    }

    /// One side's pieces.
    #[inline]
    #[must_use]
    pub fn by_color(&self, color: Color) -> Bitboard {
        let board = self.board();
        self.absolute(board.ours ^ (board.occupied() & mask_if(color != self.side_to_move())))
    }

    /// Both sides' pieces of one role.
    #[inline]
    #[must_use]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.absolute(self.board().any_role(role))
    }

    /// Both sides' pieces on one level.
    #[inline]
    #[must_use]
    pub fn by_level(&self, level: Level) -> Bitboard {
        self.absolute(self.board().levels()[level as usize])
    }

    /// One side's pieces of one role.
    #[inline]
    #[must_use]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        let board = self.board();
        self.absolute(board.any_role(role) & (board.ours ^ mask_if(color != self.side_to_move())))
    }

    /// The square of a side's king.
    #[inline]
    #[must_use]
    pub fn king(&self, color: Color) -> Square {
        Square::at(self.pieces(color, Role::King).0.trailing_zeros())
    }

    /// A side's pieces that alone shield its king from an enemy on a line.
    #[inline]
    #[must_use]
    pub fn pinned(&self, color: Color) -> Bitboard {
        Bitboard(oriented(V::pinned(&self.board_of(color)), color))
    }

    /// The cells on a level that the piece on a square attacks, pinned or not, whoever stands there.
    #[inline]
    #[must_use]
    pub fn attacks_from(&self, square: Square, level: Level) -> Bitboard {
        let Some(piece) = self.piece_at(square) else { return Bitboard(0) };
        let mut board = self.board_of(!piece.color);
        board.ours = board.occupied() ^ oriented(square.bit(), !piece.color);
        Bitboard(oriented(V::attacks(&board)[level as usize], !piece.color))
    }

    /// The ways in which a side may still castle, now or later.
    #[must_use]
    pub fn castling_rights(&self, color: Color) -> CastlingRights {
        CastlingRights::from_rooks(self.absolute(self.usable_rights()).0, color)
    }

    /// The en passant square, if a capture there is legal.
    #[must_use]
    pub fn en_passant(&self) -> Option<Square> {
        self.absolute(self.usable_rights() & rank(6)).first()
    }

    /// The pieces that give check.
    #[inline]
    #[must_use]
    pub fn checkers(&self) -> Bitboard {
        self.absolute(checkers::<V>(&self.board()))
    }

    /// Whether the side to move is in check.
    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    #[must_use]
    pub fn is_check(&self) -> bool {
        checkers::<V>(&self.board()) != 0
    }

    /// The pieces of side `by` that attack a cell, pinned or not. Orthodox chess has only
    /// [`Level::Middle`], so nothing attacks its other levels.
    #[inline]
    #[must_use]
    pub fn attackers(&self, square: Square, level: Level, by: Color) -> Bitboard {
        self.attackers_without(square, level, by, Bitboard(0))
    }

    /// [`attackers`](Self::attackers) with the pieces on `lifted` off the board, to play out an
    /// exchange.
    ///
    /// ```
    /// use boardrules::chess::Level;
    /// use boardrules::{Chess, Color};
    ///
    /// let position: Chess = "3k4/3p4/8/8/8/8/3R4/3QK3 w - -".parse()?;
    /// let (d7, level) = ("d7".parse()?, Level::Middle);
    /// let rook = position.attackers(d7, level, Color::White);
    /// let behind = position.attackers_without(d7, level, Color::White, rook);
    /// assert_eq!(format!("{rook} then {behind}"), "d2 then d1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn attackers_without(
        &self,
        square: Square,
        level: Level,
        by: Color,
        lifted: Bitboard,
    ) -> Bitboard {
        if !V::HAS_LEVELS && level != Level::Middle {
            return Bitboard(0);
        }
        let board = self.board_of(!by).only(!oriented(lifted.0, !by));
        Bitboard(oriented(V::attackers(&board, oriented_square(square, !by), level), !by))
    }

    /// The legal moves of the pieces on one square, or on a [`Bitboard`] of squares.
    #[inline]
    #[must_use]
    pub fn moves_from(&self, squares: impl Into<Bitboard>) -> MoveSet<V> {
        V::generate(self, oriented(squares.into().0, self.side_to_move()) | !self.board().ours)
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
        V::generate(self, self.board().occupied())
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
        let mut counts = vec![0; positions.len()];
        V::count_moves(positions, &mut counts);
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
        if board.skipped() == to.bit() && self.is_en_passant(legal) {
            Some(Role::Pawn)
        } else {
            board.role_at(to)
        }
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

    /// Whether neither side has the material to mate.
    #[inline]
    #[must_use]
    pub fn is_dead_material(&self) -> bool {
        material::is_dead(&self.board())
    }

    /// Whether this side's material allows no mate by any legal play, as a server asks when the
    /// other side's flag falls.
    ///
    /// It may miss a case, but is never wrongly true. Three levels allow mates that one does not,
    /// so in space chess it holds only for a bare king and for dead material.
    #[must_use]
    pub fn cannot_mate(&self, color: Color) -> bool {
        // A position that is set up may be mate with material that play could not mate with.
        let has_mated = || self.outcome().is_some_and(|end| end.winner() == Some(color.into()));
        material::cannot_mate::<V>(&self.board_of(color)) && !has_mated()
    }

    #[inline(always)]
    fn absolute(&self, squares: u64) -> Bitboard {
        Bitboard(oriented(squares, self.side_to_move()))
    }
}
