//! The moves that promote, which a move set keeps apart from its targets.

use crate::Square;
use crate::bits::nth_set_bit;
use crate::chess::board::chess_move::tag;
use crate::chess::board::geometry::LINE_SHIFTS;
use crate::chess::board::{Level, Levels, Move, Role, each_level};

/// For each level, a byte of files on which pawns promote by going N, NE and NW.
#[derive(Clone, Copy)]
pub(crate) struct Promotions(pub(crate) [u32; 3]);

impl Promotions {
    #[inline(always)]
    pub(crate) fn len<V: Levels>(self) -> u32 {
        let mut pawn_moves = 0;
        each_level!(V, |level| {
            pawn_moves += self.0[level].count_ones();
        });
        pawn_moves * Role::PROMOTIONS.len() as u32
    }

    /// Those that capture. The first byte is of pawns that step ahead.
    #[inline]
    pub(super) fn captures(self) -> Self {
        Self(self.0.map(|packed| packed & !0xff))
    }

    /// A copy, made field by field. One wide load of three narrow stores would stall the CPU.
    #[inline(always)]
    pub(crate) fn on_levels_of<V: Levels>(&self) -> Self {
        let mut copy = Self([0; 3]);
        each_level!(V, |level| {
            copy.0[level] = self.0[level];
        });
        copy
    }

    #[inline(always)]
    pub(crate) fn reach(self, to: Square, level: Level, direction: usize) -> bool {
        self.0[level as usize] >> (direction * 8 + usize::from(to.file())) & 1 == 1
    }

    /// The move with this index, which must exist, on the mover's board.
    #[inline(always)]
    pub(crate) fn get(self, index: usize) -> Move {
        let [low, middle, high] = self.0;
        nth_promotion(low, middle, high, index)
    }
}

/// It takes no array, since one that is passed by address would keep its iterator out of registers.
#[cold]
fn nth_promotion(low: u32, middle: u32, high: u32, index: usize) -> Move {
    let levels = [low, middle, high];
    let (mut level, mut nth) = (0, (index / Role::PROMOTIONS.len()) as u32);
    while nth >= levels[level].count_ones() {
        nth -= levels[level].count_ones();
        level += 1;
    }
    let bit = nth_set_bit(levels[level].into(), nth);
    let to = 56 + bit % 8;
    let from = to - LINE_SHIFTS[bit as usize / 8] as u32;
    let tag = tag(Level::ALL[level], Some(Role::PROMOTIONS[index % Role::PROMOTIONS.len()]));
    Move::tagged(Square::at(from), Square::at(to), tag)
}
