#![doc = include_str!("README.md")]

mod error;
mod escapes;
mod format;
mod header;
mod limits;
mod line;
mod line_mut;
mod own_moves;
mod read;
mod score;
#[cfg(feature = "serde")]
mod stored;
mod tags;
mod termination;
mod tree;
mod variations;
mod write;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::time::Duration;

pub use error::{Cause, RecordError};
use header::Header;
pub use limits::{MAX_ITEM, MAX_NESTING, MAX_TAGS, MAX_TEXT};
pub use line::{Line, LineId};
pub use line_mut::LineMut;
use score::Score;
pub use tags::Tags;
use tree::Tree;
use variations::Variations;

pub use crate::text::as_text;
use crate::{Event, Game, MAX_PLIES, MoveError, Outcome, Player, Recordable};

/// A game with its tags, comments, glyphs and variations.
///
/// [`to_bytes`](Self::to_bytes) writes it, and `Display` gives those bytes [as text](as_text).
/// Records are equal if they have the same lines and notes, and are written with the same tags,
/// in either encoding.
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
    tree: Tree,
    variations: Variations<P>,
}

impl<P: Recordable> Record<P> {
    /// A record of a game, with the tags that follow from it. Each ply that was played on the clock
    /// gets a comment such as `[%clk 0:01:50]`, with the time for that player's next turn.
    #[must_use]
    pub fn new(game: Game<P>) -> Self {
        let tags = Header::of(&game).updated(&Tags::default(), None);
        let mut record =
            Self { game, tags, tree: Tree::default(), variations: Variations(Vec::new()) };
        (0..record.game.line().len()).for_each(|ply| record.note_clock(ply));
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

    /// The result as records write it: `1-0`, `0-1`, `1/2-1/2`, `*`, and with more players such as
    /// `0-0-1` for a win or `1/2-0-1/2` for a loss.
    #[must_use]
    pub fn result(&self) -> String {
        Score::of(self.game.outcome()).text(self.game.position().players())
    }

    /// The value of the first tag with this name, in which letter case does not matter.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&[u8]> {
        self.tags.get(name)
    }

    /// Every tag's name and value, in order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.tags.iter()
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

    /// The line with this name, unless it has been removed.
    #[must_use]
    pub fn line(&self, id: LineId) -> Option<Line<'_, P>> {
        self.tree.get(id).map(|_| Line { record: self, id })
    }

    /// [`line`](Self::line), to edit it.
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
        let tags = self.tags.with(name, value.as_ref())?;
        check_tags(&self.game, &tags, self.tree.size)?;
        self.tags = tags;
        Ok(())
    }

    /// Removes every tag with this name, and says whether there was one.
    ///
    /// # Errors
    /// The tag follows from the game.
    pub fn remove_tag(&mut self, name: &str) -> Result<bool, Cause> {
        self.tags.remove(name)
    }

    /// [`LineMut::add_comment`] on the main line.
    ///
    /// # Errors
    /// As for that call.
    pub fn add_comment(&mut self, plies: usize, text: impl AsRef<[u8]>) -> Result<(), Cause> {
        self.main_line_mut().add_comment(plies, text)
    }

    /// [`LineMut::add_glyph`] on the main line.
    ///
    /// # Errors
    /// As for that call.
    pub fn add_glyph(&mut self, plies: usize, glyph: u8) -> Result<(), Cause> {
        self.main_line_mut().add_glyph(plies, glyph)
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
        let id = self.main_line_mut().add_variation(ply, moves)?.id;
        Ok(LineMut { record: self, id })
    }

    /// [`Game::play`]. This and the next five calls keep the tags in step with the game.
    ///
    /// # Errors
    /// As for that call. The variations count toward the limit on plies.
    pub fn play(&mut self, text: &str) -> Result<P::Move, MoveError> {
        self.main_line_mut().play(text)
    }

    /// [`Game::apply`].
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn apply(&mut self, m: P::Move) -> Result<(), MoveError> {
        self.main_line_mut().apply(m)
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

    /// [`Game::time_out`].
    ///
    /// # Errors
    /// As for that call.
    pub fn time_out(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        self.change(|game| game.time_out(player))
    }

    /// [`Game::undo`]. A ply takes its notes and variations along.
    pub fn undo(&mut self) -> Option<Event<P::Move>> {
        let undone = self.change(Game::undo);
        let gaps = self.tree.split_off(LineId::MAIN, self.game.line().len() + 1);
        self.discard(gaps);
        undone
    }

    fn main_line_mut(&mut self) -> LineMut<'_, P> {
        LineMut { record: self, id: LineId::MAIN }
    }

    /// Whether the record may have this many plies more.
    fn has_room(&self, plies: usize) -> bool {
        self.game.line().len() + self.tree.plies + plies <= MAX_PLIES
    }

    fn note_clock(&mut self, ply: usize) {
        if let Some(time) = self.game.time_after(ply) {
            // Only a record that its user has filled with text has no room, and the ply still counts.
            _ = self.add_comment(ply + 1, clock_comment(time));
        }
    }

    fn change<T>(&mut self, call: impl FnOnce(&mut Game<P>) -> T) -> T {
        let before = self.game.outcome();
        let result = call(&mut self.game);
        if self.game.outcome() != before {
            self.tags = Header::of(&self.game).updated(&self.tags, before);
        }
        result
    }
}

/// Checks the limits, beside notes of this size. Near them it checks the tags as they are written,
/// so that what is accepted can be read again.
fn check_tags<P: Recordable>(game: &Game<P>, tags: &Tags, notes: usize) -> Result<(), Cause> {
    tags.check(notes)?;
    if tags.are_near_limits(notes) {
        Header::of(game).written(tags).to_utf8().check(notes)
    } else {
        Ok(())
    }
}

fn clock_comment(time: Duration) -> String {
    let (seconds, fraction) = (time.as_secs(), format!(".{:03}", time.subsec_millis()));
    let fraction = fraction.trim_end_matches('0').trim_suffix('.');
    format!("[%clk {}:{:02}:{:02}{fraction}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

impl<P: Recordable> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        let tags = |record: &Self| Header::of(&record.game).written(&record.tags).to_utf8();
        let (ours, theirs) = (tags(self), tags(other));
        self.game == other.game
            && ours.all().eq(theirs.all())
            && self.main_line().walk(true).eq(other.main_line().walk(true))
    }
}

impl<P: Recordable> Eq for Record<P> {}
