//! The moves that promote, which a move set keeps apart from its targets.

use crate::Square;
use crate::bits::without_lowest;
use crate::chess::board::chess_move::tag;
use crate::chess::board::geometry::LINE_SHIFTS;
use crate::chess::board::{Level, Levels, Move, Role, each_level};

const ROLES: usize = Role::PROMOTIONS.len();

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
        pawn_moves * ROLES as u32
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

    /// The move with this index, on the mover's board.
    #[cold]
    pub(crate) fn get(mut self, mut index: usize) -> Option<Move> {
        while index >= ROLES && self.0 != [0; 3] {
            self.drop_first();
            index -= ROLES;
        }
        self.first(index)
    }

    /// Takes the next move. The first pawn move goes once it has been `given` with every role.
    #[inline(always)]
    pub(super) fn next(&mut self, given: &mut usize) -> Option<Move> {
        let m = self.first(*given)?;
        *given = (*given + 1) % ROLES;
        if *given == 0 {
            self.drop_first();
        }
        Some(m)
    }

    /// The first pawn move, with one of the four roles.
    #[inline(always)]
    fn first(self, role: usize) -> Option<Move> {
        let (level, packed) = match self.0 {
            [0, 0, 0] => return None,
            [0, 0, high] => (Level::High, high),
            [0, middle, _] => (Level::Middle, middle),
            [low, ..] => (Level::Low, low),
        };
        core::hint::cold_path();
        let bit = packed.trailing_zeros();
        let to = 56 + bit % 8;
        let from = to - LINE_SHIFTS[bit as usize / 8] as u32;
        let tag = tag(level, Some(Role::PROMOTIONS[role % ROLES]));
        Some(Move::tagged(Square::at(from), Square::at(to), tag))
    }

    #[inline(always)]
    fn drop_first(&mut self) {
        let rest = |packed: u32| without_lowest(packed.into()) as u32;
        self.0 = match self.0 {
            [0, 0, high] => [0, 0, rest(high)],
            [0, middle, high] => [0, rest(middle), high],
            [low, middle, high] => [rest(low), middle, high],
        };
    }
}
