//! What the enemy forbids: attacked cells, pins and checks.
//!
//! Pins and checks both come from rays that meet. Take the king's ray to the north, and the rays of the
//! enemy's rooks to the south. Each ends on the first piece in its way. If they overlap on empty squares,
//! that is a check, and those squares block it. If they overlap on one piece of ours, it is pinned.

use super::attackers::{Attackers, Cell};
use super::directions::{DOWNWARD, Directions, each_direction};
use super::piece_sets::PieceSets;
use super::pins::Pins;
use super::{en_passant, pawns, slopes};
use crate::chess::board::{Board, Levels, MIDDLE, each_level};
use crate::vector::{DirectionLanes, Layout, Vector};

pub(crate) struct Threats<L: Layout> {
    /// For each level, the squares that the king must avoid.
    pub(super) attacked: [L::Vector; 3],
    /// For each level, where any other piece may land. Without a check that is every empty cell and
    /// every enemy. In check it is the checker and the cells in its way, and in double check nothing.
    pub(super) check_mask: [L::Vector; 3],
    pub(crate) checkers: L::Vector,
    pub(crate) pins: Pins<L>,
    pub(super) en_passant_capturers: L::Vector,
}

impl<L: Layout> Threats<L> {
    /// No check, pin or attack. The check mask is then the board's `empty_or_enemy`.
    #[inline(always)]
    pub(super) fn none(layout: L, check_mask: [L::Vector; 3]) -> Self {
        let (none, pins) = (layout.splat(0), Pins::none(layout));
        Self { attacked: [none; 3], check_mask, checkers: none, pins, en_passant_capturers: none }
    }

    #[inline(always)]
    pub(crate) fn new<V: Levels>(layout: L, board: &Board<L::Vector>) -> Self {
        let (none, king) = (layout.splat(0), Cell::of_king::<V>(board));
        let en_passant_capturers = en_passant::capturers::<V, L>(layout, board);
        let board = &PieceSets::new(board);
        let mut attacks = Attacks::of_steps::<V>(layout, board, king);
        let (mut attackers, mut pins) = (Attackers::none(layout, board, king), Pins::none(layout));
        if !layout.can_skip(king.square & king.select(attacks.cells)) {
            each_direction!(L, layout, |d| { attackers.add_steppers(d, board, king) });
        }
        attacks.complete::<V>(layout, board, king);
        let mut unmerged = CheckRays { flat: none, sloped: none };
        each_direction!(L, layout, |d| {
            if king.may_face_slider::<V, L>(d, board) {
                attackers.add_sliders::<V>(d, board, king);
                unmerged.add(d, board, &attackers, &attacks, &mut pins);
            }
        });
        unmerged.flat = unmerged.flat | attackers.pieces;
        // Most positions have no check and no pin. A branch lets the CPU find the moves before it knows.
        if !L::HOLDS_POSITIONS && !(unmerged.flat | unmerged.sloped).any() {
            return Self {
                attacked: attacks.cells,
                en_passant_capturers,
                ..Self::none(layout, board.empty_or_enemy)
            };
        }
        let all =
            CheckRays { flat: layout.merge(unmerged.flat), sloped: layout.merge(unmerged.sloped) };
        pins.pinned =
            board.ours & ((all.flat & attackers.same_level) | (all.sloped & board.levels[MIDDLE]));

        let (checkers, mut check_mask) = (all.flat & board.theirs.all, [none; 3]);
        each_level!(V, |level| { check_mask[level] = all.check_mask(board, king, level) });
        Self { attacked: attacks.cells, check_mask, checkers, pins, en_passant_capturers }
    }
}

/// Checkers, the squares that block a check, and pinned pieces.
struct CheckRays<W> {
    /// The checkers, and the others where they are on the king's level.
    flat: W,
    /// Those on a slope, which are on the middle level.
    sloped: W,
}

impl<W: Vector> CheckRays<W> {
    #[cfg_attr(not(unoptimized), inline(always))]
    fn add<L: Layout<Vector = W>>(
        &mut self,
        d: Directions<L>,
        board: &PieceSets<W>,
        attackers: &Attackers<L>,
        attacks: &Attacks<L>,
        pins: &mut Pins<L>,
    ) {
        // Where the king's line meets an enemy's, there is a lone piece or an open check.
        let between = attackers.rays[d.group] & d.opposite(&attacks.on_king_level);
        self.flat = self.flat | (between & !board.theirs.all);
        self.sloped = self.sloped | attackers.between_on_slope[d.group];
        pins.flat[d.group] = between & board.ours & attackers.same_level;
        pins.sloped[d.group] =
            attackers.between_on_slope[d.group] & board.ours & board.levels[MIDDLE];
    }

