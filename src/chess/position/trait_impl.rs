//! `Position` for both chess games. It is the one file that draws on a folder above its own:
//! `notation`.

use alloc::string::{String, ToString};

use super::refusal;
use crate::chess::board::{HALFMOVE_LIMIT, MoveMasks, material};
use crate::chess::generator::legality;
use crate::chess::lanes::perft::MOST_PLIES;
use crate::chess::notation::{read_move, write_move};
use crate::chess::{ChessPosition, Move, MoveSet, Role, Variant};
use crate::hooks::Shortcuts;
use crate::playouts::FEWEST_IN_LANES;
use crate::{Color, DrawLimits, MoveError, Moves, Outcome, Player, Position, Reason};

impl<V: Variant> Position for ChessPosition<V> {
    type Move = Move;
    type Moves = MoveSet<V>;

    const SHORTCUTS: Shortcuts<Self> = Shortcuts {
        perft: |start, depth| (depth <= MOST_PLIES).then(|| V::perft(&start.packed, depth)),
        playouts: |start, run| {
            let (turn, halfmoves) = (start.side_to_move(), start.halfmove_clock());
            if run.games < FEWEST_IN_LANES || !V::playouts(&start.board(), turn, halfmoves, run) {
                run.one_by_one::<Self, false>(start);
            }
        },
    };

    #[inline]
    fn legal_moves(&self) -> MoveSet<V> {
        self.generate(!0)
    }

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn apply_unchecked(&mut self, m: Move) {
        let (board, progress) = self.board().after::<V>(MoveMasks::of(self.relative(m).0.into()));
        self.counters.advance(progress != 0);
        *self = Self::new(board, self.counters);
    }

    #[inline]
    fn turn(&self) -> Player {
        self.side_to_move().into()
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let draw = if !legality::has_obvious_move::<V>(&self.board()) && !self.can_move() {
            if self.is_check() {
                return Some(Outcome::win(!self.side_to_move(), Reason::Checkmate));
            }
            Reason::Stalemate
        } else if material::is_dead(&self.board()) {
            Reason::DeadMaterial
        } else if self.plies_until_draw() == Some(0) {
            Reason::SeventyFiveMoves
        } else {
            return None;
        };
        Some(Outcome::draw(draw))
    }

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn is_legal(&self, m: Move) -> bool {
        let (board, relative) = (self.board(), self.relative(m));
        legality::is_plausible(&board, relative)
            && (V::is_legal_ordinary(&self.packed, relative)
                || (legality::may_be_special(&board, relative) && self.is_among_all_moves(m)))
    }

    fn refusal(&self, illegal: Move) -> MoveError {
        refusal::explain(self, illegal)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        read_move::usual(self, text.as_bytes()).map_or_else(|| read_move::any(self, text), Ok)
    }

    fn notation(&self, m: Move) -> String {
        if self.is_legal(m) { write_move::san(self, m) } else { m.to_string() }
    }

    #[inline]
    fn repetition_form(&self) -> Self {
        let mut form = self.clone();
        form.counters.halfmoves = 0;
        form
    }

    #[inline]
    fn is_irreversible(&self, legal: Move) -> bool {
        self.by_role(Role::Pawn).contains(legal.from()) | self.occupied().contains(legal.to())
    }

    #[inline]
    fn draw_limits(&self) -> DrawLimits {
        DrawLimits { repetitions: Some(5), claimable_repetitions: Some(3), reversible_plies: None }
    }

    #[inline]
    fn claimable_draw(&self) -> Option<Reason> {
        (self.halfmove_clock() >= 100).then_some(Reason::FiftyMoves)
    }

    #[inline]
    fn plies_until_draw(&self) -> Option<usize> {
        Some(HALFMOVE_LIMIT.saturating_sub(self.halfmove_clock()).into())
    }

    fn search_draw(&self) -> Result<Reason, MoveError> {
        self.none_can_mate(&Color::ALL).then_some(Reason::DeadPosition).ok_or(MoveError::NoClaim)
    }

    fn can_win(&self, player: Player) -> bool {
        player.try_into().is_ok_and(|color| !self.cannot_mate(color))
    }
}

impl<V: Variant> ChessPosition<V> {
    /// Whether there is a legal move. In check or with few pieces, the king can mostly step aside.
    #[inline(never)]
    pub(in crate::chess) fn can_move(&self) -> bool {
        legality::has_obvious_king_move::<V>(&self.board()) || !self.legal_moves().is_empty()
    }

    /// Out of line, so that callers need no stack space for the move set.
    #[inline(never)]
    fn is_among_all_moves(&self, m: Move) -> bool {
        self.legal_moves().contains(m)
    }
}
