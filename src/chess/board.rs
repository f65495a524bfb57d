//! The board as the mover sees it, and making a move on it.

use core::hint::select_unpredictable;

use super::chess_move::{FLIP_RANKS, TAG_SHIFT, TARGET_SHIFT, tags_on, tags_promoting_to};
use super::{Level, Piece, Role, Variant};
use crate::vector::Word;
use crate::{Color, Square};

pub(super) const fn rank(number: u32) -> u64 {
    0xff << (8 * (number - 1))
}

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// The square that a double step has just skipped, if any.
    #[inline(always)]
    pub(super) fn skipped(&self) -> W {
        self.rights & rank(6)
    }

    /// The pieces on each level.
    #[inline(always)]
    pub(super) fn levels(&self) -> [W; 3] {
        [self.low, self.occupied() & !(self.low | self.high), self.high]
    }

    /// For each level, the cells that are free or hold a piece to capture.
    #[inline(always)]
    pub(super) fn landings(&self) -> [W; 3] {
        let (empty, theirs, [low, middle, high]) = (!self.occupied(), self.theirs(), self.levels());
        [empty | (theirs & low), empty | (theirs & middle), empty | (theirs & high)]
    }

    /// The board with a pawn of the mover's on an empty square of the middle level.
    #[inline(always)]
    pub(super) fn with_our_pawn(&self, square: W) -> Self {
        Self { ours: self.ours | square, short: self.short | square, ..*self }
    }

    /// Changes every bitboard in the same way.
    #[inline(always)]
    fn map<T>(&self, change: impl Fn(W) -> T) -> Board<T> {
        Board {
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

    /// Flips the board for the opponent, and makes a legal move in each lane. The second result is
    /// zero unless the move captures or is a pawn's.
    ///
    /// Flipping comes first, so that a loop over one position's moves does it only once. So here
    /// the mover plays down.
    #[inline(always)]
    pub(super) fn after<V: Variant>(&self, packed_move: W) -> (Self, W) {
        let before = self.map(W::flipped);
        let packed_move = packed_move ^ packed_move.splat(FLIP_RANKS.into());
        let (from_index, to_index) = (packed_move & 63, (packed_move >> TARGET_SHIFT) & 63);
        let (from, to) = (packed_move.splat(1) << from_index, packed_move.splat(1) << to_index);
        let tag = packed_move >> TAG_SHIFT;

        let mut next = before.only(!(from | to));
        next.ours = before.theirs() & !to;
        next.diagonal = next.diagonal | (before.diagonal & from).carried(from_index, to_index);
        next.straight = next.straight | (before.straight & from).carried(from_index, to_index);
        next.short = next.short | (before.short & from).carried(from_index, to_index);
        if V::HAS_LEVELS {
            next.low = next.low | bit_if_tagged(to_index, tag, tags_on(Level::Low));
            next.high = next.high | bit_if_tagged(to_index, tag, tags_on(Level::High));
        }

        let pawns = before.role(Role::Pawn);
        let skipped = (pawns & from & (to << 16)) >> 8;
        next.rights = (before.rights & BACK_RANKS & !(from | to)) | skipped;

        // Only these pieces can castle, capture en passant or promote.
        let ready_king = before.rights & KING_HOME.swap_bytes();
        let en_passant = before.rights & rank(3) & !before.occupied();
        let ready_pawns = pawns & ((en_passant << 7) | (en_passant << 9) | to.splat(rank(2)));
        if (from & (ready_king | ready_pawns)).any() {
            let king = ready_king & from;
            next.move_castling_rook(((king << 2) | (king >> 2)) & to);
            let pawn_to = (pawns & from).carried(from_index, to_index);
            next = next.only(!((pawn_to & en_passant) << 8));
            next.promote(to_index, tag);
        }
        (next, (pawns & from) | (before.occupied() & to))
    }

    /// Brings the rook over a king that has castled to `king` on the far rank, or to no square.
    #[inline(always)]
    fn move_castling_rook(&mut self, king: W) {
        const HOME: u64 = KING_HOME.swap_bytes();
        let (kingside, queenside) = (king & (HOME << 2), king & (HOME >> 2));
        let leaves_and_lands =
            (kingside << 1) | (kingside >> 1) | (queenside >> 2) | (queenside << 1);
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
    /// The board in every lane of a word.
    #[inline(always)]
    pub(super) fn splat<W: Word>(&self, word: W) -> Board<W> {
        self.map(
            #[inline(always)]
            |plane| word.splat(plane),
        )
    }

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
