//! Where pawns step, capture and attack.

use super::directions::Directions;
use super::piece_sets::PieceSets;
use crate::chess::board::{MIDDLE, rank};
use crate::vector::Layout;

// Masks for N, NE, NW, E, S, SW, SE and W. All ones means that pawns go in that direction.
pub(super) const ANY_MOVE: [u64; 8] = [!0, !0, !0, 0, 0, 0, 0, 0];
const STEP: [u64; 8] = [!0, 0, 0, 0, 0, 0, 0, 0];
pub(super) const CAPTURE: [u64; 8] = [0, !0, !0, 0, 0, 0, 0, 0];
pub(super) const THEIR_CAPTURE: [u64; 8] = [0, 0, 0, 0, 0, !0, !0, 0];
/// The square that a double step passes over.
const PASSED_OVER: [u64; 8] = [rank(3), 0, 0, 0, 0, 0, 0, 0];

/// The squares ahead of the pawns, in the three directions that they have.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn ahead<L: Layout>(d: Directions<L>, pawns: L::Vector) -> L::Vector {
    d.step(d.only(&ANY_MOVE, pawns))
}

/// The cells of the check mask that a pawn may go to: straight on if they are empty, or to capture.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn targets<L: Layout>(
    d: Directions<L>,
    board: &PieceSets<L::Vector>,
    check_mask: L::Vector,
) -> L::Vector {
    d.only(&STEP, check_mask & !board.occupied) | d.only(&CAPTURE, check_mask & board.theirs.all)
}

/// The double steps over the squares `ahead`. On the way only the middle cell must be empty.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn double_steps<L: Layout>(
    d: Directions<L>,
    board: &PieceSets<L::Vector>,
    ahead: L::Vector,
    check_mask: L::Vector,
) -> L::Vector {
    let halfway = ahead & d.only(&PASSED_OVER, !board.levels[MIDDLE]);
    d.step(halfway) & check_mask & !board.occupied
}
