#![doc = include_str!("README.md")]

mod error;
mod escapes;
mod header;
mod line;
mod line_mut;
mod notes;
mod own_moves;
mod read;
mod score;
#[cfg(feature = "serde")]
mod stored;
mod tags;
mod termination;
mod write;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

pub use error::{Cause, RecordError};
pub use line::{Line, LineId};
pub use line_mut::LineMut;
use notes::Notes;
use score::Score;
use tags::{Known, Tag, Tags};

pub use crate::text::as_text;
use crate::text::excerpt;
use crate::{Event, Game, MoveError, Outcome, Player, Recordable};

/// The most tags in a record, beside one of each that the writer may add.
pub const MAX_TAGS: usize = 1000;
/// The most variations inside one another.
pub const MAX_NESTING: usize = 1000;
/// The most bytes in one tag or comment, or in the unplayed text of one variation.
pub const MAX_ITEM: usize = 1 << 20;
/// The most bytes in all of a record's such texts together. Each counts as at least 32, as does a glyph.
pub const MAX_TEXT: usize = 16 << 20;

/// What a text counts toward [`MAX_TEXT`].
#[inline]
fn cost(length: usize) -> usize {
    length.max(32)
}

/// A game with its tags, comments, glyphs and variations.
///
/// [`to_bytes`](Self::to_bytes) writes it, and `Display` gives those bytes [as text](as_text).
/// Records are equal if they have the same lines and notes, and are written with the same tags.
///
/// ```
/// use boardrules::{Checkers, Game, Record};
///
/// let mut record = Record::new(Game::new(Checkers::default()));
/// record.set_tag("Event", "Club night")?;
/// record.play("c3-d4")?;
/// record.add_comment(1, "the centre")?;
/// assert_eq!(
///     record.to_string(),
///     "[Event \"Club night\"]\n[Result \"*\"]\n[GameType \"29\"]\n\n1. c3-d4 {the centre} *\n\n"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record<P: Recordable> {
    game: Game<P>,
    tags: Tags,
    notes: Notes<P>,
}

impl<P: Recordable> Record<P> {
    /// A record of a game, with the tags that follow from it. Each ply that was played on the clock
    /// gets a comment such as `[%clk 0:01:50]`, with the time for that player's next turn.
    #[must_use]
    pub fn new(game: Game<P>) -> Self {
        let tags = header::completed(&game, &Tags::default());
        let mut record = Self { game, tags, notes: Notes::new() };
        record.note_clock_from(0);
        record
    }

    /// The main line as a game. A result that the moves do not show is its declared outcome.
    #[must_use]
    pub fn game(&self) -> &Game<P> {
        &self.game
    }

    /// The game alone, without the tags and notes.
    #[must_use]
    pub fn into_game(self) -> Game<P> {
        self.game
    }

    /// The result as records write it: `1-0`, `0-1`, `1/2-1/2`, `*`, or `0-0-1` with more players.
    #[must_use]
    pub fn result(&self) -> String {
        Score::of(&self.game).text(self.game.position().players())
    }

