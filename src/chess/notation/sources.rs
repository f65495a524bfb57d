//! Which pieces can make a move, as both reading and writing SAN must know.

use crate::chess::board::chess_move::tag;
use crate::chess::board::geometry::lined_up;
use crate::chess::{ChessPosition, Level, Move, Role, Variant};
use crate::{Bitboard, Position, Square};

/// Those of some pieces of one role that can move to a cell.
#[inline]
pub(super) fn sources<V: Variant>(
    position: &ChessPosition<V>,
    role: Role,
    pieces: Bitboard,
    to: Square,
    level: Level,
) -> Bitboard {
    let tag = tag(level, role.promotes_on(to).then_some(Role::Queen));
    let in_line = (pieces & Bitboard(lined_up(role, to))).into_iter();
    let legal = in_line.filter(|&from| position.is_legal(Move::tagged(from, to, tag)));
    legal.fold(Bitboard(0), |sources, from| sources | from)
}
