//! The one engine of the small games.

use core::marker::PhantomData;

use super::{Move, MoveSet, Rules};
use crate::bits::mask_if;
use crate::hooks::Shortcuts;
use crate::position::checked;
use crate::text::player_symbol;
use crate::vector::dispatch;
use crate::{
    Bitboard, DrawLimits, MoveError, Outcome, Player, Position, PositionError, Reason, Square,
};

/// A position of the small game with the rules `R`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SmallGame<R: Rules> {
    mover: u64,
    waiting: u64,
    /// The pieces that both players together have yet to place.
    in_hand: u8,
    turn: u8,
    /// Whether the last move made a row.
    won: bool,
    rules: PhantomData<R>,
}

impl<R: Rules> SmallGame<R> {
    /// The position with these pieces of `x` and of `o`. Text and serde data come through here too.
    ///
    /// # Errors
    /// A piece is off the points or shares one, the numbers of pieces do not fit the game and the
    /// player to move, or that player holds a row or is not in the game.
    pub fn from_pieces(x: Bitboard, o: Bitboard, turn: Player) -> Result<Self, PositionError> {
        let board = R::BOARD;
        if let Some(square) = ((x | o) & !Bitboard(board.points)).first() {
            return Err(PositionError::OffThePoints(square));
        }
        if let Some(square) = (x & o).first() {
            return Err(PositionError::SquareGivenTwice(square));
        }
        let (mover, waiting) = match turn.index() {
            0 => (x.0, o.0),
            1 => (o.0, x.0),
            _ => return Err(PositionError::NoSuchPlayer(player_symbol(turn))),
        };

        let [x_start, o_start] = board.start.map(|start| Bitboard(start).len());
        let placements = usize::from(board.placements);
        let placed = (x.len() + o.len()).min(placements);
        let in_turn = placed % 2 == turn.index() || (placed == placements && board.slides());
        if !in_turn || x.len() != x_start + placed.div_ceil(2) || o.len() != o_start + placed / 2 {
            return Err(PositionError::PieceCounts);
        }
        if board.has_row(mover) {
            return Err(PositionError::LineOutOfTurn(player_symbol(turn)));
        }
        let (in_hand, won) = ((placements - placed) as u8, board.has_row(waiting));
        Ok(Self { mover, waiting, in_hand, turn: turn.index() as u8, won, rules: PhantomData })
    }

    /// The points of the board.
    #[must_use]
    pub const fn points() -> Bitboard {
        Bitboard(R::BOARD.points)
    }

    /// The points that a line joins directly to this one.
    #[must_use]
    pub const fn neighbours(point: Square) -> Bitboard {
        Bitboard(R::BOARD.neighbours[point.index()])
    }

    /// A player's pieces on the board.
    #[inline]
    #[must_use]
    pub fn pieces(&self, player: Player) -> Bitboard {
        let by_distance = [self.mover, self.waiting];
        Bitboard(by_distance.get(player.index() ^ usize::from(self.turn)).copied().unwrap_or(0))
    }

    /// The number of pieces that a player has yet to place.
    #[must_use]
    pub fn in_hand(&self, player: Player) -> usize {
        let both = usize::from(self.in_hand);
        match player.index() ^ usize::from(self.turn) {
            0 => both.div_ceil(2),
            1 => both / 2,
            _ => 0,
        }
    }

    /// The player whose piece is on a point.
    #[must_use]
    pub fn owner(&self, point: Square) -> Option<Player> {
        [0, 1].map(Player::new).into_iter().find(|&player| self.pieces(player).contains(point))
    }

    #[inline(always)]
    fn empty(&self) -> u64 {
        R::BOARD.points & !(self.mover | self.waiting)
    }
}

impl<R: Rules> Default for SmallGame<R> {
    #[inline]
    fn default() -> Self {
        let ([mover, waiting], in_hand) = (R::BOARD.start, R::BOARD.placements);
        Self { mover, waiting, in_hand, turn: 0, won: false, rules: PhantomData }
    }
}

impl<R: Rules> Position for SmallGame<R> {
    type Move = Move;
    type Moves = MoveSet<R>;

    const SHORTCUTS: Shortcuts<Self> = Shortcuts {
        playouts: |start, run| dispatch!(|_| run.one_by_one::<Self, true>(start)),
        ..Shortcuts::NONE
    };

    #[inline(always)]
    fn legal_moves(&self) -> MoveSet<R> {
        let empty = self.empty() & mask_if(!self.won);
        let placing = mask_if(!R::BOARD.slides() || (R::BOARD.placements > 0 && self.in_hand > 0));
        MoveSet {
            places: empty & placing,
            sliders: self.mover & !placing,
            empty,
            rules: PhantomData,
        }
    }

    #[inline(always)]
    fn apply_unchecked(&mut self, m: Move) {
        let moved = self.mover ^ m.to().bit() ^ m.from().map_or(0, Square::bit);
        (self.mover, self.waiting) = (self.waiting, moved);
        self.in_hand = self.in_hand.saturating_sub(1);
        self.turn ^= 1;
        self.won = R::BOARD.has_row(moved);
    }

    #[inline]
    fn turn(&self) -> Player {
        Player::new(self.turn)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let last_mover = Player::new(self.turn ^ 1);
        if self.won {
            Some(Outcome::win(last_mover, Reason::Line))
        } else if self.legal_moves().into_iter().next().is_some() {
            None
        } else if R::BOARD.slides() {
            Some(Outcome::win(last_mover, Reason::NoMoves))
        } else {
            Some(Outcome::draw(Reason::FullBoard))
        }
    }

    fn refusal(&self, illegal: Move) -> MoveError {
        let (from, to) = (illegal.from().map_or(0, Square::bit), illegal.to().bit());
        match illegal {
            _ if self.outcome().is_some() => MoveError::GameOver,
            _ if (from | to) & !R::BOARD.points != 0 => MoveError::OffBoard,
            Move::Place(_) if self.in_hand == 0 => MoveError::NothingInHand,
            Move::Slide(..) if self.in_hand > 0 => MoveError::MustPlace,
            _ if from & self.empty() != 0 => MoveError::NoPiece,
            _ if from & self.waiting != 0 => MoveError::NotYourTurn,
            _ if to & self.empty() == 0 => MoveError::Occupied,
            _ => MoveError::Unreachable,
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        checked(self, text.parse()?)
    }

    #[inline]
    fn is_irreversible(&self, legal: Move) -> bool {
        matches!(legal, Move::Place(_))
    }

    #[inline]
    fn draw_limits(&self) -> DrawLimits {
        DrawLimits::THIRD_REPETITION
    }
}
