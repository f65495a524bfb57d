//! The one move generator, for both games, every CPU and every layout.
//!
//! This file puts the moves together, and each rule has a file of its own beside it.

pub(super) mod castling;
mod directions;
pub(super) mod en_passant;
pub(super) mod legality;
mod pawns;
mod pins;
pub(super) mod sets;
pub(super) mod sight;
mod slopes;
pub(super) mod suspects;
pub(super) mod threats;

use directions::{Directions, each_direction};
use sets::{Path, set_index};
use sight::Cell;
use threats::Threats;

use crate::chess::board::{Board, Levels, MIDDLE, Role, each_level, rank};
use crate::vector::{Layout, Word};

/// Takes the targets as they are found, to keep or only to count them.
pub(super) trait Sink<L: Layout> {
    fn take(&mut self, set: usize, group: usize, targets: L::Word);
}

/// Gives `sink` the moves that heed these threats and have both ends on `wanted`, but for promotions.
/// Those and captures en passant are found wherever they land.
///
/// Returns for each level where pawns promote, as `Directions::pack_last_rank` leaves it.
#[inline(always)]
pub(super) fn generate<V: Levels, L: Layout>(
    layout: L,
    board: &Board<L::Word>,
    threats: &Threats<L>,
    wanted: L::Word,
    sink: &mut impl Sink<L>,
) -> [L::Word; 3] {
    let mover = Mover { board, threats, wanted, king: Cell::of_king::<V>(board) };
    let mut promotions = [layout.splat(0); 3];
    each_level!(V, |level| {
        let outer_slides = mover.outer_slides::<V>(layout, level);
        each_direction!(L, layout, |d| {
            let slides =
                if level == MIDDLE { mover.slides::<V>(d, level) } else { outer_slides[d.group] };
            promotions[level] = promotions[level] | mover.moves_to::<V>(d, level, slides, sink)
        });
    });
    let [low, middle, high] = promotions;
    [layout.merge(low), layout.merge(middle), layout.merge(high)]
}

/// The side to move.
struct Mover<'a, L: Layout> {
    board: &'a Board<L::Word>,
    threats: &'a Threats<L>,
    wanted: L::Word,
    king: Cell<L::Word>,
}

/// The targets of one set in one group of directions.
struct Found<W> {
    targets: W,
    /// Those of the pawns' single steps, of which the last rank's are promotions.
    pawn_steps: W,
}

