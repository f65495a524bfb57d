//! A line of plies with their positions, which nobody referees.

use alloc::vec::Vec;

use super::Event;
use crate::{MoveError, Moves, Position, Recordable};

#[derive(Clone, Debug)]
pub(crate) struct History<P: Position> {
    pub(super) plies: Vec<Ply<P>>,
    /// The position after them all.
    pub(crate) end: P,
}

#[derive(Clone, Debug)]
pub(super) struct Ply<P: Position> {
    pub(super) before: P,
    pub(super) event: Event<P::Move>,
}

impl<P: Position> History<P> {
    pub(crate) fn new(start: P) -> Self {
        Self { plies: Vec::new(), end: start }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.plies.len()
    }

    /// The position after this many plies.
    #[inline]
    pub(crate) fn after(&self, plies: usize) -> &P {
        self.plies.get(plies).map_or(&self.end, |ply| &ply.before)
    }

    pub(crate) fn get(&self, index: usize) -> Option<(&P, Event<P::Move>)> {
        self.plies.get(index).map(|ply| (&ply.before, ply.event))
    }

    #[inline]
    pub(super) fn is_irreversible(&self, ply: usize) -> bool {
        match self.plies[ply].event {
            Event::Move(m) => self.plies[ply].before.is_irreversible(m),
            event => event != Event::Pass,
        }
    }

    pub(crate) fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&P, Event<P::Move>)> + ExactSizeIterator {
        self.plies.iter().map(|ply| (&ply.before, ply.event))
    }

    #[inline]
    pub(crate) fn push_move(&mut self, legal: P::Move) {
        self.plies.push(Ply { before: self.end.clone(), event: Event::Move(legal) });
        self.end.apply_unchecked(legal);
    }

    /// Adds a ply that has been checked, and that leads to `next`.
    pub(crate) fn push(&mut self, event: Event<P::Move>, next: P) {
        self.plies.push(Ply { before: self.end.clone(), event });
        self.end = next;
    }

    /// Keeps this many plies.
    pub(crate) fn truncate(&mut self, plies: usize) {
        self.end = self.after(plies).clone();
        self.plies.truncate(plies);
    }

    pub(crate) fn reserve(&mut self, plies: usize) {
        self.plies.reserve(plies);
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.plies.shrink_to_fit();
    }
}

impl<P: Recordable> History<P> {
    /// Reads a ply from its stored text and adds it.
    #[inline]
    pub(crate) fn play(&mut self, text: &[u8]) -> Result<(), MoveError> {
        let Some(m) = (const { P::DIALECT.read_usual_move })(&self.end, text) else {
            return self.read_ply(text).map(|(event, next)| self.push(event, next));
        };
        self.push_move(m);
        Ok(())
    }

    /// Reads the next ply from its stored text. Only a lack of moves ends the line, and no draw does.
    #[inline(never)]
    pub(crate) fn read_ply(&self, text: &[u8]) -> Result<(Event<P::Move>, P), MoveError> {
        let is_stuck = || self.end.legal_moves().is_empty();
        (const { P::DIALECT.read_ply })(&self.end, text)
            .map_err(|error| if is_stuck() { MoveError::GameOver } else { error })
    }
}

impl<P: Position> PartialEq for History<P> {
    fn eq(&self, other: &Self) -> bool {
        self.end == other.end && self.iter().eq(other.iter())
    }
}
