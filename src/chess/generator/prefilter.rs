//! A quick way to rule out an attack on a cell, with tables and no vectors. It decides nothing else:
//! whatever it cannot rule out goes to `Attackers`.

use core::hint::select_unpredictable;

use crate::Square;
use crate::bits::without_lowest;
use crate::chess::board::geometry::{between, lined_up, nearby};
use crate::chess::board::{Board, Levels, Role};

/// False only if none of the waiting side's pieces attacks the piece on this square.
#[inline(always)]
pub(crate) fn may_be_attacked<V: Levels>(board: &Board<u64>, square: Square) -> bool {
    let (theirs, [ahead, beside, within_two]) = (board.theirs(), nearby(square));
    let steppers = (board.role(Role::Knight) & lined_up(Role::Knight, square))
        | (board.role(Role::Pawn) & ahead)
        | (board.role(Role::King) & beside);
    let [rooks, bishops] = board.sliders(theirs);
    let sliders =
        (rooks & lined_up(Role::Rook, square)) | (bishops & lined_up(Role::Bishop, square));
    let (mut level, mut flat, mut sloping) = (board.occupied(), sliders, 0);
    if V::HAS_LEVELS {
        let height = board.level_at(square) as usize;
        (level, flat) = (board.levels()[height], sliders & board.levels()[height]);
        // A slope comes from beside the square on the next level, or from two away on the far one.
        sloping = sliders & !level & within_two & (beside ^ [board.high, 0, board.low][height]);
    }

    // Test the first two sliders in line for a piece between. `between` is rotated, so the blockers are too.
    let blockers = level.rotate_right(square.index() as u32);
    let unless_lowest_is_blocked = |sliders: u64| {
        select_unpredictable(blockers & between(square, sliders.trailing_zeros()) == 0, sliders, 0)
    };
    // More than two sliders are seldom in line with one cell, so a third is taken for unblocked.
    let later = without_lowest(flat);
    let sliding =
        unless_lowest_is_blocked(flat) | unless_lowest_is_blocked(later) | without_lowest(later);
    (steppers & theirs) | sloping | sliding != 0
}
