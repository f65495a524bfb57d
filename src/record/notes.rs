//! What a record holds beside its main line and its tags: comments, glyphs and variations.
//!
//! Variations lie side by side and name each other by number, so nothing recurses on their depth.

use alloc::vec::Vec;

use super::{Cause, LineId, MAX_ITEM, MAX_NESTING, MAX_TEXT, cost};
use crate::game::History;
use crate::{MAX_PLIES, MoveError, Position};

/// Where a text lies in [`Notes::text`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span(u32, u32);

#[derive(Clone, Copy, Debug)]
pub(super) enum Note {
    Glyph(u8),
    Comment(Span),
    /// An alternative to the ply before it.
    Variation(LineId),
}

/// A note, and the number of its line's plies before it.
pub(super) type Placed = (u32, Note);

#[derive(Clone, Debug)]
pub(super) struct Variation<P: Position> {
    pub(super) history: History<P>,
    notes: Vec<Placed>,
    /// The rest of its text, from the first word that is not a legal move.
    pub(super) unplayed: Option<Span>,
    /// The plies from the start of the game to its own start.
    pub(super) offset: usize,
    depth: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Notes<P: Position> {
    on_main_line: Vec<Placed>,
    variations: Vec<Variation<P>>,
    text: Vec<u8>,
    /// What counts toward [`MAX_TEXT`].
    pub(super) size: usize,
    /// What counts toward [`MAX_PLIES`]: each variation, and each ply of one.
    pub(super) plies: usize,
}

impl<P: Position> Notes<P> {
    pub(super) fn new() -> Self {
        let (on_main_line, variations, text) = (Vec::new(), Vec::new(), Vec::new());
        Self { on_main_line, variations, text, size: 0, plies: 0 }
    }

    /// It is `None` for the main line too.
    #[inline]
    pub(super) fn variation(&self, line: LineId) -> Option<&Variation<P>> {
        self.variations.get(line.0.wrapping_sub(1))
    }

    #[inline]
    pub(super) fn variation_mut(&mut self, line: LineId) -> Option<&mut Variation<P>> {
        self.variations.get_mut(line.0.wrapping_sub(1))
    }

    /// A line's notes, in the order of the record.
    pub(super) fn on(&self, line: LineId) -> &[Placed] {
        self.variation(line).map_or(&self.on_main_line, |variation| &variation.notes)
    }

    #[inline]
    pub(super) fn on_mut(&mut self, line: LineId) -> &mut Vec<Placed> {
        let variation = self.variations.get_mut(line.0.wrapping_sub(1));
        variation.map_or(&mut self.on_main_line, |variation| &mut variation.notes)
    }

    pub(super) fn text(&self, Span(start, end): Span) -> &[u8] {
        &self.text[start as usize..end as usize]
    }

    /// Makes room for the comments of a game that has one on every move.
    pub(super) fn reserve(&mut self) {
        self.on_main_line.reserve(128);
        self.text.reserve(2048);
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.on_main_line.shrink_to_fit();
        self.text.shrink_to_fit();
    }

    /// Keeps a text, when the record has `other_text` beside its notes. A glyph takes an empty one.
    #[inline]
    pub(super) fn keep(&mut self, text: &[u8], other_text: usize) -> Result<Span, Cause> {
        let size = self.size + cost(text.len());
        if text.len() > MAX_ITEM || size + other_text > MAX_TEXT {
            return Err(Cause::TooMuchText);
        }
        let start = self.text.len() as u32;
        self.text.extend_from_slice(text);
        self.size = size;
        Ok(Span(start, self.text.len() as u32))
    }

    /// Checks that the record has room for this many plies more than it has.
    #[inline]
    pub(super) fn check_room(&self, main: &History<P>, more: usize) -> Result<(), MoveError> {
        let fits = main.len() + self.plies + more <= MAX_PLIES;
        if fits { Ok(()) } else { Err(MoveError::GameTooLong(MAX_PLIES)) }
    }

    /// Keeps a variation that takes the place of a ply of `parent`. A note has yet to name it.
    pub(super) fn branch(
        &mut self,
        main: &History<P>,
        parent: LineId,
        ply: usize,
        history: History<P>,
    ) -> Result<LineId, Cause> {
        let (offset, depth) =
            self.variation(parent).map_or((0, 0), |parent| (parent.offset, parent.depth));
        if depth == MAX_NESTING {
            return Err(Cause::TooDeep);
        }
        self.check_room(main, 1 + history.len()).map_err(|_| Cause::TooManyPlies)?;
        self.plies += 1 + history.len();
        let (offset, depth) = (offset + ply, depth + 1);
        self.variations.push(Variation {
            history,
            notes: Vec::new(),
            unplayed: None,
            offset,
            depth,
        });
        Ok(LineId(self.variations.len()))
    }
}
