//! A proof search: can one side force a capture, or leave the other without a move?
//!
//! It follows every move of the attacker, but only one of the defender, until that one is refuted.
//! When nothing is left to examine, the defender can stay among the open positions for ever.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::diagonals::{FAR_ROWS, each_bit};
use super::marks::{Mark, Marks};
use super::move_set::SimpleMoves;
use super::{Checkers, Move};
use crate::position::child;
use crate::{Color, Position};

/// The answer, unless the marks run out of room.
pub(super) fn is_forced(start: &Checkers, attacker: Color, marks: impl Marks) -> Option<bool> {
    let mut search = Search { attacker, marks, waiting: VecDeque::new(), captures: Vec::new() };
    search.meet(start);
    let mut batch = 100;
    while !search.marks.is_full() {
        search.examine(batch);
        let has_learned = search.revisit_captures();
        if search.marks.get(start) == Mark::Forced {
            return Some(true);
        } else if search.waiting.is_empty() && !has_learned && !search.marks.is_full() {
            return Some(false);
        }
        batch = (batch + batch / 2).min(1 << 32);
    }
    None
}

struct Search<M> {
    attacker: Color,
    marks: M,
    waiting: VecDeque<Checkers>,
    /// Open positions in which the defender captures, unless that is settled. No quiet move that is
    /// taken back leads to them.
    captures: Vec<Checkers>,
}

impl<M: Marks> Search<M> {
    /// Examines up to this many of the waiting positions, the nearest first.
    fn examine(&mut self, most: u64) {
        for _ in 0..most {
            let Some(position) = self.waiting.pop_front().filter(|_| !self.marks.is_full()) else {
                return;
            };
            if self.marks.get(&position) == Mark::Forced {
                continue;
            } else if self.succeeds(&position) {
                self.prove(position);
            } else if !M::HOLDS_ALL && position.capturers() != 0 {
                self.captures.push(position);
            }
        }
    }

    /// Says whether the attacker has turned out to succeed in any of them.
    fn revisit_captures(&mut self) -> bool {
        let mut captures = core::mem::take(&mut self.captures);
        let before = captures.len();
        captures.retain(|position| {
            self.succeeds(position).then(|| self.prove(position.clone())).is_none()
        });
        self.captures = captures;
        self.captures.len() < before
    }

    /// Marks a position as forced, and all that follow from that by quiet moves.
    fn prove(&mut self, position: Checkers) {
        self.marks.set(&position, Mark::Forced);
        let mut proved = SmallVec::<Checkers, 16>::from_iter([position]);
        while let Some(position) = proved.pop() {
            predecessors(&position, |earlier| {
                let is_open = self.marks.get(&earlier) == Mark::Open;
                if is_open && (earlier.turn == self.attacker || self.succeeds(&earlier)) {
                    self.marks.set(&earlier, Mark::Forced);
                    proved.push(earlier);
                }
            });
        }
    }

    /// Whether the attacker succeeds by what is known. If not, the moves to follow are made to wait.
    fn succeeds(&mut self, position: &Checkers) -> bool {
        if position.turn == self.attacker {
            return any_quiet_move(position, |m| self.meet(&child(position, m)));
        } else if position.capturers() != 0 {
            return position
                .legal_moves()
                .into_iter()
                .all(|m| self.after_capture(&child(position, m)));
        }
        // A position that is open already costs the defender nothing.
        !any_quiet_move(position, |m| self.marks.get(&child(position, m)) == Mark::Open)
            && !any_quiet_move(position, |m| !self.meet(&child(position, m)))
    }

    /// With a piece fewer, play never comes back to what is waiting. So where there is room, that
    /// smaller ending is settled at once, and its answer is final.
    fn after_capture(&mut self, position: &Checkers) -> bool {
        if M::HOLDS_ALL && self.marks.get(position) == Mark::New {
            let later = core::mem::take(&mut self.waiting);
            self.meet(position);
            self.examine(u64::MAX);
            self.waiting = later;
        }
        self.meet(position)
    }

    /// Whether the attacker is known to succeed in a position. A new one is made to wait.
    #[inline(always)]
    fn meet(&mut self, position: &Checkers) -> bool {
        let mut mark = self.marks.get(position);
        if mark == Mark::New {
            let captures = position.turn == self.attacker && position.capturers() != 0;
            mark = if captures { Mark::Forced } else { Mark::Open };
            self.marks.set(position, mark);
            if !captures {
                self.waiting.push_back(position.clone());
            }
        }
        mark == Mark::Forced
    }
}

/// With so few pieces, asking for each one's moves is quicker than finding each move's piece.
#[inline(always)]
fn any_quiet_move(position: &Checkers, mut test: impl FnMut(Move) -> bool) -> bool {
    for from in each_bit(position.ours) {
        let alone = Checkers { ours: from, theirs: !position.empty() ^ from, ..*position };
        // With a copy for each side, every rotation and mask is a constant.
        let moves = match position.turn {
            Color::White => SimpleMoves::quiet(&Checkers { turn: Color::White, ..alone }),
            Color::Black => SimpleMoves::quiet(&Checkers { turn: Color::Black, ..alone }),
        };
        for to in each_bit(moves.targets()) {
            if test(Move { from, to, victims: 0 }) {
                return true;
            }
        }
    }
    false
}

/// Visits the positions from which a quiet move leads here, and also those where a capture forbids it.
#[inline(always)]
fn predecessors(position: &Checkers, mut visit: impl FnMut(Checkers)) {
    let Checkers { ours, theirs, queens, turn } = *position;
    for now in each_bit(theirs) {
        let is_queen = queens & now != 0;
        let may_have_been_man = !is_queen || FAR_ROWS[!turn as usize] & now != 0;
        for was_queen in
            [true, false].into_iter().filter(|&was| if was { is_queen } else { may_have_been_man })
        {
            // A piece goes backward when it moves as one of the other colour.
            let retreating = Checkers {
                ours: now,
                theirs: ours | (theirs ^ now),
                queens: if was_queen { now } else { 0 },
                turn,
            };
            any_quiet_move(&retreating, |Move { to, .. }| {
                let queens = (queens & !now) | if was_queen { to } else { 0 };
                visit(Checkers { ours: theirs ^ now ^ to, theirs: ours, queens, turn: !turn });
                false
            });
        }
    }
}