    /// [`Threats::check_mask`] on one level.
    #[inline(always)]
    fn check_mask(&self, board: &PieceSets<W>, king: Cell<W>, level: usize) -> W {
        let (none, checkers) = (self.flat.splat(0), self.flat & board.theirs.all);
        let gaps =
            (self.flat & king.is_on[level]) | if level == MIDDLE { self.sloped } else { none };
        let evasions = (checkers & board.levels[level]) | (gaps & !board.occupied);
        checkers
            .if_zero(board.empty_or_enemy[level], checkers.without_lowest().if_zero(evasions, none))
    }
}

/// What the waiting side attacks. Its lines go through the king, so that he cannot retreat along one.
/// A layout that skips may leave out attacks that end neither on the king nor beside him.
struct Attacks<L: Layout> {
    /// For each level.
    cells: [L::Vector; 3],
    /// By group, the sliders' lines on the king's level.
    on_king_level: [L::Vector; 8],
}

impl<L: Layout> Attacks<L> {
    /// All attacks but the sliders' flat lines.
    #[inline(always)]
    fn of_steps<V: Levels>(layout: L, board: &PieceSets<L::Vector>, king: Cell<L::Vector>) -> Self {
        let (mut leaps, knights) = (layout.splat(0), board.theirs.knights);
        if !layout.can_skip(knights & king.within_reach(2)) {
            each_direction!(L, layout, |d| { leaps = leaps | d.leap(knights) });
        }
        let mut attacks = Self { cells: [layout.splat(0); 3], on_king_level: [layout.splat(0); 8] };
        each_level!(V, |level| { attacks.cells[level] = leaps });
        let steppers = if V::HAS_LEVELS {
            king.within_reach(2) & board.theirs.all
        } else {
            king.within_reach(1) & (board.theirs.pawns | board.theirs.king)
        };
        if !layout.can_skip(steppers) {
            each_direction!(L, layout, |d| {
                each_level!(V, |level| { attacks.add_steps::<V>(d, board, king, level) });
            });
        }
        attacks
    }

    /// Adds the sliders' flat lines, and unites the directions.
    #[inline(always)]
    fn complete<V: Levels>(
        &mut self,
        layout: L,
        board: &PieceSets<L::Vector>,
        king: Cell<L::Vector>,
    ) {
        each_level!(V, |level| {
            each_direction!(L, layout, |d| { self.add_slides::<V>(d, board, king, level) });
            self.cells[level] = layout.merge(self.cells[level]);
        });
    }

    /// Adds the sliders' flat lines on one level.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn add_slides<V: Levels>(
        &mut self,
        d: Directions<L>,
        board: &PieceSets<L::Vector>,
        king: Cell<L::Vector>,
        level: usize,
    ) {
        let pieces = board.levels[level];
        let sliders = d.sliders(&board.theirs);
        let sliders = if V::HAS_LEVELS { sliders & pieces } else { sliders };
        let relevant = if d.is_among(DOWNWARD) { sliders } else { sliders & king.within_reach(0) };
        if d.layout.can_skip(relevant) {
            return;
        }
        let lines = d.slide(sliders, pieces & !king.square);
        self.cells[level] = self.cells[level] | lines;
        self.on_king_level[d.group] = self.on_king_level[d.group] | (lines & king.is_on[level]);
    }

    /// Adds the attacks of the king and the pawns on one level, and those along slopes.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn add_steps<V: Levels>(
        &mut self,
        d: Directions<L>,
        board: &PieceSets<L::Vector>,
        king: Cell<L::Vector>,
        level: usize,
    ) {
        let (levels, sliders) = (board.levels, d.sliders(&board.theirs));
        let mut last_steps = board.theirs.king | d.only(&pawns::THEIR_CAPTURE, board.theirs.pawns);
        if V::HAS_LEVELS {
            last_steps = (last_steps & levels[level])
                | ((last_steps | sliders) & slopes::next_to(levels, level));
        }
        if level != MIDDLE {
            let far_sliders = sliders & levels[slopes::far_from(level)];
            last_steps =
                last_steps | slopes::halfway(d, far_sliders, levels[MIDDLE] & !king.square);
        }
        self.cells[level] = self.cells[level] | d.step(last_steps);
    }
}

/// For each level, the cells that the waiting side attacks. Here the king blocks like any piece.
#[inline(always)]
pub(crate) fn attacked_cells<V: Levels>(vector: impl Vector, board: &Board<u64>) -> [u64; 3] {
    let nowhere =
        Cell { square: vector.splat(0), number: vector.splat(0), is_on: [vector.splat(0); 3] };
    let (layout, board) = (DirectionLanes(vector), PieceSets::new(&board.splat(vector)));
    let mut attacks = Attacks::of_steps::<V>(layout, &board, nowhere);
    attacks.complete::<V>(layout, &board, nowhere);
    let [low, middle, high] = attacks.cells;
    [low.first_lane(), middle.first_lane(), high.first_lane()]
}

#[inline(always)]
pub(crate) fn pinned<V: Levels>(vector: impl Vector, board: &Board<u64>) -> u64 {
    let board = Board { rights: 0, ..*board }.splat(vector);
    Threats::new::<V>(DirectionLanes(vector), &board).pins.pinned.first_lane()
}
