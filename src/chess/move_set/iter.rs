//! Going through a set of moves.
//!
//! First come the moves whose origin takes a bit scan, then those of space chess whose origin is at a
//! fixed offset, and then the promotions.

use core::hint::select_unpredictable;

use super::MoveSet;
use super::origins::{KINDS, Origins};
use super::promotions::Promotions;
use crate::Bitboard;
use crate::bits::without_lowest;
use crate::chess::board::{Levels, Move};
use crate::chess::generator::sets::SCANNED_SETS;

/// The moves of a [`MoveSet`].
#[derive(Clone)]
// In this order the compiler sees that no index into the arrays reaches the other fields, and keeps
// those in registers.
#[repr(C)]
pub struct MoveIter<V: Levels> {
    scanned: Cursor,
    fixed: Cursor,
    promotions: Promotions,
    flip: u16,
    roles_given: usize,
    targets: V::PerSet<[u64; 8]>,
    origins: Origins<u64>,
}

/// A place among the targets of up to 64 kinds.
#[derive(Clone)]
struct Cursor {
    /// A bit for each kind that has targets left. The lowest is the kind in hand.
    kinds: u64,
    /// What is left of its targets.
    targets: u64,
}

impl Cursor {
    /// Starts on the first of these kinds.
    #[inline(always)]
    fn new(kinds: u64, by_kind: &[u64]) -> Self {
        // If there is none, any targets will do. Taking the last spares a branch.
        let first = (kinds | 1 << (by_kind.len() - 1)).trailing_zeros();
        Self { kinds, targets: by_kind[first as usize] }
    }

    /// The next target's kind and square. A kind has few targets, so a branch on the step to the next
    /// kind would be mispredicted. That step is worked out every time, and kept if it is due.
    #[inline(always)]
    fn next(&mut self, by_kind: &[u64]) -> Option<(usize, u32)> {
        let found = (self.kinds.lowest_one()? as usize, self.targets.trailing_zeros());
        let later = Self::new(without_lowest(self.kinds), by_kind);
        let rest = without_lowest(self.targets);
        self.targets = select_unpredictable(rest == 0, later.targets, rest);
        self.kinds = select_unpredictable(rest == 0, later.kinds, self.kinds);
        Some(found)
    }

    /// The targets that are left.
    fn len(&self, by_kind: &[u64]) -> u32 {
        let later = Bitboard(without_lowest(self.kinds)).into_iter();
        let in_hand = if self.kinds == 0 { 0 } else { self.targets.count_ones() };
        later.fold(in_hand, |len, kind| len + by_kind[kind.index()].count_ones())
    }
}

/// The fixed offsets are among the last 64 kinds, which start here. No bit of a `u64` is out of bounds then.
const FIXED_FROM: usize = KINDS.len() - 64;

/// The targets by kind, for each of the two cursors.
#[inline(always)]
fn windows<V: Levels>(sets: &V::PerSet<[u64; 8]>) -> [&[u64]; 2] {
    let all = sets.as_ref().as_flattened();
    if V::HAS_LEVELS { [&all[..64], &all[FIXED_FROM..]] } else { [all; 2] }
}

impl<V: Levels> IntoIterator for MoveSet<V> {
    type Item = Move;
    type IntoIter = MoveIter<V>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<V> {
        new(&self)
    }
}

#[inline(always)]
pub(super) fn new<V: Levels>(moves: &MoveSet<V>) -> MoveIter<V> {
    let [scanned, fixed] = windows::<V>(&moves.targets);
    MoveIter {
        scanned: Cursor::new(moves.in_use[0], scanned),
        fixed: Cursor::new(moves.in_use[1] << (8 * SCANNED_SETS - FIXED_FROM), fixed),
        promotions: moves.promotions.on_levels_of::<V>(),
        flip: moves.flip,
        roles_given: 0,
        targets: moves.targets,
        origins: Origins::new::<V>(moves.levels),
    }
}

impl<V: Levels> Iterator for MoveIter<V> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let [scanned, fixed] = windows::<V>(&self.targets);
        let m = if let Some((kind, to)) = self.scanned.next(scanned) {
            self.origins.move_to::<V>(0, kind, to)
        } else if V::HAS_LEVELS
            && let Some((kind, to)) = self.fixed.next(fixed)
        {
            KINDS[FIXED_FROM + kind].step_to(to)
        } else {
            self.promotions.next(&mut self.roles_given)?
        };
        Some(m.flipped(self.flip))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let [scanned, fixed] = windows::<V>(&self.targets);
        let all = self.scanned.len(scanned) + self.fixed.len(fixed) + self.promotions.len::<V>();
        let left = all as usize - self.roles_given;
        (left, Some(left))
    }
}
