//! How a record's lines branch, and their comments and glyphs. It knows no game, and holds no moves.
//!
//! Lines lie side by side and name each other by number, so nothing recurses on their depth.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::mem::{swap, take};
use core::ops::{Index, IndexMut};

use smallvec::SmallVec;

use super::limits::{self, GLYPH_COST, MAX_NESTING};
use super::{Cause, LineId};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Note {
    /// Clock readings, the usual comments, are short enough to need no allocation.
    Comment(SmallVec<u8, 32>),
    /// An alternative to the ply before it.
    Variation(LineId),
}

impl Note {
    pub(super) fn variation(&self) -> Option<LineId> {
        if let Self::Variation(id) = self { Some(*id) } else { None }
    }

    pub(super) fn comment(&self) -> Option<&[u8]> {
        if let Self::Comment(text) = self { Some(text) } else { None }
    }
}

/// What stands between two plies of a line: glyphs, and then comments and variations in any order.
#[derive(Clone, Debug, Default)]
pub(super) struct Gap {
    pub(super) glyphs: SmallVec<u8, 8>,
    pub(super) notes: SmallVec<Note, 1>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Branch {
    /// The line that a variation leaves, and the gap of that line in which it stands.
    pub(super) fork: Option<(LineId, usize)>,
    /// Indexed by the number of plies before the gap. Empty gaps at the end may be missing.
    pub(super) gaps: Vec<Gap>,
    pub(super) unplayed: Option<Box<[u8]>>,
    /// How many variations in this slot have been removed.
    generation: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    main: Branch,
    variations: Vec<Branch>,
    /// The ids for the slots of removed variations.
    free: Vec<LineId>,
    /// What counts toward [`MAX_TEXT`](super::MAX_TEXT).
    pub(super) size: usize,
    /// What counts toward [`MAX_PLIES`](crate::MAX_PLIES): each variation, and each ply of one.
    pub(super) plies: usize,
}

impl Tree {
    pub(super) fn get(&self, id: LineId) -> Option<&Branch> {
        let branch = id.index().map_or(Some(&self.main), |index| self.variations.get(index));
        branch.filter(|branch| branch.generation == id.generation)
    }

    /// The line that a variation leaves, and the index of the ply that it takes the place of.
    pub(super) fn fork(&self, id: LineId) -> Option<(LineId, usize)> {
        self[id].fork.map(|(parent, gap)| (parent, gap.saturating_sub(1)))
    }

    /// The forks on the way from a line back to the main line.
    pub(super) fn forks(&self, id: LineId) -> impl Iterator<Item = (LineId, usize)> {
        core::iter::successors(self.fork(id), |&(parent, _)| self.fork(parent))
    }

    pub(super) fn gap_mut(&mut self, id: LineId, plies: usize) -> &mut Gap {
        let gaps = &mut self[id].gaps;
        gaps.resize_with(gaps.len().max(plies + 1), Gap::default);
        &mut gaps[plies]
    }

    /// Adds a comment at the end of a gap.
    #[inline(always)]
    pub(super) fn push_comment(&mut self, id: LineId, plies: usize, text: &[u8]) {
        let gaps = &mut self[id].gaps;
        // Many games have one short comment after every move. Filling it in its place saves a copy.
        if gaps.len() == plies && plies < gaps.capacity() && text.len() <= 32 {
            let notes = SmallVec::inline([Note::Comment(SmallVec::inline([0; 32]))]);
            if let [Note::Comment(comment)] =
                &mut gaps.push_mut(Gap { notes, ..Gap::default() }).notes[..]
            {
                comment.truncate(text.len());
                comment.copy_from_slice(text);
            }
        } else {
            gaps.reserve(if id == LineId::MAIN { 128 } else { 0 });
            self.gap_mut(id, plies).notes.push(Note::Comment(SmallVec::from(text.to_vec())));
        }
    }

    /// Counts a new text or glyph, when the record's tags have the size `tags`.
    #[inline]
    pub(super) fn charge(&mut self, text: &[u8], tags: usize) -> Result<(), Cause> {
        let cost = limits::cost(text);
        limits::check_text(cost, self.size + cost + tags).map(|()| self.size += cost)
    }

    /// Adds a variation with no plies at the end of a gap.
    pub(super) fn branch(&mut self, parent: LineId, gap: usize) -> LineId {
        let id = self.free.pop().unwrap_or_else(|| {
            self.variations.push(Branch::default());
            LineId { slot: self.variations.len(), generation: 0 }
        });
        self[id].fork = Some((parent, gap));
        self.gap_mut(parent, gap).notes.push(Note::Variation(id));
        self.plies += 1;
        id
    }

