//! The one move generator, for both games, every CPU and every layout.
//!
//! It has no loop over pieces and no attack tables. It takes one *direction* at a time, and moves all
//! pieces that go that way at once, by shifting their bitboard. The result is a bitboard of targets for
//! each direction, and `move_set` finds a move's origin later. Two steps give only legal moves:
//!
//! 1. `threats.rs` finds what the enemy attacks, the pins, and the check mask.
//! 2. This file moves the pieces that no pin holds in that direction, and keeps the targets in the
//!    check mask. Each rule has a file of its own beside it.
//!
//! To read it as plain chess, take `L::Vector` for a bitboard, `d` for one direction, and every `level`
//! for `MIDDLE`, and pass over the slopes. The `vector` module says how several directions or
//! positions share a vector.

pub(super) mod attackers;
pub(super) mod castling;
mod directions;
pub(super) mod en_passant;
pub(super) mod legality;
mod pawns;
mod piece_sets;
mod pins;
pub(super) mod prefilter;
pub(super) mod sets;
mod slopes;
pub(super) mod threats;

use attackers::Cell;
use directions::{Directions, each_direction};
use piece_sets::{PieceSets, Side};
use sets::{Path, set_index};
use threats::Threats;

use crate::chess::board::{Board, Levels, MIDDLE, each_level, rank};
use crate::vector::{Layout, Vector};

/// Takes the targets as they are found, to keep or only to count them.
pub(super) trait Sink<L: Layout> {
    /// A set that the layout skips is not handed over.
    fn take(&mut self, set: usize, by_group: &[L::Vector; 8]);
}

/// Gives `sink` the targets of the moves that heed these threats. Promotions are returned instead: for
/// each level, the files on which pawns promote, as `Directions::pack_last_rank` leaves them.
///
/// `wanted` masks both a move's origin and its target: `!0` gives every move, the occupied squares give
/// the captures, and `squares | !ours` the moves from some squares. A promotion or a capture en passant
/// need only start on it.
#[inline(always)]
pub(super) fn generate<V: Levels, L: Layout>(
    layout: L,
    board: &Board<L::Vector>,
    threats: &Threats<L>,
    wanted: L::Vector,
    sink: &mut impl Sink<L>,
) -> [L::Vector; 3] {
    let (king, pieces) = (Cell::of_king::<V>(board), Side::new(board, board.ours & wanted));
    let mut board = PieceSets::new(board);
    // A king who is not wanted does not castle.
    board.rights = board.rights & (wanted | !king.square);
    let mover = Mover { board: &board, threats, wanted, pieces: &pieces, king: &king };
    let mut promotions = [layout.splat(0); 3];
    each_level!(V, |level| { promotions[level] = mover.moves_to::<V>(layout, level, sink) });
    let [low, middle, high] = promotions;
    [layout.merge(low), layout.merge(middle), layout.merge(high)]
}

/// The side to move.
struct Mover<'a, L: Layout> {
    board: &'a PieceSets<L::Vector>,
    threats: &'a Threats<L>,
    wanted: L::Vector,
    /// Our pieces that stand on `wanted`.
    pieces: &'a Side<L::Vector>,
    king: &'a Cell<L::Vector>,
}

