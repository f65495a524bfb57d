//! Material that cannot mate.

use super::board::Board;
use super::board::{Levels, Role};
use crate::bitboard::DARK_SQUARES;
use crate::bits::without_lowest;

/// Bare kings, one knight, or bishops that are all on one colour.
#[inline]
pub(super) fn is_dead(board: &Board<u64>) -> bool {
    let pieces = board.occupied() ^ board.role(Role::King);
    let one_knight = (pieces == board.role(Role::Knight)) & (without_lowest(pieces) == 0);
    one_knight | ((pieces == board.role(Role::Bishop)) & on_one_colour(pieces))
}

/// Whether the board's mover lacks the material to mate, even with the other side's help.
pub(super) fn cannot_mate<V: Levels>(board: &Board<u64>) -> bool {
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
    let only_bishops =
        ours & !bishops == 0 && on_one_colour(bishops) && knights | board.role(Role::Pawn) == 0;
    !V::HAS_LEVELS && (lone_knight || only_bishops)
}

#[inline]
fn on_one_colour(squares: u64) -> bool {
    (squares & DARK_SQUARES == 0) | (squares & !DARK_SQUARES == 0)
}
