//! Why a record was refused.

use alloc::string::String;

use thiserror::Error;

use super::{MAX_ITEM, MAX_NESTING, MAX_TAGS, MAX_TEXT};
use crate::{MoveError, Outcome, PositionError};

/// A game that could not be read. The reader goes on with the next one.
#[derive(Debug, Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct RecordError {
    /// The line of the fault, from 1.
    pub line: usize,
    /// The fault.
    pub cause: Cause,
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
    /// The result has a winner who is not in the game.
    #[error("the result names a winner who is not in the game")]
    NoSuchWinner,
    /// This line is not a tag.
    #[error("expected a tag such as [Name \"value\"], found {0:?}")]
    Tag(String),
    /// This bracket is never closed.
    #[error("a `{0}` is never closed")]
    Unclosed(char),
    /// This bracket closes nothing.
    #[error("a `{0}` closes nothing")]
    Unopened(char),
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
    /// A comment was to follow this many plies.
    #[error("the game has fewer than {0} plies")]
    NoSuchPly(usize),
    /// Reading failed. No more games follow.
    #[cfg(feature = "std")]
    #[error(transparent)]
    Io(std::io::Error),
}
