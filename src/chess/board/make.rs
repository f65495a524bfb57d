//! Making a move on the board.

use super::chess_move::{FLIP_RANKS, TAG_SHIFT, TARGET_SHIFT, tags_on, tags_promoting_to};
use super::{BACK_RANKS, Board, KING_HOME, Level, Levels, Role, rank};
use crate::vector::Vector;

/// A move in each lane, as bitboards, on a board that has been flipped for the opponent. So the mover plays down.
#[derive(Clone, Copy)]
pub(crate) struct MoveMasks<W> {
    /// One bit each.
    pub(crate) from: W,
    pub(crate) to: W,
    /// The level and the promotion: see `chess_move::tag`.
    pub(crate) tag: W,
}

impl<W: Vector> MoveMasks<W> {
    /// From the bits of a move on the mover's board.
    #[inline(always)]
    pub(crate) fn of(packed: W) -> Self {
        let (packed, one) = (packed ^ packed.splat(FLIP_RANKS.into()), packed.splat(1));
        Self {
            from: one << (packed & 63),
            to: one << ((packed >> TARGET_SHIFT) & 63),
            tag: packed >> TAG_SHIFT,
        }
    }

    /// A bitboard after the move: the target takes over the start's bit, and the start is cleared. Both
    /// are set first, and then one or both are toggled off.
    #[inline(always)]
    fn applied_to(self, plane: W) -> W {
        let both = self.from | self.to;
        (plane | both) ^ (plane & self.from).if_zero(both, self.from)
    }

    /// The target if `tags` has the bit with the tag's number, and else nothing.
    #[inline(always)]
    fn target_if(self, tags: u64) -> W {
        ((self.tag.splat(tags) >> self.tag) & 1).if_zero(self.to.splat(0), self.to)
    }
}

const FAR_KING_HOME: u64 = KING_HOME.swap_bytes();

impl<W: Vector> Board<W> {
    /// Flips the board for the opponent, and makes a legal move in each lane. The second result is
    /// zero unless the move captures or is a pawn's.
    ///
    /// Flipping comes first, so that a loop over one position's moves does it only once.
    #[inline(always)]
    pub(crate) fn after<V: Levels>(&self, m: MoveMasks<W>) -> (Self, W) {
        let (before, MoveMasks { from, to, .. }) = (self.map(W::flipped), m);
        let mut next = before.only(!(from | to));
        next.ours = before.theirs() & !(from | to);
        let [a, b, c] = before.planes;
        next.planes = [m.applied_to(a), m.applied_to(b), m.applied_to(c)];
        if V::HAS_LEVELS {
            next.low = next.low | m.target_if(tags_on(Level::Low));
            next.high = next.high | m.target_if(tags_on(Level::High));
        }

        // A pawn that comes down two ranks leaves an en passant square between them.
        let pawns = before.role(Role::Pawn);
        let ep_square = (pawns & from & (to << 16)) >> 8;
        next.rights = (before.rights & BACK_RANKS & !(from | to)) | ep_square;

        // Only these moves can castle, promote or capture en passant.
        let (ready_king, old_ep_square) = (before.rights & FAR_KING_HOME, before.rights & rank(3));
        if ((from | to) & (ready_king | old_ep_square | (pawns & before.ours & rank(2)))).any() {
            core::hint::cold_path();
            next.move_castling_rook(ready_king & from, to);
            let en_passant = m.applied_to(pawns) & old_ep_square & !before.occupied();
            next = next.only(!(en_passant << 8));
            next.promote(m);
        }
        (next, (from | to) & (pawns | before.theirs()))
    }

    /// Brings the rook over a king that has gone two squares from his home.
    #[inline(always)]
    fn move_castling_rook(&mut self, king: W, to: W) {
        let (kingside, queenside) = ((king << 2) & to, (king >> 2) & to);
        self.toggle(
            Role::Rook,
            (kingside << 1) | (kingside >> 1) | (queenside >> 2) | (queenside << 1),
        );
    }

    /// Changes the pawn that has arrived into what the tag names, if anything.
    #[inline(always)]
    fn promote(&mut self, m: MoveMasks<W>) {
        for role in Role::PROMOTIONS {
            self.change_role(m.target_if(tags_promoting_to(role)), Role::Pawn, role);
        }
    }
}
