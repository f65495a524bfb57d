//! The legal moves, as the cells that cubes may leave and reach.

use super::{Cell, Move, Size};
use crate::Moves;
use crate::bits::rarely;
use crate::moves::move_set_conveniences;
use crate::vector::{Cpu, dispatch};

/// The legal moves of a line game position. It never allocates. See [`Moves`].
#[derive(Clone)]
pub struct MoveSet<S: Size> {
    pub(super) targets: S,
    pub(super) target_count: usize,
    pub(super) kind: Kind<S>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<S> {
    Place,
    /// The cubes that may move, and those of them that must avoid the target right above them,
    /// which would be left floating.
    Shift {
        sources: S,
        under_target: S,
    },
    Pass,
}

impl<S: Size> MoveSet<S> {
    /// Where the cube in `from` may go, if it may move at all.
    #[inline]
    fn targets_of(&self, from: Cell, under_target: &S) -> S {
        self.targets.without(S::EMPTY.toggled(from).and(*under_target).raised())
    }

    #[cfg_attr(not(unoptimized), inline(always))]
    fn shift(&self, cpu: impl Cpu, index: usize, sources: &S, under_target: &S) -> Move {
        // The cubes under a target come last, and have one target fewer.
        let (free, targets) = (sources.without(*under_target), self.target_count);
        let (group, index, choices) = match index.checked_sub(free.count() * targets) {
            None => (&free, index, targets),
            Some(index) => (under_target, index, targets - 1),
        };
        let from = group.nth(cpu, index / choices);
        Move::Shift(from, self.targets_of(from, under_target).nth(cpu, index % choices))
    }
}

impl<S: Size> Moves for MoveSet<S> {
    type Move = Move;

    #[inline(always)]
    fn len(&self) -> usize {
        match &self.kind {
            Kind::Place => self.target_count,
            Kind::Shift { sources, under_target } => {
                sources.count() * self.target_count - under_target.count()
            }
            Kind::Pass => 1,
        }
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.target_count == 0
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Move> {
        if index >= self.len() {
            return None;
        }
        Some(match self.kind {
            Kind::Place => {
                let targets = self.targets;
                Move::Place(dispatch!(|cpu| targets.nth(cpu, index)))
            }
            Kind::Shift { sources, under_target } => {
                rarely();
                let moves = self.clone();
                dispatch!(|cpu| moves.shift(cpu, index, &sources, &under_target))
            }
            Kind::Pass => Move::Pass,
        })
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        match (&self.kind, m) {
            (Kind::Place, Move::Place(to)) => self.targets.contains(to),
            (Kind::Shift { sources, under_target }, Move::Shift(from, to)) => {
                sources.contains(from) && self.targets_of(from, under_target).contains(to)
            }
            (Kind::Pass, Move::Pass) => true,
            _ => false,
        }
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter<S: Size> {
    /// The cube that is being moved, and the targets that it has left.
    from: Option<Cell>,
    targets: S,
    /// The moves after those.
    later: MoveSet<S>,
}

impl<S: Size> IntoIterator for MoveSet<S> {
    type Item = Move;
    type IntoIter = MoveIter<S>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<S> {
        let targets = if matches!(self.kind, Kind::Place) { self.targets } else { S::EMPTY };
        MoveIter { from: None, targets, later: self }
    }
}

impl<S: Size> Iterator for MoveIter<S> {
    type Item = Move;

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(to) = self.targets.pop() {
                return Some(self.from.map_or(Move::Place(to), |from| Move::Shift(from, to)));
            }
            match self.later.kind {
                Kind::Place => return None,
                Kind::Pass => {
                    self.later.kind = Kind::Place;
                    return Some(Move::Pass);
                }
                Kind::Shift { sources, under_target } => {
                    let from = sources.without(under_target).pop().or_else(|| { sources }.pop())?;
                    (self.from, self.targets) =
                        (Some(from), self.later.targets_of(from, &under_target));
                    let sources = sources.toggled(from);
                    self.later.kind =
                        Kind::Shift { sources, under_target: under_target.and(sources) };
                }
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let later = if matches!(self.later.kind, Kind::Place) { 0 } else { self.later.len() };
        let left = self.targets.count() + later;
        (left, Some(left))
    }
}

move_set_conveniences!(MoveSet<S>, MoveIter<S> where S: Size);
