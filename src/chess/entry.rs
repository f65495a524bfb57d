//! The ways into the vector code.

use super::ChessPosition;
use super::board::{Board, Flat, Level, Levels, Move, Space};
use super::generator::{en_passant, legality, sight, threats};
use super::lanes::{count, perft, playouts};
use super::move_set::{self, MoveSet};
use crate::Square;
use crate::playouts::Playouts;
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
/// functions are not generic, so the vector code is compiled here, once. Those that few programs
/// call are compiled on demand in a release build: see `build.rs`.
pub(super) trait Entry: Levels {
    /// The legal moves with both ends on `wanted`, on the mover's board. See `generator::generate`.
    fn generate(position: &ChessPosition<Self>, wanted: u64) -> MoveSet<Self>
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

    fn checkers(position: &ChessPosition<Self>) -> u64
    where
        Self: Variant;

    fn can_capture_en_passant(position: &ChessPosition<Self>) -> bool
    where
        Self: Variant;

    /// For each level, the cells that the waiting side attacks.
    fn attacks(board: &Board<u64>) -> [u64; 3];

    /// The mover's pinned pieces.
    fn pinned(board: &Board<u64>) -> u64;

    fn count_leaves(position: &ChessPosition<Self>, depth: u32) -> u64
    where
        Self: Variant;

    fn play_in_lanes(position: &ChessPosition<Self>, run: &mut Playouts) -> bool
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
            fn generate(position: &ChessPosition<Self>, wanted: u64) -> MoveSet<Self> {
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

            fn checkers(position: &ChessPosition<Self>) -> u64 {
                let board = position.board();
                Self::attackers(&board, board.king_square(), board.level_at(board.king_square()))
            }

            fn can_capture_en_passant(position: &ChessPosition<Self>) -> bool {
                en_passant::capturers::<Self, _>(DirectionLanes(0), &position.board()) != 0
            }

            #[cfg_attr(on_demand, inline)]
            fn attacks(board: &Board<u64>) -> [u64; 3] {
                dispatch!(|cpu| threats::attacked_cells::<Self>(cpu.word(), board))
            }

            #[cfg_attr(on_demand, inline)]
            fn pinned(board: &Board<u64>) -> u64 {
                dispatch!(|cpu| threats::pinned::<Self>(cpu.word(), board))
            }

            #[cfg_attr(on_demand, inline)]
            fn count_leaves(position: &ChessPosition<Self>, depth: u32) -> u64 {
                let moves = Self::generate(position, !0).into_iter().map(|m| position.relative(m));
                dispatch!(|cpu| perft::leaves::<Self>(cpu, &position.board(), moves, depth))
            }

            #[cfg_attr(on_demand, inline)]
            fn play_in_lanes(position: &ChessPosition<Self>, run: &mut Playouts) -> bool {
                let (board, turn, quiet) =
                    (position.board(), position.side_to_move(), position.halfmove_clock());
                dispatch!(|cpu| playouts::play::<Self, _>(cpu, &board, turn, quiet, run))
            }

            #[cfg_attr(on_demand, inline)]
            fn count_moves(positions: &[ChessPosition<Self>], counts: &mut [u32]) {
                dispatch!(|cpu| count::moves::<Self, _>(
                    cpu,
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
