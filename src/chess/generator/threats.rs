//! What the enemy forbids: attacked cells, pins and checks.

use super::directions::{Directions, each_direction};
use super::pins::Pins;
use super::sight::{Cell, Sight};
use super::{en_passant, pawns, slopes};
use crate::chess::board::{Board, Levels, MIDDLE, Role, each_level};
use crate::vector::{DirectionLanes, Layout, Word};

pub(crate) struct Threats<L: Layout> {
    /// For each level, the squares that the king must avoid.
    pub(super) attacked: [L::Word; 3],
    /// For each level, where any other piece may land: anywhere with room, or in check only on the
    /// checker or in its way, or in double check nowhere.
    pub(super) allowed: [L::Word; 3],
    pub(crate) checkers: L::Word,
    pub(crate) pins: Pins<L>,
    pub(super) en_passant_capturers: L::Word,
}

impl<L: Layout> Threats<L> {
    /// No threats, as if the king could be left in check.
    #[inline(always)]
    pub(super) fn ignored(layout: L, board: &Board<L::Word>) -> Self {
        let (none, allowed, pins) = (layout.splat(0), board.landings(), Pins::none(layout));
        Self { attacked: [none; 3], allowed, checkers: none, pins, en_passant_capturers: none }
    }

    #[inline(always)]
    pub(crate) fn new<V: Levels>(layout: L, board: &Board<L::Word>) -> Self {
        let (none, king) = (layout.splat(0), Cell::of_king::<V>(board));
        let en_passant_capturers = en_passant::capturers::<V, L>(layout, board);
        let attacks = Attacks::new::<V>(layout, board, king);
        let (mut sight, mut pins) = (Sight::blind(layout, board, king), Pins::none(layout));
        let mut lanes = Approaches { flat: none, sloped: none };
        let number = king.square.lowest_index();
        each_direction!(L, layout, |d| {
            if !layout.skips(d.roughly_ahead(number) & d.sliders(board, board.theirs())) {
                sight.look_for_sliders::<V>(d, board, king);
                lanes.add(d, board, &sight, &attacks, &mut pins);
            }
        });
        each_direction!(L, layout, |d| { sight.look_for_others(d, board, king) });
        lanes.flat = lanes.flat | sight.attackers;
        let all = Approaches { flat: layout.merge(lanes.flat), sloped: layout.merge(lanes.sloped) };
        pins.pinned =
            board.ours & ((all.flat & sight.same_level) | (all.sloped & board.levels()[MIDDLE]));

        let (checkers, mut allowed) = (all.flat & board.theirs(), [none; 3]);
        each_level!(V, |level| { allowed[level] = all.allowed(board, king, level) });
        Self { attacked: attacks.cells, allowed, checkers, pins, en_passant_capturers }
    }
}

/// The checkers, and the squares between the king and a slider with at most one piece in its way.
struct Approaches<W> {
    flat: W,
    sloped: W,
}

impl<W: Word> Approaches<W> {
    #[cfg_attr(not(unoptimized), inline(always))]
    fn add<L: Layout<Word = W>>(
        &mut self,
        d: Directions<L>,
        board: &Board<W>,
        sight: &Sight<L>,
        attacks: &Attacks<L>,
        pins: &mut Pins<L>,
    ) {
        // Where the king's line meets an enemy's, there is a lone piece or an open check.
        let between = sight.lines[d.group] & d.opposite(&attacks.on_king_level);
        self.flat = self.flat | (between & !board.theirs());
        self.sloped = self.sloped | sight.slope_gaps[d.group];
        pins.flat[d.group] = between & board.ours & sight.same_level;
        pins.sloped[d.group] = sight.slope_gaps[d.group] & board.ours & board.levels()[MIDDLE];
    }

