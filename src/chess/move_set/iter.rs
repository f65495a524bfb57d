//! Going through a set of moves.

use core::hint::select_unpredictable;

use super::MoveSet;
use super::origins::Origins;
use super::promotions::Promotions;
use crate::bits::without_lowest;
use crate::chess::board::{Levels, Move};

/// The moves of a [`MoveSet`].
#[derive(Clone)]
// With a number right after `words`, they are copied in once, and without a call.
#[repr(C)]
#[expect(private_bounds, reason = "`Variant` implies it")]
pub struct MoveIter<V: Levels> {
    words: V::PerSet<[u64; 8]>,
    /// The word in hand, and what is left of its targets.
    word: usize,
    targets: u64,
    later: Words,
    origins: Origins<u64>,
    /// The moves that are left before the promotions.
    plain_left: usize,
    roles_given: usize,
    promotions: Promotions,
    flip: u16,
}

/// A bit for each word that has targets. Orthodox chess leaves the second half alone, and so has a
/// register more.
#[derive(Clone, Copy)]
struct Words([u64; 2]);

impl Words {
    /// The first word. If there is none, the last one will do.
    #[inline(always)]
    fn first<V: Levels>(self) -> usize {
        let [low, high] = self.0;
        if V::HAS_LEVELS {
            (u128::from(low) | u128::from(high) << 64 | 1 << last_word::<V>()).trailing_zeros()
                as usize
        } else {
            (low | 1 << last_word::<V>()).trailing_zeros() as usize
        }
    }

    /// Clears the lowest bit, if `done`.
    #[inline(always)]
    fn drop_first_if<V: Levels>(&mut self, done: bool) {
        let [low, high] = self.0;
        self.0 = if V::HAS_LEVELS {
            // Subtracting one flips that bit and the zeros below it.
            let (less, borrows) = low.overflowing_sub(done.into());
            [low & less, high & high.wrapping_sub(borrows.into())]
        } else {
            // With the last word kept, this compiles to one conditional move.
            [select_unpredictable(done, without_lowest(low) | 1 << last_word::<V>(), low), high]
        };
    }
}

const fn last_word<V: Levels>() -> usize {
    size_of::<V::PerSet<[u8; 8]>>() - 1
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
    let later = Words([moves.in_use as u64, (moves.in_use >> 64) as u64]);
    let (word, plain) = (later.first::<V>(), moves.non_promoting_len());
    let mut iter = MoveIter::<V> {
        words: moves.targets,
        origins: Origins::new::<V>(moves.levels),
        word,
        targets: moves.words()[word],
        later,
        plain_left: plain,
        roles_given: 0,
        promotions: moves.promotions.on_levels_of::<V>(),
        flip: moves.flip,
    };
    iter.later.drop_first_if::<V>(true);
    iter
}

impl<V: Levels> Iterator for MoveIter<V> {
    type Item = Move;

    /// Words hold few targets each, so the step to the next word is taken without a branch.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let m = if self.plain_left > 0 {
            let m = self.origins.decode::<V>(0, self.word, self.targets.trailing_zeros());
            let (rest, next) = (without_lowest(self.targets), self.later.first::<V>());
            let next_targets = self.words.as_ref().as_flattened()[next];
            self.targets = select_unpredictable(rest == 0, next_targets, rest);
            self.word = select_unpredictable(rest == 0, next, self.word);
            self.later.drop_first_if::<V>(rest == 0);
            self.plain_left -= 1;
            m
        } else {
            self.promotions.next(&mut self.roles_given)?
        };
        Some(m.flipped(self.flip))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.plain_left + self.promotions.len::<V>() as usize - self.roles_given;
        (left, Some(left))
    }
}
