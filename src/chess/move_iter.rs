//! Going through a set of moves.

use core::hint::select_unpredictable;

use super::origins::Origins;
use super::promotions::Promotions;
use super::{Move, MoveSet, Variant};
use crate::Moves;
use crate::bits::without_lowest;

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter<V: Variant> {
    /// For each lane, the next lane that has targets, and those targets.
    next_lanes: V::PerSet<[u8; 8]>,
    next_targets: V::PerSet<[u64; 8]>,
    /// The lane in hand, and what is left of its targets. After the last lane come the promotions.
    lane: usize,
    targets: u64,
    origins: Origins,
    promotions: Promotions,
    promotion_count: usize,
    next_promotion: usize,
    flip: u16,
    left: usize,
}

impl<V: Variant> IntoIterator for MoveSet<V> {
    type Item = Move;
    type IntoIter = MoveIter<V>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<V> {
        MoveIter::new(&self)
    }
}

impl<V: Variant> MoveIter<V> {
    #[inline(always)]
    pub(super) fn new(moves: &MoveSet<V>) -> Self {
        let mut iter = Self {
            next_lanes: V::per_set([0; 8]),
            next_targets: V::per_set([0; 8]),
            lane: moves.words().len(),
            targets: 0,
            origins: Origins::new::<V>(moves.levels),
            promotions: moves.promotions.on_levels_of::<V>(),
            promotion_count: moves.len() - moves.non_promoting_len(),
            next_promotion: 0,
            flip: moves.flip,
            left: moves.len(),
        };
        for (lane, &targets) in moves.words().iter().enumerate().rev() {
            iter.next_lanes.as_mut().as_flattened_mut()[lane] = iter.lane as u8;
            iter.next_targets.as_mut().as_flattened_mut()[lane] = iter.targets;
            iter.lane = select_unpredictable(targets == 0, iter.lane, lane);
            iter.targets = select_unpredictable(targets == 0, iter.targets, targets);
        }
        iter
    }
}

impl<V: Variant> Iterator for MoveIter<V> {
    type Item = Move;

    /// Lanes hold few targets each, so the step to the next lane is taken without a branch.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let m = if let Some(&next_lane) = self.next_lanes.as_ref().as_flattened().get(self.lane) {
            let next_targets = self.next_targets.as_ref().as_flattened()[self.lane];
            let m = self.origins.decode::<V>(self.lane, self.targets.trailing_zeros());
            let rest = without_lowest(self.targets);
            self.targets = select_unpredictable(rest == 0, next_targets, rest);
            self.lane = select_unpredictable(rest == 0, next_lane.into(), self.lane);
            m
        } else if self.next_promotion < self.promotion_count {
            self.next_promotion += 1;
            self.promotions.get(self.next_promotion - 1)
        } else {
            return None;
        };
        self.left -= 1;
        Some(m.flipped(self.flip))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}
