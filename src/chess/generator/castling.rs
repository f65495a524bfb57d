//! The three conditions for castling. Each gives the king's targets that meet it.

use crate::chess::board::{Board, KING_HOME, MIDDLE};
use crate::vector::Word;

const KINGSIDE: u64 = KING_HOME << 2;
const QUEENSIDE: u64 = KING_HOME >> 2;
/// The target that lies in each direction.
pub(super) const BY_DIRECTION: [u64; 8] = [0, 0, 0, KINGSIDE, 0, 0, 0, QUEENSIDE];

/// Where the king may castle to, if the middle level has these `attacked` cells.
#[inline(always)]
pub(super) fn targets<W: Word>(board: &Board<W>, attacked: W) -> W {
    entitled(board.rights) & !(obstructed(board) | endangered(attacked))
}

/// Neither the king nor that rook has moved.
#[inline(always)]
pub(crate) fn entitled<W: Word>(rights: W) -> W {
    let rooks = entitled_rooks(rights);
    ((rooks >> 1) & KINGSIDE) | ((rooks << 2) & QUEENSIDE)
}

/// Both sides' rooks that have not moved, and whose king has not.
#[inline(always)]
pub(crate) fn entitled_rooks<W: Word>(rights: W) -> W {
    let kings = rights & (KING_HOME | KING_HOME.swap_bytes());
    rights & ((kings << 3) | (kings >> 4))
}

/// A square on which the king or the rook lands is taken, or the middle cell of b1 is.
#[inline(always)]
pub(crate) fn obstructed<W: Word>(board: &Board<W>) -> W {
    let (occupied, middle) = (board.occupied(), board.levels()[MIDDLE]);
    occupied | ((occupied << 1) & KINGSIDE) | (((occupied >> 1) | (middle << 1)) & QUEENSIDE)
}

/// One of the king's three cells is attacked.
#[inline(always)]
fn endangered<W: Word>(attacked: W) -> W {
    let (eastward, westward) =
        ((attacked << 1) | (attacked << 2), (attacked >> 1) | (attacked >> 2));
    attacked | (eastward & KINGSIDE) | (westward & QUEENSIDE)
}
