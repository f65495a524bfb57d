//! Finding where the move to a target starts.

use core::hint::select_unpredictable;

use crate::chess::board::chess_move::{TAG_SHIFT, TARGET_SHIFT, tag};
use crate::chess::board::{Levels, MIDDLE, Move, each_level};
use crate::chess::generator::sets::{Path, SETS};

const WORD_COUNT: usize = SETS.len() * 8;

/// How to find the move to a target, for each word of targets: `set * 8 + direction`.
struct Ways {
    /// A bit for each distance, in square numbers, at which the piece may stand behind its target.
    distances: [u64; WORD_COUNT],
    /// The level on which it stands.
    levels: [u8; WORD_COUNT],
    /// The move's tag, and 63 if the move goes up, since it is then found on a reversed board.
    patterns: [u32; WORD_COUNT],
}

const ANY_LEVEL: u8 = 3;

const WAYS: &Ways = &{
    let mut ways =
        Ways { distances: [0; WORD_COUNT], levels: [0; WORD_COUNT], patterns: [0; WORD_COUNT] };
    let mut i = 0;
    while i < WORD_COUNT {
        let ((path, level), direction) = (SETS[i / 8], i % 8);
        let step = path.step(direction).unsigned_abs();
        let (distances, pieces) = match path {
            Path::Flat => (multiples_of(step), level as u8),
            _ => (1 << step, ANY_LEVEL),
        };
        let upward = (direction < 4) as u8;
        ways.distances[i] = distances;
        ways.levels[i] = pieces;
        ways.patterns[i] = (tag(level, None) << TAG_SHIFT) as u32 + 63 * upward as u32;
        i += 1;
    }
    ways
};

/// A bit at each of the first seven multiples of `step`.
const fn multiples_of(step: u8) -> u64 {
    let (mut bits, mut times) = (0, 1);
    while times < 8 {
        bits |= 1 << (step * times);
        times += 1;
    }
    bits
}

/// For each level and then for any, the mover's pieces with the square numbers reversed and as they are.
/// On one of the two, the piece behind a target is the next set bit, which is quick to find.
#[derive(Clone)]
pub(crate) struct Origins([[u64; 2]; 4]);

impl Origins {
    #[inline(always)]
    pub(crate) fn new<V: Levels>(levels: [u64; 3]) -> Self {
        let mut boards = [[0; 2], [0; 2], [0; 2], [!0; 2]];
        each_level!(V, |level| {
            boards[level] = [levels[level].reverse_bits(), levels[level]];
        });
        Self(boards)
    }

    /// The move on the mover's board that reaches the square numbered `to` in a word of targets.
    #[inline(always)]
    pub(crate) fn decode<V: Levels>(&self, word: usize, to: u32) -> Move {
        let level = if V::HAS_LEVELS { WAYS.levels[word].into() } else { MIDDLE };
        let goes_down = word % 8 / 4;
        Self::decode_among(self.0[level % 4][goes_down], word, to)
    }

    /// [`decode`](Self::decode) for a single move, given the mover's pieces on the level of its word.
    #[inline(always)]
    pub(crate) fn decode_one<V: Levels>(on_level: u64, word: usize, to: u32) -> Move {
        let pieces = if V::HAS_LEVELS && WAYS.levels[word] == ANY_LEVEL { !0 } else { on_level };
        Self::decode_among(
            select_unpredictable(word % 8 < 4, pieces.reverse_bits(), pieces),
            word,
            to,
        )
    }

    #[inline(always)]
    fn decode_among(pieces: u64, word: usize, to: u32) -> Move {
        let pattern = WAYS.patterns[word];
        // The pattern mirrors the target for a reversed board. The shift ignores its tag.
        let behind = pieces & WAYS.distances[word].wrapping_shl(to ^ pattern);
        // Applied again, it mirrors the start back and adds the tag.
        Move(((behind.trailing_zeros() + (to << TARGET_SHIFT)) ^ pattern) as u16)
    }
}
