//! An unchecked position for editors, and the one validator.

use super::{Counters, oriented, oriented_square};
use crate::bits::{mask_if, without_lowest};
use crate::chess::board::{BACK_RANKS, Board, KING_HOME, MIDDLE, rank};
use crate::chess::{ChessPosition, Level, Piece, Role, Variant};
use crate::{Bitboard, Color, PositionError, Square};

/// The ways in which one side may castle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CastlingRights {
    /// With the rook on the h-file.
    pub kingside: bool,
    /// With the rook on the a-file.
    pub queenside: bool,
}

impl CastlingRights {
    #[inline]
    pub(super) fn from_rooks(rooks: u64, color: Color) -> Self {
        let rooks = oriented(rooks, color);
        Self { kingside: rooks & 1 << 7 != 0, queenside: rooks & 1 != 0 }
    }

    #[inline]
    fn rooks(self, color: Color) -> u64 {
        oriented(u64::from(self.kingside) << 7 | u64::from(self.queenside), color)
    }
}

/// A chess position that is being set up, and need not be valid. `Default` is the start.
///
/// It reads and writes FEN too, so an editor can hold a board that is not playable yet.
///
/// ```
/// use boardrules::chess::{Piece, Role, Setup};
/// use boardrules::{Chess, Color, PositionError};
///
/// let mut setup = Setup::empty();
/// setup.put("e1".parse()?, Piece::new(Color::White, Role::King));
/// assert_eq!(Chess::from_setup(&setup), Err(PositionError::KingCount(Color::Black)));
/// setup.put("e8".parse()?, Piece::new(Color::Black, Role::King));
/// assert_eq!(Chess::from_setup(&setup)?.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Setup {
    /// As White sees it, and with no rights.
    pub(in crate::chess) board: Board<u64>,
    /// The side to move.
    pub turn: Color,
    /// White's castling rights, and then Black's.
    pub castling: [CastlingRights; 2],
    /// The square that a double step has just skipped.
    pub en_passant: Option<Square>,
    /// The plies since the last capture or pawn move.
    pub halfmove_clock: u16,
    /// The number of the move that is being played. Zero is taken as 1.
    pub fullmove_number: u16,
}

impl Setup {
    /// An empty board, with White to move and no rights.
    #[inline]
    #[must_use]
    pub fn empty() -> Self {
        Self {
            board: Board::from_array([0; 7]),
            turn: Color::White,
            castling: Default::default(),
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// The piece on a square.
    #[inline]
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square, Color::White)
    }

    /// Puts a piece on a square, and returns the one that it replaces.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        self.board.toggle(piece.role, square.bit());
        self.board.ours |= square.bit() & mask_if(piece.color == Color::White);
        self.board.low |= square.bit() & mask_if(piece.level == Level::Low);
        self.board.high |= square.bit() & mask_if(piece.level == Level::High);
        replaced
    }

    /// Empties a square, and returns its piece.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square);
        self.board = self.board.only(!square.bit());
        piece
    }

    /// White's board, with the castling rights whose king and rook are at home.
    #[inline]
    pub(super) fn board_with_rights(&self) -> Board<u64> {
        let mut board = self.board;
        for (color, side) in Color::ALL.into_iter().zip([board.ours, board.theirs()]) {
            let side = side & board.levels()[MIDDLE];
            let king = side & board.role(Role::King) & oriented(KING_HOME, color);
            let rooks = side & board.role(Role::Rook) & self.castling[color as usize].rooks(color);
            board.rights |= king | rooks;
        }
        board
    }

    #[inline]
    fn check_pieces<V: Variant>(&self) -> Result<(), PositionError> {
        let board = &self.board;
        let refuse = |squares, error: fn(Square) -> PositionError| {
            Bitboard(squares).first().map_or(Ok(()), |square| Err(error(square)))
        };
        let (off_level, pawns) = (board.low | board.high, board.role(Role::Pawn));
        refuse(off_level & mask_if(!V::HAS_LEVELS), PositionError::LevelInChess)?;
        for (color, side) in Color::ALL.into_iter().zip([board.ours, board.theirs()]) {
            let kings = side & board.role(Role::King);
            if kings == 0 || without_lowest(kings) != 0 {
                return Err(PositionError::KingCount(color));
            }
            let at_home = side & pawns & oriented(rank(2), color);
            refuse(at_home & off_level, PositionError::PawnOffLevel)?;
        }
        refuse(pawns & BACK_RANKS, PositionError::PawnOnBackRank)
    }
}

impl Default for Setup {
    #[inline]
    fn default() -> Self {
        let mut setup = Self::empty();
        setup.board.ours = rank(1) | rank(2);
        setup.board.toggle(Role::Pawn, rank(2) | rank(7));
        for (role, files) in Role::ALL[1..].iter().zip([0x42, 0x24, 0x81, 0x08, 0x10]) {
            setup.board.toggle(*role, files | files << 56);
        }
        setup.castling = [CastlingRights { kingside: true, queenside: true }; 2];
        setup
    }
}

/// The bit of a possible en passant square on the mover's board.
fn checked_en_passant(
    board: &Board<u64>,
    square: Square,
    turn: Color,
) -> Result<u64, PositionError> {
    let (ep_square, middle) = (oriented_square(square, turn).bit(), board.levels()[MIDDLE]);
    if ep_square & rank(6) == 0 {
        Err(PositionError::EnPassantRank(square))
    } else if ep_square >> 8 & board.theirs() & board.role(Role::Pawn) & middle == 0 {
        Err(PositionError::EnPassantWithoutPawn(square))
    } else if (ep_square & middle) | (ep_square << 8 & board.occupied()) != 0 {
        Err(PositionError::EnPassantBlocked(square))
    } else {
        Ok(ep_square)
    }
}

impl<V: Variant> ChessPosition<V> {
    /// Checks a setup. Text and serde data come through here too.
    ///
    /// It drops a castling right whose king or rook is not at home on level 2, and an en passant
    /// square with no legal capture.
    ///
    /// # Errors
    /// A side has no king or several; a pawn is on rank 1 or 8, or on its home rank off level 2;
    /// the side not to move is in check; no double step can have skipped the en passant square; or
    /// orthodox chess is given levels.
    #[inline]
    pub fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        setup.check_pieces::<V>()?;
        let white = setup.board_with_rights();
        let mut board = white.flipped_if(setup.turn == Color::Black);
        let counters = Counters::new(setup.turn, setup.halfmove_clock, setup.fullmove_number);
        if Self::new(board.flipped_if(true), counters).is_check() {
            return Err(PositionError::OpponentInCheck);
        }
        if let Some(square) = setup.en_passant {
            board.rights |= checked_en_passant(&board, square, setup.turn)?;
        }
        Ok(Self::new(board, counters))
    }

    /// The position as a setup, to edit it.
    #[inline]
    #[must_use]
    pub fn to_setup(&self) -> Setup {
        let rights = oriented(self.usable_rights(), self.side_to_move());
        Setup {
            board: Board { rights: 0, ..self.board_of(Color::White) },
            turn: self.side_to_move(),
            castling: Color::ALL.map(|color| CastlingRights::from_rooks(rights, color)),
            en_passant: Bitboard(rights & !BACK_RANKS).first(),
            halfmove_clock: self.halfmove_clock(),
            fullmove_number: self.fullmove_number(),
        }
    }
}
