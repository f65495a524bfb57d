//! The moves of a record's variations, and the calls that remove or promote one.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::tree::Gap;
use super::{Cause, LineId, LineMut, Record};
use crate::game::History;
use crate::{Position, Recordable};

/// Each variation's plies, in the slot that it has in the tree. One that never had a ply has no
/// history, since a position can take a hundred times the room of the text `()`.
#[derive(Clone, Debug)]
pub(super) struct Variations<P: Position>(pub(super) Vec<Option<Box<History<P>>>>);

impl<P: Position> Variations<P> {
    pub(super) fn slot(&mut self, id: LineId) -> &mut Option<Box<History<P>>> {
        self.0.resize_with(self.0.len().max(id.slot), || None);
        &mut self.0[id.slot - 1]
    }

    pub(super) fn put(&mut self, id: LineId, mut history: History<P>) {
        history.shrink_to_fit();
        *self.slot(id) = (history.len() > 0).then(|| history.into());
    }
}

impl<P: Recordable> Record<P> {
    /// Removes a variation with all that is in it. Its id, and those of its own variations, then name
    /// no line.
    ///
    /// # Errors
    /// The id names no variation.
    pub fn remove_variation(&mut self, id: LineId) -> Result<(), Cause> {
        let fork = self.tree.get(id).and_then(|branch| branch.fork);
        let (parent, gap) = fork.ok_or(Cause::NoSuchVariation)?;
        LineMut { record: self, id: parent }.remove_notes(gap, |note| note.variation() == Some(id));
        Ok(())
    }

    /// Swaps a variation with the rest of the line that it leaves, which then has its id. Comments,
    /// glyphs and later variations stay with their moves.
    ///
    /// A new main line has only the result that its moves give. It has no clock, since it was not played
    /// on one, and unplayed text at its end becomes a comment.
    ///
    /// # Errors
    /// The id names no variation, one of the two lines has no ply to swap, or
    /// the other would pass [`MAX_NESTING`](super::MAX_NESTING).
    pub fn promote_variation(&mut self, id: LineId) -> Result<(), Cause> {
        let fork = self.tree.get(id).and_then(|_| self.tree.fork(id));
        let (parent, ply) = fork.ok_or(Cause::NoSuchVariation)?;
        let [rising, sinking] = [(id, 0), (parent, ply)]
            .map(|(id, first)| LineMut { record: self, id }.plies_from(first));
        (!rising.is_empty() && !sinking.is_empty()).ok_or(Cause::NoSuchPly(1))?;
        self.tree.promote(id, parent, ply)?;
        self.game.timing.take_if(|_| parent == LineId::MAIN);
        LineMut { record: self, id }.replace_plies(0, sinking);
        LineMut { record: self, id: parent }.replace_plies(ply, rising);
        if let Some(text) = self.tree[LineId::MAIN].unplayed.take() {
            self.tree.push_comment(LineId::MAIN, self.game.line().len(), &text);
        }
        Ok(())
    }

    /// Drops what was taken out of the tree, which then no longer counts toward the limits.
    pub(super) fn discard(&mut self, gaps: Vec<Gap>) {
        for id in self.tree.discard(gaps) {
            self.tree.plies -= self.variations.slot(id).take().map_or(0, |history| history.len());
        }
    }
}
