//! Game records: one reader and one writer for PGN and PDN, which serve all eight games.
//!
//! ```
//! use boardrules::{Chess, Record};
//!
//! let text = "[White \"A. \\\"Quote\\\"\"]\n\n1.e4 {best by test} e5 (1... c5) 2.Nf3 $1 1-0";
//! let record = Record::<Chess>::read_all(text).next().unwrap()?;
//! assert_eq!(record.tag("White"), Some(&b"A. \"Quote\""[..]));
//! assert_eq!(record.game().history().len(), 3);
//! assert!(record.to_string().ends_with("1. e4 {best by test} 1... e5 2. Nf3 1-0\n\n"));
//! # Ok::<(), boardrules::record::RecordError>(())
//! ```
//!
//! # The format
//!
//! A record is tags, then moves in the game's notation, then a result.
//!
//! | | |
//! |---|---|
//! | `FEN` tag | the start, in the game's position text |
//! | `Variant` and `GameType` tags | the rules. A record of other rules is refused by name. |
//! | `Termination` tag | the [`Reason`](crate::Reason) for a result that the moves do not show |
//! | results | `1-0`, `0-1`, `1/2-1/2` and `*`; `0-0-1` with more players. `2-0`, `0-2`, `1-1` and `½-½` are read too. |
//! | `--` | a turn that the space chess clock passed |
//! | `a1-b2/e3` | a checkers offence, and the piece that it cost |
//!
//! The reader takes a byte-order mark, any line ends, blank lines anywhere, missing tags or result,
//! and play that goes on past an automatic draw. In a result or a PDN move, blanks may stand beside
//! a `-`, `x` or `:` that follows a digit. It skips variations, NAGs and `%` lines. A game ends with
//! its result and any comments on that line. Whatever follows belongs to the next game.
//!
//! Tags and main-line comments are bytes, kept as they were in whatever encoding, except that line
//! ends become `\n`. Quotes and backslashes in a tag are escaped, and a line break is refused. A
//! comment that braces could not hold is written as `;` lines, which read back as one comment.
//!
//! # Limits
//!
//! A game has at most [`MAX_PLIES`](crate::MAX_PLIES) plies, [`MAX_TAGS`] tags, [`MAX_NESTING`]
//! variations inside one another, and [`MAX_TEXT`] bytes of tags and comments. One tag or comment
//! has at most [`MAX_ITEM`] bytes. The reader reports a game as soon as it passes a limit.

mod error;
mod notes;
mod read;
mod recordable;
mod result;
mod scanner;
mod tokens;
mod write;

use alloc::string::{String, ToString};

pub use error::{Cause, RecordError};
use notes::Notes;
pub use recordable::Recordable;
pub(crate) use write::event_text;

use crate::Game;
use crate::text::excerpt;

/// The most tags in a record.
pub const MAX_TAGS: usize = 1000;
/// The most variations inside one another.
pub const MAX_NESTING: usize = 1000;
/// The most bytes in one tag or comment.
pub const MAX_ITEM: usize = 1 << 20;
/// The most bytes in a record's tags and comments together. Each counts as at least 32.
pub const MAX_TEXT: usize = 16 << 20;

pub(crate) const PASS: &str = "--";
pub(crate) const PENALTY_SIGN: char = '/';

/// The tags that follow from the game.
const DERIVED_TAGS: [&str; 5] = ["Result", "Variant", "GameType", "SetUp", "FEN"];

/// A game with its tags and comments. `Display` writes it, with any bytes that are not UTF-8
/// replaced; [`to_bytes`](Self::to_bytes) writes them as they are.
///
/// ```
/// use boardrules::{Checkers, Game, Record};
///
/// let mut game = Game::new(Checkers::default());
/// game.play("c3-d4")?;
/// let mut record = Record::new(game);
/// record.set_tag("Event", "Club night")?;
/// record.add_comment(1, "the centre")?;
/// assert_eq!(
///     record.to_string(),
///     "[Event \"Club night\"]\n[Result \"*\"]\n[GameType \"29\"]\n\n1. c3-d4 {the centre} *\n\n"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<P: Recordable> {
    game: Game<P>,
    notes: Notes,
}

