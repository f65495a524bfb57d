//! What sets the two chess games apart at compile time.

use core::fmt::Debug;
use core::hash::Hash;

use super::board::Board;
use super::generate::{FLAT_SETS, SPACE_SETS};
use super::{ChessPosition, Level, Move, MoveSet, count, legality, move_set, sight, threats};
use crate::Square;
use crate::vector::{DirectionLanes, dispatch};

/// [`Flat`] or [`Space`]. Use it as a bound in code that serves both games.
pub trait Variant: Specialised {}

/// The variant of [`Chess`](super::Chess).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flat {}

/// The variant of [`SpaceChess`](super::SpaceChess).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {}

/// Each variant's storage, and its ways into the vector code.
///
/// Generic code is compiled in the user's crate, with the user's optimisation level. These
/// functions are not generic, so the vector code is compiled here, once.
pub trait Specialised: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    const HAS_LEVELS: bool;
    /// The squares on the low and the high level, if there are levels.
    type Heights: Copy + Default + Send + Sync + AsRef<[u64]> + AsMut<[u64]>;
    /// A value for each set of targets that the generator fills.
    type PerSet<T: Copy + Send + Sync>: Copy + Send + Sync + AsRef<[T]> + AsMut<[T]>;

    fn per_set<T: Copy + Send + Sync>(value: T) -> Self::PerSet<T>;

    /// The legal moves of the pieces on `movers`, which are squares of the mover's board.
    fn generate(position: &ChessPosition<Self>, movers: u64) -> MoveSet<Self>
    where
        Self: Variant;

    fn pick(moves: &MoveSet<Self>, index: usize) -> Option<Move>
    where
        Self: Variant;

    fn is_plain_move(position: &ChessPosition<Self>, relative: Move) -> bool
    where
        Self: Variant;

    fn has_obvious_move(position: &ChessPosition<Self>) -> bool
    where
        Self: Variant;

    /// The waiting side's pieces that attack a cell.
    fn attackers(board: &Board<u64>, square: Square, level: Level) -> u64;

    fn can_capture_en_passant(board: &Board<u64>) -> bool;

    fn count_replies(position: &ChessPosition<Self>) -> u64
    where
        Self: Variant;

    fn count_moves(positions: &[ChessPosition<Self>], counts: &mut [u32])
    where
        Self: Variant;
}

macro_rules! variant {
    ($variant:ident, $outer_levels:literal, $sets:ident) => {
        impl Variant for $variant {}

        impl Specialised for $variant {
            const HAS_LEVELS: bool = $outer_levels > 0;
            type Heights = [u64; $outer_levels];
            type PerSet<T: Copy + Send + Sync> = [T; $sets];

            #[inline(always)]
            fn per_set<T: Copy + Send + Sync>(value: T) -> [T; $sets] {
                [value; $sets]
            }

            fn generate(position: &ChessPosition<Self>, movers: u64) -> MoveSet<Self> {
                dispatch!(|cpu| move_set::collect(cpu.word(), position, movers))
            }

            fn pick(moves: &MoveSet<Self>, index: usize) -> Option<Move> {
                dispatch!(|cpu| moves.pick(cpu, index))
            }

            fn is_plain_move(position: &ChessPosition<Self>, m: Move) -> bool {
                dispatch!(|cpu| legality::is_plain_move::<Self, _>(
                    cpu.word(),
                    &position.board(),
                    m
                ))
            }

            fn has_obvious_move(position: &ChessPosition<Self>) -> bool {
                dispatch!(|cpu| legality::has_obvious_move::<Self, _>(
                    cpu.word(),
                    &position.board()
                ))
            }

            fn attackers(board: &Board<u64>, square: Square, level: Level) -> u64 {
                dispatch!(|cpu| sight::attackers::<Self>(cpu.word(), board, square, level))
            }

            fn can_capture_en_passant(board: &Board<u64>) -> bool {
                let king = sight::Cell::of_king::<Self>(board);
                threats::en_passant_capturers::<Self, _>(DirectionLanes(0), board, king) != 0
            }

            fn count_replies(position: &ChessPosition<Self>) -> u64 {
                let moves = Self::generate(position, !0);
                let moves = &moves;
                dispatch!(|cpu| count::replies(cpu.word(), position, moves))
            }

            fn count_moves(positions: &[ChessPosition<Self>], counts: &mut [u32]) {
                dispatch!(|cpu| count::moves(cpu.word(), positions, counts))
            }
        }
    };
}
variant!(Flat, 0, FLAT_SETS);
variant!(Space, 2, SPACE_SETS);

/// Runs a block for the index of each level that a variant has, unrolled.
macro_rules! each_level {
    ($variant:ty, |$level:ident| $body:block) => {
        each_level!($variant, $level, $body, LOW MIDDLE HIGH)
    };
    ($variant:ty, $level:ident, $body:block, $($name:ident)*) => {$(
        if const { <$variant>::HAS_LEVELS || super::piece::$name == super::piece::MIDDLE } {
            let $level = super::piece::$name;
            $body
        }
    )*};
}
pub(super) use each_level;