    /// Removes a line's gaps from this one on, and returns them.
    pub(super) fn split_off(&mut self, id: LineId, gap: usize) -> Vec<Gap> {
        let gaps = &mut self[id].gaps;
        gaps.split_off(gap.min(gaps.len()))
    }

    /// Gives back the room of what was taken out of the tree. Returns the variations that go with it.
    pub(super) fn discard(&mut self, mut gaps: Vec<Gap>) -> Vec<LineId> {
        let mut removed = Vec::new();
        while let Some(Gap { glyphs, notes }) = gaps.pop() {
            self.size -= glyphs.len() * GLYPH_COST;
            self.size -= notes.iter().flat_map(Note::comment).map(limits::cost).sum::<usize>();
            for id in notes.iter().flat_map(Note::variation) {
                self.remove_unplayed(id);
                gaps.extend(take(&mut self[id]).gaps);
                self[id].generation = id.generation + 1;
                self.free.push(LineId { generation: id.generation + 1, ..id });
                self.plies -= 1;
                removed.push(id);
            }
        }
        removed
    }

    pub(super) fn remove_unplayed(&mut self, id: LineId) {
        self.size -= self[id].unplayed.take().as_deref().map_or(0, limits::cost);
    }

    /// Swaps the notes of a variation with those of its parent from the ply with this index on.
    pub(super) fn promote(&mut self, id: LineId, parent: LineId, ply: usize) -> Result<(), Cause> {
        let later = self[parent].gaps.get(ply + 2..).unwrap_or_default();
        (self.forks(id).count() + self.height(later) <= MAX_NESTING).ok_or(Cause::TooDeep)?;

        // Notes before the variation's first move introduce that move, so they go with it.
        let mut rising = take(self.gap_mut(id, 1));
        let intro = self.gap_mut(id, 0);
        rising.glyphs.extend(take(&mut intro.glyphs));
        let intro: Vec<_> = intro.notes.extract_if(.., |note| note.comment().is_some()).collect();
        let mut sinking = take(self.gap_mut(parent, ply + 1));
        swap_variations(&mut rising, &mut sinking);
        let (rest, tail) = (self.split_off(id, 2), self.split_off(parent, ply + 2));
        (self[parent].gaps[ply + 1], self[id].gaps[1]) = (rising, sinking);
        self[parent].gaps[ply].notes.extend(intro);

        for (line, first, gaps) in [(parent, ply + 2, rest), (id, 2, tail)] {
            for (gap, index) in gaps.into_iter().zip(first..) {
                for child in gap.notes.iter().flat_map(Note::variation) {
                    self[child].fork = Some((line, index));
                }
                self[line].gaps.push(gap);
            }
        }
        let unplayed = self[id].unplayed.take();
        self[id].unplayed = core::mem::replace(&mut self[parent].unplayed, unplayed);
        Ok(())
    }

    /// How many variations lie inside one another in these gaps.
    fn height(&self, gaps: &[Gap]) -> usize {
        let (mut height, mut open) = (0, vec![(gaps, 0)]);
        while let Some((gaps, depth)) = open.pop() {
            height = height.max(depth);
            let inner = gaps.iter().flat_map(|gap| &gap.notes).flat_map(Note::variation);
            open.extend(inner.map(|id| (&self[id].gaps[..], depth + 1)));
        }
        height
    }
}

/// Swaps the variations of two gaps, each of which keeps its comments. When two moves change places,
/// their comments go along, but the alternatives to either are alternatives to both, and stay.
fn swap_variations(one: &mut Gap, other: &mut Gap) {
    let take_out = |gap: &mut Gap| -> (usize, Vec<_>) {
        let place = gap.notes.iter().take_while(|note| note.comment().is_some()).count();
        (place, gap.notes.extract_if(.., |note| note.variation().is_some()).collect())
    };
    let (mut ours, mut theirs) = (take_out(one), take_out(other));
    swap(&mut ours.1, &mut theirs.1);
    for (gap, (place, variations)) in [(one, ours), (other, theirs)] {
        gap.notes.splice(place..place, variations);
    }
}

impl Index<LineId> for Tree {
    type Output = Branch;

    #[inline]
    fn index(&self, id: LineId) -> &Branch {
        id.index().map_or(&self.main, |index| &self.variations[index])
    }
}

impl IndexMut<LineId> for Tree {
    #[inline]
    fn index_mut(&mut self, id: LineId) -> &mut Branch {
        id.index().map_or(&mut self.main, |index| &mut self.variations[index])
    }
}
