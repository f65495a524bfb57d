//! What a game needs to be stored.

use core::fmt::Display;
use core::str::FromStr;

use crate::position::child;
use crate::text::as_text;
use crate::{Event, MoveError, Position, PositionError};

/// A game that can be kept in a [`Record`](crate::Record) or with serde. Your own needs only a name.
pub trait Recordable: Position + Default + Display + FromStr<Err = PositionError> {
    /// The game's name, such as `space-chess`.
    const NAME: &'static str;
    /// Other values of the `Variant` tag that mean this game.
    const OTHER_NAMES: &'static [&'static str] = &[];
    /// Whether a record with no `Variant` tag is of this game, so that none is written.
    const IS_DEFAULT_VARIANT: bool = false;
    /// The game's number in PDN's `GameType` tag, if its records are PDN.
    const GAME_TYPE: Option<&'static str> = None;

    /// What may follow that number: who starts, the board and its numbering. Empty allows anything.
    #[doc(hidden)]
    const GAME_TYPE_BOARD: &'static [&'static str] = &[];
    /// Whether every move is one word that nothing else in a record resembles.
    #[doc(hidden)]
    const HAS_PLAIN_MOVES: bool = false;
    /// Whether a stored game may have a clock.
    #[doc(hidden)]
    const HAS_CLOCK: bool = false;

    /// The number of the move in this position, when a record starts from it.
    fn move_number(&self) -> usize {
        1
    }

    /// Reads the position of a `FEN` tag.
    #[doc(hidden)]
    fn read_start(text: &str) -> Result<Self, PositionError> {
        text.parse()
    }

    /// A shortcut for [`read_ply`](Self::read_ply): the legal move, if that is quick to tell.
    #[doc(hidden)]
    #[inline(always)]
    fn read_usual_move(&self, _text: &[u8]) -> Option<Self::Move> {
        None
    }

    /// Reads a stored ply, which may be a pass or a penalty, and gives the position after it.
    #[doc(hidden)]
    #[inline]
    fn read_ply(&self, text: &[u8]) -> Result<(Event<Self::Move>, Self), MoveError> {
        self.parse_move(&as_text(text)).map(|m| moved(self, m))
    }
}

/// A legal move as a ply, and the position after it.
#[inline(always)]
pub(crate) fn moved<P: Position>(position: &P, legal: P::Move) -> (Event<P::Move>, P) {
    (Event::Move(legal), child(position, legal))
}

/// Whether two names of a game have the same letters and digits, in either case.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
