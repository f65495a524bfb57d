//! A game's clock, with its earlier readings.

use alloc::vec::Vec;
use core::time::Duration;

use super::Clock;
use crate::{Event, Game, Player, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Timing {
    pub(crate) clock: Clock,
    /// For each ply and a declared end since the clock was started, the clock that undoing it restores.
    #[cfg_attr(
        feature = "serde",
        serde(deserialize_with = "crate::serde_text::at_most_one_per_ply")
    )]
    pub(crate) earlier: Vec<Clock>,
}

impl Timing {
    /// Follows a ply or an end, after which it is this player's turn.
    pub(crate) fn record(&mut self, turn: Player) {
        self.earlier.push(self.clock.clone());
        if turn != self.clock.running.into() {
            self.clock.end_turn();
        }
    }

    /// Returns the reading that it restores. A ply from before the clock was started has none, so the
    /// clock only changes sides.
    pub(crate) fn undo(&mut self, turn: Player) -> Option<Clock> {
        let (clock, restored) = (&mut self.clock, self.earlier.pop());
        if let Some(earlier) = restored.clone() {
            *clock = earlier;
        } else if turn != clock.running.into() {
            let waiting = &mut clock.remaining[clock.running as usize];
            *waiting = clock.per_move.max(*waiting);
            (clock.running, clock.warned) = (!clock.running, false);
        }
        restored
    }
}

impl<P: Position> Game<P> {
    /// The clock, if one has been started.
    #[must_use]
    pub fn clock(&self) -> Option<&Clock> {
        self.timing.as_ref().map(|timing| &timing.clock)
    }

    /// The time that the player of a ply had for his next turn, if the clock ran during that ply.
    pub(crate) fn time_after(&self, ply: usize) -> Option<Duration> {
        let earlier = &self.timing.as_deref()?.earlier;
        let before = earlier.get((ply + earlier.len()).checked_sub(self.event_count())?)?;
        let has_passed = self.line().get(ply)?.1 == Event::Pass;
        let saved = if has_passed { Duration::ZERO } else { before.remaining(before.running) };
        Some(saved.saturating_add(before.per_move))
    }

    /// The plies, and a declared end.
    pub(super) fn event_count(&self) -> usize {
        self.line().len() + usize::from(self.declared_outcome().is_some())
    }
}
