//! What a game needs to be stored.

use core::fmt::Display;
use core::str::FromStr;

use crate::hooks::Dialect;
use crate::{Position, PositionError};

/// A game that can be kept in a [`Record`](crate::Record) or with serde.
///
/// Your own game needs a [`NAME`](Self::NAME) and three more traits: `Default` for the start, and
/// `Display` and `FromStr` for a position's text, which must read back.
pub trait Recordable: Position + Default + Display + FromStr<Err = PositionError> {
    /// The game's name, such as `space-chess`.
    const NAME: &'static str;
    /// Other values of the `Variant` tag that mean this game.
    const OTHER_NAMES: &'static [&'static str] = &[];
    /// Whether a record with no `Variant` tag is of this game, so that none is written.
    const IS_DEFAULT_VARIANT: bool = false;
    /// The game's number in PDN's `GameType` tag, if its records are PDN.
    const GAME_TYPE: Option<&'static str> = None;

    #[doc(hidden)]
    const DIALECT: Dialect<Self> = Dialect::OWN_GAME;

    /// The number of the move in this position, when a record starts from it.
    fn move_number(&self) -> usize {
        1
    }
}

/// Whether two names of a game have the same letters and digits, in either case.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}
