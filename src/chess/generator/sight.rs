//! Looking outward from a cell for the enemy pieces that attack it.

use super::directions::{Directions, UPWARD, each_direction};
use super::survey::Survey;
use super::{pawns, slopes};
use crate::Square;
use crate::bits::mask_if;
use crate::chess::board::{Board, HIGH, LOW, Level, Levels, MIDDLE};
use crate::vector::{DirectionLanes, Layout, Word};

/// A cell in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Cell<W> {
    pub(crate) square: W,
    /// The square's index.
    pub(crate) number: W,
    /// For each level, all ones if the cell is on it.
    pub(crate) is_on: [W; 3],
}

impl<W: Word> Cell<W> {
    /// The cell of the mover's king.
    #[inline(always)]
    pub(crate) fn of_king<V: Levels>(board: &Board<W>) -> Self {
        let square = board.our_king();
        let (none, all) = (square.splat(0), square.splat(!0));
        let mut is_on = [none, all, none];
        if V::HAS_LEVELS {
            is_on[LOW] = (square & board.low).if_zero(none, all);
            is_on[HIGH] = (square & board.high).if_zero(none, all);
            is_on[MIDDLE] = !(is_on[LOW] | is_on[HIGH]);
        }
        Self { square, number: square.lowest_index(), is_on }
    }

    /// The squares from which an attack that goes down by at most `descent` ranks may end on the cell
    /// or beside it: all that are less than `descent + 2` ranks above it, and a few more.
    #[inline(always)]
    pub(super) fn within_reach(self, descent: u32) -> W {
        (self.square << (16 + 8 * descent)).less_one()
    }

    /// Whether to look for sliders in a direction. It is false only if no lane has one on that line.
    #[inline(always)]
    pub(super) fn may_face_slider<V: Levels, L: Layout<Word = W>>(
        self,
        d: Directions<L>,
        board: &Survey<W>,
    ) -> bool {
        let sliders = d.sliders(&board.theirs);
        let in_line = d.roughly_ahead(self.number) & sliders;
        if d.is_among(UPWARD) {
            // On one level, such a line takes no longer to follow than to rule out.
            !d.layout.skips(if V::HAS_LEVELS { in_line } else { sliders })
        } else {
            !d.layout.skips(sliders & self.within_reach(0)) && !d.layout.skips(in_line)
        }
    }

    /// The pieces that are two levels above or below the cell.
    #[inline(always)]
    fn far_pieces(self, board: &Survey<W>) -> W {
        (board.levels[LOW] & self.is_on[HIGH]) | (board.levels[HIGH] & self.is_on[LOW])
    }

    /// From a word for each level, the one for the cell's level, lane by lane.
    #[inline(always)]
    pub(super) fn select(self, by_level: [W; 3]) -> W {
        (by_level[LOW] & self.is_on[LOW])
            | (by_level[MIDDLE] & self.is_on[MIDDLE])
            | (by_level[HIGH] & self.is_on[HIGH])
    }
}

impl Cell<u64> {
    #[inline(always)]
    pub(crate) fn new(square: Square, level: Level) -> Self {
        Self {
            square: square.bit(),
            number: square.index() as u64,
            is_on: Level::ALL.map(|other| mask_if(other == level)),
        }
    }

    /// The cell in every lane of a word.
    #[inline(always)]
    pub(crate) fn splat<W: Word>(self, word: W) -> Cell<W> {
        let [low, middle, high] = self.is_on;
        let is_on = [word.splat(low), word.splat(middle), word.splat(high)];
        Cell { square: word.splat(self.square), number: word.splat(self.number), is_on }
    }
}

/// What is seen from a cell.
pub(crate) struct Sight<L: Layout> {
    /// The pieces on the cell's level.
    pub(crate) same_level: L::Word,
    /// By group, the flat line from the cell up to and including the first piece. It is empty
    /// where it was skipped for want of a slider.
    pub(crate) lines: [L::Word; 8],
    /// By group, the square between the cell and an enemy slider two squares along a slope.
    pub(crate) slope_gaps: [L::Word; 8],
    /// The enemies that attack the cell, but for their king.
    pub(crate) attackers: L::Word,
    /// Their king, if he attacks the cell. A legal position never needs this for a king's cell.
    pub(crate) king: L::Word,
}

impl<L: Layout> Sight<L> {
    #[inline(always)]
    pub(crate) fn new<V: Levels>(layout: L, board: &Board<L::Word>, cell: Cell<L::Word>) -> Self {
        let board = &Survey::new(board);
        let mut sight = Self::blind(layout, board, cell);
        each_direction!(L, layout, |d| {
            if cell.may_face_slider::<V, L>(d, board) {
                sight.look_for_sliders::<V>(d, board, cell);
            }
            sight.look_for_others(d, board, cell);
        });
        sight
    }

    #[inline(always)]
    pub(super) fn blind(layout: L, board: &Survey<L::Word>, cell: Cell<L::Word>) -> Self {
        let (none, same_level) = (layout.splat(0), cell.select(board.levels));
        Self { same_level, lines: [none; 8], slope_gaps: [none; 8], attackers: none, king: none }
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn look_for_sliders<V: Levels>(
        &mut self,
        d: Directions<L>,
        board: &Survey<L::Word>,
        cell: Cell<L::Word>,
    ) {
        let (sliders, line) = (d.sliders(&board.theirs), d.slide_one(cell, self.same_level));
        let mut attacking = line & self.same_level;
        if V::HAS_LEVELS {
            let (far, beside) = (cell.far_pieces(board), d.step(cell.square));
            let halfway = slopes::halfway(d, cell.square, board.levels[MIDDLE]);
            attacking = attacking | (beside & !far) | (d.step(halfway) & far);
            self.slope_gaps[d.group] =
                (d.step(beside) & sliders & far).if_zero(d.layout.splat(0), beside);
        }
        self.lines[d.group] = line;
        self.attackers = self.attackers | (attacking & sliders);
    }

    /// Looks for pawns, knights and the king.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn look_for_others(
        &mut self,
        d: Directions<L>,
        board: &Survey<L::Word>,
        cell: Cell<L::Word>,
    ) {
        let beside = d.step(cell.square) & !cell.far_pieces(board);
        self.attackers = self.attackers
            | d.only(&pawns::CAPTURE, beside & board.theirs.pawns)
            | (d.leap(cell.square) & board.theirs.knights);
        self.king = self.king | (beside & board.theirs.king);
    }
}

/// The waiting side's pieces that attack a cell.
#[inline(always)]
pub(crate) fn attackers<V: Levels>(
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
