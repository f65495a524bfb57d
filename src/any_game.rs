//! Any built-in game, by name and in text.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use thiserror::Error;

use crate::recordable::is_same_name;
use crate::text::excerpt;
use crate::{
    Game, Keyed, MoveError, Outcome, Player, Position, PositionError, Reason, Record, Recordable,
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

/// Generic code that [`AnyGame::visit`] runs on the game inside, at full speed.
pub trait GameVisitor {
    /// What the code returns.
    type Output;

    /// Runs the code.
    fn visit<P: Recordable + Keyed>(self, game: &mut Game<P>) -> Self::Output;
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
            fn from(game: Game<crate::$game>) -> Self {
                Self::$game(game)
            }
        })*

        impl AnyGame {
            /// The names of the games.
            pub const NAMES: &'static [&'static str] = &[$(crate::$game::NAME),*];
            const STARTS: &'static [fn() -> Self] = &[$(|| Self::$game(Game::default())),*];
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
    /// For what only one game has, such as checkers' penalty, match on its variant.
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
    /// Only the letters and digits of the name matter, in either case.
    ///
    /// # Errors
    /// There is no such game, or the position is refused.
    pub fn new(name: &str, position: Option<&str>) -> Result<Self, AnyGameError> {
        let index = Self::NAMES.iter().position(|known| is_same_name(known, name));
        let index = index.ok_or_else(|| AnyGameError::UnknownGame(excerpt(name.as_bytes())))?;
        let mut any = Self::STARTS[index]();
        if let Some(text) = position {
            with_game!(&mut any, |game| *game = Game::new(text.parse()?));
        }
        Ok(any)
    }

    /// Runs generic code on the game inside.
    pub fn visit<V: GameVisitor>(&mut self, visitor: V) -> V::Output {
        with_game!(self, |game| visitor.visit(game))
    }

    /// The game's name.
    pub fn name(&self) -> &'static str {
        fn name<P: Recordable>(_: &Game<P>) -> &'static str {
            P::NAME
        }
        with_game!(self, |game| name(game))
    }

    /// The current position's text.
    pub fn position(&self) -> String {
        with_game!(self, |game| game.position().to_string())
    }

    /// The current position's diagram.
    pub fn diagram(&self) -> String {
        with_game!(self, |game| alloc::format!("{:#}", game.position()))
    }

    /// The player to move.
    pub fn turn(&self) -> Player {
        with_game!(self, |game| game.position().turn())
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        with_game!(self, |game| game.position().players())
    }

    /// The moves that can be played, in the game's notation. A finished game has none.
    pub fn legal_moves(&self) -> Vec<String> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        with_game!(self, |game| {
            game.position().legal_moves().into_iter().map(|m| game.position().notation(m)).collect()
        })
    }

    /// The plies so far, as a record writes them.
    pub fn history(&self) -> Vec<String> {
        with_game!(self, |game| {
            game.history().map(|(position, event)| event.text(|m| position.notation(m))).collect()
        })
    }

    /// [`Game::outcome`].
    pub fn outcome(&self) -> Option<Outcome> {
        with_game!(self, |game| game.outcome())
    }

    /// [`Game::repetitions`].
    pub fn repetitions(&self) -> usize {
        with_game!(self, |game| game.repetitions())
    }

    /// [`Game::claimable_draw`].
    pub fn claimable_draw(&self) -> Option<Reason> {
        with_game!(self, |game| game.claimable_draw())
    }

    /// The game as PGN or PDN.
    pub fn to_record(&self) -> String {
        with_game!(self, |game| Record::new(game.clone()).to_string())
    }

    /// Reads a move and plays it.
    ///
    /// # Errors
    /// As for [`Game::play`].
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        with_game!(self, |game| game.play(text).map(drop))
    }

    /// [`Game::undo`]. Returns the text of the ply or the end that it took back.
    pub fn undo(&mut self) -> Option<String> {
        with_game!(self, |game| game
            .undo()
            .map(|event| event.text(|m| game.position().notation(m))))
    }

    /// [`Game::declare`], which also serves for an agreed draw.
    ///
    /// # Errors
    /// As for that call.
    pub fn declare(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        with_game!(self, |game| game.declare(outcome))
    }

    /// [`Game::resign`].
    ///
    /// # Errors
    /// As for that call.
    pub fn resign(&mut self, player: Player) -> Result<Outcome, MoveError> {
        with_game!(self, |game| game.resign(player))
    }

    /// [`Game::claim_draw`], or with a move [`Game::claim_draw_with`].
    ///
    /// # Errors
    /// As for those calls.
    pub fn claim_draw(&mut self, by_move: Option<&str>) -> Result<Outcome, MoveError> {
        with_game!(self, |game| match by_move {
            Some(text) => game.claim_draw_with(game.position().parse_move(text)?),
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
        use serde::de::Error;
        let stored = crate::game::stored::StoredGame::deserialize(deserializer)?;
        let mut any = Self::new(&stored.game, None).map_err(D::Error::custom)?;
        with_game!(&mut any, |game| *game = stored.replay().map_err(D::Error::custom)?);
        Ok(any)
    }
}