impl<P: Recordable> Record<P> {
    /// A record of a game, with the tags that follow from it.
    pub fn new(game: Game<P>) -> Self {
        let start = game.start().to_string();
        let set_up = start != P::default().to_string();
        let needs_variant = P::GAME_TYPE.is_none() && !P::IS_DEFAULT_VARIANT;
        let tags = [
            ("Result", Some(result::write(&game))),
            ("Termination", game.declared_outcome().map(|end| end.reason().to_string())),
            ("Variant", needs_variant.then(|| P::NAME.into())),
            ("GameType", P::GAME_TYPE.map(String::from)),
            ("SetUp", set_up.then(|| "1".into())),
            ("FEN", set_up.then_some(start)),
        ];
        let mut notes = Notes::default();
        for (name, value) in tags.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            notes
                .insert_tag(notes.tags.len(), name.into(), value.into())
                .expect("these tags are few and short");
        }
        Self { game, notes }
    }

    /// The game. A result that the moves do not show is its declared outcome.
    pub fn game(&self) -> &Game<P> {
        &self.game
    }

    /// The game alone, to go on with it.
    pub fn into_game(self) -> Game<P> {
        self.game
    }

    /// The result as records write it: `1-0`, `0-1`, `1/2-1/2`, `*`, or `0-0-1` with more players.
    pub fn result(&self) -> String {
        result::write(&self.game)
    }

    /// The value of a tag. Letter case in the name does not matter.
    pub fn tag(&self, name: &str) -> Option<&[u8]> {
        self.notes.tag(name)
    }

    /// Every tag's name and value, in order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.notes.tags.iter().map(|(name, value)| (&name[..], &value[..]))
    }

    /// Every main-line comment, with the number of plies before it.
    pub fn comments(&self) -> impl ExactSizeIterator<Item = (usize, &[u8])> {
        self.notes.comments.iter().map(|(plies, text)| (*plies, &text[..]))
    }

    /// Sets a tag. A new one goes before those that follow from the game.
    ///
    /// # Errors
    /// The name is not letters, digits and `_`; the tag follows from the game (`Result`, `Variant`,
    /// `GameType`, `SetUp`, `FEN`); the value has a line break; or a limit is passed.
    pub fn set_tag(&mut self, name: &str, value: impl AsRef<[u8]>) -> Result<(), Cause> {
        let value = value.as_ref();
        let is_derived = |name: &str| DERIVED_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        if name.is_empty() || !name.bytes().all(tokens::is_in_tag_name) {
            return Err(Cause::TagName(excerpt(name.as_bytes())));
        } else if is_derived(name) {
            return Err(Cause::DerivedTag(name.into()));
        } else if value.iter().copied().any(scanner::is_line_end) {
            return Err(Cause::LineBreakInTag);
        }
        let notes = &mut self.notes;
        if let Some(place) =
            notes.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            notes.make_room(
                name.len() + value.len(),
                Some(name.len() + notes.tags[place].1.len()),
            )?;
            notes.tags[place].1 = value.into();
            return Ok(());
        }
        let place = notes.tags.iter().take_while(|(known, _)| !is_derived(known)).count();
        notes.insert_tag(place, name.into(), value.into())
    }

    /// Adds a comment after this many plies. Any text is safe.
    ///
    /// # Errors
    /// The game is not that long, or a limit is passed.
    pub fn add_comment(&mut self, plies: usize, text: impl AsRef<[u8]>) -> Result<(), Cause> {
        if plies > self.game.history().len() {
            return Err(Cause::NoSuchPly(plies));
        }
        self.notes.add_comment(plies, text.as_ref())
    }
}
