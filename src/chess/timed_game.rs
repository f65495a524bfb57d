//! A game of space chess against the clock.

use alloc::vec::Vec;
use core::time::Duration;

use super::{ChessPosition, Clock, Move, SpaceChess, Variant, ZeroTimeError};
use crate::{Color, Event, Game, MoveError, Outcome, Reason};

/// What the passing of time did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClockEvent {
    /// This side has [`Clock::WARNING`] left, or began its turn with less.
    Warning(Color),
    /// This side's time ran out, and its turn passed.
    TurnPassed(Color),
    /// This side's time ran out when it could not pass, so it lost.
    Lost(Color),
}

/// A [`Game`] of space chess with the leaflet's clock.
///
/// Each turn adds the agreed time per move, and what is not used is saved up. A warning is due 15
/// seconds before the time runs out. When it does, nobody loses: the turn passes.
///
/// The crate's rulings:
///
/// - A player whose time runs out in check loses, since the turn cannot pass. The same holds at
///   [`MAX_PLIES`](crate::MAX_PLIES).
/// - A pass ends any en passant right and counts as a quiet move, for repetition too. So if both
///   players stay away, the game ends as a draw.
/// - A move that comes late is judged in the position at that moment.
///
/// The clock reads no time by itself. Call [`advance`](Self::advance) when a move arrives and when
/// [`next_deadline`](Self::next_deadline) is due.
///
/// ```
/// use boardrules::chess::{ClockEvent, TimedGame};
/// use boardrules::{Color, SpaceChess};
/// use std::time::Duration;
///
/// let seconds = Duration::from_secs;
/// let mut timed = TimedGame::new(SpaceChess::default(), seconds(60))?;
/// timed.advance(seconds(10));
/// timed.apply("e2e4".parse()?)?;
/// assert_eq!(timed.clock().remaining(Color::White), seconds(110));
/// assert_eq!(timed.next_deadline(), Some(seconds(45)));
/// let events = timed.advance(seconds(60));
/// assert_eq!(events, [ClockEvent::Warning(Color::Black), ClockEvent::TurnPassed(Color::Black)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedGame {
    game: Game<SpaceChess>,
    clock: Clock,
    /// For each ply and a declared end, the clock that undoing it restores.
    earlier: Vec<Clock>,
}

impl TimedGame {
    /// Starts a game, and the clock of the side to move.
    ///
    /// # Errors
    /// The time per move is zero.
    pub fn new(start: SpaceChess, time_per_move: Duration) -> Result<Self, ZeroTimeError> {
        let clock = Clock::new(time_per_move, start.side_to_move())?;
        Ok(Self { game: Game::new(start), clock, earlier: Vec::new() })
    }

    /// The game, with its position, history and outcome.
    pub fn game(&self) -> &Game<SpaceChess> {
        &self.game
    }

    /// The clock.
    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The time until [`advance`](Self::advance) has something to report, unless the game is over.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.game.outcome().is_none().then(|| self.clock.until_next_event())
    }

    /// Lets time pass, and returns what happened in it, in order. A finished game's clock stands.
    pub fn advance(&mut self, mut elapsed: Duration) -> Vec<ClockEvent> {
        let mut events = Vec::new();
        let mut before = self.clock.clone();
        while let Some(deadline) = self.next_deadline() {
            self.clock.run(deadline.min(elapsed));
            let Some(rest) = elapsed.checked_sub(deadline) else { break };
            elapsed = rest;
            let side = self.clock.running();
            if !self.clock.has_warned() {
                self.clock.warn();
                events.push(ClockEvent::Warning(side));
                continue;
            }
            if self.game.pass().is_ok() {
                self.clock.end_turn();
                events.push(ClockEvent::TurnPassed(side));
            } else if self.game.declare(Outcome::win(!side, Reason::Timeout)).is_ok() {
                events.push(ClockEvent::Lost(side));
            }
            self.earlier.push(core::mem::replace(&mut before, self.clock.clone()));
        }
        events
    }

    /// Plays a move at the clock's present time.
    ///
    /// # Errors
    /// As for [`Game::apply`].
    pub fn apply(&mut self, m: Move) -> Result<(), MoveError> {
        self.change(|game| game.apply(m))
    }

    /// [`Game::undo`]. The clock goes back to what it showed before the call that is undone, or to
    /// the start of the turn if that began during the call.
    pub fn undo(&mut self) -> Option<Event<Move>> {
        self.clock = self.earlier.pop()?;
        self.game.undo()
    }

    /// [`Game::declare`], which also serves for an agreed draw.
    ///
    /// # Errors
    /// As for that call.
    pub fn declare(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        self.change(|game| game.declare(outcome))
    }

    /// [`Game::resign`].
    ///
    /// # Errors
    /// The game is over.
    pub fn resign(&mut self, side: Color) -> Result<Outcome, MoveError> {
        self.change(|game| game.resign(side))
    }

    /// [`Game::claim_draw`].
    ///
    /// # Errors
    /// As for that call.
    pub fn claim_draw(&mut self) -> Result<Outcome, MoveError> {
        self.change(Game::claim_draw)
    }

    /// [`Game::claim_draw_with`].
    ///
    /// # Errors
    /// As for that call.
    pub fn claim_draw_with(&mut self, m: Move) -> Result<Outcome, MoveError> {
        self.change(|game| game.claim_draw_with(m))
    }

    /// Makes a call on the game, and brings the clock in step with what it added.
    fn change<T>(&mut self, call: impl FnOnce(&mut Game<SpaceChess>) -> T) -> T {
        let result = call(&mut self.game);
        while self.earlier.len() < events(&self.game) {
            self.earlier.push(self.clock.clone());
            if self.clock.running() != self.game.position().side_to_move() {
                self.clock.end_turn();
            }
        }
        result
    }
}

impl<V: Variant> ChessPosition<V> {
    pub(super) fn passed(&self) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.pass()?;
        Ok(next)
    }
}

impl Game<SpaceChess> {
    /// Passes the turn of a player whose time has run out. [`TimedGame`] calls
    /// this for you.
    ///
    /// # Errors
    /// The game is over, or the player is in check.
    pub fn pass(&mut self) -> Result<(), MoveError> {
        self.check_in_play()?;
        self.push(Event::Pass, self.position().passed()?)
    }
}

fn events(game: &Game<SpaceChess>) -> usize {
    game.history().len() + usize::from(game.declared_outcome().is_some())
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Clock, Game, SpaceChess, TimedGame, events};
    use crate::serde_text::at_most_one_per_ply;

    /// The game comes first, and with it the format version.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "TimedGame", deny_unknown_fields)]
    struct Stored<G> {
        game: G,
        clock: Clock,
        #[serde(deserialize_with = "at_most_one_per_ply")]
        earlier: Vec<Clock>,
    }

    impl Serialize for TimedGame {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Stored { game: &self.game, clock: self.clock.clone(), earlier: self.earlier.clone() }
                .serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for TimedGame {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored { game, clock, earlier } =
                Stored::<Game<SpaceChess>>::deserialize(deserializer)?;
            let positions =
                game.history().map(|(position, _)| position).chain([game.position(); 2]);
            let fits = |(reading, position): (&Clock, &SpaceChess)| {
                reading.running() == position.side_to_move()
                    && reading.time_per_move() == clock.time_per_move()
            };
            if earlier.len() != events(&game)
                || !earlier.iter().chain([&clock]).zip(positions).all(fits)
            {
                return Err(D::Error::custom("the clock readings do not fit the game"));
            }
            Ok(Self { game, clock, earlier })
        }
    }
}
