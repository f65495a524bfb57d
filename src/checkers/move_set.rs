//! Generating the legal moves, and handing them out.

use core::hint::select_unpredictable;

use smallvec::SmallVec;

use super::capture::{Hunters, Landing};
use super::diagonals::{Diagonal, bit, indices};
use super::{Checkers, Move};
use crate::bits::{rarely, without_lowest};
use crate::moves::move_set_conveniences;
use crate::vector::nth_set_bit;
use crate::{Color, Moves};

/// With any more room, moving the set would take a call to `memcpy`.
type List = SmallVec<[Move; 14]>;

/// The legal moves of a checkers position. It allocates only for more than 14 captures. See
/// [`Moves`].
#[derive(Clone)]
pub struct MoveSet {
    unlisted: Unlisted,
    /// Every capture, last first, if any takes several pieces. `unlisted` is then empty.
    listed: List,
}

/// Quiet moves or single jumps, as the squares that they reach in each direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Unlisted {
    /// Each has two directions, in its halves.
    forward: u64,
    backward: u64,
    ours: u32,
    theirs: u32,
    color: Color,
    /// Whether a move may start far from its target, because there are queens.
    flying: bool,
}

#[inline(always)]
fn halves(first: u32, second: u32) -> u64 {
    u64::from(first) | u64::from(second) << 32
}

impl Unlisted {
    /// The quiet moves, whether or not a capture forbids them.
    #[inline(always)]
    pub(super) fn quiet(position: &Checkers) -> Self {
        let Checkers { ours, theirs, turn: color, .. } = *position;
        let (empty, queens) = (position.empty(), position.our_queens());
        let step = |n| Diagonal::nth(color, n).step(ours) & empty;
        let (mut forward, mut backward) = (halves(step(0), step(1)), 0);
        if queens != 0 {
            let slide = |n| Diagonal::nth(color, n).slide(queens, empty);
            forward |= halves(slide(0), slide(1));
            backward = halves(slide(2), slide(3));
        }
        Self { forward, backward, ours, theirs, color, flying: queens != 0 }
    }

    /// The legal moves, unless a capture takes several pieces.
    #[inline(always)]
    fn legal(position: &Checkers) -> Option<Self> {
        let mut moves = Self::quiet(position);
        if moves.flying {
            let queens = Hunters::new(position, true);
            let from = position.our_queens();
            let (a, b) = (queens.jumps(from, 0).1, queens.jumps(from, 1).1);
            let (c, d) = (queens.jumps(from, 2).1, queens.jumps(from, 3).1);
            if a | b | c | d != 0 {
                // She cannot turn back over her victim, so each direction is tried from the other three.
                let goes_on = queens.jumps(a | b | d, 0).1
                    | queens.jumps(a | b | c, 1).1
                    | queens.jumps(b | c | d, 2).1
                    | queens.jumps(a | c | d, 3).1;
                return (goes_on == 0).then_some(Self {
                    forward: halves(a, b),
                    backward: halves(c, d),
                    ..moves
                });
            }
        }
        let men = Hunters::new(position, false);
        let (a, b) = (men.jumps(position.ours, 0).1, men.jumps(position.ours, 1).1);
        // Whether a man can jump is hard to predict, so it takes no branch.
        moves.forward = select_unpredictable(a | b == 0, moves.forward, halves(a, b));
        moves.backward = select_unpredictable(a | b == 0, moves.backward, 0);
        (men.jumps(a | b, 0).1 | men.jumps(a | b, 1).1 == 0).then_some(moves)
    }

