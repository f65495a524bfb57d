//! Editing the lines of a record.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Display;

use super::line::move_number;
use super::tree::{Gap, Note};
use super::{Cause, Line, LineId, MAX_NESTING, Record, escapes};
use crate::game::{History, PASS};
use crate::hooks::{Played, moved};
use crate::text::excerpt;
use crate::{Event, MAX_PLIES, MoveError, Recordable};

/// A line of a [`Record`] that can be edited. A call that fails changes nothing.
///
/// ```
/// use boardrules::{Chess, Record};
///
/// let mut record = Record::<Chess>::read_one("1. e4 e5 *")?;
/// let mut sicilian = record.add_variation(1, ["c5", "Nf3"])?;
/// sicilian.add_glyph(1, 5)?;
/// sicilian.add_variation(1, ["c3"])?.add_comment(1, "Alapin")?;
/// let id = sicilian.line().id();
/// assert!(record.to_string().ends_with("1. e4 e5 (1... c5 $5 2. Nf3 (2. c3 {Alapin})) *\n\n"));
/// record.promote_variation(id)?;
/// assert!(record.to_string().ends_with("1. e4 c5 $5 (1... e5) 2. Nf3 (2. c3 {Alapin}) *\n\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct LineMut<'a, P: Recordable> {
    pub(super) record: &'a mut Record<P>,
    pub(super) id: LineId,
}

