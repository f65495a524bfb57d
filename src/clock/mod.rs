//! The space chess clock. This file has what it shows, and `running.rs` the calls that start it and
//! let time pass. A `Game` only keeps its `Timing` in step with the moves.

mod running;
#[cfg(feature = "serde")]
mod stored;
mod timing;

use core::time::Duration;

use thiserror::Error;

pub use running::ClockEvent;
pub(crate) use timing::Timing;

use crate::Color;

/// Why a clock cannot be started or set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ClockError {
    /// It was given no time per move.
    #[error("the time per move must be more than zero")]
    ZeroTime,
    /// The side that waits was given less than its next turn brings.
    #[error("the waiting side has at least the time per move")]
    TooLittleTime,
    /// The game has no clock.
    #[error("this game has no clock: only space chess can start one")]
    NoClock,
}

/// What the space chess clock shows. See [`Game::start_clock`](crate::Game::start_clock).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    per_move: Duration,
    /// Each side's time for its current or next turn.
    remaining: [Duration; 2],
    running: Color,
    warned: bool,
}

impl Clock {
    /// How long before the end of a turn the warning is due.
    pub const WARNING: Duration = Duration::from_secs(15);

    fn new(per_move: Duration, running: Color) -> Result<Self, ClockError> {
        let clock = Self { per_move, remaining: [per_move; 2], running, warned: false };
        if per_move.is_zero() { Err(ClockError::ZeroTime) } else { Ok(clock) }
    }

    /// The time that each turn adds.
    #[must_use]
    pub fn time_per_move(&self) -> Duration {
        self.per_move
    }

    /// A side's time for the turn that it is playing or will play next, saved-up time included.
    #[must_use]
    pub fn remaining(&self, color: Color) -> Duration {
        self.remaining[color as usize]
    }

    /// The side whose time runs.
    #[must_use]
    pub fn running(&self) -> Color {
        self.running
    }

    /// Whether this turn's warning has been given.
    #[must_use]
    pub fn has_warned(&self) -> bool {
        self.warned
    }

    /// The time until the warning, or after that until the turn ends.
    fn until_next_event(&self) -> Duration {
        let margin = if self.warned { Duration::ZERO } else { Self::WARNING };
        self.remaining(self.running).saturating_sub(margin)
    }

    fn end_turn(&mut self) {
        let remaining = &mut self.remaining[self.running as usize];
        *remaining = remaining.saturating_add(self.per_move);
        (self.running, self.warned) = (!self.running, false);
    }
}
