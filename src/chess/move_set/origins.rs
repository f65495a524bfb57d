//! Finding where the move to a target starts.

use crate::chess::board::chess_move::{TAG_SHIFT, TARGET_SHIFT, tag};
use crate::chess::board::geometry::RISING;
use crate::chess::board::{Levels, MIDDLE, Move, each_level};
use crate::chess::generator::sets::{Path, SETS};
use crate::vector::Word;

const WORD_COUNT: usize = SETS.len() * 8;

/// How to find the move to a target, for each word of targets: `set * 8 + direction`.
struct Ways {
    /// A bit for each distance, in square numbers, at which the piece may stand behind its target.
    distances: [u64; WORD_COUNT],
    /// The level on which it stands.
    levels: [u8; WORD_COUNT],
    /// The move's tag, and 63 if the move leads to a higher bit, since it is then found on a reversed board.
    patterns: [u32; WORD_COUNT],
}

const ANY_LEVEL: u8 = 3;

const WAYS: &Ways = &{
    let mut ways =
        Ways { distances: [0; WORD_COUNT], levels: [0; WORD_COUNT], patterns: [0; WORD_COUNT] };
    let mut i = 0;
    while i < WORD_COUNT {
        let ((path, level), direction) = (SETS[i / 8], i % 8);
        let rises = direction < RISING;
        ways.distances[i] = path.distances(direction);
        ways.levels[i] = if matches!(path, Path::Flat) { level as u8 } else { ANY_LEVEL };
        ways.patterns[i] = (tag(level, None) << TAG_SHIFT) as u32 + 63 * rises as u32;
        i += 1;
    }
    ways
};

/// For each level and then for any, the mover's pieces with the square numbers reversed and as they are.
/// On one of the two, the piece behind a target is the next set bit, which is quick to find.
#[derive(Clone)]
pub(crate) struct Origins<W>([[W; 2]; 4]);

impl<W: Word> Origins<W> {
    #[inline(always)]
    pub(crate) fn new<V: Levels>(levels: [W; 3]) -> Self {
        let (none, all) = (levels[0].splat(0), levels[0].splat(!0));
        let mut boards = [[none; 2], [none; 2], [none; 2], [all; 2]];
        each_level!(V, |level| {
            boards[level] = [levels[level].reversed(), levels[level]];
        });
        Self(boards)
    }

    /// The move on a lane's board that reaches the square numbered `to` in a word of targets.
    #[inline(always)]
    pub(crate) fn decode<V: Levels>(&self, lane: usize, word: usize, to: u32) -> Move {
        let level = if V::HAS_LEVELS { WAYS.levels[word].into() } else { MIDDLE };
        let falls = word % 8 / RISING;
        let (pieces, pattern) = (self.0[level % 4][falls].lanes()[lane], WAYS.patterns[word]);
        // The pattern mirrors the target for a reversed board. The shift ignores its tag.
        let behind = pieces & WAYS.distances[word].wrapping_shl(to ^ pattern);
        // Applied again, it mirrors the start back and adds the tag.
        Move(((behind.trailing_zeros() + (to << TARGET_SHIFT)) ^ pattern) as u16)
    }
}
