//! Walking the lines of a record.

use alloc::borrow::Cow;
use alloc::vec;
use core::fmt;

use super::tree::{Gap, Note};
use super::{Record, escapes};
use crate::game::History;
use crate::{Event, Recordable};

/// Names a line of one record, until that line is removed. In another record it may name any line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineId {
    pub(super) slot: usize,
    /// Tells apart the variations that have had this slot.
    pub(super) generation: u64,
}

impl LineId {
    /// The main line of any record.
    pub const MAIN: Self = Self { slot: 0, generation: 0 };

    /// Its place among the variations.
    #[inline]
    pub(super) fn index(self) -> Option<usize> {
        self.slot.checked_sub(1)
    }
}

/// The main line of a [`Record`], or a variation.
///
/// ```
/// use boardrules::{Chess, Record};
///
/// let record = Record::<Chess>::read_one("1. e4 e5 (1... c5! 2. Nf3) *")?;
/// let (ply, sicilian) = record.main_line().variations().next().unwrap();
/// assert_eq!((ply, sicilian.history().len()), (1, 2));
/// assert_eq!(sicilian.start(), record.game().history().nth(1).unwrap().0);
/// assert!(sicilian.glyphs().eq([(1, 1)]));
/// # Ok::<(), boardrules::record::RecordError>(())
/// ```
#[derive(Clone)]
pub struct Line<'a, P: Recordable> {
    pub(super) record: &'a Record<P>,
    pub(super) id: LineId,
}

/// One step of a walk through a line and all that branches from it, in the order of the text.
#[derive(PartialEq)]
pub(super) enum Item<'a, P: Recordable> {
    /// With the position before it, and the plies from the start of the walk to there.
    Ply(&'a P, Event<P::Move>, usize),
    Glyph(u8),
    Comment(Cow<'a, [u8]>),
    Open,
    /// With the text of the variation that cannot be played.
    Close(Option<Cow<'a, [u8]>>),
}

impl<'a, P: Recordable> Line<'a, P> {
    /// What [`Record::line`] and [`Record::line_mut`] take.
    #[must_use]
    pub fn id(self) -> LineId {
        self.id
    }

    /// The position before the line's first ply.
    #[must_use]
    pub fn start(self) -> &'a P {
        self.after(0)
    }

    /// The position after its last ply.
    #[must_use]
    pub fn end(self) -> &'a P {
        self.after(self.len())
    }

    /// Each ply, with the position in which it is played.
    pub fn history(
        self,
    ) -> impl DoubleEndedIterator<Item = (&'a P, Event<P::Move>)> + ExactSizeIterator {
        (0..self.len()).map(move |index| self.ply(index).expect("the line is that long"))
    }

    /// Each comment, with the number of the line's plies before it.
    pub fn comments(self) -> impl Iterator<Item = (usize, &'a [u8])> {
        self.notes().filter_map(|(plies, note)| Some((plies, note.comment()?)))
    }

    /// Each glyph, such as 1 for `!` or `$1`, with the number of the line's plies before it.
    pub fn glyphs(self) -> impl Iterator<Item = (usize, u8)> {
        let gaps = self.gaps().iter().enumerate();
        gaps.flat_map(|(plies, gap)| gap.glyphs.iter().map(move |&glyph| (plies, glyph)))
    }

    /// Each variation, with the index of the ply that it takes the place of.
    pub fn variations(self) -> impl Iterator<Item = (usize, Self)> {
        self.notes().filter_map(move |(plies, note)| {
            Some((plies.saturating_sub(1), Self { id: note.variation()?, ..self }))
        })
    }

    /// The rest of a variation's text, from the first thing in it that cannot be played.
    #[must_use]
    pub fn unplayed(self) -> Option<&'a [u8]> {
        self.record.tree[self.id].unplayed.as_deref()
    }

    fn played(self) -> Option<&'a History<P>> {
        let Some(index) = self.id.index() else { return Some(self.record.game.line()) };
        self.record.variations.0.get(index)?.as_deref()
    }

    pub(super) fn len(self) -> usize {
        self.played().map_or(0, History::len)
    }

    fn ply(self, index: usize) -> Option<(&'a P, Event<P::Move>)> {
        self.played()?.get(index)
    }

    /// The position after this many plies. An empty variation has that of the line which it leaves.
    pub(super) fn after(self, plies: usize) -> &'a P {
        let mut places = [(self.id, plies)].into_iter().chain(self.record.tree.forks(self.id));
        let position = |(id, plies)| Some(Self { id, ..self }.played()?.after(plies));
        places.find_map(position).expect("the main line has a position")
    }

    fn gaps(self) -> &'a [Gap] {
        &self.record.tree[self.id].gaps
    }

    fn notes(self) -> impl Iterator<Item = (usize, &'a Note)> {
        let gaps = self.gaps().iter().enumerate();
        gaps.flat_map(|(plies, gap)| gap.notes.iter().map(move |note| (plies, note)))
    }

    /// With `as_utf8`, texts that are Latin-1 come out as UTF-8.
    pub(super) fn walk(self, as_utf8: bool) -> impl Iterator<Item = Item<'a, P>> {
        let text = move |text| if as_utf8 { escapes::utf8(text) } else { Cow::Borrowed(text) };
        // Each open line has the plies before its start, its own so far, and the items of the gap so far.
        let mut open = vec![(self, 0, 0, 0)];
        core::iter::from_fn(move || {
            let (line, offset, plies, seen) = open.last_mut()?;
            let gap = line.gaps().get(*plies);
            let index = core::mem::replace(seen, *seen + 1);
            if let Some(&glyph) = gap.and_then(|gap| gap.glyphs.get(index)) {
                return Some(Item::Glyph(glyph));
            }
            match gap.and_then(|gap| gap.notes.get(index - gap.glyphs.len())) {
                Some(Note::Comment(comment)) => Some(Item::Comment(text(comment))),
                Some(&Note::Variation(id)) => {
                    let offset = *offset + plies.saturating_sub(1);
                    open.push((Self { id, ..self }, offset, 0, 0));
                    Some(Item::Open)
                }
                None if let Some((position, event)) = line.ply(*plies) => {
                    (*plies, *seen) = (*plies + 1, 0);
                    Some(Item::Ply(position, event, *offset + *plies - 1))
                }
                None => {
                    let (line, ..) = open.pop()?;
                    (!open.is_empty()).then(|| Item::Close(line.unplayed().map(text)))
                }
            }
        })
    }
}

impl<P: Recordable> Copy for Line<'_, P> {}

impl<P: Recordable> fmt::Debug for Line<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.history().map(|(_, event)| event)).finish()
    }
}

/// The number of the move that comes this many plies after the start of a game.
pub(super) fn move_number<P: Recordable>(start: &P, plies: usize) -> usize {
    start.move_number() + (start.turn().index() + plies) / start.players()
}
