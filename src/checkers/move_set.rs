//! Generating the legal moves, and handing them out.

use core::hint::select_unpredictable;

use smallvec::SmallVec;

use super::capture::{Hunters, Landing};
use super::diagonals::{Diagonal, bit, indices};
use super::{Checkers, Move};
use crate::bits::without_lowest;
use crate::moves::move_set_conveniences;
use crate::vector::nth_set_bit;
use crate::{Color, Moves};

/// The legal moves of a checkers position. It allocates only for more than 16 captures. See
/// [`Moves`].
#[derive(Clone)]
pub struct MoveSet {
    unlisted: Unlisted,
    /// Every capture, if any is by a queen or takes several pieces. `unlisted` is then empty.
    listed: SmallVec<[Move; 16]>,
}

/// Quiet moves or men's single jumps, as the squares that they reach in each direction.
#[derive(Clone, Copy)]
pub(super) struct Unlisted {
    /// The two forward directions in the halves of the first word, and the backward in the second.
    targets: [u64; 2],
    ours: u32,
    /// All ones if the moves are jumps.
    jumps: u32,
    color: Color,
}

#[inline(always)]
fn halves(first: u32, second: u32) -> u64 {
    u64::from(first) | u64::from(second) << 32
}

impl Unlisted {
    /// The quiet moves, whether or not a capture forbids them.
    #[inline(always)]
    pub(super) fn quiet(position: &Checkers) -> Self {
        let (empty, queens) = (position.empty(), position.our_queens());
        let step = |n| Diagonal::nth(position.turn, n).step(position.ours) & empty;
        let mut targets = [halves(step(0), step(1)), 0];
        if queens != 0 {
            let slide = |n| Diagonal::nth(position.turn, n).slide(queens, empty);
            targets = [targets[0] | halves(slide(0), slide(1)), halves(slide(2), slide(3))];
        }
        Self { targets, ours: position.ours, jumps: 0, color: position.turn }
    }

    /// The move whose target is the bit with this index, counted through both words.
    #[inline(always)]
    fn decode(&self, index: u32) -> Move {
        let back = 32 - Diagonal::nth(self.color, index as usize / 32).rotation();
        let behind = index + back;
        let mut from = behind + (back & self.jumps);
        // Only a queen comes from farther away.
        while self.ours & bit(from as u8) == 0 {
            from += back;
        }
        Move {
            from: from as u8 % 32,
            to: index as u8 % 32,
            victims: bit(behind as u8) & self.jumps,
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.targets == [0; 2]
    }

    #[inline]
    pub(super) fn contains(&self, m: Move) -> bool {
        (0..4).map(|n| n * 32 + u32::from(m.to)).any(|index| {
            self.targets[index as usize / 64] >> (index % 64) & 1 == 1 && self.decode(index) == m
        })
    }
}

impl MoveSet {
    #[inline(always)]
    pub(super) fn new(position: &Checkers) -> Self {
        let (men, queens) = (Hunters::new(position, false), position.our_queens());
        let (left, right) = (men.jumps(position.ours, 0).1, men.jumps(position.ours, 1).1);
        let goes_on = men.jumps(left | right, 0).1 | men.jumps(left | right, 1).1 != 0;
        let mut moves = Self { unlisted: Unlisted::quiet(position), listed: SmallVec::new() };
        let Unlisted { targets, jumps, .. } = &mut moves.unlisted;

        if goes_on || (queens != 0 && queens & Hunters::new(position, true).takeoffs() != 0) {
            *targets = [0; 2];
            list_captures(position, &mut moves.listed);
        } else {
            // Whether a man can jump is hard to predict, so it takes no branch.
            let single_jumps = halves(left, right);
            *targets = select_unpredictable(single_jumps == 0, *targets, [single_jumps, 0]);
            *jumps = select_unpredictable(single_jumps == 0, 0, !0);
        }
        moves
    }
}

#[inline(never)]
fn list_captures(position: &Checkers, list: &mut SmallVec<[Move; 16]>) {
    for from in indices(position.capturers()) {
        let first = list.len();
        position.walk_captures(from, |route, m, landing| {
            // Routes with the same end and victims are one move. That takes two jumps at least.
            if landing == Landing::Final && !(route.len() > 2 && list[first..].contains(&m)) {
                list.push(m);
            }
        });
    }
}

impl Moves for MoveSet {
    type Move = Move;

    #[inline(always)]
    fn len(&self) -> usize {
        let [forward, backward] = self.unlisted.targets;
        let rare = if backward == 0 { self.listed.len() } else { backward.count_ones() as usize };
        forward.count_ones() as usize + rare
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.unlisted.is_empty() && self.listed.is_empty()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Move> {
        let [forward, backward] = self.unlisted.targets;
        let target = match index.checked_sub(forward.count_ones() as usize) {
            None => nth_set_bit(forward, index as u32),
            Some(index) if index < backward.count_ones() as usize => {
                64 + nth_set_bit(backward, index as u32)
            }
            Some(_) => return self.listed.get(index).copied(),
        };
        Some(self.unlisted.decode(target))
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        self.unlisted.contains(m) || self.listed.contains(&m)
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter {
    /// Its targets lose a bit with each move.
    moves: MoveSet,
    next_listed: usize,
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline(always)]
    fn into_iter(self) -> MoveIter {
        MoveIter { moves: self, next_listed: 0 }
    }
}

impl Iterator for MoveIter {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let unlisted = &mut self.moves.unlisted;
        let (targets, offset) = match &mut unlisted.targets {
            [0, 0] => {
                let m = *self.moves.listed.get(self.next_listed)?;
                self.next_listed += 1;
                return Some(m);
            }
            [0, backward] => (backward, 64),
            [forward, _] => (forward, 0),
        };
        let index = offset + targets.trailing_zeros();
        *targets = without_lowest(*targets);
        Some(unlisted.decode(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len() - self.next_listed;
        (left, Some(left))
    }
}

impl ExactSizeIterator for MoveIter {}

move_set_conveniences!(MoveSet);
