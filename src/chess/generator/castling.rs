//! The three conditions for castling. Each gives the squares that stand against it.

use super::directions::Directions;
use super::piece_sets::PieceSets;
use crate::MoveError;
use crate::chess::board::{Board, KING_HOME, MIDDLE};
use crate::vector::{Layout, OneDirection, Vector};

/// A table with squares of the first rank for the two directions in which the king castles.
const fn by_side(kingside: u64, queenside: u64) -> [u64; 8] {
    [0, 0, 0, kingside, 0, 0, 0, queenside]
}

// Each is written from h1 to a1.
const TARGET: [u64; 8] = by_side(0b0100_0000, 0b0000_0100);
const KING_AND_ROOK: [u64; 8] = by_side(0b1001_0000, 0b0001_0001);
const DESTINATIONS: [u64; 8] = by_side(0b0110_0000, 0b0000_1100);
const CROSSED_BY_ROOK: [u64; 8] = by_side(0, 0b0000_0010);
const KINGS_WAY: [u64; 8] = by_side(0b0111_0000, 0b0001_1100);

/// Where the king may castle to, if the middle level has these `attacked` cells.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn targets<L: Layout>(
    d: Directions<L>,
    board: &PieceSets<L::Vector>,
    attacked: L::Vector,
) -> L::Vector {
    if d.is_ruled_out(&TARGET) || !L::IS_COMPLETE {
        return d.layout.splat(0);
    }
    let against = moved(d, board) | obstacles(d, board) | d.only(&KINGS_WAY, attacked);
    against.if_zero(d.layout.constant(d.group, &TARGET), d.layout.splat(0))
}

/// The home squares of the king and the rook, if they have moved.
#[inline(always)]
fn moved<L: Layout>(d: Directions<L>, board: &PieceSets<L::Vector>) -> L::Vector {
    d.only(&KING_AND_ROOK, !board.rights)
}

/// Pieces on a square where the king or the rook lands, or in the middle cell of b1.
#[inline(always)]
fn obstacles<L: Layout>(d: Directions<L>, board: &PieceSets<L::Vector>) -> L::Vector {
    d.only(&DESTINATIONS, board.occupied) | d.only(&CROSSED_BY_ROOK, board.levels[MIDDLE])
}

/// Why the king cannot castle in a direction, given that he cannot.
pub(crate) fn refusal(board: &Board<u64>, direction: usize) -> MoveError {
    let (d, board) =
        (Directions { layout: OneDirection(direction), group: 0 }, PieceSets::new(board));
    if moved(d, &board) != 0 {
        MoveError::NoCastlingRight
    } else if obstacles(d, &board) != 0 {
        MoveError::Blocked
    } else {
        MoveError::CastlingThroughCheck
    }
}

/// Both sides' rooks that have not moved, and whose king has not.
#[inline(always)]
pub(crate) fn castling_rooks(rights: u64) -> u64 {
    let kings = rights & (KING_HOME | KING_HOME.swap_bytes());
    rights & ((kings << 3) | (kings >> 4))
}
