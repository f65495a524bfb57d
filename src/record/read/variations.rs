//! The parser's brackets. A variation is played for as long as it can be, and its rest kept as text.

use super::lexer::Tokens;
use super::parser::Parser;
use crate::Recordable;
use crate::game::History;
use crate::record::notes::Note;
use crate::record::{Cause, MAX_NESTING, escapes};

impl<P: Recordable> Parser<P> {
    pub(super) fn open_variation(&mut self, tokens: &Tokens<'_>) -> Result<(), Cause> {
        self.depth += 1;
        if self.depth == 1 {
            self.bracket_line = tokens.place.line;
        }
        if !self.is_playing {
            return if self.depth > MAX_NESTING { Err(Cause::TooDeep) } else { Ok(()) };
        }
        let (parent, history) = self.line();
        let ply = history.len().saturating_sub(1);
        let mut start = History::new(history.after(ply).clone());
        start.reserve(8);
        let id = self.notes.branch(&self.main, parent, ply, start)?;
        self.add_note(Note::Variation(id));
        self.open.push(id);
        Ok(())
    }

    /// A bracket that closes nothing is passed over.
    pub(super) fn close_variation(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Cause> {
        let is_played_line = self.depth == self.open.len();
        self.depth = self.depth.saturating_sub(1);
        if let Some(id) = self.open.pop_if(|_| is_played_line)
            && !core::mem::replace(&mut self.is_playing, true)
        {
            let text = self.notes.keep(&escapes::unix_lines(tokens.input.pinned()), self.tags.size);
            tokens.input.pin = None;
            self.notes.variation_mut(id).expect("open lines are variations").unplayed = Some(text?);
        }
        Ok(())
    }

    /// Holds on to a move number, which stays with its move if that cannot be played.
    pub(super) fn keep_number(&self, tokens: &mut Tokens<'_>) {
        if self.is_playing {
            tokens.input.pin.get_or_insert(tokens.input.cursor);
        }
    }

    /// Keeps the rest of the variation as text, from the current token on.
    pub(super) fn stop_playing(&mut self, tokens: &mut Tokens<'_>) {
        self.keep_number(tokens);
        self.is_playing = false;
    }
}
