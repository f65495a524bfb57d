//! A quick way to rule out an attack on a cell, with tables and no vectors. It decides nothing else:
//! whatever it cannot rule out goes to `Sight`.

use crate::Square;
use crate::bits::lowest;
use crate::chess::board::geometry::{lined_up, lines_through, nearby};
use crate::chess::board::{Board, Levels, Role};

/// False only if none of the waiting side's pieces attacks the piece on this square.
#[inline(always)]
pub(crate) fn any<V: Levels>(board: &Board<u64>, square: Square) -> bool {
    let (theirs, [ahead, beside, within_two]) = (board.theirs(), nearby(square));
    let steppers = (board.role(Role::Knight) & lined_up(Role::Knight, square))
        | (board.role(Role::Pawn) & ahead)
        | (board.role(Role::King) & beside);
    let [rooks, bishops] = board.sliders(theirs);
    let level = if V::HAS_LEVELS {
        board.levels()[board.level_at(square) as usize]
    } else {
        board.occupied()
    };
    let sloping = if V::HAS_LEVELS { (rooks | bishops) & within_two & !level } else { 0 };

    // The nearest piece above the square is the lowest bit there. The nearest below is a slider if
    // the sliders there make a greater number than the other pieces.
    let (lower, mut found, mut is_below) = (square.bit() - 1, (steppers & theirs) | sloping, false);
    for (line, sliders) in lines_through(square).iter().zip([rooks, rooks, bishops, bishops]) {
        let (above, below) = (line & level & !lower, line & level & lower);
        found |= lowest(above) & sliders;
        is_below |= below & sliders > below & !sliders;
    }
    (found != 0) | is_below
}
