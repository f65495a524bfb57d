//! Whole games: the history, and the draws and ends that depend on it.

mod ending;
mod event;
mod history;
mod legal_moves;
#[cfg(feature = "serde")]
pub(crate) mod stored;
mod undo;

use alloc::boxed::Box;
use alloc::vec::Vec;

use hashbrown::HashMap;

pub use event::Event;
pub(crate) use event::{PASS, PENALTY_SIGN};
pub(crate) use history::History;
use history::Ply;
pub use legal_moves::GameMoves;
use undo::Undone;

use crate::clock::Timing;
use crate::{MoveError, Moves, Outcome, Position, Reason};

/// The most plies in a [`Game`]. The longest game of chess has fewer than 18,000.
pub const MAX_PLIES: usize = 100_000;

/// A game with its history, which referees repetition, draws and declared ends.
///
/// A move costs the same however long the game is. A finished game refuses moves. Space chess can
/// [have a clock](Game::start_clock), which every call keeps in step.
///
/// ```
/// use boardrules::{Chess, Game, Reason};
///
/// let mut game = Game::new(Chess::default());
/// for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     game.play(text)?;
/// }
/// assert_eq!((game.repetitions(), game.outcome()), (3, None));
/// assert_eq!(game.claim_draw()?.reason(), Reason::ClaimedRepetition);
/// # Ok::<(), boardrules::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game<P: Position> {
    history: History<P>,
    standing: Standing,
    /// What the rules say, with no declaration.
    ruled: Option<Outcome>,
    declared: Option<Outcome>,
    /// How often a reversible ply departed from each position. No other can come up again.
    departed: HashMap<P, u32>,
    undone: Vec<Undone<P>>,
    pub(crate) timing: Option<Box<Timing>>,
}

/// What the history says about one position.
#[derive(Clone, Copy, Debug)]
struct Standing {
    repetitions: u32,
    reversible_plies: u32,
    /// Whether the rules end the game here. A record may go on all the same.
    is_over: bool,
}

impl<P: Position> Game<P> {
    /// A game that starts from this position. Repetitions and quiet plies count from here.
    #[must_use]
    pub fn new(start: P) -> Self {
        Self::from_history(History::new(start))
    }

    /// Only the plies since the last irreversible one bear on the outcome. The others are refereed
    /// if `undo` ever gets to them, which makes reading records much faster.
    pub(crate) fn from_history(history: History<P>) -> Self {
        let last_irreversible = history.plies.iter().rposition(Ply::is_irreversible);
        let standing = Standing { repetitions: 1, reversible_plies: 0, is_over: false };
        let mut game = Self {
            history,
            standing,
            ruled: None,
            declared: None,
            departed: HashMap::new(),
            undone: Vec::new(),
            timing: None,
        };
        game.referee_from(last_irreversible.map_or(0, |index| index + 1));
        game
    }

    /// The current position.
    #[inline]
    #[must_use]
    pub fn position(&self) -> &P {
        &self.history.end
    }

    /// The position that the game started from.
    #[must_use]
    pub fn start(&self) -> &P {
        self.history.after(0)
    }

