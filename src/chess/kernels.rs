//! The ways into the vector code.
//!
//! Generic code is compiled in the user's crate, with the user's optimisation level. These functions
//! are not generic, so the vector code is compiled here, once for each game and instruction set. Those
//! that few programs call are compiled on demand in a release build: see `build.rs`.

use super::board::{Board, Flat, Level, Levels, Move, PackedBoard, Space};
use super::generator::{attackers, en_passant, legality, threats};
use super::lanes::count::{self, Boards};
use super::lanes::{perft, playouts};
use super::move_set::{self, MoveSet};
use crate::playouts::Playouts;
use crate::vector::{DirectionLanes, Row, dispatch};
use crate::{Color, Square};

/// [`Flat`] or [`Space`]. Use it as a bound in code that serves both games.
pub trait Variant: Kernels {}

/// Users can neither name this trait nor make the boards that its calls take. Every square and move
/// here is on the mover's board.
pub trait Kernels: Levels {
    /// The legal moves on `wanted`, as `generator::generate` takes it.
    fn generate(board: &PackedBoard<Self>, wanted: u64) -> MoveSet<Self>;

    fn is_legal_ordinary(board: &PackedBoard<Self>, m: Move) -> bool;

    fn can_capture_en_passant(board: &PackedBoard<Self>) -> bool;

    fn checkers(board: &PackedBoard<Self>) -> u64;

    /// The waiting side's pieces that attack a cell.
    fn attackers(board: &Board<u64>, square: Square, level: Level) -> u64;

    /// For each level, the cells that the waiting side attacks.
    fn attacks(board: &Board<u64>) -> [u64; 3];

    /// The mover's pinned pieces.
    fn pinned(board: &Board<u64>) -> u64;

    fn perft(board: &PackedBoard<Self>, depth: u32) -> u64;

    /// Plays all the games, if the CPU has lanes for them. Says whether it did.
    fn playouts(board: &Board<u64>, turn: Color, halfmoves: u16, run: &mut Playouts) -> bool;

    fn count_moves(boards: &Boards, counts: &mut Row);
}

macro_rules! kernels {
    ($variant:ident) => {
        impl Variant for $variant {}

        impl Kernels for $variant {
            fn generate(board: &PackedBoard<Self>, wanted: u64) -> MoveSet<Self> {
                dispatch!(|cpu| move_set::collect(cpu.zero(), &board.unpack(), wanted))
            }

            fn is_legal_ordinary(board: &PackedBoard<Self>, m: Move) -> bool {
                let is_check = |after| Self::checkers(&PackedBoard::new(after)) != 0;
                legality::is_legal_ordinary::<Self>(&board.unpack(), m, is_check)
            }

            fn can_capture_en_passant(board: &PackedBoard<Self>) -> bool {
                en_passant::capturers::<Self, _>(DirectionLanes(0), &board.unpack()) != 0
            }

            fn checkers(board: &PackedBoard<Self>) -> u64 {
                let board = board.unpack();
                Self::attackers(&board, board.king_square(), board.level_at(board.king_square()))
            }

            fn attackers(board: &Board<u64>, square: Square, level: Level) -> u64 {
                dispatch!(|cpu| attackers::attackers::<Self>(cpu.zero(), board, square, level))
            }

            #[cfg_attr(on_demand, inline)]
            fn attacks(board: &Board<u64>) -> [u64; 3] {
                dispatch!(|cpu| threats::attacked_cells::<Self>(cpu.zero(), board))
            }

            #[cfg_attr(on_demand, inline)]
            fn pinned(board: &Board<u64>) -> u64 {
                dispatch!(|cpu| threats::pinned::<Self>(cpu.zero(), board))
            }

            #[cfg_attr(on_demand, inline)]
            fn perft(board: &PackedBoard<Self>, depth: u32) -> u64 {
                let moves = Self::generate(board, !0).into_iter();
                dispatch!(|cpu| perft::leaves::<Self>(cpu, &board.unpack(), moves, depth))
            }

            #[cfg_attr(on_demand, inline)]
            fn playouts(board: &Board<u64>, turn: Color, clock: u16, run: &mut Playouts) -> bool {
                dispatch!(|cpu| playouts::play::<Self, _>(cpu, board, turn, clock, run))
            }

            #[cfg_attr(on_demand, inline)]
            fn count_moves(boards: &Boards, counts: &mut Row) {
                dispatch!(|cpu| count::each::<Self, _>(cpu, boards, boards.len, false, counts));
            }
        }
    };
}
kernels!(Flat);
kernels!(Space);
