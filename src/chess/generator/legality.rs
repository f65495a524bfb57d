//! Whether one move is legal, and whether any is, without finding them all.
//!
//! Both ask the generator to ignore the enemy's threats, which leaves it little to do, and look for
//! attackers from the king's cell alone. The rare cases go to the whole generator.

use super::directions::each_direction;
use super::sets::SETS;
use super::sight::{Cell, Sight, attackers};
use super::threats::Threats;
use super::{Sink, generate, suspects};
use crate::chess::board::geometry::direction;
use crate::chess::board::{Board, HIGH, KING_HOME, LOW, Level, Levels, MIDDLE, Move, Role};
use crate::vector::{DirectionLanes, Layout, OneDirection, Word};

struct Reached<W>([W; 3]);

impl<L: Layout> Sink<L> for Reached<L::Word> {
    #[inline(always)]
    fn take(&mut self, set: usize, by_group: &[L::Word; 8]) {
        // One group is enough to find some move, and the compiler drops the others.
        let reached = &mut self.0[SETS[set].1 as usize];
        *reached = *reached | by_group[0];
    }
}

/// For each level, where `movers` can go in the first group of directions, if the king's safety is
/// ignored. It leaves out castling, en passant and promotion.
#[inline(always)]
fn reached<V: Levels, L: Layout>(
    layout: L,
    board: &Board<L::Word>,
    movers: L::Word,
) -> [L::Word; 3] {
    let none = layout.splat(0);
    let board = Board { rights: none, ..*board };
    let mut reached = Reached([none; 3]);
    generate::<V, _>(
        layout,
        &board,
        &Threats::ignored(layout, board.landings()),
        movers | !board.ours,
        &mut reached,
    );
    reached.0
}

/// Whether a move starts on one of the mover's pieces, and ends on none. Few stray moves do.
#[inline(always)]
pub(crate) fn is_plausible(board: &Board<u64>, m: Move) -> bool {
    board.ours & (m.from().bit() | m.to().bit()) == m.from().bit()
}

/// Whether a move may castle, capture en passant or promote.
#[inline(always)]
pub(crate) fn may_be_special(board: &Board<u64>, m: Move) -> bool {
    let kings_and_skipped = (board.rights & KING_HOME) | board.skipped();
    m.promotion().is_some() | (kings_and_skipped & (m.from().bit() | m.to().bit()) != 0)
}

/// Whether a move on the mover's board is legal, and does not castle, capture en passant or promote.
#[inline(always)]
pub(crate) fn is_plain_move<V: Levels, W: Word>(word: W, board: &Board<u64>, m: Move) -> bool {
    let (from, level) = (m.from().bit(), if V::HAS_LEVELS { m.level() } else { Level::Middle });
    // A leap goes with the line of the same number.
    let layout = OneDirection(direction(m.from(), m.to()) % 8);
    let arrives = reached::<V, _>(layout, board, from)[level as usize] & m.to().bit() != 0;
    let unpromoted = Move::new(m.from(), m.to()).with_level(level);
    if !arrives || m != unpromoted {
        return false;
    }

    // To the enemy's lines, any piece but the king is as good as a pawn.
    let to = Cell::new(m.to(), level);
    let mut after = board.only(!(from | to.square));
    after.ours |= to.square;
    after.toggle(Role::Pawn, to.square);
    after.recast((board.our_king() & from).if_zero(0, to.square), Role::Pawn, Role::King);
    after.low |= to.square & to.is_on[LOW];
    after.high |= to.square & to.is_on[HIGH];
    let king = after.king_square();
    !suspects::any::<V>(&after, king)
        || attackers::<V>(word, &after, king, after.level_at(king)) == 0
}

/// True only if there is a legal move: there is no check, and a piece that shields the king from
/// nothing can go to the middle level.
#[inline(always)]
pub(crate) fn has_obvious_move<V: Levels, W: Word>(word: W, board: &Board<u64>) -> bool {
    let (layout, board) = (DirectionLanes(word), board.splat(word));
    let king = Cell::of_king::<V>(&board);
    let sight = Sight::new::<V>(layout, &board, king);
    let mut tied = king.square;
    each_direction!(DirectionLanes<W>, layout, |d| {
        // A line starts beside the king, so it also holds any piece that is pinned on a slope.
        tied = tied | sight.lines[d.group];
    });
    !sight.attackers.any() & reached::<V, _>(layout, &board, !layout.merge(tied))[MIDDLE].any()
}
