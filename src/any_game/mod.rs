//! Any built-in game, by name and in text.
//!
//! Calls are `#[inline]`, so their code for nine games is compiled only where it is used. Those for
//! records, stored games and the view are not: they are large, and would be compiled again after each
//! edit of a user's program.

mod one_game;
mod visitor;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use thiserror::Error;

pub use visitor::{AnyPosition, GameVisitor};

use crate::record::{Cause, RecordError};
use crate::recordable::is_same_name;
use crate::text::excerpt;
use crate::{
    Game, MoveError, Outcome, Player, Position, PositionError, Reason, Record, Recordable, View,
};

/// Why a game could not be started by name.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AnyGameError {
    /// No game has this name.
    #[error("there is no game {:?}: the games are {}", .0, AnyGame::NAMES.join(", "))]
    UnknownGame(String),
    /// The position is refused.
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// The one list of the games. It defines `AnyGame`, and `with_game!` to run code on its content.
macro_rules! any_game {
    ($(#[$doc:meta])* $($game:ident),*) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[expect(clippy::large_enum_variant, reason = "a game is small beside its history")]
        pub enum AnyGame {$(
            #[doc = concat!("A game of [`", stringify!($game), "`](crate::", stringify!($game), ").")]
            $game(Game<crate::$game>),
        )*}

        $(impl From<Game<crate::$game>> for AnyGame {
            #[inline]
            fn from(game: Game<crate::$game>) -> Self {
                Self::$game(game)
            }
        })*

        impl AnyGame {
            /// The names of the games.
            pub const NAMES: &'static [&'static str] = &[$(crate::$game::NAME),*];
            const STARTS: &'static [fn() -> Self] = &[$(|| Self::$game(Game::default())),*];

            /// Reads a record as the game that it names, if that is why it could not be read as chess.
            fn from_named_record(text: &[u8], error: &RecordError) -> Option<Result<Self, RecordError>> {
                $(if error.names::<crate::$game>() {
                    return Some(Record::read_one(text).map(|record| Self::$game(record.into_game())));
                })*
                None
            }
        }

        macro_rules! with_game {
            ($any:expr, |$inner:ident| $work:expr) => {
                match $any {
                    $(AnyGame::$game($inner) => $work,)*
                }
            };
        }
    };
}

any_game! {
    /// A [`Game`] of any of the built-in kinds, which is started by name and played in text.
    ///
    /// ```
    /// use boardrules::AnyGame;
    ///
    /// let mut game = AnyGame::new("tic-tac-toe", Some("xx1/oo1/3 x"))?;
    /// assert!(game.legal_moves().contains(&"c3".into()));
    /// game.play("c3")?;
    /// assert_eq!(game.position(), "xxx/oo1/3 o");
    /// assert_eq!(game.outcome().unwrap().to_string(), "player 1 wins: line");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    SpaceChess, Chess, Checkers, Line3d, Line3dLarge, TicTacToe, Tapatan, PongHauKi, LockHimUp
}

impl AnyGame {
    /// Starts the game with one of the [`NAMES`](Self::NAMES), from a position or from its start.
    /// Only the letters and digits of the name matter, in either case. For the line games, options
    /// such as `players=3` serve as a position.
    ///
    /// # Errors
    /// There is no such game, or the position is refused.
    #[inline]
    pub fn new(name: &str, position: Option<&str>) -> Result<Self, AnyGameError> {
        let index = Self::NAMES.iter().position(|known| is_same_name(known, name));
        let index = index.ok_or_else(|| AnyGameError::UnknownGame(excerpt(name.as_bytes())))?;
        let mut any = Self::STARTS[index]();
        if let Some(text) = position {
            with_game!(&mut any, |game| *game = Game::new(text.parse()?));
        }
        Ok(any)
    }

    /// Reads the main line of the one game in a record, whose tags say which game it is. If they do
    /// not, it is chess, or checkers if only that can be played. A [`Record`] also keeps tags and notes.
    ///
    /// # Errors
    /// As for [`Record::read_one`].
    #[inline]
    pub fn from_record(text: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        Self::from_record_bytes(text.as_ref())
    }

    fn from_record_bytes(text: &[u8]) -> Result<Self, RecordError> {
        let error = match Record::<crate::Chess>::read_one(text) {
            Ok(record) => return Ok(record.into_game().into()),
            Err(error) => error,
        };
        Self::from_named_record(text, &error).unwrap_or_else(|| {
            let checkers =
                Record::<crate::Checkers>::read_one(text).map(|record| record.into_game().into());
            // The reading that got further has the more telling error.
            checkers.map_err(
                |other| {
                    if other.moves().len() > error.moves().len() { other } else { error }
                },
            )
        })
    }

    /// [`Game::view`].
    #[must_use]
    pub fn view(&self) -> View {
        with_game!(self, |game| game.view())
    }

    /// Runs generic code on the game inside.
    #[inline]
    pub fn visit<V: GameVisitor>(&mut self, visitor: V) -> V::Output {
        with_game!(self, |game| visitor.visit(game))
    }

