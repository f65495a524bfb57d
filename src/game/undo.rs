//! Taking back, and putting back.

use super::history::Ply;
use super::{Event, Game, count_repetitions, ruling};
use crate::Position;
use crate::clock::Clock;

/// What `redo` puts back: an event, and the position and the clock after it.
#[derive(Clone, Debug)]
pub(super) struct Undone<P: Position> {
    event: Event<P::Move>,
    position: P,
    /// With the reading from before the event, if the clock ran then.
    clock: Option<(Clock, Option<Clock>)>,
}

impl<P: Position> Game<P> {
    /// Takes back the declared end if there is one, and else the last ply.
    ///
    /// A clock goes back to what it showed before the call that is undone, or to the start of the
    /// turn if that began during the call.
    pub fn undo(&mut self) -> Option<Event<P::Move>> {
        let (position, clock) = (self.position().clone(), self.clock().cloned());
        let event = self.declared.take().map(Event::End).or_else(|| self.undo_ply())?;
        let earlier = self.timing.as_mut().and_then(|timing| timing.undo(self.history.end.turn()));
        let clock = clock.map(|clock| (clock, earlier));
        self.undone.push(Undone { event, position, clock });
        Some(event)
    }

    /// Puts back what [`undo`](Self::undo) took last, with the clock as it was then. Any other ply
    /// or end in between leaves nothing to put back, and so does storing the game.
    pub fn redo(&mut self) -> Option<Event<P::Move>> {
        let Undone { event, position, clock } = self.undone.pop()?;
        match event {
            Event::End(outcome) => self.declared = Some(outcome),
            ply => self.push_unchecked(ply, position),
        }
        if let Some((timing, (clock, earlier))) = self.timing.as_mut().zip(clock) {
            timing.clock = clock;
            timing.earlier.extend(earlier);
        }
        Some(event)
    }

    fn undo_ply(&mut self) -> Option<Event<P::Move>> {
        let Ply { before, event } = self.history.plies.pop()?;
        self.history.end = before;
        self.repetitions.pop();
        if self.repetitions.len() == 0 {
            self.repetitions = count_repetitions(&self.history, 0, |_, _| {});
        }
        let ruled = || ruling(&self.history.end, self.repetitions.latest());
        self.ruled = if self.may_have_played_on { ruled() } else { None };
        Some(event)
    }
}
