//! Why a record was refused.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use thiserror::Error;

use super::format::Format;
use super::tags::Tags;
use super::{MAX_ITEM, MAX_NESTING, MAX_TAGS, MAX_TEXT};
use crate::{MAX_PLIES, MoveError, Outcome, PositionError, Recordable};

/// A game that could not be read, with what came before the fault. The reader goes on with the next.
///
/// ```
/// use boardrules::{Chess, Record};
///
/// let error = Record::<Chess>::read_one("[White \"Ann\"]\n1. e4 e5 2. Ke3").unwrap_err();
/// assert_eq!((error.line, error.tag("White")), (2, Some(&b"Ann"[..])));
/// assert_eq!(error.moves(), ["e4", "e5"]);
/// ```
#[derive(Debug, Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct RecordError {
    /// The line of the fault, from 1.
    pub line: usize,
    /// The fault.
    pub cause: Cause,
    before: Box<(Tags, Vec<String>)>,
}

impl RecordError {
    pub(super) fn new(line: usize, cause: Cause, tags: Tags, moves: Vec<String>) -> Self {
        Self { line, cause, before: Box::new((tags, moves)) }
    }

    /// Whether the tags name the rules of `P`.
    pub(crate) fn names<P: Recordable>(&self) -> bool {
        self.before.0.all().any(|tag| Format::of::<P>().is_named_by(tag))
    }

    /// The value of a tag that was read before the fault, as for [`Record::tag`](super::Record::tag).
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&[u8]> {
        self.before.0.get(name)
    }

    /// The name and value of each tag that was read before the fault.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.before.0.iter()
    }

    /// The main line up to the fault, in the game's notation.
    #[must_use]
    pub fn moves(&self) -> &[String] {
        &self.before.1
    }
}

/// What is wrong with a record, or with a tag or a comment for one.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move cannot be played.
    #[error("move {number} {text:?}: {error}")]
    Move {
        /// The move's number, as the record counts.
        number: usize,
        /// The start of its text.
        text: String,
        /// Why it was refused.
        error: MoveError,
    },
    /// The `FEN` tag is not a valid position.
    #[error("the FEN tag: {0}")]
    Start(PositionError),
    /// A tag names other rules.
    #[error("the record is of {found:?}, not of {expected}")]
    OtherRules {
        /// The tag's name and value.
        found: String,
        /// The game that is being read.
        expected: &'static str,
    },
    /// The `Result` tag and the result after the moves differ.
    #[error("the Result tag differs from the result after the moves")]
    TwoResults,
    /// The result is not this one, which the final position gives.
    #[error("the result contradicts the final position ({0})")]
    WrongResult(Outcome),
    /// The result has a winner or a loser who is not in the game.
    #[error("the result names a winner who is not in the game")]
    NoSuchWinner,
    /// This line is not a tag.
    #[error("expected a tag such as [Name \"value\"], found {0:?}")]
    Tag(String),
    /// This bracket is never closed.
    #[error("a `{0}` is never closed")]
    Unclosed(char),
    /// A `}` stands among the moves, after a comment that holds a `{`.
    #[error("braces do not nest: a comment holds a `{{` and has ended before this `}}`")]
    NestedBraces,
    /// A move number such as `2...` is not that of the player to move.
    #[error("the move number {0:?} names the other side")]
    OtherSide(String),
    /// PDN's set-up command stands among the moves.
    #[error("PDN's set-up command /FEN is not read: give the position in a FEN tag")]
    SetUpCommand,
    /// There is text with no tags, moves or result.
    #[error("this text belongs to no game")]
    NoGame,
    /// The `Result` tag is no result, and no marker after the moves gives one.
    #[error("the Result tag {0:?} is no result, and none follows the moves")]
    UnknownResult(String),
    /// Two `FEN` tags differ.
    #[error("the game has two FEN tags that differ")]
    TwoStarts,
    /// The input is UTF-16. No more games follow.
    #[error("the input is UTF-16: save it as UTF-8, or decode it while reading")]
    Utf16,
    /// One game was asked for, and the text has none or several.
    #[error("the text must hold exactly one game")]
    NotOneGame,
    /// A game of your own does not read back from its text.
    #[error("a record cannot hold this game: its start or a move does not read back from its text")]
    Unwritable,
    /// A variation is past [`MAX_PLIES`].
    #[error("a game has at most {MAX_PLIES} plies, with its variations")]
    TooManyPlies,
    /// More than [`MAX_NESTING`] variations are inside one another.
    #[error("more than {MAX_NESTING} variations are inside one another")]
    TooDeep,
    /// There are more than [`MAX_TAGS`] tags.
    #[error("a game has at most {MAX_TAGS} tags")]
    TooManyTags,
    /// Text is past [`MAX_ITEM`] or [`MAX_TEXT`].
    #[error("a tag or comment has at most {MAX_ITEM} bytes, and a game's together {MAX_TEXT}")]
    TooMuchText,
    /// This is no name for a tag.
    #[error("a tag's name has only letters, digits and `_`, unlike {0:?}")]
    TagName(String),
    /// This tag follows from the game.
    #[error("the {0} tag follows from the game, and cannot be set")]
    DerivedTag(String),
    /// A tag's value has a line break.
    #[error("a tag cannot hold a line break")]
    LineBreakInTag,
    /// A note or a variation needs this many plies in its line.
    #[error("the game has fewer than {0} plies")]
    NoSuchPly(usize),
    /// The id is that of the main line, or of a line that has been removed.
    #[error("the record has no such variation")]
    NoSuchVariation,
    /// Reading failed. No more games follow.
    #[cfg(feature = "std")]
    #[error(transparent)]
    Io(std::io::Error),
}
