//! What a GUI or an engine asks about a position.

use super::{oriented, oriented_square};
use crate::bits::mask_if;
use crate::chess::board::{material, rank};
use crate::chess::generator::prefilter::may_be_attacked;
use crate::chess::{CastlingRights, ChessPosition, Level, Piece, Role, Variant};
use crate::{Bitboard, Color, Square};

impl<V: Variant> ChessPosition<V> {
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
        self.absolute(self.relative_checkers())
    }

    /// Whether the side to move is in check.
    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    #[must_use]
    pub fn is_check(&self) -> bool {
        self.relative_checkers() != 0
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

    /// Whether neither side has the material to mate.
    #[inline]
    #[must_use]
    pub fn is_dead_material(&self) -> bool {
        material::is_dead(&self.board())
    }

    /// [`checkers`](Self::checkers) on the mover's board.
    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn relative_checkers(&self) -> u64 {
        let board = self.board();
        if may_be_attacked::<V>(&board, board.king_square()) {
            V::checkers(&self.packed)
        } else {
            0
        }
    }

    #[inline(always)]
    fn absolute(&self, squares: u64) -> Bitboard {
        Bitboard(oriented(squares, self.side_to_move()))
    }
}
