//! How three bitboards, the *planes*, spell the roles. No other file knows.
//!
//! A square's three bits say whether its piece slides diagonally, slides straight, or has a short
//! range. A queen has the first two. The short pieces borrow one of those bits to tell them apart.

use super::{Board, Role};
use crate::Square;
use crate::bits::mask_if;
use crate::vector::Vector;

/// The planes, as the bits of a role's code.
const DIAGONAL: usize = 1;
const STRAIGHT: usize = 2;
const SHORT: usize = 4;

/// The planes that a role is in. A `match` would become a jump, which is mispredicted.
#[inline(always)]
const fn code(role: Role) -> usize {
    const CODES: &[usize; 6] = &{
        let (pawn, knight, king) = (SHORT, SHORT | DIAGONAL, SHORT | STRAIGHT);
        let (bishop, rook, queen) = (DIAGONAL, STRAIGHT, STRAIGHT | DIAGONAL);
        [pawn, knight, bishop, rook, queen, king]
    };
    CODES[role as usize]
}

/// The role that the low three bits spell, if any.
#[inline(always)]
pub(crate) const fn role_of_code(bits: usize) -> Option<Role> {
    const ROLES: [Option<Role>; 8] = {
        let (mut roles, mut i) = ([None; 8], 0);
        while i < Role::ALL.len() {
            roles[code(Role::ALL[i])] = Some(Role::ALL[i]);
            i += 1;
        }
        roles
    };
    ROLES[bits % 8]
}

impl<W: Vector> Board<W> {
    /// Both sides' pieces of a role that is known at compile time.
    #[inline(always)]
    pub(crate) fn role(&self, role: Role) -> W {
        let [a, b, c] = self.planes;
        // No piece is in all three planes, so two are enough to tell a role that is in both.
        match code(role) {
            0b001 => a & !(b | c),
            0b010 => b & !(a | c),
            0b100 => c & !(a | b),
            0b011 => a & b,
            0b101 => a & c,
            _ => b & c,
        }
    }

    /// Those of `pieces` that slide as rooks do, and those that slide as bishops do.
    #[inline(always)]
    pub(crate) fn sliders(&self, pieces: W) -> [W; 2] {
        let long = pieces & !self.plane(SHORT);
        [self.plane(STRAIGHT) & long, self.plane(DIAGONAL) & long]
    }

    /// Adds pieces of a role on empty squares, as the waiting side's and on the middle level. Pieces
    /// of that role that are there already are taken away.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, role: Role, squares: W) {
        self.toggle_planes(squares, code(role));
    }

    /// Changes the pieces on these squares from one role to another.
    #[inline(always)]
    pub(crate) fn change_role(&mut self, squares: W, from: Role, to: Role) {
        self.toggle_planes(squares, code(from) ^ code(to));
    }

    #[inline(always)]
    fn toggle_planes(&mut self, squares: W, code: usize) {
        let [a, b, c] = self.planes;
        self.planes = [
            if code & 1 != 0 { a ^ squares } else { a },
            if code & 2 != 0 { b ^ squares } else { b },
            if code & 4 != 0 { c ^ squares } else { c },
        ];
    }

    #[inline(always)]
    fn plane(&self, bit: usize) -> W {
        self.planes[bit.trailing_zeros() as usize]
    }
}

impl Board<u64> {
    /// [`role`](Self::role) for one that may be hard to predict.
    #[inline(always)]
    pub(crate) fn any_role(&self, role: Role) -> u64 {
        let fits = |plane: usize| self.planes[plane] ^ mask_if(code(role) >> plane & 1 == 0);
        fits(0) & fits(1) & fits(2)
    }

    /// The code of the role on a square, which is zero if that is empty.
    #[inline(always)]
    pub(crate) fn code_at(&self, square: Square) -> usize {
        let bit = |plane: usize| (self.planes[plane] >> square.index()) as usize & 1;
        (bit(2) * 2 + bit(1)) * 2 + bit(0)
    }

    #[inline(always)]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        role_of_code(self.code_at(square))
    }
}
