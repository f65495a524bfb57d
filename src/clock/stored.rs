//! The clock in serde's data model.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;
use core::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Clock, Timing};
use crate::serde_text::at_most_one_per_ply;
use crate::{Color, Game, Recordable, SpaceChess, SyntaxError};

/// Seconds as a decimal, such as `12.500000000`. JSON's numbers could not hold every duration.
struct Seconds(Duration);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:09}", self.0.as_secs(), self.0.subsec_nanos())
    }
}

impl FromStr for Seconds {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
        let read = || {
            let digits =
                fraction.bytes().all(|byte| byte.is_ascii_digit()).then_some(fraction.len())?;
            let scale = 10u32.pow(9usize.checked_sub(digits)? as u32);
            Some(Duration::new(whole.parse().ok()?, fraction.parse::<u32>().ok()? * scale))
        };
        read().map(Self).ok_or_else(|| SyntaxError::new("seconds with up to nine decimals", text))
    }
}

crate::serde_text::serde_as_text!(Seconds);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", deny_unknown_fields)]
struct StoredClock {
    per_move: Seconds,
    white: Seconds,
    black: Seconds,
    white_runs: bool,
    warned: bool,
}

impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ([white, black], per_move) = (self.remaining.map(Seconds), Seconds(self.per_move));
        let (white_runs, warned) = (self.running == Color::White, self.warned);
        StoredClock { per_move, white, black, white_runs, warned }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredClock::deserialize(deserializer)?;
        let running = if stored.white_runs { Color::White } else { Color::Black };
        let fresh = Self::new(stored.per_move.0, running).map_err(D::Error::custom)?;
        let clock =
            Self { remaining: [stored.white.0, stored.black.0], warned: stored.warned, ..fresh };
        if clock.remaining(!running) < clock.per_move {
            return Err(D::Error::custom("the waiting side has less than the time per move"));
        }
        if clock.warned && clock.remaining(running) > Self::WARNING {
            return Err(D::Error::custom("the warning was given too early"));
        }
        Ok(clock)
    }
}

impl<P: Recordable> Game<P> {
    /// Gives the game a clock that was stored.
    pub(crate) fn with_timing(mut self, timing: Timing) -> Result<Self, &'static str> {
        if P::NAME != SpaceChess::NAME {
            return Err("only space chess has a clock");
        }
        let Timing { clock, earlier } = &timing;
        let fits = |(reading, ply): (&Clock, usize)| {
            self.line().after(ply).turn() == reading.running.into()
        };
        let first = self.event_count().checked_sub(earlier.len());
        if !first.is_some_and(|first| earlier.iter().chain([clock]).zip(first..).all(fits)) {
            return Err("the clock readings do not fit the game");
        }
        self.set_timing(timing);
        Ok(self)
    }
}

impl Game<SpaceChess> {
    /// Opens what the `TimedGame` of versions 0.1 and 0.2 stored, as a game with its clock. It fits
    /// `#[serde(deserialize_with = "Game::<SpaceChess>::deserialize_timed")]`.
    ///
    /// Storing the game again writes a `Game`, which plain `Deserialize` reads.
    ///
    /// # Errors
    /// The data has another form, the game does not replay, or the clock does not fit it.
    pub fn deserialize_timed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct TimedGame {
            game: Game<SpaceChess>,
            clock: Clock,
            #[serde(deserialize_with = "at_most_one_per_ply")]
            earlier: Vec<Clock>,
        }
        let TimedGame { game, clock, earlier } = TimedGame::deserialize(deserializer)?;
        game.with_timing(Timing { clock, earlier }).map_err(D::Error::custom)
    }
}
