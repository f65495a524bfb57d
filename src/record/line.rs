//! Walking the lines of a record.

use alloc::vec;
use core::fmt;

use super::Record;
use super::notes::{Note, Placed};
use crate::game::History;
use crate::{Event, Recordable};

/// Names a line of one record, for as long as that record lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineId(pub(super) usize);

impl LineId {
    /// The main line of any record.
    pub const MAIN: Self = Self(0);
}

/// The main line of a [`Record`], or a variation.
///
/// ```
/// use boardrules::{Chess, Record};
///
/// let record = Record::<Chess>::read_all("1. e4 e5 (1... c5! 2. Nf3) *").next().unwrap()?;
/// let (ply, sicilian) = record.main_line().variations().next().unwrap();
/// assert_eq!((ply, sicilian.history().len()), (1, 2));
/// assert_eq!(sicilian.start(), record.game().history().nth(1).unwrap().0);
/// assert!(sicilian.glyphs().eq([(1, 1)]));
/// # Ok::<(), boardrules::record::RecordError>(())
/// ```
pub struct Line<'a, P: Recordable> {
    pub(super) record: &'a Record<P>,
    pub(super) id: LineId,
}

/// One step of a walk through a line and all that branches from it, in the order of the text.
#[derive(PartialEq)]
pub(super) enum Item<'a, P: Recordable> {
    /// With the position before it, and the plies from the start of the game to there.
    Ply(&'a P, Event<P::Move>, usize),
    Glyph(u8),
    Comment(&'a [u8]),
    Open,
    /// With the text of the variation that cannot be played.
    Close(Option<&'a [u8]>),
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
        self.plies().after(0)
    }

    /// The position after its last ply.
    #[must_use]
    pub fn end(self) -> &'a P {
        &self.plies().end
    }

    /// Each ply, with the position in which it is played.
    pub fn history(
        self,
    ) -> impl DoubleEndedIterator<Item = (&'a P, Event<P::Move>)> + ExactSizeIterator {
        self.plies().iter()
    }

    /// Each comment, with the number of the line's plies before it.
    pub fn comments(self) -> impl Iterator<Item = (usize, &'a [u8])> {
        self.notes().iter().filter_map(move |&(plies, note)| match note {
            Note::Comment(text) => Some((plies as usize, self.record.notes.text(text))),
            _ => None,
        })
    }

    /// Each glyph, such as 1 for `!` or `$1`, with the number of the line's plies before it.
    pub fn glyphs(self) -> impl Iterator<Item = (usize, u8)> {
        self.notes().iter().filter_map(|&(plies, note)| match note {
            Note::Glyph(glyph) => Some((plies as usize, glyph)),
            _ => None,
        })
    }

    /// Each variation, with the index of the ply that it takes the place of.
    pub fn variations(self) -> impl Iterator<Item = (usize, Self)> {
        self.notes().iter().filter_map(move |&(plies, note)| match note {
            Note::Variation(id) => Some((plies.saturating_sub(1) as usize, Self { id, ..self })),
            _ => None,
        })
    }

    /// The rest of a variation's text, if that starts with a word that is no legal move.
    #[must_use]
    pub fn unplayed(self) -> Option<&'a [u8]> {
        let notes = &self.record.notes;
        Some(notes.text(notes.variation(self.id)?.unplayed?))
    }

    pub(super) fn plies(self) -> &'a History<P> {
        let variation = self.record.notes.variation(self.id);
        variation.map_or(self.record.game.line(), |variation| &variation.history)
    }

    /// The plies from the start of the game to the start of the line.
    pub(super) fn offset(self) -> usize {
        self.record.notes.variation(self.id).map_or(0, |variation| variation.offset)
    }

    fn notes(self) -> &'a [Placed] {
        self.record.notes.on(self.id)
    }

    pub(super) fn walk(self) -> impl Iterator<Item = Item<'a, P>> {
        let mut open = vec![(self, 0, self.notes())];
        core::iter::from_fn(move || {
            let (line, plies, notes) = open.last_mut()?;
            if let [(place, note), later @ ..] = *notes
                && *place as usize == *plies
            {
                *notes = later;
                return Some(match *note {
                    Note::Glyph(glyph) => Item::Glyph(glyph),
                    Note::Comment(text) => Item::Comment(self.record.notes.text(text)),
                    Note::Variation(id) => {
                        let variation = Self { id, ..self };
                        open.push((variation, 0, variation.notes()));
                        Item::Open
                    }
                });
            }
            if let Some((position, event)) = line.plies().get(*plies) {
                *plies += 1;
                return Some(Item::Ply(position, event, line.offset() + *plies - 1));
            }
            let (line, ..) = open.pop()?;
            (!open.is_empty()).then(|| Item::Close(line.unplayed()))
        })
    }
}

impl<P: Recordable> Clone for Line<'_, P> {
    fn clone(&self) -> Self {
        *self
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
