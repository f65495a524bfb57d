//! Finding where the move to a target starts.

use super::chess_move::{TAG_SHIFT, TARGET_SHIFT, tag};
use super::generate::{Path, SETS};
use super::geometry::{LEAP_SHIFTS, LINE_SHIFTS};
use super::piece::MIDDLE;
use super::variant::each_level;
use super::{Move, Variant};

const LANE_COUNT: usize = SETS.len() * 8;

/// How to find the move to a target, for each lane: `set * 8 + direction`.
struct Lanes {
    /// A bit for each distance, in square numbers, at which the piece may stand behind its target.
    distances: [u64; LANE_COUNT],
    /// The level on which it stands.
    levels: [u8; LANE_COUNT],
    /// The move's tag, and 63 if the move goes up, since it is then found on a reversed board.
    patterns: [u32; LANE_COUNT],
}

const ANY_LEVEL: u8 = 3;

const LANES: &Lanes = &{
    let mut lanes =
        Lanes { distances: [0; LANE_COUNT], levels: [0; LANE_COUNT], patterns: [0; LANE_COUNT] };
    let mut i = 0;
    while i < LANE_COUNT {
        let ((path, level), direction) = (SETS[i / 8], i % 8);
        let step = LINE_SHIFTS[direction].unsigned_abs();
        let (distances, pieces) = match path {
            Path::Flat => (multiples_of(step), level as u8),
            Path::Leap => (1 << LEAP_SHIFTS[direction].unsigned_abs(), ANY_LEVEL),
            Path::Slope => (1 << step, ANY_LEVEL),
            Path::LongSlope => (1 << (2 * step), ANY_LEVEL),
        };
        let upward = (direction < 4) as u8;
        lanes.distances[i] = distances;
        lanes.levels[i] = pieces;
        lanes.patterns[i] = (tag(level, None) << TAG_SHIFT) as u32 + 63 * upward as u32;
        i += 1;
    }
    lanes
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
pub(super) struct Origins([[u64; 2]; 4]);

impl Origins {
    #[inline(always)]
    pub(super) fn new<V: Variant>(levels: [u64; 3]) -> Self {
        let mut boards = [[0; 2], [0; 2], [0; 2], [!0; 2]];
        each_level!(V, |level| {
            boards[level] = [levels[level].reverse_bits(), levels[level]];
        });
        Self(boards)
    }

    /// The move on the mover's board that reaches the square numbered `to` in a lane.
    #[inline(always)]
    pub(super) fn decode<V: Variant>(&self, lane: usize, to: u32) -> Move {
        let level = if V::HAS_LEVELS { LANES.levels[lane].into() } else { MIDDLE };
        let goes_down = lane % 8 / 4;
        let (pieces, pattern) = (self.0[level % 4][goes_down], LANES.patterns[lane]);
        // The pattern mirrors the target for a reversed board. The shift ignores its tag.
        let behind = pieces & LANES.distances[lane].wrapping_shl(to ^ pattern);
        // Applied again, it mirrors the start back and adds the tag.
        Move(((behind.trailing_zeros() + (to << TARGET_SHIFT)) ^ pattern) as u16)
    }
}
