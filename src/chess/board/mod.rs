//! The board as the mover sees it: pieces, levels and moves, and the bit planes that hold them.

pub(super) mod chess_move;
pub(super) mod geometry;
mod levels;
mod make;
pub(super) mod material;
mod piece;
mod roles;

use core::hint::select_unpredictable;

pub use chess_move::Move;
pub use levels::{Flat, Level, Space};
pub(super) use levels::{HIGH, LOW, Levels, MIDDLE, SPACE_SETS, each_level};
pub(super) use make::Travel;
pub use piece::{Piece, Role};
pub(super) use roles::role_of_code;

use crate::vector::Word;
use crate::{Color, Square};

pub(super) const fn rank(number: u32) -> u64 {
    0xff << (8 * (number - 1))
}

pub(super) const BACK_RANKS: u64 = rank(1) | rank(8);
/// The quiet plies that draw the game: 75 moves each.
pub(super) const QUIET_LIMIT: u16 = 150;
pub(super) const KING_HOME: u64 = 1 << 4;

/// One board in each lane of `W`, flipped so that the mover plays up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board<W> {
    pub(super) ours: W,
    /// Three bitboards that spell the roles, as `roles.rs` says.
    pub(super) planes: [W; 3],
    /// On the back ranks, kings and rooks that have kept their castling right. On rank 6, the
    /// square that a double step has just skipped, whether or not a pawn can capture there.
    pub(super) rights: W,
    pub(super) low: W,
    pub(super) high: W,
}

impl<W: Word> Board<W> {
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

    /// The square that a double step has just skipped, if any.
    #[inline(always)]
    pub(super) fn skipped(&self) -> W {
        self.rights & rank(6)
    }

    /// The pieces on each level.
    #[inline(always)]
    pub(super) fn levels(&self) -> [W; 3] {
        [self.low, self.occupied() & !(self.low | self.high), self.high]
    }

    /// For each level, the cells that are free or hold a piece to capture.
    #[inline(always)]
    pub(super) fn landings(&self) -> [W; 3] {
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
    pub(super) fn to_words(self) -> [W; 7] {
        let Self { ours, planes: [a, b, c], rights, low, high } = self;
        [ours, a, b, c, rights, low, high]
    }

    #[inline(always)]
    pub(super) fn from_words([ours, a, b, c, rights, low, high]: [W; 7]) -> Self {
        Self { ours, planes: [a, b, c], rights, low, high }
    }
}

impl Board<u64> {
    /// The board in every lane of a word.
    #[inline(always)]
    pub(super) fn splat<W: Word>(&self, word: W) -> Board<W> {
        self.map(
            #[inline(always)]
            |plane| word.splat(plane),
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
