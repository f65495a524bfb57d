//! Perft's last ply, for many positions at once.
//!
//! Finding the simple moves takes no loop, so the compiler runs it on a vector of positions.

use super::Checkers;
use super::capture::Jumpers;
use super::move_set::SimpleMoves;
use crate::position::child;
use crate::vector::{Vector, dispatch};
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
        let waiting = &*self;
        self.leaves += dispatch!(|cpu| waiting.total(cpu.zero().lanes().len() > 1));
        self.len = 0;
    }

    #[inline(always)]
    fn total(&self, has_vectors: bool) -> u64 {
        let position = |i: usize| Checkers {
            ours: self.ours[i],
            theirs: self.theirs[i],
            queens: self.queens[i],
            turn: self.turn,
        };
        let len = self.len.min(BATCH);
        // Without vectors, finding the few multiple captures one by one is quicker.
        if has_vectors && (0..len).fold(0, |queens, i| queens | position(i).our_queens()) == 0 {
            let mut total = 0;
            for i in 0..len {
                total += men_moves(&Checkers { queens: 0, ..position(i) });
            }
            return total.into();
        }
        let counts = &mut [0; BATCH][..len];
        for (i, count) in counts.iter_mut().enumerate() {
            *count = SimpleMoves::legal(&position(i)).map_or(UNKNOWN, |moves| moves.len());
        }
        let mut total = 0;
        for (i, &count) in counts.iter().enumerate() {
            total += if count == UNKNOWN { listed(&position(i)) } else { count.into() };
        }
        total
    }
}

/// The number of moves of a side without queens. A man jumps three times at most, and each of his
/// routes has other victims. So each order of directions is followed for all men at once.
#[inline(always)]
fn men_moves(position: &Checkers) -> u32 {
    let men = Jumpers::new(position, false);
    let (mut landings, mut captures, stops) = ([position.ours; 15], 0, !men.takeoffs());
    for route in 1..15 {
        landings[route] = men.jumps(landings[(route - 1) / 2], route % 2).1;
        captures += (landings[route] & stops).count_ones();
    }
    if captures == 0 { SimpleMoves::quiet(position).len() } else { captures }
}

#[inline(never)]
fn listed(position: &Checkers) -> u64 {
    super::move_set::list_captures(position.clone()).len() as u64
}
