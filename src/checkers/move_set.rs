//! Generating the legal moves, and handing them out.

use core::hint::select_unpredictable;

use smallvec::SmallVec;

use super::capture::{Hunters, Landing};
use super::diagonals::{Diagonal, each_bit};
use super::{Checkers, Move};
use crate::bits::{lowest, rarely};
use crate::moves::move_set_conveniences;
use crate::vector::nth_set_bit;
use crate::{Color, Moves};

/// With any more room, moving the set would take a call to `memcpy`.
type List = SmallVec<[Move; 10]>;

/// The legal moves of a checkers position. It allocates only if there are more than
/// ten captures and one of them takes several pieces. See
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

    /// The move to a target, which is one bit of `forward` or `backward`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn decode(&self, target: u64, is_backward: bool) -> Move {
        let (first, second) = (target as u32, (target >> 32) as u32);
        let back = |n| Diagonal::nth(!self.color, n);
        if self.flying {
            rarely();
            let back = back(usize::from(is_backward) * 2 + usize::from(first == 0));
            return self.trace(first | second, |square| {
                let run = back.slide(square, !(self.ours | self.theirs));
                back.step(square | run) & !run
            });
        }
        let rotation = select_unpredictable(first == 0, back(1).rotation(), back(0).rotation());
        self.trace(first | second, |square| square.rotate_left(rotation))
    }

    /// The move's victim, if it has one, is the nearest piece `behind` its target, and it starts at
    /// the next.
    #[inline(always)]
    fn trace(&self, to: u32, behind: impl Fn(u32) -> u32) -> Move {
        let nearest = behind(to);
        let victims = nearest & self.theirs;
        Move { from: (nearest ^ victims) | behind(victims), to, victims }
    }

    /// The squares that are reached in any direction.
    #[inline(always)]
    pub(super) fn targets(&self) -> u32 {
        let both = self.forward | self.backward;
        both as u32 | (both >> 32) as u32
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
        let is_backward = south != (self.color == Color::Black);
        let target = u64::from(m.to) << (32 * u32::from(west != south));
        let targets = if is_backward { self.backward } else { self.forward };
        targets & target != 0 && self.decode(target, is_backward) == m
    }
}

impl MoveSet {
    #[cfg_attr(not(debug_assertions), inline(always))]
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
    for from in each_bit(position.capturers()) {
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
        let (mut targets, mut index, mut is_backward) =
            (self.unlisted.forward, index as u32, false);
        if self.unlisted.flying {
            let ahead = targets.count_ones();
            is_backward = index >= ahead;
            targets = select_unpredictable(is_backward, self.unlisted.backward, targets);
            index -= select_unpredictable(is_backward, ahead, 0);
        }
        Some(self.unlisted.decode(1 << nth_set_bit(targets, index), is_backward))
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
    is_backward: bool,
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveIter;

    #[inline(always)]
    fn into_iter(self) -> MoveIter {
        MoveIter { moves: self, is_backward: false }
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
            (unlisted.forward, unlisted.backward, self.is_backward) = (unlisted.backward, 0, true);
        }
        let target = lowest(unlisted.forward);
        unlisted.forward ^= target;
        Some(unlisted.decode(target, self.is_backward))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len();
        (left, Some(left))
    }
}

move_set_conveniences!(MoveSet, MoveIter);
