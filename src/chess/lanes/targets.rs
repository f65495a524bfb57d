//! Keeping all that the generator finds.

use crate::chess::board::{Board, Levels};
use crate::chess::generator::threats::Threats;
use crate::chess::generator::{Sink, generate};
use crate::vector::{Counter, Cpu, PositionLanes, Vector, align_stack};

/// The legal moves of a position in each lane, as a [`MoveSet`](crate::chess::MoveSet) has those of one.
pub(super) struct Targets<V: Levels, W: Vector> {
    sets: V::PerSet<[W; 8]>,
    /// The number of targets in each set.
    pub(super) counts: V::PerSet<W>,
    pub(super) promotions: [W; 3],
    pub(super) checkers: W,
}

impl<V: Levels, W: Vector> Sink<PositionLanes<W>> for Targets<V, W> {
    #[inline(always)]
    fn take(&mut self, set: usize, targets: &[W; 8]) {
        let mut counter = Counter::new(targets[0]);
        counter.count(targets);
        (self.sets.as_mut()[set], self.counts.as_mut()[set]) = (*targets, counter.total());
    }
}

impl<V: Levels, W: Vector> Targets<V, W> {
    #[inline(always)]
    pub(super) fn new(zero: W) -> Self {
        let none = zero.splat(0);
        Self {
            sets: V::per_set([none; 8]),
            counts: V::per_set(none),
            promotions: [none; 3],
            checkers: none,
        }
    }

    /// The targets of each kind, in the order of the moves.
    #[inline(always)]
    pub(super) fn by_kind(&self) -> &[W] {
        self.sets.as_ref().as_flattened()
    }

    #[inline(never)]
    pub(super) fn find(&mut self, cpu: impl Cpu<Vector = W>, boards: &Board<W>) {
        cpu.enter(
            #[inline(always)]
            || {
                align_stack();
                // Nothing is skipped, so every set is filled anew.
                let (layout, mut boards) = (PositionLanes::new(cpu.zero(), false), *boards);
                if !V::HAS_LEVELS {
                    (boards.low, boards.high) = (cpu.zero(), cpu.zero());
                }
                let threats = Threats::new::<V>(layout, &boards);
                self.checkers = threats.checkers;
                self.promotions = generate::<V, _>(layout, &boards, &threats, !cpu.zero(), self);
            },
        );
    }
}
