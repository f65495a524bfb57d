//! A game in serde's data model.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;
use crate::record::event_text;
use crate::serde_text::{Version, at_most_one_per_ply};
use crate::{Outcome, Recordable};

/// Formats without field names rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub(crate) struct StoredGame {
    version: Version,
    pub(crate) game: String,
    start: String,
    #[serde(deserialize_with = "at_most_one_per_ply")]
    moves: Vec<String>,
    declared: Option<Outcome>,
    /// Whether play went on past an automatic draw, as it may in a game from a record.
    played_on: bool,
}

impl StoredGame {
    pub(crate) fn replay<P: Recordable>(&self) -> Result<Game<P>, String> {
        if self.game != P::NAME {
            let found = crate::text::excerpt(self.game.as_bytes());
            return Err(alloc::format!("the stored game is {found:?}, not {:?}", P::NAME));
        }
        let start =
            self.start.parse().map_err(|error| alloc::format!("the start position: {error}"))?;
        let mut game = Game::new(start);
        let in_play = |game: &Game<P>| if self.played_on { Ok(()) } else { game.check_in_play() };
        for (text, ply) in self.moves.iter().zip(1..) {
            let played = in_play(&game).and_then(|()| game.play_recorded(text));
            played.map_err(|error| alloc::format!("ply {ply}: {error}"))?;
        }
        if let Some(outcome) = self.declared {
            let declared = in_play(&game).and_then(|()| game.overrule(outcome));
            declared.map_err(|error| alloc::format!("the declared end: {error}"))?;
        }
        Ok(game)
    }
}

impl<P: Recordable> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let overruled = self.declared.is_some() && self.now.outcome.is_some();
        let stored = StoredGame {
            version: Version,
            game: P::NAME.into(),
            start: self.start().to_string(),
            moves: self.history().map(|(_, event)| event_text(event, |m| m.to_string())).collect(),
            declared: self.declared,
            played_on: overruled || self.plies.iter().any(|ply| ply.before.outcome.is_some()),
        };
        stored.serialize(serializer)
    }
}

impl<'de, P: Recordable> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredGame::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}
