//! Captures en passant.
//!
//! Two pawns leave a rank at once, and the victim is not on the target square, so neither the pins nor
//! the check mask can judge such a capture. [`capturers`] tries each one on a copy of the board, and
//! [`captures`] adds the en passant square to the targets of those that leave the king safe.

use super::attackers::{Attackers, Cell};
use super::directions::Directions;
use super::pawns;
use super::piece_sets::PieceSets;
use crate::bitboard::{A_FILE, H_FILE};
use crate::chess::board::{Board, Levels, Role};
use crate::vector::{Layout, Vector};

/// The mover's pawns, on any level, that stand beside the pawn that has just made a double step.
/// The en passant square must be empty on all levels.
#[inline(always)]
pub(crate) fn candidates<W: Vector>(board: &Board<W>) -> W {
    let target = board.ep_square() & !board.occupied();
    (((target >> 7) & !A_FILE) | ((target >> 9) & !H_FILE)) & board.ours & board.role(Role::Pawn)
}

/// The [`candidates`] that leave their king safe.
///
/// A board has at most two, so the loop runs at most twice, and mostly not at all.
#[inline(always)]
pub(crate) fn capturers<V: Levels, L: Layout>(layout: L, board: &Board<L::Vector>) -> L::Vector {
    let (mut untried, mut capturers) = (candidates(board), layout.splat(0));
    while untried.any() {
        let pawn = untried.lowest();
        untried = untried ^ pawn;
        let target = board.ep_square() & !board.occupied();
        // Lift the capturer and its victim, which stands a rank below the target, and put a pawn there.
        let mut after = board.only(!(pawn | (target >> 8)));
        after.toggle(Role::Pawn, target);
        after.ours = after.ours | target;
        // Reading the king from `after` keeps the compiler from hoisting this work out of the loop,
        // into positions that have no en passant.
        let king = Cell::of_king::<V>(&after);
        let checkers = layout.merge(Attackers::new::<V>(layout, &after, king).pieces);
        capturers = capturers | checkers.if_zero(pawn, pawn.splat(0));
    }
    capturers
}

/// The en passant square, in the directions in which these capturers reach it.
#[cfg_attr(not(unoptimized), inline(always))]
pub(super) fn captures<L: Layout>(
    d: Directions<L>,
    board: &PieceSets<L::Vector>,
    capturers: L::Vector,
) -> L::Vector {
    d.step(capturers) & d.only(&pawns::CAPTURE, board.ep_square)
}