impl<P: Recordable> LineMut<'_, P> {
    /// The line as it stands.
    #[must_use]
    pub fn line(&self) -> Line<'_, P> {
        Line { record: self.record, id: self.id }
    }

    /// Reads a move, adds it to the end of the line and returns it.
    ///
    /// # Errors
    /// The move cannot be played there, the line ends in a result or in unplayed text, or the record
    /// has [`MAX_PLIES`].
    pub fn play(&mut self, text: &str) -> Result<P::Move, MoveError> {
        let m = self.open_end()?.parse_move(text)?;
        self.add_ply(moved(self.line().end(), m));
        Ok(m)
    }

    /// Adds a move to the end of the line.
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn apply(&mut self, m: P::Move) -> Result<(), MoveError> {
        self.open_end()?.after(m).map(|next| self.add_ply((Event::Move(m), next)))
    }

    /// Adds a null move, `--`, to the end of the line.
    ///
    /// # Errors
    /// The game is not chess or space chess, the player is in check, or as for [`play`](Self::play).
    pub fn pass(&mut self) -> Result<(), MoveError> {
        let end = self.open_end()?;
        const { P::DIALECT.has_san }.ok_or(MoveError::Illegal)?;
        (const { P::DIALECT.read_ply })(end, PASS.as_bytes()).map(|pass| self.add_ply(pass))
    }

    /// Keeps this many plies. The others go with their notes and variations, and so does unplayed
    /// text. The main line loses its result with them, as in [`Record::undo`].
    ///
    /// # Errors
    /// The line is not that long.
    pub fn truncate(&mut self, plies: usize) -> Result<(), Cause> {
        self.check_length(plies)?;
        self.replace_plies(plies, Vec::new());
        self.record.tree.remove_unplayed(self.id);
        let gaps = self.record.tree.split_off(self.id, plies + 1);
        self.record.discard(gaps);
        Ok(())
    }

    /// Adds a comment after this many of the line's plies. Any text is safe.
    ///
    /// # Errors
    /// The line is not that long, or a limit is passed.
    pub fn add_comment(&mut self, plies: usize, text: impl AsRef<[u8]>) -> Result<(), Cause> {
        let text = escapes::unix_lines(text.as_ref());
        let notes = &mut self.gap_for(plies, &text)?.notes;
        let variations = notes.iter().rev().map_while(Note::variation).count();
        notes.insert(notes.len() - variations, Note::Comment(text[..].into()));
        Ok(())
    }

    /// Adds a glyph, such as 1 for `!`, after this many of the line's plies.
    ///
    /// # Errors
    /// The line is not that long, or a limit is passed.
    pub fn add_glyph(&mut self, plies: usize, glyph: u8) -> Result<(), Cause> {
        self.gap_for(plies, &[]).map(|gap| gap.glyphs.push(glyph))
    }

    /// Removes the comments that stand after this many of the line's plies.
    ///
    /// # Errors
    /// The line is not that long.
    pub fn remove_comments(&mut self, plies: usize) -> Result<(), Cause> {
        self.check_length(plies)?;
        self.remove_notes(plies, |note| note.comment().is_some());
        Ok(())
    }

    /// Removes the glyphs that stand after this many of the line's plies.
    ///
    /// # Errors
    /// The line is not that long.
    pub fn remove_glyphs(&mut self, plies: usize) -> Result<(), Cause> {
        self.check_length(plies)?;
        let glyphs = core::mem::take(&mut self.record.tree.gap_mut(self.id, plies).glyphs);
        self.record.discard(vec![Gap { glyphs, ..Gap::default() }]);
        Ok(())
    }

    /// Adds a variation that takes the place of the ply with this index. It takes moves or their text,
    /// and in both chess games `--` for a null move.
    ///
    /// # Errors
    /// The line has no such ply, a move cannot be played, or a limit is passed.
    pub fn add_variation(
        &mut self,
        ply: usize,
        moves: impl IntoIterator<Item: Display>,
    ) -> Result<LineMut<'_, P>, Cause> {
        self.check_length(ply.saturating_add(1))?;
        let forks = || self.record.tree.forks(self.id).map(|(_, ply)| ply);
        (forks().count() < MAX_NESTING).ok_or(Cause::TooDeep)?;
        let mut history = History::new(self.line().after(ply).clone());
        for text in moves.into_iter().take(MAX_PLIES).map(|m| m.to_string()) {
            let played = match history.end.parse_move(&text) {
                Err(_) if const { P::DIALECT.has_san } => history.play(text.as_bytes()),
                parsed => parsed.map(|m| history.push_move(m)),
            };
            played.map_err(|error| {
                let plies = forks().sum::<usize>() + ply + history.len();
                let number = move_number(self.record.game.start(), plies);
                Cause::Move { number, text: excerpt(text.as_bytes()), error }
            })?;
        }
        self.record.has_room(1 + history.len()).ok_or(Cause::TooManyPlies)?;
        let id = self.record.tree.branch(self.id, ply + 1);
        self.record.tree.plies += history.len();
        self.record.variations.put(id, history);
        Ok(LineMut { record: self.record, id })
    }

    fn check_length(&self, plies: usize) -> Result<(), Cause> {
        (plies <= self.line().len()).ok_or(Cause::NoSuchPly(plies))
    }

    /// The gap after this many plies, once a new text has been counted toward the limits.
    fn gap_for(&mut self, plies: usize, text: &[u8]) -> Result<&mut Gap, Cause> {
        self.check_length(plies)?;
        self.record.tree.charge(text, self.record.tags.size)?;
        Ok(self.record.tree.gap_mut(self.id, plies))
    }

    pub(super) fn remove_notes(&mut self, plies: usize, goes: impl Fn(&Note) -> bool) {
        let notes = &mut self.record.tree.gap_mut(self.id, plies).notes;
        let notes = notes.extract_if(.., |note| goes(note)).collect();
        self.record.discard(vec![Gap { notes, ..Gap::default() }]);
    }

    /// The position at the end of the line, if another ply may follow.
    fn open_end(&self) -> Result<&P, MoveError> {
        if self.id == LineId::MAIN {
            self.record.game.check_in_play()?;
        }
        self.line().unplayed().is_none().ok_or(MoveError::GameOver)?;
        self.record.has_room(1).ok_or(MoveError::GameTooLong(MAX_PLIES))?;
        Ok(self.line().end())
    }

    fn add_ply(&mut self, played: Played<P>) {
        let plies = self.line().len();
        self.replace_plies(plies, [played]);
        if self.id == LineId::MAIN {
            self.record.note_clock(plies);
        }
    }

    /// The plies from this index on, each with the position after it.
    pub(super) fn plies_from(&self, first: usize) -> Vec<Played<P>> {
        let (line, events) = (self.line(), self.line().history().map(|(_, event)| event));
        let plies = events.zip(1..).skip(first);
        plies.map(|(event, plies)| (event, line.after(plies).clone())).collect()
    }

    /// Keeps this many plies, and adds others for which the record has room. It leaves the notes alone.
    pub(super) fn replace_plies(&mut self, kept: usize, new: impl IntoIterator<Item = Played<P>>) {
        if self.id == LineId::MAIN {
            return self.record.change(|game| {
                while game.line().len() > kept {
                    game.undo();
                }
                for (event, next) in new {
                    game.push(event, next).expect("there is room");
                }
            });
        }
        let (before, start) = (self.line().len(), self.line().start().clone());
        let slot = self.record.variations.slot(self.id);
        let history = slot.get_or_insert_with(|| History::new(start).into());
        history.truncate(kept);
        new.into_iter().for_each(|(event, next)| history.push(event, next));
        self.record.tree.plies = self.record.tree.plies + history.len() - before;
    }
}
