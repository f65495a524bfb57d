//! Generating the legal moves, and handing them out.

use core::hint::select_unpredictable;

use smallvec::SmallVec;

use super::capture::Landing;
use super::diagonals::{Diagonal, each_bit};
use super::{Checkers, Move};
use crate::moves::move_set_conveniences;
use crate::vector::nth_set_bit;
use crate::{Color, Moves};

/// With any more room, moving the set would take a call to `memcpy`.
type List = SmallVec<Move, 10>;

/// The legal moves of a checkers position. It allocates only if there are more than
/// ten captures and one of them takes several pieces. See
/// [`Moves`].
#[derive(Clone)]
pub struct MoveSet {
    simple: SimpleMoves,
    /// Every capture, last first, if any takes several pieces. `simple` is then empty.
    listed: List,
}

/// Quiet moves or single jumps, as the squares that they reach in each direction.
#[derive(Clone, Copy, Default)]
pub(super) struct SimpleMoves {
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

impl SimpleMoves {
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
    pub(super) fn legal(position: &Checkers) -> Option<Self> {
        let quiet = Self::quiet(position);
        let (forward, backward, goes_on) = position.queens_first(
            #[inline(always)]
            |jumpers, from| {
                let landings =
                    |from, n| if jumpers.queens || n < 2 { jumpers.jumps(from, n).1 } else { 0 };
                let (a, b, c, d) =
                    (landings(from, 0), landings(from, 1), landings(from, 2), landings(from, 3));
                if jumpers.queens && a | b | c | d == 0 {
                    return (false, (0, 0, 0));
                }
                // No piece turns back over its victim, so each direction is tried from the other three.
                let goes_on = landings(a | b | d, 0)
                    | landings(a | b | c, 1)
                    | landings(b | c | d, 2)
                    | landings(a | c | d, 3);
                (true, (halves(a, b), halves(c, d), goes_on))
            },
        );
        // Whether a man can jump is hard to predict, so it takes no branch.
        let is_quiet = forward | backward == 0;
        let forward = select_unpredictable(is_quiet, quiet.forward, forward);
        let backward = select_unpredictable(is_quiet, quiet.backward, backward);
        (goes_on == 0).then_some(Self { forward, backward, ..quiet })
    }

    /// The move to a target, which is one bit of `forward` or `backward`.
    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn decode(&self, target: u64, is_backward: bool) -> Move {
        let (first, second) = (target as u32, (target >> 32) as u32);
        let back = |n| Diagonal::nth(!self.color, n);
        if self.flying {
            core::hint::cold_path();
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
    pub(super) fn len(&self) -> u32 {
        let count = |both: u64| (both as u32).count_ones() + ((both >> 32) as u32).count_ones();
        count(self.forward) + count(self.backward)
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
    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    pub(super) fn new(position: &Checkers) -> Self {
        // With a copy for each side, every rotation and mask is a constant.
        let legal = match position.turn {
            Color::White => SimpleMoves::legal(&Checkers { turn: Color::White, ..*position }),
            Color::Black => SimpleMoves::legal(&Checkers { turn: Color::Black, ..*position }),
        };
        let Some(simple) = legal else {
            core::hint::cold_path();
            return Self {
                simple: SimpleMoves::default(),
                listed: list_captures(position.clone()),
            };
        };
        Self { simple, listed: List::new() }
    }
}

#[inline(never)]
pub(super) fn list_captures(position: Checkers) -> List {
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
        let SimpleMoves { forward, backward, flying, .. } = self.simple;
        if self.simple.is_empty() {
            return self.listed.len();
        }
        if flying {
            core::hint::cold_path();
            return (forward.count_ones() + backward.count_ones()) as usize;
        }
        forward.count_ones() as usize
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.simple.is_empty() && self.listed.is_empty()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Move> {
        if self.simple.is_empty() {
            return self.listed.iter().rev().nth(index).copied();
        }
        if index >= self.len() {
            return None;
        }
        let (mut targets, mut index, mut is_backward) = (self.simple.forward, index as u32, false);
        if self.simple.flying {
            let ahead = targets.count_ones();
            is_backward = index >= ahead;
            targets = select_unpredictable(is_backward, self.simple.backward, targets);
            index -= select_unpredictable(is_backward, ahead, 0);
        }
        Some(self.simple.decode(1 << nth_set_bit(targets, index), is_backward))
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        self.simple.contains(m) || self.listed.contains(&m)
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
        let simple = &mut self.moves.simple;
        if simple.forward == 0 {
            if simple.backward == 0 {
                return self.moves.listed.pop();
            }
            (simple.forward, simple.backward, self.is_backward) = (simple.backward, 0, true);
        }
        let target = simple.forward.isolate_lowest_one();
        simple.forward ^= target;
        Some(simple.decode(target, self.is_backward))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len();
        (left, Some(left))
    }
}

move_set_conveniences!(MoveSet, MoveIter);
