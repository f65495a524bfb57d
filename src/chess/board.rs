//! The board as the mover sees it, and making a move on it.

use core::hint::select_unpredictable;

use super::chess_move::{TAG_SHIFT, TARGET_SHIFT, tags_on, tags_promoting_to};
use super::{Level, Piece, Role, Variant};
use crate::vector::Word;
use crate::{Color, Square};

pub(super) const fn rank(number: u32) -> u64 {
    0xff << (8 * (number - 1))
}

pub(super) const A_FILE: u64 = 0x0101_0101_0101_0101;
pub(super) const BACK_RANKS: u64 = rank(1) | rank(8);
pub(super) const KING_HOME: u64 = 1 << 4;

/// One board in each lane of `W`, flipped so that the mover plays up.
///
/// Three bitboards spell the roles:
///
/// | | pawn | knight | bishop | rook | queen | king |
/// |---|---|---|---|---|---|---|
/// | `diagonal` | | 1 | 1 | | 1 | |
/// | `straight` | | | | 1 | 1 | 1 |
/// | `short` | 1 | 1 | | | | 1 |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board<W> {
    pub(super) ours: W,
    pub(super) diagonal: W,
    pub(super) straight: W,
    pub(super) short: W,
    /// On the back ranks, kings and rooks that have kept their castling right. On rank 6, the
    /// square that a double step has just skipped, whether or not a pawn can capture there.
    pub(super) rights: W,
    pub(super) low: W,
    pub(super) high: W,
}

#[expect(private_bounds, reason = "the type is public only for the sealed `Specialised` trait")]
impl<W: Word> Board<W> {
    #[inline(always)]
    pub(super) fn occupied(&self) -> W {
        self.diagonal | self.straight | self.short
    }

    #[inline(always)]
    pub(super) fn theirs(&self) -> W {
        self.occupied() ^ self.ours
    }

    /// Both sides' pieces of a role.
    #[inline(always)]
    pub(super) fn role(&self, role: Role) -> W {
        match role {
            Role::Pawn => self.short & !(self.diagonal | self.straight),
            Role::Knight => self.short & self.diagonal,
            Role::Bishop => self.diagonal & !(self.straight | self.short),
            Role::Rook => self.straight & !(self.diagonal | self.short),
            Role::Queen => self.diagonal & self.straight,
            Role::King => self.short & self.straight,
        }
    }

    #[inline(always)]
    pub(super) fn our_king(&self) -> W {
        self.role(Role::King) & self.ours
    }

    /// The pieces on each level.
    #[inline(always)]
    pub(super) fn levels(&self) -> [W; 3] {
        [self.low, self.occupied() & !(self.low | self.high), self.high]
    }

    /// Changes every bitboard in the same way.
    #[inline(always)]
    fn map(&self, change: impl Fn(W) -> W) -> Self {
        Self {
            ours: change(self.ours),
            diagonal: change(self.diagonal),
            straight: change(self.straight),
            short: change(self.short),
            rights: change(self.rights),
            low: change(self.low),
            high: change(self.high),
        }
    }

    /// The board with only the pieces on `kept`.
    #[inline(always)]
    pub(super) fn only(&self, kept: W) -> Self {
        Self {
            ours: self.ours & kept,
            diagonal: self.diagonal & kept,
            straight: self.straight & kept,
            short: self.short & kept,
            rights: self.rights,
            low: self.low & kept,
            high: self.high & kept,
        }
    }

    /// Makes a legal move in each lane, and flips the board for the opponent. The second result is
    /// zero unless the move captures or is a pawn's.
    #[inline(always)]
    pub(super) fn after<V: Variant>(&self, packed_move: W) -> (Self, W) {
        let (from_index, to_index) = (packed_move & 63, (packed_move >> TARGET_SHIFT) & 63);
        let (from, to) = (packed_move.splat(1) << from_index, packed_move.splat(1) << to_index);
        let tag = packed_move >> TAG_SHIFT;

        let mut next = self.only(!(from | to));
        // The sides change roles here, which leaves the special moves less to do.
        next.ours = self.theirs() & !to;
        next.diagonal = next.diagonal | (self.diagonal & from).carried(from_index, to_index);
        next.straight = next.straight | (self.straight & from).carried(from_index, to_index);
        next.short = next.short | (self.short & from).carried(from_index, to_index);
        if V::HAS_LEVELS {
            next.low = next.low | bit_if_tagged(to_index, tag, tags_on(Level::Low));
            next.high = next.high | bit_if_tagged(to_index, tag, tags_on(Level::High));
        }

        let pawn = self.role(Role::Pawn) & from;
        let skipped = (pawn << 8) & (to >> 8);
        next.rights = (self.rights & BACK_RANKS & !(from | to)) | skipped;

        // Castling, en passant and promotion, and a few moves that only look like them.
        let ready_king = self.rights & KING_HOME & from;
        let pawn_to = pawn.carried(from_index, to_index);
        if (ready_king | (pawn_to & (self.rights | to.splat(rank(8))))).any() {
            next.move_castling_rook(((ready_king << 2) | (ready_king >> 2)) & to);
            // In space chess a pawn may instead capture a piece above or below the skipped cell.
            let en_passant = pawn_to & self.rights & rank(6) & !self.occupied();
            next = next.only(!(en_passant >> 8));
            next.promote(to_index, tag);
        }
        (next.map(W::flipped), pawn | (self.occupied() & to))
    }

