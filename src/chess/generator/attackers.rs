//! The enemies that attack a cell. Attacks are symmetric, so it looks outward from the cell as each kind
//! of piece would, and sees whether it meets an enemy of that kind.

use super::directions::{Directions, UPWARD, each_direction};
use super::piece_sets::PieceSets;
use super::{pawns, slopes};
use crate::Square;
use crate::bits::mask_if;
use crate::chess::board::{Board, HIGH, LOW, Level, Levels, MIDDLE};
use crate::vector::{DirectionLanes, Layout, Vector};

/// A square and a level in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Cell<W> {
    /// The square's bit.
    pub(crate) square: W,
    /// The square's index.
    pub(crate) number: W,
    /// For each level, all ones if the cell is on it.
    pub(crate) is_on: [W; 3],
}

impl<W: Vector> Cell<W> {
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

    /// A mask that drops enemies too far up the board to attack the cell or a neighbour, when their move
    /// goes down at most `descent` ranks. For a king on e1 and knights, it keeps all squares below e5.
    #[inline(always)]
    pub(super) fn within_reach(self, descent: u32) -> W {
        (self.square << (16 + 8 * descent)).less_one()
    }

    /// Whether to look for sliders in a direction. It is false only if no lane has one on that line.
    #[inline(always)]
    pub(super) fn may_face_slider<V: Levels, L: Layout<Vector = W>>(
        self,
        d: Directions<L>,
        board: &PieceSets<W>,
    ) -> bool {
        let sliders = d.sliders(&board.theirs);
        let in_line = d.unbounded_ray(self.number) & sliders;
        if d.is_among(UPWARD) {
            // On one level, such a line takes no longer to follow than to rule out.
            !d.layout.can_skip(if V::HAS_LEVELS { in_line } else { sliders })
        } else {
            !d.layout.can_skip(sliders & self.within_reach(0)) && !d.layout.can_skip(in_line)
        }
    }

    /// The pieces that are two levels above or below the cell.
    #[inline(always)]
    fn far_pieces(self, board: &PieceSets<W>) -> W {
        (board.levels[LOW] & self.is_on[HIGH]) | (board.levels[HIGH] & self.is_on[LOW])
    }

    /// From a vector for each level, the one for the cell's level, lane by lane.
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

    /// The cell in every lane of a vector.
    #[inline(always)]
    pub(crate) fn splat<W: Vector>(self, vector: W) -> Cell<W> {
        let [low, middle, high] = self.is_on;
        let is_on = [vector.splat(low), vector.splat(middle), vector.splat(high)];
        Cell { square: vector.splat(self.square), number: vector.splat(self.number), is_on }
    }
}

/// The attackers of a cell, and the rays on which they were looked for.
pub(crate) struct Attackers<L: Layout> {
    /// The pieces on the cell's level.
    pub(crate) same_level: L::Vector,
    /// By group, the flat ray from the cell up to and including the first piece. It is empty
    /// where it was skipped for want of a slider.
    pub(crate) rays: [L::Vector; 8],
    /// By group, the square between the cell and an enemy slider two squares along a slope.
    pub(crate) between_on_slope: [L::Vector; 8],
    /// The enemies that attack the cell, but for their king.
    pub(crate) pieces: L::Vector,
    /// Their king, if he attacks the cell. A legal position never needs this for a king's cell.
    pub(crate) king: L::Vector,
}

impl<L: Layout> Attackers<L> {
    #[inline(always)]
    pub(crate) fn new<V: Levels>(
        layout: L,
        board: &Board<L::Vector>,
        cell: Cell<L::Vector>,
    ) -> Self {
        let board = &PieceSets::new(board);
        let mut attackers = Self::none(layout, board, cell);
        each_direction!(L, layout, |d| {
            if cell.may_face_slider::<V, L>(d, board) {
                attackers.add_sliders::<V>(d, board, cell);
            }
            attackers.add_steppers(d, board, cell);
        });
        attackers
    }

    #[inline(always)]
    pub(super) fn none(layout: L, board: &PieceSets<L::Vector>, cell: Cell<L::Vector>) -> Self {
        let (none, same_level) = (layout.splat(0), cell.select(board.levels));
        Self { same_level, rays: [none; 8], between_on_slope: [none; 8], pieces: none, king: none }
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn add_sliders<V: Levels>(
        &mut self,
        d: Directions<L>,
        board: &PieceSets<L::Vector>,
        cell: Cell<L::Vector>,
    ) {
        let (sliders, line) = (d.sliders(&board.theirs), d.slide_one(cell, self.same_level));
        let mut attacking = line & self.same_level;
        if V::HAS_LEVELS {
            let (far, beside) = (cell.far_pieces(board), d.step(cell.square));
            let halfway = slopes::halfway(d, cell.square, board.levels[MIDDLE]);
            attacking = attacking | (beside & !far) | (d.step(halfway) & far);
            self.between_on_slope[d.group] =
                (d.step(beside) & sliders & far).if_zero(d.layout.splat(0), beside);
        }
        self.rays[d.group] = line;
        self.pieces = self.pieces | (attacking & sliders);
    }

    /// Looks for pawns, knights and the king.
    #[cfg_attr(not(unoptimized), inline(always))]
    pub(super) fn add_steppers(
        &mut self,
        d: Directions<L>,
        board: &PieceSets<L::Vector>,
        cell: Cell<L::Vector>,
    ) {
        let beside = d.step(cell.square) & !cell.far_pieces(board);
        self.pieces = self.pieces
            | d.only(&pawns::CAPTURE, beside & board.theirs.pawns)
            | (d.leap(cell.square) & board.theirs.knights);
        self.king = self.king | (beside & board.theirs.king);
    }
}

/// The waiting side's pieces that attack a cell.
#[inline(always)]
pub(crate) fn attackers<V: Levels>(
    vector: impl Vector,
    board: &Board<u64>,
    square: Square,
    level: Level,
) -> u64 {
    let layout = DirectionLanes(vector);
    let cell = Cell::new(square, if V::HAS_LEVELS { level } else { Level::Middle });
    let attackers = Attackers::new::<V>(layout, &board.splat(vector), cell.splat(vector));
    layout.merge(attackers.pieces | attackers.king).first_lane()
}
