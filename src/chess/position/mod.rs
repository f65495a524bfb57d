//! The position of both chess games.

mod dead;
mod keys;
mod move_queries;
mod on_board;
mod queries;
mod refusal;
mod setup;
mod trait_impl;

use core::hash::{Hash, Hasher};
use core::hint::select_unpredictable;

pub use setup::{CastlingRights, Setup};

use crate::bits::mask_if;
use crate::chess::board::chess_move::FLIP_RANKS;
use crate::chess::board::{BACK_RANKS, Board, PackedBoard};
use crate::chess::generator::{castling, en_passant};
use crate::chess::{Flat, Move, MoveSet, Space, Variant};
use crate::{Color, MoveError, Square};

/// Orthodox chess. The [module page](crate::chess) has the rules and the notation.
///
/// ```
/// use boardrules::{Chess, Position, Reason};
///
/// let mut position = Chess::default();
/// for text in ["f3", "e5", "g4", "Qh4#"] {
///     position.apply(position.parse_move(text)?)?;
/// }
/// assert_eq!(position.outcome().unwrap().reason(), Reason::Checkmate);
/// # Ok::<(), boardrules::MoveError>(())
/// ```
pub type Chess = ChessPosition<Flat>;

/// Chess on three levels. The [module page](crate::chess) has the rules and the notation.
///
/// ```
/// use boardrules::{Position, SpaceChess};
///
/// let mut position = SpaceChess::default();
/// for text in ["f3", "e5", "g4", "Qh4+", "Kf2^"] {
///     position.apply(position.parse_move(text)?)?;
/// }
/// assert_eq!(position.outcome(), None); // The king climbed out of the fool's mate.
/// # Ok::<(), boardrules::MoveError>(())
/// ```
pub type SpaceChess = ChessPosition<Space>;

/// A position of [`Chess`] or [`SpaceChess`].
///
/// `Eq` and `Hash` follow the rule on repetition: they leave out the counters, and an en passant
/// square counts only if the capture is legal.
pub struct ChessPosition<V: Variant> {
    packed: PackedBoard<V>,
    counters: Counters,
}

/// Whose turn it is and for how long play has gone on.
#[derive(Clone, Copy)]
struct Counters {
    /// Twice the move number, plus one if Black is to move.
    ply: u32,
    halfmoves: u32,
}

impl Counters {
    const MAX: u32 = u16::MAX as u32;

    #[inline]
    fn new(turn: Color, halfmove_clock: u16, fullmove_number: u16) -> Self {
        let ply = u32::from(fullmove_number.max(1)) * 2 + turn as u32;
        Self { ply, halfmoves: halfmove_clock.into() }
    }

    #[inline(always)]
    fn advance(&mut self, irreversible: bool) {
        self.ply = if self.ply > 2 * Self::MAX { self.ply - 1 } else { self.ply + 1 };
        self.halfmoves = (self.halfmoves + 1).min(Self::MAX) & mask_if(!irreversible) as u32;
    }
}

impl<V: Variant> ChessPosition<V> {
    #[inline(always)]
    fn new(board: Board<u64>, counters: Counters) -> Self {
        Self { packed: PackedBoard::new(board), counters }
    }

    #[inline(always)]
    pub(super) fn board(&self) -> Board<u64> {
        self.packed.unpack()
    }

    /// The board as `color` sees it.
    #[inline]
    fn board_of(&self, color: Color) -> Board<u64> {
        self.board().flipped_if(color != self.side_to_move())
    }

    /// The legal moves that start and end on `wanted`, on the mover's board.
    #[inline(always)]
    fn generate(&self, wanted: u64) -> MoveSet<V> {
        let mut moves = V::generate(&self.packed, wanted);
        moves.flip = self.move_flip();
        moves
    }

    /// What [`Move::flipped`] takes to turn a move over if Black is to move.
    #[inline(always)]
    fn move_flip(&self) -> u16 {
        FLIP_RANKS * (self.counters.ply % 2) as u16
    }

    /// The move on the mover's board.
    #[inline(always)]
    pub(super) fn relative(&self, m: Move) -> Move {
        m.flipped(self.move_flip())
    }

    /// The side to move.
    #[inline]
    #[must_use]
    pub fn side_to_move(&self) -> Color {
        Color::ALL[self.counters.ply as usize % 2]
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    #[must_use]
    pub fn halfmove_clock(&self) -> u16 {
        self.counters.halfmoves as u16
    }

    /// The number of the move that is being played, from 1.
    #[inline]
    #[must_use]
    pub fn fullmove_number(&self) -> u16 {
        (self.counters.ply / 2) as u16
    }

    /// The board's rights, without those that can never be used: a rook's whose king has moved,
    /// and an en passant square with no legal capture. Leaving them in makes moves cheaper.
    #[inline(always)]
    fn usable_rights(&self) -> u64 {
        let board = self.board();
        let rooks = castling::castling_rooks(board.rights);
        let may_capture = en_passant::candidates(&board) != 0;
        if may_capture && V::can_capture_en_passant(&self.packed) {
            rooks | board.ep_square()
        } else {
            rooks
        }
    }

    /// All that repetition compares, with the turn in place of the rights.
    #[inline]
    fn placement(&self) -> [u64; 7] {
        Board { rights: self.side_to_move() as u64, ..self.board() }.to_array()
    }

    /// Passes the turn: an engine's null move, and what the space chess clock does. It ends any en
    /// passant right and counts as a quiet move.
    ///
    /// # Errors
    /// [`MoveError::KingInCheck`] if the side to move is in check.
    pub fn pass(&mut self) -> Result<(), MoveError> {
        if self.is_check() {
            return Err(MoveError::KingInCheck);
        }
        let mut board = self.board().flipped_if(true);
        board.rights &= BACK_RANKS;
        self.counters.advance(false);
        *self = Self::new(board, self.counters);
        Ok(())
    }

    pub(crate) fn passed(&self) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.pass()?;
        Ok(next)
    }
}

/// Flips squares between the absolute board and the one that `color` sees.
#[inline(always)]
pub(super) fn oriented(squares: u64, color: Color) -> u64 {
    select_unpredictable(color == Color::White, squares, squares.swap_bytes())
}

#[inline(always)]
fn oriented_square(square: Square, color: Color) -> Square {
    Square::at(square.index() as u32 ^ (56 * color as u32))
}

impl<V: Variant> Clone for ChessPosition<V> {
    /// Copies one `u64` at a time. A wide load of fields that a move has just stored would stall the CPU.
    #[inline(always)]
    fn clone(&self) -> Self {
        Self::new(self.board(), self.counters)
    }
}

impl<V: Variant> Default for ChessPosition<V> {
    fn default() -> Self {
        let start = Setup::default();
        Self::new(start.board_with_rights(), Counters::new(Color::White, 0, 1))
    }
}

impl<V: Variant> PartialEq for ChessPosition<V> {
    /// Compares one `u64` at a time, for the same reason as `clone`.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.placement().into_iter().eq(other.placement())
            && (self.board().rights == other.board().rights
                || self.usable_rights() == other.usable_rights())
    }
}

impl<V: Variant> Eq for ChessPosition<V> {}

impl<V: Variant> Hash for ChessPosition<V> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        for bitboard in &self.placement()[..V::BITBOARDS] {
            state.write_u64(*bitboard);
        }
    }
}
