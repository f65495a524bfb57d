//! Pieces, levels and moves, and the bitboards that hold them.
//!
//! A board is always seen by the side to move, *the mover*. After each move it is flipped from top to
//! bottom, so "our" pawns always go up and "our" king starts on e1. The rules are then written once,
//! and never ask for a colour. `ChessPosition` flips squares and moves back for its users.

pub(super) mod chess_move;
pub(super) mod geometry;
mod levels;
mod make;
pub(super) mod material;
mod packed;
mod piece;
mod roles;

use core::hint::select_unpredictable;

pub use chess_move::Move;
pub use levels::{Flat, Level, Space};
pub(super) use levels::{HIGH, LOW, Levels, MIDDLE, SPACE_SETS, each_level};
pub(super) use make::MoveMasks;
pub(super) use packed::PackedBoard;
pub use piece::{Piece, Role};
pub(super) use roles::role_of_code;

use crate::vector::Vector;
use crate::{Color, Square};

/// The squares of a rank, counted from 1 as in notation.
pub(super) const fn rank(number: u32) -> u64 {
    0xff << (8 * (number - 1))
}

pub(super) const BACK_RANKS: u64 = rank(1) | rank(8);
/// The halfmove clock that draws the game: 75 moves each.
pub(super) const HALFMOVE_LIMIT: u16 = 150;
pub(super) const KING_HOME: u64 = 1 << 4;

/// One board in each lane of `W`, flipped so that the mover plays up. `Board<u64>` is a single board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<W> {
    pub(super) ours: W,
    /// Three bitboards that spell the roles, as `roles.rs` says.
    pub(super) planes: [W; 3],
    /// On the back ranks, kings and rooks that have kept their castling right. On rank 6, the
    /// en passant square, whether or not a pawn can capture there.
    pub(super) rights: W,
    /// The pieces on levels 1 and 3. All others are on level 2, as all are in orthodox chess.
    pub(super) low: W,
    pub(super) high: W,
}

impl<W: Vector> Board<W> {
    #[inline(always)]
    pub(super) fn occupied(&self) -> W {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    #[inline(always)]
    pub(super) fn theirs(&self) -> W {
        self.occupied() ^ self.ours
    }

    #[inline(always)]
    pub(super) fn our_king(&self) -> W {
        self.role(Role::King) & self.ours
    }

    /// The square that a double step has just passed over, if any.
    #[inline(always)]
    pub(super) fn ep_square(&self) -> W {
        self.rights & rank(6)
    }

    /// The pieces on each level.
    #[inline(always)]
    pub(super) fn levels(&self) -> [W; 3] {
        [self.low, self.occupied() & !(self.low | self.high), self.high]
    }

    /// For each level, the cells that are free or hold a piece to capture.
    #[inline(always)]
    pub(super) fn empty_or_enemy(&self) -> [W; 3] {
        let (empty, theirs, [low, middle, high]) = (!self.occupied(), self.theirs(), self.levels());
        [empty | (theirs & low), empty | (theirs & middle), empty | (theirs & high)]
    }

    /// Changes every bitboard in the same way.
    #[inline(always)]
    pub(super) fn map<T>(&self, change: impl Fn(W) -> T) -> Board<T> {
        let [a, b, c] = self.planes;
        Board {
            ours: change(self.ours),
            planes: [change(a), change(b), change(c)],
            rights: change(self.rights),
            low: change(self.low),
            high: change(self.high),
        }
    }

    /// The board with only the pieces on `kept`.
    #[inline(always)]
    pub(super) fn only(&self, kept: W) -> Self {
        let pieces = self.map(
            #[inline(always)]
            |plane| plane & kept,
        );
        Self { rights: self.rights, ..pieces }
    }
}

impl<W: Copy> Board<W> {
    /// The bitboards in a row. Orthodox chess needs no heights, which come last.
    #[inline(always)]
    pub(super) fn to_array(self) -> [W; 7] {
        let Self { ours, planes: [a, b, c], rights, low, high } = self;
        [ours, a, b, c, rights, low, high]
    }

    #[inline(always)]
    pub(super) fn from_array([ours, a, b, c, rights, low, high]: [W; 7]) -> Self {
        Self { ours, planes: [a, b, c], rights, low, high }
    }
}

impl Board<u64> {
    /// The board in every lane of a vector.
    #[inline(always)]
    pub(super) fn splat<W: Vector>(&self, vector: W) -> Board<W> {
        self.map(
            #[inline(always)]
            |plane| vector.splat(plane),
        )
    }

    /// The same board as the other side sees it, if `flip` holds. That is often hard to predict.
    #[inline(always)]
    pub(super) fn flipped_if(&self, flip: bool) -> Self {
        let ours = select_unpredictable(flip, self.theirs(), self.ours);
        Self { ours, ..*self }.map(|plane| select_unpredictable(flip, plane.swap_bytes(), plane))
    }

    #[inline(always)]
    pub(super) fn king_square(&self) -> Square {
        Square::at(self.our_king().trailing_zeros())
    }

    /// The level of the piece on a square.
    #[inline]
    pub(super) fn level_at(&self, square: Square) -> Level {
        let bit = |plane: u64| (plane >> square.index()) as usize & 1;
        Level::ALL[1 + bit(self.high) - bit(self.low)]
    }

    /// The piece on a square, if the mover is `turn`.
    #[inline]
    pub(super) fn piece_at(&self, square: Square, turn: Color) -> Option<Piece> {
        let color = Color::ALL[turn as usize ^ usize::from(self.ours & square.bit() == 0)];
        Some(Piece { color, role: self.role_at(square)?, level: self.level_at(square) })
    }
}
