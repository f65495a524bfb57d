//! Whole games: the history, and the draws and ends that depend on it.

mod ending;
#[cfg(feature = "serde")]
pub(crate) mod stored;

use alloc::vec::Vec;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use crate::{MoveError, Moves, Outcome, Position, Reason, Square};

/// The most plies in a [`Game`]. The longest game of chess has fewer than 18,000.
pub const MAX_PLIES: usize = 100_000;

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event<M> {
    /// A legal move.
    Move(M),
    /// In space chess, a turn that the clock passed.
    Pass,
    /// In checkers, a breach of the duty to capture, and the piece that it cost.
    Penalty {
        /// The move, which stands.
        offence: M,
        /// Where the removed piece stood before that move.
        removed: Square,
    },
    /// An end that was declared, agreed or claimed. It is no ply, so only `undo` returns it.
    End(Outcome),
}

/// A game with its history, which referees repetition, draws and declared ends.
///
/// A move costs the same however long the game is. A finished game refuses moves.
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
    now: State<P>,
    plies: Vec<Ply<P>>,
    /// How often each position was left by a reversible ply. No other can come up again.
    left: HashMap<P, u32>,
    declared: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct State<P> {
    position: P,
    repetitions: u32,
    reversible_plies: u32,
    /// What the rules say, with no declaration.
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Ply<P: Position> {
    before: State<P>,
    event: Event<P::Move>,
}

impl<P: Position> State<P> {
    #[inline]
    fn new(position: P, repetitions: u32, reversible_plies: u32) -> Self {
        let limits = position.draw_limits();
        let draw = |limit: Option<usize>, count: u32, reason| {
            limit.filter(|&limit| count as usize >= limit).map(|_| Outcome::draw(reason))
        };
        let outcome = position
            .outcome()
            .or(draw(limits.repetitions, repetitions, Reason::Repetition))
            .or(draw(limits.reversible_plies, reversible_plies, Reason::NoProgress));
        Self { position, repetitions, reversible_plies, outcome }
    }
}

impl<P: Position> Game<P> {
    /// A game that starts from this position. Repetitions and quiet plies count from here.
    pub fn new(start: P) -> Self {
        Self {
            now: State::new(start, 1, 0),
            plies: Vec::new(),
            left: HashMap::new(),
            declared: None,
        }
    }

    /// The current position.
    #[inline]
    pub fn position(&self) -> &P {
        &self.now.position
    }

    /// The position that the game started from.
    pub fn start(&self) -> &P {
        self.plies.first().map_or(self.position(), |ply| &ply.before.position)
    }

    /// Each ply so far, with the position in which it was played.
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&P, Event<P::Move>)> + ExactSizeIterator {
        self.plies.iter().map(|ply| (&ply.before.position, ply.event))
    }

    /// How often the current position has come up, this time included.
    #[inline]
    pub fn repetitions(&self) -> usize {
        self.now.repetitions as usize
    }

    /// The plies since the last irreversible one, or since the start.
    #[inline]
    pub fn reversible_plies(&self) -> usize {
        self.now.reversible_plies as usize
    }

    /// The result, if the rules or a declaration have ended the game. A draw that can be claimed
    /// counts only once it is.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or(self.now.outcome)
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

    /// Takes back the declared end if there is one, and else the last ply.
    pub fn undo(&mut self) -> Option<Event<P::Move>> {
        if let Some(end) = self.declared.take() {
            return Some(Event::End(end));
        }
        let Ply { before, event } = self.plies.pop()?;
        if self.now.reversible_plies > 0
            && let Entry::Occupied(mut times) = self.left.entry(before.position.repetition_form())
        {
            *times.get_mut() -= 1;
            if *times.get() == 0 {
                times.remove();
            }
        }
        self.now = before;
        Some(event)
    }

    #[inline]
    pub(crate) fn check_in_play(&self) -> Result<(), MoveError> {
        self.outcome().map_or(Ok(()), |_| Err(MoveError::GameOver))
    }

    /// Whether play has ended in a way that not even a record can go past.
    pub(crate) fn is_stuck(&self) -> bool {
        self.now.outcome.is_some() && self.position().legal_moves().is_empty()
    }

    /// Adds a ply that has been checked, and that leads to `next`.
    #[inline]
    pub(crate) fn push(&mut self, event: Event<P::Move>, next: P) -> Result<(), MoveError> {
        if self.plies.len() == MAX_PLIES {
            return Err(MoveError::GameTooLong(MAX_PLIES));
        }
        let irreversible = match event {
            Event::Move(m) => self.position().is_irreversible(m),
            _ => event != Event::Pass,
        };
        let next = if irreversible {
            State::new(next, 1, 0)
        } else {
            *self.left.entry(self.position().repetition_form()).or_insert(0) += 1;
            let repetitions = self.times_left(&next) + 1;
            State::new(next, repetitions, self.now.reversible_plies + 1)
        };
        self.plies.push(Ply { before: core::mem::replace(&mut self.now, next), event });
        Ok(())
    }

    #[inline]
    fn times_left(&self, position: &P) -> u32 {
        self.left.get(&position.repetition_form()).copied().unwrap_or(0)
    }
}

impl<P: Position + Default> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

/// Games are equal if they have the same start, history and end.
impl<P: Position> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        (&self.now, &self.plies, self.declared) == (&other.now, &other.plies, other.declared)
    }
}

impl<P: Position> Eq for Game<P> {}
