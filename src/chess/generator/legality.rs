//! Whether one move is legal, and whether any is, without finding them all.
//!
//! Both work in plain registers, and look for attackers of the king's cell alone. The rare cases go to
//! the vector code.

use super::directions::Directions;
use super::prefilter::may_be_attacked;
use super::sets::SETS;
use super::threats::Threats;
use super::{Sink, generate};
use crate::Bitboard;
use crate::bits::mask_if;
use crate::chess::board::geometry::{direction, lined_up, nearby};
use crate::chess::board::{Board, HIGH, KING_HOME, LOW, Level, Levels, MIDDLE, Move, Role};
use crate::vector::{OneDirection, Vector};

/// The targets on each level.
struct Reached([u64; 3]);

impl Sink<OneDirection> for Reached {
    #[inline(always)]
    fn take(&mut self, set: usize, &[targets, ..]: &[u64; 8]) {
        self.0[SETS[set].1 as usize] |= targets;
    }
}

/// For each level, where a move's piece can go in its direction, if the king's safety is ignored. It
/// leaves out castling, en passant and promotion. So asked, the generator has little left to do.
#[inline(always)]
fn reached<V: Levels>(board: &Board<u64>, m: Move) -> [u64; 3] {
    // A leap goes with the line of the same number.
    let layout = OneDirection(direction(m.from(), m.to()) % 8);
    let (board, mut reached) = (Board { rights: 0, ..*board }, Reached([0; 3]));
    let threats = Threats::none(layout, board.empty_or_enemy());
    generate::<V, _>(layout, &board, &threats, m.from().bit() | !board.ours, &mut reached);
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
    let king_or_ep_square = (board.rights & KING_HOME) | board.ep_square();
    m.promotion().is_some() | (king_or_ep_square & (m.from().bit() | m.to().bit()) != 0)
}

/// Whether a move is legal, and does not castle, capture en passant or promote. `is_check` is asked
/// only if the move may leave the king in check.
#[inline(always)]
pub(crate) fn is_legal_ordinary<V: Levels>(
    board: &Board<u64>,
    m: Move,
    is_check: impl FnOnce(Board<u64>) -> bool,
) -> bool {
    let (from, to) = (m.from().bit(), m.to().bit());
    let level = if V::HAS_LEVELS { m.level() } else { Level::Middle };
    // In each arm, the compiler drops the work for the other levels.
    let targets = match level {
        Level::Low => reached::<V>(board, m)[LOW],
        Level::Middle => reached::<V>(board, m)[MIDDLE],
        Level::High => reached::<V>(board, m)[HIGH],
    };
    if targets & to == 0 || m != Move::new(m.from(), m.to()).with_level(level) {
        return false;
    }
    let after = after(board, from, to, level);
    !may_be_attacked::<V>(&after, after.king_square()) || !is_check(after)
}

/// The board after an ordinary move, not flipped, and only good for finding checks.
#[inline(always)]
fn after(board: &Board<u64>, from: u64, to: u64, level: Level) -> Board<u64> {
    // To the enemy's lines, any piece but the king is as good as a pawn.
    let mut after = board.only(!(from | to));
    after.ours |= to;
    after.toggle(Role::Pawn, to);
    after.change_role((board.our_king() & from).if_zero(0, to), Role::Pawn, Role::King);
    after.low |= to & mask_if(level == Level::Low);
    after.high |= to & mask_if(level == Level::High);
    after
}

/// True only if the king has a legal move: one to the middle level that nothing may attack.
#[inline(always)]
pub(crate) fn has_obvious_king_move<V: Levels>(board: &Board<u64>) -> bool {
    let [_, beside, _] = nearby(board.king_square());
    let mut steps = Bitboard(beside & !board.occupied()).into_iter();
    steps.any(|to| {
        !may_be_attacked::<V>(&after(board, board.our_king(), to.bit(), Level::Middle), to)
    })
}

/// True only if there is a legal move: nothing may give check, and a piece that cannot be pinned has a
/// step to an empty square. Trying a few directions finds one in nearly every position.
#[inline(always)]
pub(crate) fn has_obvious_move<V: Levels>(board: &Board<u64>) -> bool {
    let (king, [rooks, bishops]) = (board.king_square(), board.sliders(board.theirs()));
    let may_pin = |sliders: u64, lines: u64| (sliders & lines).if_zero(0, lines);
    let tied =
        may_pin(rooks, lined_up(Role::Rook, king)) | may_pin(bishops, lined_up(Role::Bishop, king));
    let free = board.ours & !tied;
    let [rooks, bishops] = board.sliders(free);
    let [pawns, knights] = [Role::Pawn, Role::Knight].map(|role| free & board.role(role));
    let [north, northeast, south, southwest] =
        [0, 1, 4, 5].map(|direction| Directions { layout: OneDirection(direction), group: 0 });
    let up = north.step(pawns | rooks) | northeast.step(bishops) | north.leap(knights);
    let down = south.step(rooks) | southwest.step(bishops) | south.leap(knights);
    ((up | down) & !board.occupied() != 0) & !may_be_attacked::<V>(board, king)
}
