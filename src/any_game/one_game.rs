//! The calls that only one of the games heeds: the space chess clock and the checkers penalty.

use alloc::vec::Vec;
use core::time::Duration;

use super::AnyGame;
use crate::chess::{Clock, ClockError, ClockEvent};
use crate::{Color, MoveError};

impl AnyGame {
    /// [`Game::start_clock`](crate::Game::start_clock).
    ///
    /// # Errors
    /// The game is not space chess, or the time per move is zero.
    #[inline]
    pub fn start_clock(&mut self, time_per_move: Duration) -> Result<(), ClockError> {
        let Self::SpaceChess(game) = self else { return Err(ClockError::NoClock) };
        game.start_clock(time_per_move)
    }

    /// The clock, if one has been started.
    #[inline]
    #[must_use]
    pub fn clock(&self) -> Option<&Clock> {
        let Self::SpaceChess(game) = self else { return None };
        game.clock()
    }

    /// [`Game::set_remaining`](crate::Game::set_remaining).
    ///
    /// # Errors
    /// As for that call.
    #[inline]
    pub fn set_remaining(&mut self, color: Color, time: Duration) -> Result<(), ClockError> {
        let Self::SpaceChess(game) = self else { return Err(ClockError::NoClock) };
        game.set_remaining(color, time)
    }

    /// [`Game::next_deadline`](crate::Game::next_deadline).
    #[inline]
    #[must_use]
    pub fn next_deadline(&self) -> Option<Duration> {
        let Self::SpaceChess(game) = self else { return None };
        game.next_deadline()
    }

    /// [`Game::advance`](crate::Game::advance). A server can call it for every game.
    #[inline]
    pub fn advance(&mut self, elapsed: Duration) -> Vec<ClockEvent> {
        let Self::SpaceChess(game) = self else { return Vec::new() };
        game.advance(elapsed)
    }

    /// [`Game::apply_penalty`](crate::Game::apply_penalty), for the text of an illegal move and of a square.
    ///
    /// # Errors
    /// The game is not checkers, or as for that call.
    #[inline]
    pub fn apply_penalty(&mut self, offence: &str, removed: &str) -> Result<(), MoveError> {
        let Self::Checkers(game) = self else { return Err(MoveError::NoBreach) };
        game.check_in_play()?;
        game.apply_penalty(game.position().parse_offence(offence)?, removed.parse()?)
    }
}