    /// The game's name.
    #[inline]
    #[must_use]
    pub fn name(&self) -> &'static str {
        fn name<P: Recordable>(_: &Game<P>) -> &'static str {
            P::NAME
        }
        with_game!(self, |game| name(game))
    }

    /// The current position's text.
    #[inline]
    #[must_use]
    pub fn position(&self) -> String {
        with_game!(self, |game| game.position().to_string())
    }

    /// The current position's diagram.
    #[inline]
    #[must_use]
    pub fn diagram(&self) -> String {
        with_game!(self, |game| alloc::format!("{:#}", game.position()))
    }

    /// The player to move.
    #[inline]
    #[must_use]
    pub fn turn(&self) -> Player {
        with_game!(self, |game| game.position().turn())
    }

    /// The number of players.
    #[inline]
    #[must_use]
    pub fn players(&self) -> usize {
        with_game!(self, |game| game.position().players())
    }

    /// The moves that can be played, in the game's notation. A finished game has none.
    #[inline]
    #[must_use]
    pub fn legal_moves(&self) -> Vec<String> {
        with_game!(self, |game| {
            game.legal_moves().into_iter().map(|m| game.position().notation(m)).collect()
        })
    }

    /// The plies so far, as a record writes them.
    #[inline]
    #[must_use]
    pub fn history(&self) -> Vec<String> {
        with_game!(self, |game| {
            game.history().map(|(position, event)| event.text(|m| position.notation(m))).collect()
        })
    }

    /// [`Game::outcome`].
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(self, |game| game.outcome())
    }

    /// [`Game::repetitions`].
    #[inline]
    #[must_use]
    pub fn repetitions(&self) -> usize {
        with_game!(self, |game| game.repetitions())
    }

    /// [`Game::claimable_draw`].
    #[inline]
    #[must_use]
    pub fn claimable_draw(&self) -> Option<Reason> {
        with_game!(self, |game| game.claimable_draw())
    }

    /// The game as PGN or PDN.
    #[must_use]
    pub fn to_record(&self) -> String {
        self.tagged_record(&[]).expect("only a tag can be refused")
    }

    /// [`to_record`](Self::to_record) with tags, such as `[("White", "Ann")]`.
    ///
    /// # Errors
    /// As for [`Record::set_tag`].
    #[inline]
    pub fn to_record_with(
        &self,
        tags: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<String, Cause> {
        let tags = Vec::from_iter(tags);
        self.tagged_record(&Vec::from_iter(tags.iter().map(|tag| (tag.0.as_ref(), tag.1.as_ref()))))
    }

    fn tagged_record(&self, tags: &[(&str, &str)]) -> Result<String, Cause> {
        with_game!(self, |game| {
            let mut record = Record::new(game.clone());
            tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
            Ok(record.to_string())
        })
    }

    /// Reads a move and plays it. Any text is safe: it never plays a clock's pass or a penalty.
    ///
    /// # Errors
    /// As for [`Game::play`].
    #[inline]
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        with_game!(self, |game| game.play(text).map(drop))
    }

    /// [`Game::undo`]. Returns the text of the ply or the end that it took back.
    #[inline]
    pub fn undo(&mut self) -> Option<String> {
        with_game!(self, |game| game
            .undo()
            .map(|event| event.text(|m| game.position().notation(m))))
    }

    /// [`Game::redo`]. Returns the text of the ply or the end that it put back.
    #[inline]
    pub fn redo(&mut self) -> Option<String> {
        with_game!(self, |game| {
            let before = game.position().clone();
            game.redo().map(|event| event.text(|m| before.notation(m)))
        })
    }

    /// [`Game::declare`], which also serves for an agreed draw.
    ///
    /// # Errors
    /// As for that call.
    #[inline]
    pub fn declare(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        with_game!(self, |game| game.declare(outcome))
    }

    /// [`Game::resign`].
    ///
    /// # Errors
    /// As for that call.
    #[inline]
    pub fn resign(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        with_game!(self, |game| game.resign(player))
    }

    /// [`Game::time_out`].
    ///
    /// # Errors
    /// As for that call.
    #[inline]
    pub fn time_out(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        with_game!(self, |game| game.time_out(player))
    }

    /// [`Game::claim_draw`], or with a move [`Game::claim_draw_with`].
    ///
    /// # Errors
    /// As for those calls.
    #[inline]
    pub fn claim_draw(&mut self, by_move: Option<&str>) -> Result<Outcome, MoveError> {
        with_game!(self, |game| match by_move {
            Some(text) => {
                game.check_in_play()?;
                game.claim_draw_with(game.position().parse_move(text)?)
            }
            None => game.claim_draw(),
        })
    }
}

/// The form is that of [`Game`], so either type reads what the other wrote.
#[cfg(feature = "serde")]
impl serde::Serialize for AnyGame {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_game!(self, |game| game.serialize(serializer))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for AnyGame {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        replay(serde::Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "serde")]
fn replay(stored: crate::game::stored::StoredGame) -> Result<AnyGame, String> {
    let mut any = AnyGame::new(&stored.game, None).map_err(|error| error.to_string())?;
    with_game!(&mut any, |game| *game = stored.replay()?);
    Ok(any)
}
