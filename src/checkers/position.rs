//! The checkers position.

use alloc::string::String;

use super::diagonals::{FAR_ROWS, bit_of, pack, unpack};
use super::move_set::SimpleMoves;
use super::{Move, MoveSet, Piece, Role};
use crate::bits::mask_if;
use crate::hooks::Shortcuts;
use crate::vector::dispatch;
use crate::{
    Bitboard, Color, DrawLimits, MoveError, Moves, Outcome, Player, Position, Reason, Square,
};

/// Czech draughts. The [module page](crate::checkers) has the rules and the notation.
///
/// ```
/// use boardrules::{Checkers, Position};
///
/// let mut position = Checkers::default();
/// for text in ["c3-d4", "f6-e5"] {
///     position.apply(position.parse_move(text)?)?;
/// }
/// assert_eq!(position.must_capture().to_string(), "d4");
/// # Ok::<(), boardrules::MoveError>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Checkers {
    /// The mover's pieces and the other side's, numbered as in `diagonals`.
    pub(super) ours: u32,
    pub(super) theirs: u32,
    pub(super) queens: u32,
    pub(super) turn: Color,
}

impl Checkers {
    /// The side to move.
    #[inline]
    #[must_use]
    pub fn side_to_move(&self) -> Color {
        self.turn
    }

    /// The piece on a square.
    #[inline]
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let square = bit_of(square)? & !self.empty();
        let color = if self.ours & square != 0 { self.turn } else { !self.turn };
        let role = if self.queens & square != 0 { Role::Queen } else { Role::Man };
        (square != 0).then_some(Piece { color, role })
    }

    /// One side's pieces.
    #[inline]
    #[must_use]
    pub fn by_color(&self, color: Color) -> Bitboard {
        unpack(if color == self.turn { self.ours } else { self.theirs })
    }

    /// Both sides' men, or both sides' queens.
    #[inline]
    #[must_use]
    pub fn by_role(&self, role: Role) -> Bitboard {
        unpack(if role == Role::Queen { self.queens } else { !self.empty() ^ self.queens })
    }

    /// The pieces of which one must capture now. It is empty if there is no capture.
    #[inline]
    #[must_use]
    pub fn must_capture(&self) -> Bitboard {
        unpack(self.capturers())
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> u32 {
        !(self.ours | self.theirs)
    }

    #[inline(always)]
    pub(super) fn our_men(&self) -> u32 {
        self.ours & !self.queens
    }

    #[inline(always)]
    pub(super) fn our_queens(&self) -> u32 {
        self.ours & self.queens
    }
}

impl Clone for Checkers {
    /// Field by field. One wide load of fields that a move has just stored would stall the CPU.
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { turn: Color::ALL[self.turn as usize], ..*self }
    }
}

impl Default for Checkers {
    #[inline]
    fn default() -> Self {
        const {
            Self {
                ours: pack(0xff_ffff),
                theirs: pack(0xff_ffff << 40),
                queens: 0,
                turn: Color::White,
            }
        }
    }
}

impl Position for Checkers {
    type Move = Move;
    type Moves = MoveSet;

    const SHORTCUTS: Shortcuts<Self> = Shortcuts {
        perft: |start, depth| (depth > 2).then(|| super::count::leaves(start, depth)),
        playouts: |start, run| dispatch!(|_| run.one_by_one::<Self, true>(start)),
    };

    #[inline(always)]
    fn legal_moves(&self) -> MoveSet {
        MoveSet::new(self)
    }

    #[inline(always)]
    fn apply_unchecked(&mut self, m: Move) {
        let Move { from, to, victims } = m;
        let was_queen = mask_if(self.queens & from != 0) as u32;
        // A man never goes back, so the only end row that he reaches is his far one.
        let crowned = to & (was_queen | FAR_ROWS[0] | FAR_ROWS[1]);
        *self = Self {
            ours: self.theirs ^ victims,
            theirs: self.ours ^ from ^ to,
            queens: (self.queens & !(from | victims)) | crowned,
            turn: !self.turn,
        };
    }

    #[inline]
    fn turn(&self) -> Player {
        self.turn.into()
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let stuck = SimpleMoves::quiet(self).is_empty() && self.capturers() == 0;
        stuck.then(|| Outcome::win(!self.turn, Reason::NoMoves))
    }

    fn refusal(&self, illegal: Move) -> MoveError {
        let (from, to) = (illegal.from, illegal.to);
        let alone = Self { ours: from, theirs: 0, ..*self };
        if self.outcome().is_some() {
            MoveError::GameOver
        } else if from & self.empty() != 0 {
            MoveError::NoPiece
        } else if from & self.theirs != 0 {
            MoveError::NotYourTurn
        } else if self.capturers() != 0 {
            MoveError::MustCapture(self.must_capture())
        } else if to & self.empty() == 0 {
            MoveError::Occupied
        } else if alone.legal_moves().contains(illegal) {
            MoveError::Blocked
        } else {
            MoveError::Unreachable
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_legal_move(text)
    }

    fn notation(&self, m: Move) -> String {
        self.write_route(m)
    }

    #[inline]
    fn is_irreversible(&self, legal: Move) -> bool {
        legal.is_capture() | (self.queens & legal.from == 0)
    }

    #[inline]
    fn draw_limits(&self) -> DrawLimits {
        DrawLimits { reversible_plies: Some(150), ..DrawLimits::THIRD_REPETITION }
    }

    #[inline]
    fn search_draw(&self) -> Result<Reason, MoveError> {
        let is_draw = self.is_theoretical_draw().ok_or(MoveError::Undecided)?;
        if is_draw { Ok(Reason::TheoreticalDraw) } else { Err(MoveError::NoClaim) }
    }
}
