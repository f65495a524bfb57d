//! Material that cannot mate.

use super::{Board, Levels, Role};
use crate::bitboard::DARK_SQUARES;
use crate::bits::without_lowest;
use crate::vector::Vector;

/// Zero only if the material is dead: bare kings, one knight, or bishops that are all on one colour.
#[inline(always)]
pub(crate) fn mating_material<W: Vector>(board: &Board<W>) -> W {
    let pieces = board.occupied() ^ board.role(Role::King);
    let beyond_one_knight = (pieces ^ board.role(Role::Knight)) | pieces.without_lowest();
    beyond_one_knight
        .if_zero(beyond_one_knight, (pieces ^ board.role(Role::Bishop)) | second_colour(pieces))
}

#[inline]
pub(crate) fn is_dead(board: &Board<u64>) -> bool {
    mating_material(board) == 0
}

/// Zero if the squares are all of one colour.
#[inline(always)]
fn second_colour<W: Vector>(squares: W) -> W {
    let dark = squares & DARK_SQUARES;
    dark.if_zero(dark, squares ^ dark)
}

/// Whether the board's mover lacks the material to mate, even with the other side's help. Three
/// levels allow mates that one does not, so there it holds only for a bare king and for dead material.
pub(crate) fn cannot_mate<V: Levels>(board: &Board<u64>) -> bool {
    let pieces = board.occupied() ^ board.role(Role::King);
    let (ours, theirs) = (pieces & board.ours, pieces & !board.ours);
    let (knights, bishops) = (board.role(Role::Knight), board.role(Role::Bishop));
    if ours == 0 || is_dead(board) {
        return true;
    }
    // The enemy's own pieces must hem in his king. A queen that does so could take the knight, and
    // a rook or a queen could take the bishop or step in its way.
    let lone_knight =
        ours & !knights == 0 && without_lowest(ours) == 0 && theirs & !board.role(Role::Queen) == 0;
    let only_bishops = ours & !bishops == 0
        && second_colour(bishops) == 0
        && knights | board.role(Role::Pawn) == 0;
    !V::HAS_LEVELS && (lone_knight || only_bishops)
}
