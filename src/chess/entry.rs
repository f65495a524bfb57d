//! The ways into the vector code.

use super::ChessPosition;
use super::board::{Board, Flat, Level, Levels, Move, Space};
use super::generator::{Wanted, en_passant, legality, sight};
use super::lanes::count;
use super::move_set::{self, MoveSet};
use crate::Square;
use crate::vector::{DirectionLanes, dispatch};

/// [`Flat`] or [`Space`]. Use it as a bound in code that serves both games.
///
/// ```compile_fail
/// fn inner<V: boardrules::chess::Variant>(position: &boardrules::chess::ChessPosition<V>) {
///     V::has_obvious_move(position); // What the trait does for the crate is private.
/// }
/// ```
#[expect(private_bounds, reason = "its calls are not for users")]
pub trait Variant: Entry {}

/// Generic code is compiled in the user's crate, with the user's optimisation level. These
/// functions are not generic, so the vector code is compiled here, once.
pub(super) trait Entry: Levels {
    /// The legal moves from some squares and to some squares of the mover's board.
    fn generate(position: &ChessPosition<Self>, from: u64, to: u64) -> MoveSet<Self>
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

macro_rules! entry_points {
    ($variant:ident) => {
        impl Variant for $variant {}

        impl Entry for $variant {
            fn generate(position: &ChessPosition<Self>, from: u64, to: u64) -> MoveSet<Self> {
                let wanted = Wanted { from, to };
                dispatch!(|cpu| move_set::collect(
                    cpu.word(),
                    &position.board(),
                    wanted,
                    position.move_flip()
                ))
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
                en_passant::capturers::<Self, _>(DirectionLanes(0), board) != 0
            }

            fn count_replies(position: &ChessPosition<Self>) -> u64 {
                let moves = &Self::generate(
                    &ChessPosition::<Self>::new(
                        position.board(),
                        super::position::Counters::new(crate::Color::White, 0, 1),
                    ),
                    !0,
                    !0,
                );
                dispatch!(|cpu| count::replies(cpu.word(), &position.board(), moves))
            }

            fn count_moves(positions: &[ChessPosition<Self>], counts: &mut [u32]) {
                dispatch!(|cpu| count::moves::<Self, _, _>(
                    cpu.word(),
                    positions,
                    ChessPosition::board,
                    counts
                ))
            }
        }
    };
}
entry_points!(Flat);
entry_points!(Space);

/// The pieces that attack the mover's king.
#[inline]
pub(super) fn checkers<V: Variant>(board: &Board<u64>) -> u64 {
    let king = Square::at(board.our_king().trailing_zeros());
    V::attackers(board, king, board.level_at(king))
}
