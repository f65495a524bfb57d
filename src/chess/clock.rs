//! The space chess clock's readings.

use core::time::Duration;

use thiserror::Error;

use crate::Color;

/// A clock was given no time per move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the time per move must be more than zero")]
#[non_exhaustive]
pub struct ZeroTimeError;

/// What the clock of a [`TimedGame`](super::TimedGame) shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    per_move: Duration,
    /// Each side's time for its current or next turn.
    left: [Duration; 2],
    running: Color,
    warned: bool,
}

impl Clock {
    /// How long before the end of a turn the warning is due.
    pub const WARNING: Duration = Duration::from_secs(15);

    pub(super) fn new(per_move: Duration, running: Color) -> Result<Self, ZeroTimeError> {
        let clock = Self { per_move, left: [per_move; 2], running, warned: false };
        if per_move.is_zero() { Err(ZeroTimeError) } else { Ok(clock) }
    }

    /// The time that each turn adds.
    pub fn time_per_move(&self) -> Duration {
        self.per_move
    }

    /// A side's time for the turn that it is playing or will play next, saved-up time included.
    pub fn remaining(&self, color: Color) -> Duration {
        self.left[color as usize]
    }

    /// The side whose time runs.
    pub fn running(&self) -> Color {
        self.running
    }

    /// Whether this turn's warning has been given.
    pub fn has_warned(&self) -> bool {
        self.warned
    }

    /// The time until the warning, or after that until the turn ends.
    pub(super) fn until_next_event(&self) -> Duration {
        let margin = if self.warned { Duration::ZERO } else { Self::WARNING };
        self.remaining(self.running).saturating_sub(margin)
    }

    pub(super) fn run(&mut self, time: Duration) {
        self.left[self.running as usize] -= time;
    }

    pub(super) fn warn(&mut self) {
        self.warned = true;
    }

    pub(super) fn end_turn(&mut self) {
        let left = &mut self.left[self.running as usize];
        *left = left.saturating_add(self.per_move);
        (self.running, self.warned) = (!self.running, false);
    }
}

#[cfg(feature = "serde")]
mod stored {
    use core::fmt;
    use core::str::FromStr;
    use core::time::Duration;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Clock;
    use crate::{Color, SyntaxError};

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
            read()
                .map(Self)
                .ok_or_else(|| SyntaxError::new("seconds with up to nine decimals", text))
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
            let ([white, black], per_move) = (self.left.map(Seconds), Seconds(self.per_move));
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
                Self { left: [stored.white.0, stored.black.0], warned: stored.warned, ..fresh };
            if clock.remaining(!running) < clock.per_move {
                return Err(D::Error::custom("the waiting side has less than the time per move"));
            }
            if clock.warned && clock.remaining(running) > Self::WARNING {
                return Err(D::Error::custom("the warning was given too early"));
            }
            Ok(clock)
        }
    }
}
