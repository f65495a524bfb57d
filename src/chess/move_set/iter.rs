//! Going through a set of moves.

use core::hint::select_unpredictable;

use super::MoveSet;
use super::origins::Origins;
use super::promotions::Promotions;
use crate::Moves;
use crate::bits::without_lowest;
use crate::chess::board::{Levels, Move};

/// The moves of a [`MoveSet`].
#[derive(Clone)]
#[expect(private_bounds, reason = "`Variant` implies it")]
pub struct MoveIter<V: Levels> {
    /// For each word, the next word that has targets, and those targets.
    next_words: V::PerSet<[u8; 8]>,
    next_targets: V::PerSet<[u64; 8]>,
    /// The word in hand, and what is left of its targets. After the last word come the promotions.
    word: usize,
    targets: u64,
    origins: Origins,
    promotions: Promotions,
    promotion_count: usize,
    next_promotion: usize,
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
        let mut iter = Self {
            next_words: V::per_set([0; 8]),
            next_targets: V::per_set([0; 8]),
            word: moves.words().len(),
            targets: 0,
            origins: Origins::new::<V>(moves.levels),
            promotions: moves.promotions.on_levels_of::<V>(),
            promotion_count: moves.len() - moves.non_promoting_len(),
            next_promotion: 0,
            flip: moves.flip,
            left: moves.len(),
        };
        for (word, &targets) in moves.words().iter().enumerate().rev() {
            iter.next_words.as_mut().as_flattened_mut()[word] = iter.word as u8;
            iter.next_targets.as_mut().as_flattened_mut()[word] = iter.targets;
            iter.word = select_unpredictable(targets == 0, iter.word, word);
            iter.targets = select_unpredictable(targets == 0, iter.targets, targets);
        }
        iter
    }
}

impl<V: Levels> Iterator for MoveIter<V> {
    type Item = Move;

    /// Words hold few targets each, so the step to the next word is taken without a branch.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let m = if let Some(&next_word) = self.next_words.as_ref().as_flattened().get(self.word) {
            let next_targets = self.next_targets.as_ref().as_flattened()[self.word];
            let m = self.origins.decode::<V>(self.word, self.targets.trailing_zeros());
            let rest = without_lowest(self.targets);
            self.targets = select_unpredictable(rest == 0, next_targets, rest);
            self.word = select_unpredictable(rest == 0, next_word.into(), self.word);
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
