//! What a game needs to be stored.

use core::fmt::Display;
use core::str::FromStr;

use crate::position::child;
use crate::{Event, Game, MoveError, Position, PositionError};

/// A game that can be kept in a [`Record`](super::Record) or with serde. Your own needs only a name.
pub trait Recordable: Position + Default + Display + FromStr<Err = PositionError> {
    /// The game's name, such as `space-chess`.
    const NAME: &'static str;
    /// Other values of the `Variant` tag that mean this game.
    const OTHER_NAMES: &'static [&'static str] = &[];
    /// Whether a record with no `Variant` tag is of this game, so that none is written.
    const IS_DEFAULT_VARIANT: bool = false;
    /// The game's number in PDN's `GameType` tag, if its records are PDN.
    const GAME_TYPE: Option<&'static str> = None;

    /// The number of the move in this position, when a record starts from it.
    fn move_number(&self) -> usize {
        1
    }

    /// If the text is a pass or a penalty, that event and the position after it.
    #[doc(hidden)]
    #[expect(clippy::type_complexity, reason = "not this kind of text, or refused, or read")]
    fn read_irregular(&self, _text: &str) -> Option<Result<(Event<Self::Move>, Self), MoveError>> {
        None
    }
}

impl<P: Recordable> Game<P> {
    /// Plays a stored ply, even past an automatic draw.
    pub(crate) fn play_recorded(&mut self, text: &str) -> Result<(), MoveError> {
        if self.is_stuck() {
            return Err(MoveError::GameOver);
        }
        let position = self.position();
        let (event, next) = position.read_irregular(text).unwrap_or_else(|| {
            position.parse_move(text).map(|m| (Event::Move(m), child(position, m)))
        })?;
        self.push(event, next)
    }
}