    /// The move whose target is the bit with this index, counted through both words. Its victim,
    /// if it has one, is the nearest piece behind the target, and it starts at the next.
    #[inline(always)]
    fn decode(&self, index: u32) -> Move {
        let back = Diagonal::nth(!self.color, index as usize / 32);
        let to = index as u8 % 32;
        let behind = |index: u8| {
            if self.flying {
                rarely();
                let run = back.slide(bit(index), !(self.ours | self.theirs));
                (back.step(bit(index) | run) & !run).trailing_zeros() as u8
            } else {
                (index + back.rotation() as u8) % 32
            }
        };
        let nearest = behind(to);
        let victims = bit(nearest) & self.theirs;
        Move { from: select_unpredictable(victims == 0, nearest, behind(nearest)), to, victims }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.forward | self.backward == 0
    }

    #[inline]
    pub(super) fn contains(&self, m: Move) -> bool {
        // Only one direction leads from the start to the end.
        let (from, to) = (m.from(), m.to());
        let (west, south) = (to.file() < from.file(), to.rank() < from.rank());
        let n = (u32::from(south) * 2 + u32::from(west != south)) ^ (self.color as u32 * 2);
        let word = if n < 2 { self.forward } else { self.backward };
        let index = n * 32 + u32::from(m.to);
        word >> (index % 64) & 1 == 1 && self.decode(index) == m
    }
}

impl MoveSet {
    #[inline(always)]
    pub(super) fn new(position: &Checkers) -> Self {
        // With a copy for each side, every rotation and mask is a constant.
        let legal = match position.turn {
            Color::White => Unlisted::legal(&Checkers { turn: Color::White, ..*position }),
            Color::Black => Unlisted::legal(&Checkers { turn: Color::Black, ..*position }),
        };
        let Some(unlisted) = legal else {
            rarely();
            return Self { unlisted: Unlisted::default(), listed: list_captures(position.clone()) };
        };
        Self { unlisted, listed: List::new() }
    }
}

#[inline(never)]
fn list_captures(position: Checkers) -> List {
    let mut list = List::new();
    for from in indices(position.capturers()) {
        let first = list.len();
        position.walk_captures(from, |_, m, landing| {
            // Routes with the same end and victims are one move.
            if landing == Landing::Final && !list[first..].contains(&m) {
                list.push(m);
            }
        });
    }
    list
}

impl Moves for MoveSet {
    type Move = Move;

    #[inline(always)]
    fn len(&self) -> usize {
        let Unlisted { forward, backward, flying, .. } = self.unlisted;
        if self.unlisted.is_empty() {
            return self.listed.len();
        }
        (forward.count_ones() + if flying { backward.count_ones() } else { 0 }) as usize
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.unlisted.is_empty() && self.listed.is_empty()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Move> {
        if self.unlisted.is_empty() {
            return self.listed.iter().rev().nth(index).copied();
        }
        if index >= self.len() {
            return None;
        }
        let (Unlisted { forward, backward, flying, .. }, mut index) = (self.unlisted, index as u32);
        let (mut word, mut offset) = (forward, 0);
        if flying {
            let ahead = forward.count_ones();
            word = select_unpredictable(index < ahead, forward, backward);
            offset = select_unpredictable(index < ahead, 0, 64);
            index -= select_unpredictable(index < ahead, 0, ahead);
        }
        Some(self.unlisted.decode(offset + nth_set_bit(word, index)))
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        self.unlisted.contains(m) || self.listed.contains(&m)
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter {
    /// `forward` loses a bit with each move, and then `backward` takes its place.
    moves: MoveSet,
    offset: u32,
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline(always)]
    fn into_iter(self) -> MoveIter {
        MoveIter { moves: self, offset: 0 }
    }
}

impl Iterator for MoveIter {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let unlisted = &mut self.moves.unlisted;
        if unlisted.forward == 0 {
            if unlisted.backward == 0 {
                return self.moves.listed.pop();
            }
            (unlisted.forward, unlisted.backward, self.offset) = (unlisted.backward, 0, 64);
        }
        let index = self.offset + unlisted.forward.trailing_zeros();
        unlisted.forward = without_lowest(unlisted.forward);
        Some(unlisted.decode(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len();
        (left, Some(left))
    }
}

impl ExactSizeIterator for MoveIter {}

move_set_conveniences!(MoveSet);
