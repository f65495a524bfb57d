//! Whole games: the history, and the draws and ends that depend on it.

mod ending;
mod event;
mod history;
mod legal_moves;
mod repetitions;
#[cfg(feature = "serde")]
pub(crate) mod stored;
mod undo;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use event::Event;
pub(crate) use event::{PASS, PENALTY_SIGN};
pub(crate) use history::History;
pub use legal_moves::GameMoves;
use repetitions::{Repetitions, Visit};
use undo::Undone;

use crate::clock::Timing;
use crate::position::checked;
use crate::{MoveError, Outcome, Position, Reason};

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
    /// For the positions since some irreversible ply, or for all.
    repetitions: Repetitions,
    /// What the rules say, with no declaration.
    ruled: Option<Outcome>,
    declared: Option<Outcome>,
    /// Whether nobody stopped play at an automatic draw, as in a game from a record.
    may_have_played_on: bool,
    undone: Vec<Undone<P>>,
    pub(crate) timing: Option<Box<Timing>>,
}

impl<P: Position> Game<P> {
    /// A game that starts from this position. Repetitions and quiet plies count from here.
    #[must_use]
    pub fn new(start: P) -> Self {
        Self::from_history(History::new(start))
    }

    /// Only the plies since the last irreversible one bear on the outcome. The others are counted if
    /// `undo` ever gets to them, which makes reading records much faster.
    pub(crate) fn from_history(history: History<P>) -> Self {
        let first =
            (0..history.len()).rfind(|&ply| history.is_irreversible(ply)).map_or(0, |ply| ply + 1);
        let repetitions = count_repetitions(&history, first, |_, _| {});
        Self {
            ruled: ruling(&history.end, repetitions.latest()),
            may_have_played_on: history.len() > 0,
            history,
            repetitions,
            declared: None,
            undone: Vec::new(),
            timing: None,
        }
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
        self.repetitions.latest().count as usize
    }

    /// The plies since the last irreversible one, or since the start.
    #[inline]
    #[must_use]
    pub fn reversible_plies(&self) -> usize {
        self.repetitions.latest().reversible_plies as usize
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
        self.push_move(checked(self.position(), m)?)
    }

    /// Reads a move, plays it and returns it.
    ///
    /// # Errors
    /// As for [`Position::parse_move`] and [`apply`](Self::apply).
    pub fn play(&mut self, text: &str) -> Result<P::Move, MoveError> {
        self.check_in_play()?;
        let m = self.position().parse_move(text)?;
        self.push_move(m)?;
        Ok(m)
    }

    /// What was undone before would bring back another clock, so it cannot be put back.
    pub(crate) fn set_timing(&mut self, timing: Timing) {
        self.undone.clear();
        self.timing = Some(timing.into());
    }

    pub(crate) fn line(&self) -> &History<P> {
        &self.history
    }

    #[inline]
    pub(crate) fn check_in_play(&self) -> Result<(), MoveError> {
        if self.declared.is_none() && self.ruled.is_none() {
            Ok(())
        } else {
            Err(MoveError::GameOver)
        }
    }

    #[inline]
    fn push_move(&mut self, legal: P::Move) -> Result<(), MoveError> {
        self.make_room()?;
        let is_reversible = !self.position().is_irreversible(legal);
        self.history.push_move(legal);
        self.referee(is_reversible);
        self.note_event();
        Ok(())
    }

    /// Adds any ply that has been checked, and that leads to `next`.
    pub(crate) fn push(&mut self, event: Event<P::Move>, next: P) -> Result<(), MoveError> {
        self.make_room()?;
        self.push_unchecked(event, next);
        self.note_event();
        Ok(())
    }

    fn push_unchecked(&mut self, event: Event<P::Move>, next: P) {
        self.may_have_played_on |= self.ruled.is_some();
        self.history.push(event, next);
        self.referee(!self.history.is_irreversible(self.history.len() - 1));
    }

    /// A game that is played gets room for a usual length at once, which spares it five reallocations.
    #[inline]
    fn make_room(&mut self) -> Result<(), MoveError> {
        match self.history.len() {
            MAX_PLIES => return Err(MoveError::GameTooLong(MAX_PLIES)),
            0 => {
                self.history.reserve(USUAL_PLIES);
                self.repetitions.reserve(USUAL_PLIES);
            }
            _ => {}
        }
        Ok(())
    }

    /// Counts the position that the last ply led to, and rules on it.
    #[inline]
    fn referee(&mut self, is_reversible: bool) {
        let position = (self.history.len(), &self.history.end);
        let visit = self.repetitions.look_up(&self.history, position, is_reversible);
        self.repetitions.push(visit);
        self.ruled = ruling(&self.history.end, visit);
    }

    /// Does what follows each new ply or end.
    #[inline]
    fn note_event(&mut self) {
        self.undone.clear();
        if let Some(timing) = &mut self.timing {
            timing.record(self.history.end.turn());
        }
    }
}

const USUAL_PLIES: usize = 64;

/// Counts a history's positions from the one after `first` plies, and shows each to `inspect`.
fn count_repetitions<P: Position>(
    history: &History<P>,
    first: usize,
    mut inspect: impl FnMut(&P, Visit),
) -> Repetitions {
    let mut repetitions = Repetitions::new(history.len() + 1 - first);
    for plies in first..=history.len() {
        let is_reversible = plies > first && !history.is_irreversible(plies - 1);
        let visit = repetitions.look_up(history, (plies, history.after(plies)), is_reversible);
        repetitions.push(visit);
        inspect(history.after(plies), visit);
    }
    repetitions
}

/// How the rules end a game at this visit to a position, if they do.
#[inline]
fn ruling<P: Position>(position: &P, visit: Visit) -> Option<Outcome> {
    let limits = position.draw_limits();
    let reached =
        |limit: Option<usize>, count: u32| limit.is_some_and(|limit| count as usize >= limit);
    if let Some(outcome) = position.outcome() {
        Some(outcome)
    } else if reached(limits.repetitions, visit.count) {
        Some(Outcome::draw(Reason::Repetition))
    } else {
        reached(limits.reversible_plies, visit.reversible_plies)
            .then_some(Outcome::draw(Reason::NoProgress))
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
