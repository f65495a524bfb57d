//! What the enemy forbids: attacked cells, pins and checks.

use super::board::Board;
use super::directions::{THEIR_PAWN_CAPTURE, each_direction, next_to, select_level};
use super::piece::{HIGH, LOW, MIDDLE};
use super::sight::{Cell, Sight};
use super::variant::each_level;
use super::{Role, Variant};
use crate::bitboard::{A_FILE, H_FILE};
use crate::vector::{Layout, Word};

pub(super) struct Threats<L: Layout> {
    /// For each level, the squares that the king must avoid.
    pub(super) attacked: [L::Word; 3],
    /// For each level, where any other piece may land: anywhere with room, or in check only on the
    /// checker or in its way, or in double check nowhere.
    pub(super) allowed: [L::Word; 3],
    pub(super) pinned: L::Word,
    /// By group, the piece that is pinned on the flat line from the king in that direction.
    pub(super) flat_pins: [L::Word; 8],
    /// By group, the piece that is pinned on a slope. It can only capture the pinner.
    pub(super) slope_pins: [L::Word; 8],
    /// The pawns that may capture en passant.
    pub(super) en_passant_capturers: L::Word,
}

impl<L: Layout> Threats<L> {
    /// No threats, as if the king could be left in check.
    #[inline(always)]
    pub(super) fn ignored(layout: L, board: &Board<L::Word>) -> Self {
        let none = layout.splat(0);
        Self {
            attacked: [none; 3],
            allowed: board.landings(),
            pinned: none,
            flat_pins: [none; 8],
            slope_pins: [none; 8],
            en_passant_capturers: none,
        }
    }

    #[inline(always)]
    pub(super) fn new<V: Variant>(layout: L, board: &Board<L::Word>) -> Self {
        let king = Cell::of_king::<V>(board);
        let en_passant_capturers = en_passant_capturers::<V, L>(layout, board, king);
        let (attacked, toward_king) = enemy_attacks::<V, L>(layout, board, king);
        let sight = Sight::new::<V>(layout, board, king);
        let (levels, theirs, empty) = (board.levels(), board.theirs(), !board.occupied());

        let none = layout.splat(0);
        let (mut flat_pins, mut slope_pins) = ([none; 8], [none; 8]);
        let (mut flat, mut sloped) = (sight.attackers, none);
        each_direction!(L, layout, |d| {
            // Where the king's line meets an enemy's, there is a lone piece or an open check.
            let between = sight.lines[d.group] & d.opposite(&toward_king);
            flat = flat | (between & !theirs);
            flat_pins[d.group] = between & board.ours & sight.same_level;
            sloped = sloped | sight.slope_gaps[d.group];
            slope_pins[d.group] = sight.slope_gaps[d.group] & board.ours & levels[MIDDLE];
        });
        let (flat, sloped) = (layout.merge(flat), layout.merge(sloped));
        let pinned = board.ours & ((flat & sight.same_level) | (sloped & levels[MIDDLE]));

        let checkers = flat & theirs;
        let mut allowed = [none; 3];
        each_level!(V, |level| {
            let gaps = (flat & king.is_on[level]) | if level == MIDDLE { sloped } else { none };
            let evasions = (checkers & levels[level]) | (gaps & empty);
            let in_check = checkers.without_lowest().if_zero(evasions, none);
            allowed[level] = checkers.if_zero(board.landings()[level], in_check);
        });
        Self { attacked, allowed, pinned, flat_pins, slope_pins, en_passant_capturers }
    }
}

/// The attacked squares of each level, and by group the enemy sliders' lines on the king's level.
#[inline(always)]
fn enemy_attacks<V: Variant, L: Layout>(
    layout: L,
    board: &Board<L::Word>,
    king: Cell<L::Word>,
) -> ([L::Word; 3], [L::Word; 8]) {
    let (levels, theirs) = (board.levels(), board.theirs());
    let none = layout.splat(0);
    let (mut attacked, mut toward_king) = ([none; 3], [none; 8]);
    each_direction!(L, layout, |d| {
        let sliders = d.sliders(board, theirs);
        let leaps = d.leap(theirs & board.role(Role::Knight));
        let steppers = (theirs & board.role(Role::King))
            | d.only(&THEIR_PAWN_CAPTURE, theirs & board.role(Role::Pawn));
        let mut lines = [none; 3];
        each_level!(V, |level| {
            let mut last_steps = steppers;
            if V::HAS_LEVELS {
                lines[level] = d.slide(sliders & levels[level], levels[level]);
                last_steps =
                    (steppers & levels[level]) | ((steppers | sliders) & next_to(levels, level));
            } else {
                lines[level] = d.slide(sliders, levels[level]);
            }
            // Attacks go through the king, so that he cannot retreat along the line of a check.
            last_steps = last_steps | (lines[level] & king.square);
            if level != MIDDLE {
                let from_afar = sliders & levels[HIGH + LOW - level];
                last_steps = last_steps | (d.step(from_afar) & (!levels[MIDDLE] | king.square));
            }
            attacked[level] = attacked[level] | lines[level] | d.step(last_steps) | leaps;
        });
        toward_king[d.group] = select_level(lines, king.is_on);
    });
    let [low, middle, high] = attacked;
    ([layout.merge(low), layout.merge(middle), layout.merge(high)], toward_king)
}

/// The mover's pawns that may capture en passant.
///
/// Two pawns leave a line at once, which pins do not cover, so each capture is tried out.
#[inline(always)]
pub(super) fn en_passant_capturers<V: Variant, L: Layout>(
    layout: L,
    board: &Board<L::Word>,
    king: Cell<L::Word>,
) -> L::Word {
    let target = board.skipped() & !board.occupied();
    let beside_victim = ((target >> 7) & !A_FILE) | ((target >> 9) & !H_FILE);
    let mut untried = beside_victim & board.ours & board.role(Role::Pawn);
    let mut capturers = untried.splat(0);
    while untried.any() {
        let pawn = untried ^ untried.without_lowest();
        untried = untried ^ pawn;
        let after = board.only(!(pawn | (target >> 8))).with_our_pawn(target);
        let checkers = layout.merge(Sight::new::<V>(layout, &after, king).attackers);
        capturers = capturers | checkers.if_zero(pawn, pawn.splat(0));
    }
    capturers
}