    /// The value of the first tag with this name, in which letter case does not matter.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&[u8]> {
        self.tags.find(name)
    }

    /// Every tag's name and value, in order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.tags.pairs()
    }

    /// Every comment on the main line, with the number of plies before it.
    pub fn comments(&self) -> impl ExactSizeIterator<Item = (usize, &[u8])> {
        self.main_line().comments().collect::<Vec<_>>().into_iter()
    }

    /// The main line, from which the variations branch.
    #[must_use]
    pub fn main_line(&self) -> Line<'_, P> {
        Line { record: self, id: LineId::MAIN }
    }

    /// The line with this name, if it is of this record.
    #[must_use]
    pub fn line(&self, id: LineId) -> Option<Line<'_, P>> {
        (id == LineId::MAIN || self.notes.variation(id).is_some())
            .then_some(Line { record: self, id })
    }

    /// [`line`](Self::line), to add to it.
    pub fn line_mut(&mut self, id: LineId) -> Option<LineMut<'_, P>> {
        self.line(id)?;
        Some(LineMut { record: self, id })
    }

    /// Sets a tag, in place of any with that name. A new one goes before those that follow from the game.
    ///
    /// # Errors
    /// The name is not letters, digits and `_`; the tag follows from the game (`Result`,
    /// `TerminationReason`, `Variant`, `GameType`, `SetUp`, `FEN`); the value has a line break; or a
    /// limit is passed.
    pub fn set_tag(&mut self, name: &str, value: impl AsRef<[u8]>) -> Result<(), Cause> {
        let value = value.as_ref();
        if name.is_empty() || !name.bytes().all(tags::is_in_name) {
            return Err(Cause::TagName(excerpt(name.as_bytes())));
        }
        check_not_derived(name)?;
        if value.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            return Err(Cause::LineBreakInTag);
        }
        let old = self.tags.iter().enumerate().find(|(_, tag)| tag.is_named(name));
        let free = self.tags.iter().take_while(|tag| !tag.known.is_some_and(Known::is_derived));
        let (place, new) = old.unwrap_or((free.count(), Tag::new(name.as_bytes(), value)));
        let later = self.tags.iter().skip(place).filter(|tag| !tag.is_named(name));
        let mut tags = Tags::default();
        for tag in self.tags.iter().take(place).chain([Tag { value, ..new }]).chain(later) {
            tags.try_push(tag, self.notes.size)?;
        }
        self.tags = tags;
        Ok(())
    }

    /// Removes every tag with this name, and says whether there was one.
    ///
    /// # Errors
    /// The tag follows from the game.
    pub fn remove_tag(&mut self, name: &str) -> Result<bool, Cause> {
        check_not_derived(name)?;
        let was_there = self.tag(name).is_some();
        self.tags = self.tags.iter().filter(|tag| !tag.is_named(name)).collect();
        Ok(was_there)
    }

    /// [`LineMut::add_comment`] on the main line.
    ///
    /// # Errors
    /// As for that call.
    pub fn add_comment(&mut self, plies: usize, text: impl AsRef<[u8]>) -> Result<(), Cause> {
        LineMut { record: self, id: LineId::MAIN }.add_comment(plies, text)
    }

    /// [`LineMut::add_glyph`] on the main line.
    ///
    /// # Errors
    /// As for that call.
    pub fn add_glyph(&mut self, plies: usize, glyph: u8) -> Result<(), Cause> {
        LineMut { record: self, id: LineId::MAIN }.add_glyph(plies, glyph)
    }

    /// [`LineMut::add_variation`] on the main line.
    ///
    /// # Errors
    /// As for that call.
    pub fn add_variation(
        &mut self,
        ply: usize,
        moves: impl IntoIterator<Item: Display>,
    ) -> Result<LineMut<'_, P>, Cause> {
        let id = LineMut { record: self, id: LineId::MAIN }.add_variation(ply, moves)?.id;
        Ok(LineMut { record: self, id })
    }

    /// [`Game::play`]. This and the next four calls keep the tags in step with the game.
    ///
    /// # Errors
    /// As for that call. The variations count toward the limit on plies.
    pub fn play(&mut self, text: &str) -> Result<P::Move, MoveError> {
        self.notes.check_room(self.game.line(), 1)?;
        self.change(|game| game.play(text))
    }

    /// [`Game::apply`].
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn apply(&mut self, m: P::Move) -> Result<(), MoveError> {
        self.notes.check_room(self.game.line(), 1)?;
        self.change(|game| game.apply(m))
    }

    /// [`Game::declare`].
    ///
    /// # Errors
    /// As for that call.
    pub fn declare(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        self.change(|game| game.declare(outcome))
    }

    /// [`Game::resign`].
    ///
    /// # Errors
    /// As for that call.
    pub fn resign(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        self.change(|game| game.resign(player))
    }

    /// [`Game::undo`]. A ply takes its notes and variations along, which still count toward the limits.
    pub fn undo(&mut self) -> Option<Event<P::Move>> {
        let undone = self.change(Game::undo);
        let (plies, notes) = (self.game.line().len(), self.notes.on_mut(LineId::MAIN));
        notes.truncate(notes.partition_point(|&(before, _)| before as usize <= plies));
        undone
    }

    fn note_clock_from(&mut self, first: usize) {
        for ply in first..self.game.line().len() {
            let Some(time) = self.game.time_after(ply) else { continue };
            let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
            let (hours, minutes, fraction) =
                (seconds / 3600, seconds / 60 % 60, fraction.trim_end_matches('0'));
            let text = format!(
                "[%clk {hours}:{minutes:02}:{:02}{}]",
                seconds % 60,
                fraction.trim_end_matches('.')
            );
            // Only a record that its user has filled with text has no room, and the ply still counts.
            _ = self.add_comment(ply + 1, text);
        }
    }

    fn change<T>(&mut self, call: impl FnOnce(&mut Game<P>) -> T) -> T {
        let (before, plies) = (self.game.outcome(), self.game.line().len());
        let result = call(&mut self.game);
        self.note_clock_from(plies);
        if self.game.outcome() != before {
            self.tags = header::with_new_outcome(&self.game, &self.tags, before);
        }
        result
    }
}

fn check_not_derived(name: &str) -> Result<(), Cause> {
    let is_derived = Known::named(name.as_bytes()).is_some_and(Known::is_derived);
    if is_derived { Err(Cause::DerivedTag(name.into())) } else { Ok(()) }
}

impl<P: Recordable> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|record| header::written(&record.game, &record.tags));
        self.game == other.game
            && ours.iter().eq(theirs.iter())
            && self.main_line().walk().eq(other.main_line().walk())
    }
}

impl<P: Recordable> Eq for Record<P> {}
