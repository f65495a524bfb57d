//! Adding to the lines of a record.

use alloc::string::ToString;
use core::fmt::Display;

use super::line::move_number;
use super::notes::Note;
use super::{Cause, Line, LineId, Record, escapes};
use crate::game::History;
use crate::text::excerpt;
use crate::{MoveError, Recordable};

/// A line of a [`Record`] that can be added to. A call that fails changes nothing.
///
/// ```
/// use boardrules::{Chess, Record};
///
/// let mut record = Record::<Chess>::read_all("1. e4 e5 *").next().unwrap()?;
/// let mut sicilian = record.add_variation(1, ["c5", "Nf3"])?;
/// sicilian.add_glyph(1, 5)?;
/// sicilian.add_variation(1, ["c3"])?.add_comment(1, "Alapin")?;
/// assert!(record.to_string().ends_with("1. e4 e5 (1... c5 $5 2. Nf3 (2. c3 {Alapin})) *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct LineMut<'a, P: Recordable> {
    pub(super) record: &'a mut Record<P>,
    pub(super) id: LineId,
}

impl<'a, P: Recordable> LineMut<'a, P> {
    /// The line as it stands.
    #[must_use]
    pub fn line(&self) -> Line<'_, P> {
        Line { record: self.record, id: self.id }
    }

    /// Reads a move, adds it to the end of the line and returns it.
    ///
    /// # Errors
    /// The move cannot be played there, or the record has [`MAX_PLIES`](crate::MAX_PLIES).
    pub fn play(&mut self, text: &str) -> Result<P::Move, MoveError> {
        let Record { game, notes, .. } = self.record;
        notes.check_room(game.line(), 1)?;
        let Some(variation) = notes.variation_mut(self.id) else {
            return self.record.play(text);
        };
        if variation.unplayed.is_some() {
            return Err(MoveError::GameOver);
        }
        let m = variation.history.end.parse_move(text)?;
        variation.history.push_move(m);
        notes.plies += 1;
        Ok(m)
    }

    /// Adds a comment after this many of the line's plies. Any text is safe.
    ///
    /// # Errors
    /// The line is not that long, or a limit is passed.
    pub fn add_comment(&mut self, plies: usize, text: impl AsRef<[u8]>) -> Result<(), Cause> {
        self.check_length(plies)?;
        let Record { notes, tags, .. } = self.record;
        let text = notes.keep(&escapes::unix_lines(text.as_ref()), tags.size)?;
        self.insert(plies, Note::Comment(text));
        Ok(())
    }

    /// Adds a glyph, such as 1 for `!`, after this many of the line's plies.
    ///
    /// # Errors
    /// The line is not that long, or a limit is passed.
    pub fn add_glyph(&mut self, plies: usize, glyph: u8) -> Result<(), Cause> {
        self.check_length(plies)?;
        self.record.notes.keep(&[], self.record.tags.size)?;
        self.insert(plies, Note::Glyph(glyph));
        Ok(())
    }

    /// Adds a variation that takes the place of the ply with this index. It takes moves or their text.
    ///
    /// # Errors
    /// The line has no such ply, a move cannot be played, or a limit is passed.
    pub fn add_variation(
        &mut self,
        ply: usize,
        moves: impl IntoIterator<Item: Display>,
    ) -> Result<LineMut<'_, P>, Cause> {
        self.check_length(ply.saturating_add(1))?;
        let line = self.line();
        let mut history = History::new(line.plies().after(ply).clone());
        for text in moves.into_iter().take(crate::MAX_PLIES).map(|m| m.to_string()) {
            let m = history.end.parse_move(&text).map_err(|error| Cause::Move {
                number: move_number(self.record.game.start(), line.offset() + ply + history.len()),
                text: excerpt(text.as_bytes()),
                error,
            })?;
            history.push_move(m);
        }
        let id = self.record.notes.branch(self.record.game.line(), self.id, ply, history)?;
        self.insert(ply + 1, Note::Variation(id));
        Ok(LineMut { record: self.record, id })
    }

    fn check_length(&self, plies: usize) -> Result<(), Cause> {
        if plies <= self.line().plies().len() { Ok(()) } else { Err(Cause::NoSuchPly(plies)) }
    }

    /// After a move come its glyphs, then its comments, and then its variations.
    fn insert(&mut self, plies: usize, note: Note) {
        let order = |note: Note| match note {
            Note::Glyph(_) => 0,
            Note::Comment(_) => 1,
            Note::Variation(_) => 2,
        };
        let (plies, notes) = (plies as u32, self.record.notes.on_mut(self.id));
        let mut place = notes.partition_point(|&(before, _)| before <= plies);
        while place > 0 && (notes[place - 1].0, order(notes[place - 1].1)) > (plies, order(note)) {
            place -= 1;
        }
        notes.insert(place, (plies, note));
    }
}
