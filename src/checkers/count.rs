//! Perft's last ply, for many positions at once.
//!
//! Finding the simple moves takes no loop, so the compiler runs it on a vector of positions.

use super::Checkers;
use super::move_set::SimpleMoves;
use crate::position::child;
use crate::vector::dispatch;
use crate::{Color, Position};

const BATCH: usize = 256;
/// Stands for the count of a position in which a capture takes several pieces.
const UNKNOWN: u32 = u32::MAX;

/// Positions with the same side to move, which wait to be counted.
struct Waiting {
    ours: [u32; BATCH],
    theirs: [u32; BATCH],
    queens: [u32; BATCH],
    len: usize,
    turn: Color,
    leaves: u64,
}

/// Perft to a depth of at least 2.
pub(super) fn leaves(position: &Checkers, depth: u32) -> u64 {
    let turn = if depth % 2 == 1 { position.turn } else { !position.turn };
    let (ours, theirs, queens) = ([0; BATCH], [0; BATCH], [0; BATCH]);
    let mut waiting = Waiting { ours, theirs, queens, len: 0, turn, leaves: 0 };
    waiting.gather(position, depth - 1);
    waiting.count();
    waiting.leaves
}

impl Waiting {
    /// Adds the positions this many plies on.
    fn gather(&mut self, position: &Checkers, plies: u32) {
        for m in position.legal_moves() {
            let next = child(position, m);
            if plies > 1 {
                self.gather(&next, plies - 1);
                continue;
            }
            let place = self.len % BATCH;
            (self.ours[place], self.theirs[place], self.queens[place]) =
                (next.ours, next.theirs, next.queens);
            self.len += 1;
            if self.len == BATCH {
                self.count();
            }
        }
    }

    #[inline(never)]
    fn count(&mut self) {
        let mut counts = [0; BATCH];
        let (counts, waiting) = (&mut counts[..self.len], &*self);
        self.leaves += dispatch!(|_| waiting.total(counts));
        self.len = 0;
    }

    #[inline(always)]
    fn total(&self, counts: &mut [u32]) -> u64 {
        let position = |i: usize| Checkers {
            ours: self.ours[i],
            theirs: self.theirs[i],
            queens: self.queens[i],
            turn: self.turn,
        };
        if (0..counts.len()).fold(0, |queens, i| queens | position(i).our_queens()) == 0 {
            self.count_simple::<0>(counts);
        } else {
            self.count_simple::<{ !0 }>(counts);
        }
        let mut total = 0;
        for (i, &count) in counts.iter().enumerate() {
            total += if count == UNKNOWN { listed(&position(i)) } else { count.into() };
        }
        total
    }

    /// `QUEENS` is zero if there are none, which leaves far less to do.
    #[inline(always)]
    fn count_simple<const QUEENS: u32>(&self, counts: &mut [u32]) {
        for (((count, &ours), &theirs), &queens) in
            counts.iter_mut().zip(&self.ours).zip(&self.theirs).zip(&self.queens)
        {
            let position = Checkers { ours, theirs, queens: queens & QUEENS, turn: self.turn };
            *count = SimpleMoves::legal(&position).map_or(UNKNOWN, |moves| moves.len());
        }
    }
}

#[inline(never)]
fn listed(position: &Checkers) -> u64 {
    super::move_set::list_captures(position.clone()).len() as u64
}