    /// Brings the rook over a king that has castled to `king`, which may be no square.
    #[inline(always)]
    fn move_castling_rook(&mut self, king: W) {
        let (on_g1, on_c1) = (king & (KING_HOME << 2), king & (KING_HOME >> 2));
        let leaves_and_lands = (on_g1 << 1) | (on_g1 >> 1) | (on_c1 >> 2) | (on_c1 << 1);
        self.straight = self.straight ^ leaves_and_lands;
    }

    /// Changes the pawn on the square `index` into what `tag` names, if anything.
    #[inline(always)]
    fn promote(&mut self, index: W, tag: W) {
        const KNIGHT: u64 = tags_promoting_to(Role::Knight);
        const BISHOP: u64 = tags_promoting_to(Role::Bishop);
        const ROOK: u64 = tags_promoting_to(Role::Rook);
        const QUEEN: u64 = tags_promoting_to(Role::Queen);
        self.diagonal = self.diagonal | bit_if_tagged(index, tag, KNIGHT | BISHOP | QUEEN);
        self.straight = self.straight | bit_if_tagged(index, tag, ROOK | QUEEN);
        self.short = self.short ^ bit_if_tagged(index, tag, BISHOP | ROOK | QUEEN);
    }
}

/// The bit at `index` if `tag` is among `tags`, and else zero.
#[inline(always)]
fn bit_if_tagged<W: Word>(index: W, tag: W, tags: u64) -> W {
    ((tag.splat(tags) >> tag) & 1) << index
}

impl Board<u64> {
    /// The same board as the other side sees it, if `flip` holds. That is often hard to predict.
    #[inline(always)]
    pub(super) fn flipped_if(&self, flip: bool) -> Self {
        let ours = select_unpredictable(flip, self.theirs(), self.ours);
        Self { ours, ..*self }.map(|plane| select_unpredictable(flip, plane.swap_bytes(), plane))
    }

    /// A square's bits in `diagonal`, `straight`, `short` and `ours`, from the lowest up.
    #[inline(always)]
    pub(super) fn code_at(&self, square: Square) -> usize {
        let planes = [self.ours, self.short, self.straight, self.diagonal];
        planes.iter().fold(0, |code, plane| code * 2 + usize::from(plane & square.bit() != 0))
    }

    #[inline]
    pub(super) fn role_at(&self, square: Square) -> Option<Role> {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        const ROLES: [Option<Role>; 8] = [
            None,
            Some(Bishop),
            Some(Rook),
            Some(Queen),
            Some(Pawn),
            Some(Knight),
            Some(King),
            None,
        ];
        ROLES[self.code_at(square) % 8]
    }

    /// The level of the piece on a square.
    #[inline]
    pub(super) fn level_at(&self, square: Square) -> Level {
        let bit = |plane: u64| (plane >> square.index()) as usize & 1;
        Level::ALL[1 + bit(self.high) - bit(self.low)]
    }

    /// The piece on a square, if the mover is `turn`.
    #[inline]
    pub(super) fn piece_at(&self, square: Square, turn: Color) -> Option<Piece> {
        let color = if self.ours & square.bit() != 0 { turn } else { !turn };
        Some(Piece { color, role: self.role_at(square)?, level: self.level_at(square) })
    }

    /// The pieces that attack the mover's king.
    #[inline]
    pub(super) fn checkers<V: Variant>(&self) -> u64 {
        let king = Square::at(self.our_king().trailing_zeros());
        V::attackers(self, king, self.level_at(king))
    }

    /// Adds pieces of a role on empty squares, as the waiting side's and on the middle level.
    #[inline]
    pub(super) fn add(&mut self, role: Role, squares: u64) {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let squares_if = |spelled: bool| if spelled { squares } else { 0 };
        self.diagonal |= squares_if(matches!(role, Knight | Bishop | Queen));
        self.straight |= squares_if(matches!(role, Rook | Queen | King));
        self.short |= squares_if(matches!(role, Pawn | Knight | King));
    }
}
