//! A game that is sure to have a clock.

use core::ops::{Deref, DerefMut};
use core::time::Duration;

use thiserror::Error;

use super::{Clock, SpaceChess};
use crate::Game;

/// A clock was given no time per move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", super::ClockError::ZeroTime)]
#[non_exhaustive]
pub struct ZeroTimeError;

/// A [`Game`] of space chess whose [clock](Game::start_clock) runs from its start.
///
/// It has every call of `Game`. Unlike there, `Eq` also compares the clocks.
#[derive(Clone, Debug)]
pub struct TimedGame(Game<SpaceChess>);

impl TimedGame {
    /// Starts a game, and the clock of the side to move.
    ///
    /// # Errors
    /// The time per move is zero.
    #[inline]
    pub fn new(start: SpaceChess, time_per_move: Duration) -> Result<Self, ZeroTimeError> {
        let mut game = Game::new(start);
        game.start_clock(time_per_move).map_err(|_| ZeroTimeError)?;
        Ok(Self(game))
    }

    /// The game, with its clock.
    #[must_use]
    pub fn game(&self) -> &Game<SpaceChess> {
        &self.0
    }

    /// The clock.
    ///
    /// # Panics
    /// If a game without a clock has been assigned to this one.
    #[must_use]
    pub fn clock(&self) -> &Clock {
        self.0.clock().expect("a timed game has a clock")
    }
}

impl Deref for TimedGame {
    type Target = Game<SpaceChess>;

    fn deref(&self) -> &Game<SpaceChess> {
        &self.0
    }
}

impl DerefMut for TimedGame {
    fn deref_mut(&mut self) -> &mut Game<SpaceChess> {
        &mut self.0
    }
}

impl From<TimedGame> for Game<SpaceChess> {
    fn from(timed: TimedGame) -> Self {
        timed.0
    }
}

impl PartialEq for TimedGame {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.0.timing == other.0.timing
    }
}

impl Eq for TimedGame {}

#[cfg(feature = "serde")]
mod stored {
    use alloc::vec::Vec;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::{Clock, Game, SpaceChess, TimedGame};
    use crate::chess::ClockError;
    use crate::game::Timing;
    use crate::serde_text::at_most_one_per_ply;

    /// The game comes first, without its clock, and with it the format version.
    #[derive(Serialize, Deserialize)]
    #[serde(rename = "TimedGame", deny_unknown_fields)]
    struct Stored {
        game: Game<SpaceChess>,
        clock: Clock,
        #[serde(deserialize_with = "at_most_one_per_ply")]
        earlier: Vec<Clock>,
    }

    impl Serialize for TimedGame {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut game = self.0.clone();
            let timing =
                game.timing.take().ok_or_else(|| ser::Error::custom(ClockError::NoClock))?;
            Stored { game, clock: timing.clock, earlier: timing.earlier }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for TimedGame {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored { game, clock, earlier } = Stored::deserialize(deserializer)?;
            game.with_timing(Timing { clock, earlier }).map(Self).map_err(de::Error::custom)
        }
    }
}
