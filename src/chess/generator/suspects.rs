//! A quick way to rule out an attack on a cell, with tables and no vectors. It decides nothing else:
//! whatever it cannot rule out goes to `Sight`.

use crate::Square;
use crate::bits::{lowest, without_lowest};
use crate::chess::board::geometry::{lined_up, nearby};
use crate::chess::board::{Board, Levels, Role};

/// False only if none of the waiting side's pieces attacks the piece on this square.
#[inline(always)]
pub(crate) fn any<V: Levels>(board: &Board<u64>, square: Square) -> bool {
    let (theirs, [ahead, beside, within_two]) = (board.theirs(), nearby(square));
    let steppers = (board.role(Role::Knight) & lined_up(Role::Knight, square))
        | (board.role(Role::Pawn) & ahead)
        | (board.role(Role::King) & beside);
    let [rooks, bishops] = board.sliders(theirs);
    let (rooks, bishops) =
        (rooks & lined_up(Role::Rook, square), bishops & lined_up(Role::Bishop, square));
    let level = if V::HAS_LEVELS {
        board.levels()[board.level_at(square) as usize]
    } else {
        board.occupied()
    };
    let sloping = if V::HAS_LEVELS { (rooks | bishops) & within_two & !level } else { 0 };

    // The lines of a kind through two squares share only the line that joins them.
    let is_open = |role, sliders: u64| {
        let shared = lined_up(role, square) & lined_up(role, Square::at(sliders.trailing_zeros()));
        let between = lowest(sliders).wrapping_sub(1) ^ (square.bit() - 1);
        (sliders != 0) & (shared & between & level == 0)
    };
    let (mut rooks, mut bishops, mut found) =
        (rooks & level, bishops & level, (steppers & theirs) | sloping != 0);
    // More than one of a kind is rare, so the first two take no branch.
    loop {
        found |= is_open(Role::Rook, rooks) | is_open(Role::Bishop, bishops);
        (rooks, bishops) = (without_lowest(rooks), without_lowest(bishops));
        if rooks | bishops == 0 {
            return found;
        }
    }
}
