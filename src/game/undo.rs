//! Taking back, and putting back.

use hashbrown::hash_map::Entry;

use super::history::Ply;
use super::{Event, Game, Standing};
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
            ply => self.referee(ply, position),
        }
        if let Some((timing, (clock, earlier))) = self.timing.as_mut().zip(clock) {
            timing.clock = clock;
            timing.earlier.extend(earlier);
        }
        Some(event)
    }

    fn undo_ply(&mut self) -> Option<Event<P::Move>> {
        if self.history.plies.last()?.standing.is_none() {
            self.referee_from(0);
        }
        let Ply { before, event, standing } = self.history.plies.pop()?;
        if self.standing.reversible_plies > 0
            && let Entry::Occupied(mut times) = self.departed.entry(before.repetition_form())
        {
            *times.get_mut() -= 1;
            if *times.get() == 0 {
                times.remove();
            }
        }
        self.history.end = before;
        let Standing { repetitions, reversible_plies, .. } = standing?;
        self.stand(repetitions, reversible_plies);
        Some(event)
    }
}
