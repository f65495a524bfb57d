//! Finding where the move to a target starts.

use super::chess_move::{PROMOTIONS, TAG_SHIFT, TARGET_SHIFT, tag};
use super::generate::{Path, SETS};
use super::geometry::{LEAP_SHIFTS, LINE_SHIFTS};
use super::piece::MIDDLE;
use super::variant::each_level;
use super::{Level, Move, Variant};
use crate::Square;
use crate::bits::nth_set_bit;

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
        let pieces = self.0[level % 4][lane / 4 % 2];
        let pattern = LANES.patterns[lane];
        let behind = pieces & LANES.distances[lane].wrapping_shl(to ^ pattern);
        Move(((behind.trailing_zeros() + (to << TARGET_SHIFT)) ^ pattern) as u16)
    }
}

/// For each level, a byte of files on which pawns promote by going N, NE and NW.
#[derive(Clone, Copy)]
pub(super) struct Promotions(pub(super) [u32; 3]);

impl Promotions {
    #[inline(always)]
    pub(super) fn len<V: Variant>(self) -> u32 {
        let mut pawn_moves = 0;
        each_level!(V, |level| {
            pawn_moves += self.0[level].count_ones();
        });
        pawn_moves * PROMOTIONS.len() as u32
    }

    /// A copy, made field by field. One wide load of three narrow stores would stall the CPU.
    #[inline(always)]
    pub(super) fn on_levels_of<V: Variant>(&self) -> Self {
        let mut copy = Self([0; 3]);
        each_level!(V, |level| {
            copy.0[level] = self.0[level];
        });
        copy
    }

    #[inline(always)]
    pub(super) fn reach(self, to: Square, level: Level, direction: usize) -> bool {
        self.0[level as usize] >> (direction * 8 + usize::from(to.file())) & 1 == 1
    }

    /// The move with this index, which must exist, on the mover's board.
    #[inline(always)]
    pub(super) fn get(self, index: usize) -> Move {
        let [low, middle, high] = self.0;
        nth_promotion(low, middle, high, index)
    }
}

/// It takes no array, since one that is passed by address would keep its iterator out of registers.
#[cold]
fn nth_promotion(low: u32, middle: u32, high: u32, index: usize) -> Move {
    let levels = [low, middle, high];
    let (mut level, mut nth) = (0, (index / PROMOTIONS.len()) as u32);
    while nth >= levels[level].count_ones() {
        nth -= levels[level].count_ones();
        level += 1;
    }
    let bit = nth_set_bit(levels[level].into(), nth);
    let to = 56 + bit % 8;
    let from = to - LINE_SHIFTS[bit as usize / 8] as u32;
    let tag = tag(Level::ALL[level], Some(PROMOTIONS[index % PROMOTIONS.len()]));
    Move::tagged(Square::at(from), Square::at(to), tag)
}
