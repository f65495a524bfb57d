//! Finding where the move to a target starts.

use super::chess_move::{PROMOTIONS, TAG_SHIFT, TARGET_SHIFT, tag};
use super::directions::{LEAP_SHIFTS, LINE_SHIFTS};
use super::generate::{Path, SETS};
use super::variant::each_level;
use super::{Level, Move, Variant};
use crate::Square;
use crate::bits::nth_set_bit;

/// How to find the move to a target, for one set and one direction.
#[derive(Clone, Copy)]
struct Lane {
    /// A bit for each distance, in square numbers, at which the piece may stand behind its target.
    distances: u64,
    /// Which of the [`Origins`] holds the piece.
    board: u8,
    /// The move's tag, and 63 if that board is reversed, which turns square numbers around.
    pattern: u16,
}

const ANY_LEVEL: u8 = 3;

/// By `set * 8 + direction`. It has a place for any byte, which spares a bounds check.
static LANES: [Lane; 256] = {
    let mut lanes = [Lane { distances: 0, board: 0, pattern: 0 }; 256];
    let mut i = 0;
    while i < SETS.len() * 8 {
        let ((path, level), direction) = (SETS[i / 8], i % 8);
        let step = LINE_SHIFTS[direction].unsigned_abs();
        let (distances, pieces) = match path {
            Path::Flat => (multiples_of(step), level as u8),
            Path::Leap => (1 << LEAP_SHIFTS[direction].unsigned_abs(), ANY_LEVEL),
            Path::Slope => (1 << step, ANY_LEVEL),
            Path::LongSlope => (1 << (2 * step), ANY_LEVEL),
        };
        let upward = (direction < 4) as u8;
        let pattern = (tag(level, None) << TAG_SHIFT) + 63 * upward as u16;
        lanes[i] = Lane { distances, board: pieces * 2 + upward, pattern };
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

/// For each level and then for any, its pieces as they are and with the square numbers reversed.
/// On one of the two, the piece behind a target is the next set bit, which is quick to find.
#[derive(Clone)]
pub(super) struct Origins([u64; 8]);

impl Origins {
    #[inline(always)]
    pub(super) fn new<V: Variant>(levels: [u64; 3]) -> Self {
        let mut boards = [0, 0, 0, 0, 0, 0, !0, !0];
        each_level!(V, |level| {
            boards[level * 2] = levels[level];
            boards[level * 2 + 1] = levels[level].reverse_bits();
        });
        Self(boards)
    }

    /// The move on the mover's board that reaches the square numbered `to` in a lane.
    #[inline(always)]
    pub(super) fn decode(&self, lane: u8, to: u32) -> Move {
        let lane = &LANES[usize::from(lane)];
        let pattern = u32::from(lane.pattern);
        let behind =
            self.0[usize::from(lane.board % 8)] & lane.distances.wrapping_shl(to ^ pattern);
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

    #[inline(always)]
    pub(super) fn reach(self, to: Square, level: Level, direction: usize) -> bool {
        self.0[level as usize] >> (direction * 8 + usize::from(to.file())) & 1 == 1
    }

    /// The move with this index, which must exist, on the mover's board.
    #[cold]
    pub(super) fn get(self, index: usize) -> Move {
        let (mut level, mut nth) = (0, (index / PROMOTIONS.len()) as u32);
        while nth >= self.0[level].count_ones() {
            nth -= self.0[level].count_ones();
            level += 1;
        }
        let bit = nth_set_bit(self.0[level].into(), nth);
        let to = 56 + bit % 8;
        let from = to - LINE_SHIFTS[bit as usize / 8] as u32;
        let tag = tag(Level::ALL[level], Some(PROMOTIONS[index % PROMOTIONS.len()]));
        Move::tagged(Square::at(from), Square::at(to), tag)
    }
}