// An unoptimised build gives each inlined copy its own stack slots, so it calls these instead.
impl<L: Layout> Mover<'_, L> {
    /// Hands over the moves to one level in one group of directions, and returns the promotions.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn moves_to<V: Levels>(
        &self,
        d: Directions<L>,
        level: usize,
        slides: L::Word,
        sink: &mut impl Sink<L>,
    ) -> L::Word {
        sink.take(set_index(Path::Leap, level), d.group, self.leaps(d, level));
        let Found { targets, mut pawn_steps } = self.along_level::<V>(d, level, slides);
        sink.take(set_index(Path::Flat, level), d.group, targets);
        if V::HAS_LEVELS {
            let sloped = self.along_slope(d, level);
            sink.take(set_index(Path::Slope, level), d.group, sloped.targets);
            pawn_steps = pawn_steps | sloped.pawn_steps;
            if level != MIDDLE {
                sink.take(
                    set_index(Path::LongSlope, level),
                    d.group,
                    self.along_long_slope(d, level),
                );
            }
        }
        d.pack_last_rank(pawn_steps)
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn leaps(&self, d: Directions<L>, level: usize) -> L::Word {
        d.leap(self.pieces(Role::Knight) & !self.threats.pins.pinned)
            & self.threats.allowed[level]
            & self.wanted
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_level<V: Levels>(
        &self,
        d: Directions<L>,
        level: usize,
        slides: L::Word,
    ) -> Found<L::Word> {
        let Self { board, threats, wanted, king } = *self;
        let (here, allowed) = (self.on_level::<V>(level), threats.allowed[level]);
        let free = threats.pins.free_on_flat(d) & here;
        let ahead = pawns::ahead(d, self.pieces(Role::Pawn) & free);
        let pawn_steps = ahead & pawns::landings(d, board, allowed);
        let mut targets = (slides & allowed)
            | (pawn_steps & !rank(8))
            | (self.king_steps(d, level) & king.is_on[level]);
        if level == MIDDLE {
            targets = targets | pawns::double_steps(d, board, ahead, allowed) | self.castling(d);
        }
        Found { targets: (targets & wanted) | self.en_passant(d, level, here), pawn_steps }
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_slope(&self, d: Directions<L>, level: usize) -> Found<L::Word> {
        let Self { board, threats, wanted, king } = *self;
        let (near, allowed) = (slopes::next_to(board.levels(), level), threats.allowed[level]);
        let free = threats.pins.free_on_slope(d, king, level) & near;
        let pawn_steps =
            pawns::ahead(d, self.pieces(Role::Pawn) & free) & pawns::landings(d, board, allowed);
        let targets = (d.step(self.sliders(d) & free) & allowed)
            | (pawn_steps & !rank(8))
            | (self.king_steps(d, level) & slopes::next_to(king.is_on, level));
        Found { targets: (targets & wanted) | self.en_passant(d, level, near), pawn_steps }
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn along_long_slope(&self, d: Directions<L>, level: usize) -> L::Word {
        let levels = self.board.levels();
        let sliders = self.sliders(d) & !self.threats.pins.pinned & levels[slopes::far_from(level)];
        d.step(slopes::halfway(d, sliders, levels[MIDDLE]))
            & self.threats.allowed[level]
            & self.wanted
    }

    /// The cells that sliders reach along a level.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn slides<V: Levels>(&self, d: Directions<L>, level: usize) -> L::Word {
        let free = self.threats.pins.free_on_flat(d) & self.on_level::<V>(level);
        d.slide(self.sliders(d) & free, self.board.levels()[level])
    }

    /// [`slides`](Self::slides) by group, for the top or the bottom level, which often has no slider.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn outer_slides<V: Levels>(&self, layout: L, level: usize) -> [L::Word; 8] {
        let ([rooks, bishops], mut slides) =
            (self.board.sliders(self.board.ours), [layout.splat(0); 8]);
        if level != MIDDLE && !layout.skips((rooks | bishops) & self.board.levels()[level]) {
            each_direction!(L, layout, |d| { slides[d.group] = self.slides::<V>(d, level) });
        }
        slides
    }

    /// What keeps, of some pieces, those on a level.
    #[inline(always)]
    fn on_level<V: Levels>(&self, level: usize) -> L::Word {
        if V::HAS_LEVELS { self.board.levels()[level] } else { self.wanted.splat(!0) }
    }

    /// The safe cells on a level that lie beside the king's square.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn king_steps(&self, d: Directions<L>, level: usize) -> L::Word {
        let safe = self.board.landings()[level] & !self.threats.attacked[level];
        d.step(self.king.square & self.wanted) & safe
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn castling(&self, d: Directions<L>) -> L::Word {
        let board =
            Board { rights: self.board.rights & (self.wanted | !self.king.square), ..*self.board };
        d.only(&castling::BY_DIRECTION, castling::targets(&board, self.threats.attacked[MIDDLE]))
    }

    /// The captures en passant by the pawns on `from`, which land only on the middle level.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn en_passant(&self, d: Directions<L>, level: usize, from: L::Word) -> L::Word {
        let capturers = self.threats.en_passant_capturers & self.wanted & from;
        if level == MIDDLE {
            en_passant::captures(d, self.board, capturers)
        } else {
            d.layout.splat(0)
        }
    }

    #[inline(always)]
    fn pieces(&self, role: Role) -> L::Word {
        self.board.ours & self.wanted & self.board.role(role)
    }

    #[inline(always)]
    fn sliders(&self, d: Directions<L>) -> L::Word {
        d.sliders(self.board, self.board.ours & self.wanted)
    }
}
