//! Going through a set of moves.

use core::hint::select_unpredictable;

use super::MoveSet;
use super::origins::Origins;
use super::promotions::Promotions;
use crate::Moves;
use crate::bits::without_lowest;
use crate::chess::board::{Levels, Move, SPACE_SETS};

/// The moves of a [`MoveSet`].
#[derive(Clone)]
#[expect(private_bounds, reason = "`Variant` implies it")]
pub struct MoveIter<V: Levels> {
    words: V::PerSet<[u64; 8]>,
    /// The word in hand, what is left of its targets, and a bit for each later word that has any.
    word: usize,
    targets: u64,
    later: u128,
    origins: Origins,
    promotions: Promotions,
    promotion_count: usize,
    flip: u16,
    left: usize,
}

impl<V: Levels> IntoIterator for MoveSet<V> {
    type Item = Move;
    type IntoIter = MoveIter<V>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<V> {
        MoveIter::new(&self)
    }
}

#[expect(private_bounds, reason = "`Variant` implies it")]
impl<V: Levels> MoveIter<V> {
    #[inline(always)]
    pub(crate) fn new(moves: &MoveSet<V>) -> Self {
        let word = Self::first(moves.in_use);
        Self {
            words: moves.targets,
            word,
            targets: moves.words()[word],
            later: moves.in_use & moves.in_use.wrapping_sub(1),
            origins: Origins::new::<V>(moves.levels),
            promotions: moves.promotions.on_levels_of::<V>(),
            promotion_count: moves.len() - moves.non_promoting_len(),
            flip: moves.flip,
            left: moves.len(),
        }
    }

    /// The first of some words. If there is none, any will do.
    #[inline(always)]
    fn first(words: u128) -> usize {
        const LAST: usize = 8 * SPACE_SETS - 1;
        if V::HAS_LEVELS {
            (words.trailing_zeros() as usize).min(LAST)
        } else {
            (words as u32 | 1 << 15).trailing_zeros() as usize
        }
    }
}

impl<V: Levels> Iterator for MoveIter<V> {
    type Item = Move;

    /// Words hold few targets each, so the step to the next word is taken without a branch.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let m = if self.left > self.promotion_count {
            let m = self.origins.decode::<V>(self.word, self.targets.trailing_zeros());
            let (rest, next) = (without_lowest(self.targets), Self::first(self.later));
            self.targets =
                select_unpredictable(rest == 0, self.words.as_ref().as_flattened()[next], rest);
            self.word = select_unpredictable(rest == 0, next, self.word);
            self.later &= self.later.wrapping_sub((rest == 0).into());
            m
        } else if self.left > 0 {
            self.promotions.get(self.promotion_count - self.left)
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
