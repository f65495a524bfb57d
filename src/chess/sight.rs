//! Looking outward from a cell for the enemy pieces that attack it.

use super::board::Board;
use super::directions::{PAWN_CAPTURE, each_direction, select_level};
use super::piece::{HIGH, LOW, MIDDLE};
use super::{Level, Role, Variant};
use crate::Square;
use crate::bits::mask_if;
use crate::vector::{DirectionLanes, Layout, Word};

/// A cell in each lane.
#[derive(Clone, Copy)]
pub(super) struct Cell<W> {
    pub(super) square: W,
    /// For each level, all ones if the cell is on it.
    pub(super) is_on: [W; 3],
}

impl<W: Word> Cell<W> {
    /// The cell of the mover's king.
    #[inline(always)]
    pub(super) fn of_king<V: Variant>(board: &Board<W>) -> Self {
        let square = board.our_king();
        let (none, all) = (square.splat(0), square.splat(!0));
        let mut is_on = [none, all, none];
        if V::HAS_LEVELS {
            is_on[LOW] = (square & board.low).if_zero(none, all);
            is_on[HIGH] = (square & board.high).if_zero(none, all);
            is_on[MIDDLE] = !(is_on[LOW] | is_on[HIGH]);
        }
        Self { square, is_on }
    }
}

impl Cell<u64> {
    #[inline(always)]
    pub(super) fn new(square: Square, level: Level) -> Self {
        Self { square: square.bit(), is_on: Level::ALL.map(|other| mask_if(other == level)) }
    }

    /// The cell in every lane of a word.
    #[inline(always)]
    pub(super) fn splat<W: Word>(self, word: W) -> Cell<W> {
        let [low, middle, high] = self.is_on;
        let is_on = [word.splat(low), word.splat(middle), word.splat(high)];
        Cell { square: word.splat(self.square), is_on }
    }
}

/// What is seen from a cell.
pub(super) struct Sight<L: Layout> {
    /// The pieces on the cell's level.
    pub(super) same_level: L::Word,
    /// By group, the flat line from the cell up to and including the first piece.
    pub(super) lines: [L::Word; 8],
    /// By group, the square between the cell and an enemy slider two squares along a slope.
    pub(super) slope_gaps: [L::Word; 8],
    /// The enemies that attack the cell, but for their king.
    pub(super) attackers: L::Word,
    /// Their king, if he attacks the cell. A legal position never needs this for a king's cell.
    pub(super) king: L::Word,
}

impl<L: Layout> Sight<L> {
    #[inline(always)]
    pub(super) fn new<V: Variant>(layout: L, board: &Board<L::Word>, cell: Cell<L::Word>) -> Self {
        let levels = board.levels();
        let same_level = select_level(levels, cell.is_on);
        let two_levels_off = (board.low & cell.is_on[HIGH]) | (board.high & cell.is_on[LOW]);
        let theirs = board.theirs();
        let near = theirs & !two_levels_off;

        let none = layout.splat(0);
        let mut sight = Self {
            same_level,
            lines: [none; 8],
            slope_gaps: [none; 8],
            attackers: none,
            king: none,
        };
        each_direction!(L, layout, |d| {
            let line = d.slide(cell.square, same_level);
            let beside = d.step(cell.square);
            let mut attackers = (line & d.sliders(board, theirs & same_level))
                | (beside & d.only(&PAWN_CAPTURE, near & board.role(Role::Pawn)))
                | (d.leap(cell.square) & theirs & board.role(Role::Knight));
            if V::HAS_LEVELS {
                let far_sliders = d.sliders(board, theirs & two_levels_off);
                attackers = attackers
                    | (beside & d.sliders(board, near))
                    | (d.step(beside & !levels[MIDDLE]) & far_sliders);
                sight.slope_gaps[d.group] = (d.step(beside) & far_sliders).if_zero(none, beside);
            }
            sight.lines[d.group] = line;
            sight.attackers = sight.attackers | attackers;
            sight.king = sight.king | (beside & near & board.role(Role::King));
        });
        sight
    }
}

/// The waiting side's pieces that attack a cell.
#[inline(always)]
pub(super) fn attackers<V: Variant>(
    word: impl Word,
    board: &Board<u64>,
    square: Square,
    level: Level,
) -> u64 {
    let layout = DirectionLanes(word);
    let cell = Cell::new(square, if V::HAS_LEVELS { level } else { Level::Middle });
    let sight = Sight::new::<V>(layout, &board.splat(word), cell.splat(word));
    layout.merge(sight.attackers | sight.king).first_lane()
}
