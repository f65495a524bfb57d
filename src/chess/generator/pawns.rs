//! Where pawns step, capture and attack.

use super::directions::Directions;
use super::survey::Survey;
use crate::chess::board::{MIDDLE, rank};
use crate::vector::Layout;

pub(super) const ANY_MOVE: [u64; 8] = [!0, !0, !0, 0, 0, 0, 0, 0];
const STEP: [u64; 8] = [!0, 0, 0, 0, 0, 0, 0, 0];
pub(super) const CAPTURE: [u64; 8] = [0, !0, !0, 0, 0, 0, 0, 0];
pub(super) const THEIR_CAPTURE: [u64; 8] = [0, 0, 0, 0, 0, !0, !0, 0];
/// The square that a double step skips.
const SKIPPED: [u64; 8] = [rank(3), 0, 0, 0, 0, 0, 0, 0];

/// The squares ahead of the pawns, in the three directions that they have.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn ahead<L: Layout>(d: Directions<L>, pawns: L::Word) -> L::Word {
    d.step(d.only(&ANY_MOVE, pawns))
}

/// Those of the `allowed` cells that a pawn may go to: straight on if they are empty, or to capture.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn landings<L: Layout>(
    d: Directions<L>,
    board: &Survey<L::Word>,
    allowed: L::Word,
) -> L::Word {
    d.only(&STEP, allowed & !board.occupied) | d.only(&CAPTURE, allowed & board.theirs.all)
}

/// The double steps over the squares `ahead`. Only the skipped cell must be empty, and not its square.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn double_steps<L: Layout>(
    d: Directions<L>,
    board: &Survey<L::Word>,
    ahead: L::Word,
    allowed: L::Word,
) -> L::Word {
    let skipped = ahead & d.only(&SKIPPED, !board.levels[MIDDLE]);
    d.step(skipped) & allowed & !board.occupied
}
