//! Space chess against the clock.

use alloc::vec::Vec;
use core::time::Duration;

use super::{Clock, ClockError, Timing};
use crate::{Color, Event, Game, MoveError, SpaceChess};

/// What the passing of time did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum ClockEvent {
    /// This side has [`Clock::WARNING`] left, or began its turn with less.
    Warning(Color),
    /// This side's time ran out, and its turn passed.
    TurnPassed(Color),
    /// This side's time ran out when it could not pass, so it lost.
    Lost(Color),
    /// The same, but the other side cannot mate, so the game is drawn.
    Drawn(Color),
}

impl Game<SpaceChess> {
    /// Starts the clock of the side to move, at any point of the game. It replaces any earlier
    /// clock, whose readings stay with their plies, for records and for [`undo`](Self::undo).
    ///
    /// Each turn adds the agreed time per move, and what is not used is saved up. A warning is due 15
    /// seconds before the time runs out. When it does, nobody loses: the turn passes.
    ///
    /// The crate's rulings:
    ///
    /// - A player whose time runs out in check cannot pass, and so loses [on time](Self::time_out).
    ///   The same holds at [`MAX_PLIES`](crate::MAX_PLIES).
    /// - A pass ends any en passant right and counts as a quiet move, for repetition too. So if both
    ///   players stay away, the game ends as a draw.
    /// - A move that comes late is judged in the position at that moment.
    ///
    /// The clock reads no time by itself. Call [`advance`](Self::advance) when a move arrives and when
    /// [`next_deadline`](Self::next_deadline) is due. Serde stores the clock with its game.
    ///
    /// ```
    /// use boardrules::chess::ClockEvent::{TurnPassed, Warning};
    /// use boardrules::{Color, Game, Record, SpaceChess};
    /// use std::time::Duration;
    ///
    /// let (mut game, seconds) = (Game::new(SpaceChess::default()), Duration::from_secs);
    /// game.start_clock(seconds(60))?;
    /// game.advance(seconds(10));
    /// game.play("e4")?;
    /// assert_eq!(game.next_deadline(), Some(seconds(45)));
    /// assert_eq!(game.advance(seconds(60)), [Warning(Color::Black), TurnPassed(Color::Black)]);
    /// assert!(Record::new(game).to_string().contains("1. e4 {[%clk 0:01:50]} 1... --"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The time per move is zero.
    #[inline]
    pub fn start_clock(&mut self, time_per_move: Duration) -> Result<(), ClockError> {
        let clock = Clock::new(time_per_move, self.position().side_to_move())?;
        let earlier = self.timing.take().map(|timing| timing.earlier).unwrap_or_default();
        self.set_timing(Timing { clock, earlier });
        Ok(())
    }

    /// Sets what [`Clock::remaining`] gives for a side.
    ///
    /// # Errors
    /// There is no clock, or the side is waiting and would have less than the time per move.
    #[inline]
    pub fn set_remaining(&mut self, color: Color, time: Duration) -> Result<(), ClockError> {
        let clock = &mut self.timing.as_mut().ok_or(ClockError::NoClock)?.clock;
        (color == clock.running || time >= clock.per_move).ok_or(ClockError::TooLittleTime)?;
        clock.remaining[color as usize] = time;
        clock.warned &= clock.remaining(clock.running) <= Clock::WARNING;
        Ok(())
    }

    /// The time until [`advance`](Self::advance) has something to report, unless the game is over or
    /// has no clock.
    #[inline]
    #[must_use]
    pub fn next_deadline(&self) -> Option<Duration> {
        self.clock().filter(|_| self.outcome().is_none()).map(Clock::until_next_event)
    }

    /// Lets time pass, and returns what happened in it, in order. Nothing happens in a game that is
    /// over or has no clock.
    #[inline]
    pub fn advance(&mut self, mut elapsed: Duration) -> Vec<ClockEvent> {
        let mut events = Vec::new();
        let Some(mut before) = self.clock().cloned() else { return events };
        while let Some(deadline) = self.next_deadline()
            && let Some(Timing { clock, .. }) = self.timing.as_deref_mut()
        {
            clock.remaining[clock.running as usize] -= deadline.min(elapsed);
            let Some(rest) = elapsed.checked_sub(deadline) else { break };
            elapsed = rest;
            let side = clock.running();
            if !clock.has_warned() {
                clock.warned = true;
                events.push(ClockEvent::Warning(side));
                continue;
            }
            if self.pass().is_ok() {
                events.push(ClockEvent::TurnPassed(side));
            } else if let Ok(outcome) = self.time_out(side) {
                let is_lost = outcome.winner().is_some();
                events.push(if is_lost { ClockEvent::Lost(side) } else { ClockEvent::Drawn(side) });
            }
            // Undoing that must not restore a clock with no time left.
            if let Some(Timing { clock, earlier }) = self.timing.as_deref_mut() {
                earlier.pop();
                earlier.push(core::mem::replace(&mut before, clock.clone()));
            }
        }
        events
    }

    /// Passes the turn of a player whose time has run out, so he saves up none.
    /// [`advance`](Self::advance) calls this for you.
    ///
    /// # Errors
    /// The game is over, or the player is in check.
    #[inline]
    pub fn pass(&mut self) -> Result<(), MoveError> {
        self.check_in_play()?;
        self.push(Event::Pass, self.position().passed()?)?;
        if let Some(Timing { clock, .. }) = self.timing.as_deref_mut() {
            clock.remaining[!clock.running as usize] = clock.per_move;
        }
        Ok(())
    }
}