// An unoptimised build gives each inlined copy its own stack slots, so it calls these instead.
impl<L: Layout> Mover<'_, L> {
    /// Hands over the moves to one level, and returns the promotions.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn moves_to<V: Levels>(&self, layout: L, level: usize, sink: &mut impl Sink<L>) -> L::Vector {
        let (pieces, levels, none) = (self.pieces, self.board.levels, layout.splat(0));
        let mut promotions = none;
        macro_rules! hand_over {
            ($path:expr, |$d:ident| $targets:expr) => {
                let mut by_group = [none; 8];
                each_direction!(L, layout, |$d| { by_group[$d.group] = $targets });
                sink.take(set_index($path, level), &by_group);
            };
        }
        // A set is skipped if no piece stands where its moves start, unless that is too rare to ask.
        if level == MIDDLE || !layout.can_skip(pieces.all & levels[level]) {
            hand_over!(Path::Flat, |d| self.along_level::<V>(d, level, &mut promotions));
        }
        if !layout.can_skip(pieces.knights) {
            hand_over!(Path::Leap, |d| self.leaps(d, level));
        }
        if const { V::HAS_LEVELS } {
            if level != MIDDLE || !layout.can_skip(pieces.all & slopes::next_to(levels, level)) {
                hand_over!(Path::Slope, |d| self.along_slope(d, level, &mut promotions));
            }
            let sliders = pieces.straight | pieces.diagonal;
            if level != MIDDLE && !layout.can_skip(sliders & levels[slopes::far_from(level)]) {
                hand_over!(Path::LongSlope, |d| self.along_long_slope(d, level));
            }
        }
        promotions
    }

    /// A knight always leaves its line, so a pinned one has no move.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn leaps(&self, d: Directions<L>, level: usize) -> L::Vector {
        d.leap(self.pieces.knights & !self.threats.pins.pinned)
            & self.threats.check_mask[level]
            & self.wanted
    }

    /// The targets of the king, sliders and pawns that stay on one level. In orthodox chess that is every
    /// move but the knights'.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_level<V: Levels>(
        &self,
        d: Directions<L>,
        level: usize,
        promotions: &mut L::Vector,
    ) -> L::Vector {
        let Self { board, threats, wanted, pieces, king } = *self;
        let here = if V::HAS_LEVELS { board.levels[level] } else { wanted.splat(!0) };
        let (free, sliders) = (threats.pins.free_on_flat(d) & here, d.sliders(pieces));
        let mut targets = self.king_steps(d, level) & king.is_on[level];
        if !d.layout.can_skip(sliders & here) {
            targets = targets
                | (d.slide(sliders & free, board.levels[level]) & threats.check_mask[level]);
        }
        if level == MIDDLE {
            targets = targets | castling::targets(d, board, threats.attacked[MIDDLE]);
        }
        (targets & wanted) | self.pawn_moves(d, Path::Flat, level, [here, free], promotions)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_slope(&self, d: Directions<L>, level: usize, promotions: &mut L::Vector) -> L::Vector {
        let Self { board, threats, wanted, pieces, king } = *self;
        let near = slopes::next_to(board.levels, level);
        let free = threats.pins.free_on_slope(d, *king, level) & near;
        let targets = (d.step(d.sliders(pieces) & free) & threats.check_mask[level])
            | (self.king_steps(d, level) & slopes::next_to(king.is_on, level));
        (targets & wanted) | self.pawn_moves(d, Path::Slope, level, [near, free], promotions)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_long_slope(&self, d: Directions<L>, level: usize) -> L::Vector {
        let levels = &self.board.levels;
        let sliders =
            d.sliders(self.pieces) & !self.threats.pins.pinned & levels[slopes::far_from(level)];
        d.step(slopes::halfway(d, sliders, levels[MIDDLE]))
            & self.threats.check_mask[level]
            & self.wanted
    }

    /// The targets of the pawns on `starts`, of which those on `free` are not held by a pin. Their
    /// promotions are kept apart. Double steps and captures en passant land only on the middle level.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn pawn_moves(
        &self,
        d: Directions<L>,
        path: Path,
        level: usize,
        [starts, free]: [L::Vector; 2],
        promotions: &mut L::Vector,
    ) -> L::Vector {
        if d.is_ruled_out(&pawns::ANY_MOVE) {
            return d.layout.splat(0);
        }
        let Self { board, threats, wanted, pieces, .. } = *self;
        let (ahead, check_mask) = (pawns::ahead(d, pieces.pawns & free), threats.check_mask[level]);
        let steps = ahead & pawns::targets(d, board, check_mask);
        *promotions = *promotions | d.pack_last_rank(steps);
        let mut targets = steps & !rank(8);
        if level != MIDDLE {
            return targets & wanted;
        } else if path == Path::Flat {
            targets = targets | pawns::double_steps(d, board, ahead, check_mask);
        }
        (targets & wanted)
            | en_passant::captures(d, board, threats.en_passant_capturers & wanted & starts)
    }

    /// The safe cells on a level that lie beside the king's square.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn king_steps(&self, d: Directions<L>, level: usize) -> L::Vector {
        d.step(self.pieces.king)
            & (self.board.empty_or_enemy[level] & !self.threats.attacked[level])
    }
}