    /// Each ply so far, with the position in which it was played.
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&P, Event<P::Move>)> + ExactSizeIterator {
        self.history.iter()
    }

    /// How often the current position has come up, this time included.
    #[inline]
    #[must_use]
    pub fn repetitions(&self) -> usize {
        self.standing.repetitions as usize
    }

    /// The plies since the last irreversible one, or since the start.
    #[inline]
    #[must_use]
    pub fn reversible_plies(&self) -> usize {
        self.standing.reversible_plies as usize
    }

    /// The result, if the rules or a declaration have ended the game. A draw that can be claimed
    /// counts only once it is.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or(self.ruled)
    }

    /// The moves that can be played. A finished game has none, even if its position has.
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> GameMoves<P::Moves> {
        GameMoves::new(self.position().legal_moves(), self.check_in_play().is_ok())
    }

    /// Plays a move.
    ///
    /// # Errors
    /// The game is over or has [`MAX_PLIES`], or the move is not legal. Nothing changes then.
    #[inline]
    pub fn apply(&mut self, m: P::Move) -> Result<(), MoveError> {
        self.check_in_play()?;
        self.push(Event::Move(m), self.position().after(m)?)
    }

    /// Reads a move, plays it and returns it.
    ///
    /// # Errors
    /// As for [`Position::parse_move`] and [`apply`](Self::apply).
    pub fn play(&mut self, text: &str) -> Result<P::Move, MoveError> {
        self.check_in_play()?;
        let m = self.position().parse_move(text)?;
        self.push(Event::Move(m), crate::position::child(self.position(), m))?;
        Ok(m)
    }

    /// What was undone before has no readings on this clock, so it cannot be put back.
    pub(crate) fn set_timing(&mut self, timing: Timing) {
        self.undone.clear();
        self.timing = Some(timing.into());
    }

    pub(crate) fn line(&self) -> &History<P> {
        &self.history
    }

    #[inline]
    pub(crate) fn check_in_play(&self) -> Result<(), MoveError> {
        if self.declared.is_none() && !self.standing.is_over {
            Ok(())
        } else {
            Err(MoveError::GameOver)
        }
    }

    /// Whether play has ended in a way that not even a record can go past.
    fn is_stuck(&self) -> bool {
        self.standing.is_over && self.position().legal_moves().is_empty()
    }

    /// Adds a ply that has been checked, and that leads to `next`.
    #[inline]
    pub(crate) fn push(&mut self, event: Event<P::Move>, next: P) -> Result<(), MoveError> {
        if self.history.len() == MAX_PLIES {
            return Err(MoveError::GameTooLong(MAX_PLIES));
        }
        self.referee(event, next);
        self.note_event();
        Ok(())
    }

    /// Does what follows each new ply or end.
    #[inline]
    fn note_event(&mut self) {
        self.undone.clear();
        if let Some(timing) = &mut self.timing {
            timing.record(self.history.end.turn());
        }
    }

    #[inline]
    fn referee(&mut self, event: Event<P::Move>, next: P) {
        let ply = Ply { before: self.position().clone(), event, standing: Some(self.standing) };
        let (repetitions, reversible_plies) = if ply.is_irreversible() {
            (1, 0)
        } else {
            *self.departed.entry(ply.before.repetition_form()).or_insert(0) += 1;
            (self.departures(&next) + 1, self.standing.reversible_plies + 1)
        };
        self.history.plies.push(ply);
        self.history.end = next;
        self.stand(repetitions, reversible_plies);
    }

    /// Plays the history again from this ply, before which no position can come back.
    fn referee_from(&mut self, first: usize) {
        let start = self.history.after(first).clone();
        let end = core::mem::replace(&mut self.history.end, start);
        let plies = self.history.plies.split_off(first);
        self.departed.clear();
        self.departed.reserve(plies.len());
        self.stand(1, 0);
        for (index, ply) in plies.iter().enumerate() {
            self.referee(ply.event, plies.get(index + 1).map_or(&end, |next| &next.before).clone());
        }
    }

    /// Sets the counts of the current position, and rules on it.
    #[inline]
    fn stand(&mut self, repetitions: u32, reversible_plies: u32) {
        let limits = self.position().draw_limits();
        let draw = |limit: Option<usize>, count: u32, reason| {
            limit.filter(|&limit| count as usize >= limit).map(|_| Outcome::draw(reason))
        };
        self.ruled = (self.position().outcome())
            .or(draw(limits.repetitions, repetitions, Reason::Repetition))
            .or(draw(limits.reversible_plies, reversible_plies, Reason::NoProgress));
        self.standing = Standing { repetitions, reversible_plies, is_over: self.ruled.is_some() };
    }

    #[inline]
    fn departures(&self, position: &P) -> u32 {
        self.departed.get(&position.repetition_form()).copied().unwrap_or(0)
    }
}

impl<P: Position + Default> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

/// Games are equal if they have the same start, history and end, whatever their clocks show.
impl<P: Position> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        (&self.history, self.declared) == (&other.history, other.declared)
    }
}

impl<P: Position> Eq for Game<P> {}
