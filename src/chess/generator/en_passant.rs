//! Who may capture en passant.

use super::directions::Directions;
use super::pawns;
use super::sight::{Cell, Sight};
use super::survey::Survey;
use crate::bitboard::{A_FILE, H_FILE};
use crate::chess::board::{Board, Levels, Role};
use crate::vector::{Layout, Word};

/// The mover's pawns, on any level, that stand beside a pawn that has just skipped an empty square.
#[inline(always)]
pub(crate) fn candidates<W: Word>(board: &Board<W>) -> W {
    let target = board.skipped() & !board.occupied();
    (((target >> 7) & !A_FILE) | ((target >> 9) & !H_FILE)) & board.ours & board.role(Role::Pawn)
}

/// The [`candidates`] that leave their king safe.
///
/// Two pawns leave a line at once, which pins do not cover, so each capture is tried out.
#[inline(always)]
pub(crate) fn capturers<V: Levels, L: Layout>(layout: L, board: &Board<L::Word>) -> L::Word {
    let (mut untried, mut capturers) = (candidates(board), layout.splat(0));
    while untried.any() {
        let pawn = untried.lowest();
        untried = untried ^ pawn;
        let target = board.skipped() & !board.occupied();
        let mut after = board.only(!(pawn | (target >> 8)));
        after.toggle(Role::Pawn, target);
        after.ours = after.ours | target;
        // Taken from `board`, the king's steps would be worked out before the loop, which seldom runs.
        let king = Cell::of_king::<V>(&after);
        let checkers = layout.merge(Sight::new::<V>(layout, &after, king).attackers);
        capturers = capturers | checkers.if_zero(pawn, pawn.splat(0));
    }
    capturers
}

/// The skipped square, in the directions in which these capturers reach it.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn captures<L: Layout>(
    d: Directions<L>,
    board: &Survey<L::Word>,
    capturers: L::Word,
) -> L::Word {
    d.step(capturers) & d.only(&pawns::CAPTURE, board.skipped)
}
