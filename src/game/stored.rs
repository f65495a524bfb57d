//! A game in serde's data model.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Event, Game};
use crate::serde_text::{MoveText, Version, at_most_one_per_ply};
use crate::{Outcome, Recordable};

/// Formats without field names rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub(crate) struct StoredGame {
    version: Version,
    pub(crate) game: String,
    start: String,
    #[serde(deserialize_with = "at_most_one_per_ply")]
    moves: Vec<MoveText>,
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
        for (MoveText(text), ply) in self.moves.iter().zip(1..) {
            let read = in_play(&game).and_then(|()| game.history.read_ply(text.as_bytes()));
            let played = read.and_then(|(event, next)| game.push(event, next));
            played.map_err(|error| alloc::format!("ply {ply}: {error}"))?;
        }
        if let Some(outcome) = self.declared {
            let declared = in_play(&game).and_then(|()| game.overrule(outcome));
            declared.map_err(|error| alloc::format!("the declared end: {error}"))?;
        }
        Ok(game)
    }
}

impl<P: Recordable> Game<P> {
    fn has_played_on(&self) -> bool {
        let plies = &self.history.plies;
        if plies.first().is_some_and(|ply| ply.standing.is_none()) {
            let mut refereed = self.clone();
            refereed.referee_from(0);
            return refereed.has_played_on();
        }
        let overruled = self.declared.is_some() && self.standing.is_over;
        overruled || plies.iter().flat_map(|ply| ply.standing).any(|standing| standing.is_over)
    }
}

impl<P: Recordable> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |(_, event): (_, Event<P::Move>)| MoveText(event.text(|m| m.to_string()));
        let stored = StoredGame {
            version: Version,
            game: P::NAME.into(),
            start: self.start().to_string(),
            moves: self.history().map(text).collect(),
            declared: self.declared,
            played_on: self.has_played_on(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, P: Recordable> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredGame::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}
