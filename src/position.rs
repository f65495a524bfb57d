//! The trait that every game implements.

use alloc::string::{String, ToString};
use core::fmt::{Debug, Display};
use core::hash::Hash;

use crate::hooks::Shortcuts;
use crate::{MoveError, Moves, Outcome, Player, Reason};

/// A position of a game: a small value with no history, which is always valid.
///
/// A position with no moves has an [`outcome`](Self::outcome). The reverse holds too, except that a
/// chess position drawn by material or by 75 moves still lists its moves, as perft figures expect.
///
/// The crate's positions also have `Default` (the start), `FromStr` and `Display`; `{:#}` draws a
/// diagram. Your own game needs four methods:
///
/// ```
/// use boardrules::{MoveList, Outcome, Player, Position, Reason, perft};
///
/// /// Take one or two matches. Whoever cannot, loses.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Nim {
///     matches: u8,
///     turn: u8,
/// }
///
/// impl Position for Nim {
///     type Move = u8;
///     type Moves = MoveList<u8>;
///
///     fn legal_moves(&self) -> MoveList<u8> {
///         (1..=self.matches.min(2)).collect()
///     }
///     fn apply_unchecked(&mut self, taken: u8) {
///         self.matches -= taken;
///         self.turn ^= 1;
///     }
///     fn turn(&self) -> Player {
///         Player::new(self.turn)
///     }
///     fn outcome(&self) -> Option<Outcome> {
///         (self.matches == 0).then(|| Outcome::win(Player::new(self.turn ^ 1), Reason::NoMoves))
///     }
/// }
///
/// let nim = Nim { matches: 3, turn: 0 };
/// assert_eq!(perft(&nim, 2), 3);
/// assert_eq!(nim.parse_move(" 2 "), Ok(2));
/// assert!(nim.after(3).is_err());
/// ```
pub trait Position: Clone + Debug + Eq + Hash + Send + Sync {
    /// A move, in absolute terms. Its `Display` needs no position.
    type Move: Copy + Debug + Display + Eq + Hash + Send + Sync;
    /// The set that [`legal_moves`](Self::legal_moves) returns.
    type Moves: Moves<Move = Self::Move>;

    #[doc(hidden)]
    const SHORTCUTS: Shortcuts<Self> = Shortcuts::NONE;

    /// Every legal move, once.
    #[must_use]
    fn legal_moves(&self) -> Self::Moves;

    /// Plays a move that came from [`legal_moves`](Self::legal_moves).
    ///
    /// Any other move may panic or give nonsense, but never undefined behaviour.
    fn apply_unchecked(&mut self, m: Self::Move);

    /// The player to move.
    #[must_use]
    fn turn(&self) -> Player;

    /// The result, if the position alone ends the game. Repetition takes a [`Game`](crate::Game).
    #[must_use]
    fn outcome(&self) -> Option<Outcome>;

    /// The number of players.
    #[inline]
    #[must_use]
    fn players(&self) -> usize {
        2
    }

    /// Whether the move is legal here.
    #[inline]
    #[must_use]
    fn is_legal(&self, m: Self::Move) -> bool {
        self.legal_moves().contains(m)
    }

    /// Why a move that is not legal here is refused.
    #[must_use]
    fn refusal(&self, _illegal: Self::Move) -> MoveError {
        MoveError::Illegal
    }

    /// Plays a move.
    ///
    /// # Errors
    /// Says why the move is not legal, and leaves the position as it was.
    #[inline]
    fn apply(&mut self, m: Self::Move) -> Result<(), MoveError> {
        self.apply_unchecked(checked(self, m)?);
        Ok(())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// Says why the move is not legal.
    #[inline]
    fn after(&self, m: Self::Move) -> Result<Self, MoveError> {
        Ok(child(self, checked(self, m)?))
    }

    /// Reads a legal move, from its [`notation`](Self::notation) or its `Display` text.
    ///
    /// # Errors
    /// Says why the text is not exactly one legal move.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        let text = text.trim();
        let fits = |&m: &Self::Move| self.notation(m) == text || m.to_string() == text;
        self.legal_moves().into_iter().find(fits).ok_or(MoveError::Illegal)
    }

    /// The game's customary text for a move: SAN in chess, and the route in checkers.
    ///
    /// A move that has no such text here, because it cannot be made, gets its `Display` text.
    #[must_use]
    fn notation(&self, m: Self::Move) -> String {
        m.to_string()
    }

    /// The value that [`Game`](crate::Game) compares to tell whether two positions repeat.
    ///
    /// Override it if your `Eq` sees something that the rules ignore, such as a move counter.
    #[inline]
    #[must_use]
    fn repetition_form(&self) -> Self {
        self.clone()
    }

    /// True only if no position from before this legal move can come up again. `false` is always
    /// safe for repetition, so chess says `true` just for captures and pawn moves.
    ///
    /// Such a move also restarts the count for [`DrawLimits::reversible_plies`].
    #[inline]
    #[must_use]
    fn is_irreversible(&self, _legal: Self::Move) -> bool {
        false
    }

    /// The draws that depend on the history. By default there are none.
    #[inline]
    #[must_use]
    fn draw_limits(&self) -> DrawLimits {
        DrawLimits::default()
    }

    /// A draw that can be claimed from the position alone, such as chess's fifty moves.
    #[inline]
    #[must_use]
    fn claimable_draw(&self) -> Option<Reason> {
        None
    }

    /// A draw that can be claimed, but that takes a search to find, such as a dead position in chess.
    /// [`Game::claim_draw`](crate::Game::claim_draw) asks only when a player claims.
    ///
    /// # Errors
    /// There is no such draw, or the search cannot tell.
    fn search_draw(&self) -> Result<Reason, MoveError> {
        Err(MoveError::NoClaim)
    }

    /// After how many more reversible plies a counter in the position draws the game, such as
    /// chess's 75 moves. If [`repetition_form`](Self::repetition_form) restarts such a counter, the
    /// [solver](crate::solve) needs this.
    #[inline]
    #[must_use]
    fn plies_until_draw(&self) -> Option<usize> {
        None
    }

    /// False only if no legal play lets this player win. The opponent's resignation or fallen flag is
    /// then a draw. It may take a search.
    #[must_use]
    fn can_win(&self, _player: Player) -> bool {
        true
    }
}

/// The draws that [`Game`](crate::Game) counts for a game. `None` means no such rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DrawLimits {
    /// The game ends when a position has come up this many times.
    pub repetitions: Option<usize>,
    /// A player may claim a draw when a position has come up this many times.
    pub claimable_repetitions: Option<usize>,
    /// The game ends after this many plies in a row that are not irreversible.
    pub reversible_plies: Option<usize>,
}

impl DrawLimits {
    /// The third repetition ends the game.
    pub const THIRD_REPETITION: Self =
        Self { repetitions: Some(3), claimable_repetitions: None, reversible_plies: None };
}

/// The move if it is legal, and else the reason why not.
#[inline]
pub(crate) fn checked<P: Position>(position: &P, m: P::Move) -> Result<P::Move, MoveError> {
    if position.is_legal(m) { Ok(m) } else { Err(position.refusal(m)) }
}

/// The position after a move that is known to be legal.
#[inline(always)]
pub(crate) fn child<P: Position>(position: &P, legal: P::Move) -> P {
    let mut child = position.clone();
    child.apply_unchecked(legal);
    child
}