    /// [`Threats::allowed`] on one level.
    #[inline(always)]
    fn allowed(&self, board: &Board<W>, king: Cell<W>, level: usize) -> W {
        let (none, checkers) = (self.flat.splat(0), self.flat & board.theirs());
        let gaps =
            (self.flat & king.is_on[level]) | if level == MIDDLE { self.sloped } else { none };
        let evasions = (checkers & board.levels()[level]) | (gaps & !board.occupied());
        checkers.if_zero(board.landings()[level], checkers.without_lowest().if_zero(evasions, none))
    }
}

/// What the waiting side attacks. Its lines go through the king, so that he cannot retreat along one.
struct Attacks<L: Layout> {
    /// For each level.
    cells: [L::Word; 3],
    /// By group, the sliders' lines on the king's level.
    on_king_level: [L::Word; 8],
}

impl<L: Layout> Attacks<L> {
    #[inline(always)]
    fn new<V: Levels>(layout: L, board: &Board<L::Word>, king: Cell<L::Word>) -> Self {
        let none = layout.splat(0);
        let mut attacks = Self { cells: [none; 3], on_king_level: [none; 8] };
        let [rooks, bishops] = board.sliders(board.theirs());
        each_level!(V, |level| {
            // The top and the bottom level often have no slider.
            if level == MIDDLE || !layout.skips((rooks | bishops) & board.levels()[level]) {
                each_direction!(L, layout, |d| { attacks.add_slides::<V>(d, board, king, level) });
            }
            each_direction!(L, layout, |d| { attacks.add_steps::<V>(d, board, king, level) });
        });
        let [low, middle, high] = attacks.cells;
        Self { cells: [layout.merge(low), layout.merge(middle), layout.merge(high)], ..attacks }
    }

    /// Adds the sliders' flat lines on one level.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn add_slides<V: Levels>(
        &mut self,
        d: Directions<L>,
        board: &Board<L::Word>,
        king: Cell<L::Word>,
        level: usize,
    ) {
        let pieces = board.levels()[level];
        let sliders =
            d.sliders(board, if V::HAS_LEVELS { board.theirs() & pieces } else { board.theirs() });
        let lines = d.slide(sliders, pieces & !king.square);
        self.cells[level] = self.cells[level] | lines;
        self.on_king_level[d.group] = self.on_king_level[d.group] | (lines & king.is_on[level]);
    }

    /// Adds all other attacks on one level.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn add_steps<V: Levels>(
        &mut self,
        d: Directions<L>,
        board: &Board<L::Word>,
        king: Cell<L::Word>,
        level: usize,
    ) {
        let (levels, theirs) = (board.levels(), board.theirs());
        let sliders = d.sliders(board, theirs);
        let mut last_steps = (theirs & board.role(Role::King))
            | d.only(&pawns::THEIR_CAPTURE, theirs & board.role(Role::Pawn));
        if V::HAS_LEVELS {
            last_steps = (last_steps & levels[level])
                | ((last_steps | sliders) & slopes::next_to(levels, level));
        }
        if level != MIDDLE {
            let far_sliders = sliders & levels[slopes::far_from(level)];
            last_steps =
                last_steps | slopes::halfway(d, far_sliders, levels[MIDDLE] & !king.square);
        }
        self.cells[level] =
            self.cells[level] | d.step(last_steps) | d.leap(theirs & board.role(Role::Knight));
    }
}

/// For each level, the cells that the waiting side attacks. Here the king blocks like any piece.
#[inline(always)]
pub(crate) fn attacked_cells<V: Levels>(word: impl Word, board: &Board<u64>) -> [u64; 3] {
    let nowhere = Cell { square: word.splat(0), is_on: [word.splat(0); 3] };
    let [low, middle, high] =
        Attacks::new::<V>(DirectionLanes(word), &board.splat(word), nowhere).cells;
    [low.first_lane(), middle.first_lane(), high.first_lane()]
}

#[inline(always)]
pub(crate) fn pinned<V: Levels>(word: impl Word, board: &Board<u64>) -> u64 {
    let board = Board { rights: 0, ..*board }.splat(word);
    Threats::new::<V>(DirectionLanes(word), &board).pins.pinned.first_lane()
}
