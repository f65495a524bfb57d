//! A game in serde's data model.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Event, Game, count_repetitions, ruling};
use crate::clock::Timing;
use crate::serde_text::{MoveText, Version, at_most_one_per_ply, deserialize_by_version};
use crate::{Outcome, Recordable};

/// Formats without field names rely on this order.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Self", rename = "Game", deny_unknown_fields)]
pub(crate) struct StoredGame {
    version: Version<3>,
    pub(crate) game: String,
    start: String,
    moves: MoveTexts,
    declared: Option<Outcome>,
    /// Whether play went on past an automatic draw, as it may in a game from a record.
    played_on: bool,
    /// Version 1 lacks this field, and version 2 is a game with a clock. Version 3 always has the
    /// field, since some formats cannot leave one out.
    timing: Option<Timing>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct MoveTexts(#[serde(deserialize_with = "at_most_one_per_ply")] Vec<MoveText>);

deserialize_by_version!(StoredGame, "Game", game, start, moves, declared, played_on);

impl StoredGame {
    pub(crate) fn replay<P: Recordable>(self) -> Result<Game<P>, String> {
        if self.game != P::NAME {
            let found = crate::text::excerpt(self.game.as_bytes());
            return Err(alloc::format!("the stored game is {found:?}, not {:?}", P::NAME));
        }
        let start =
            self.start.parse().map_err(|error| alloc::format!("the start position: {error}"))?;
        let mut game = Game::new(start);
        let in_play = |game: &Game<P>| if self.played_on { Ok(()) } else { game.check_in_play() };
        for (MoveText(text), ply) in self.moves.0.iter().zip(1..) {
            let read = in_play(&game).and_then(|()| game.history.read_ply(text.as_bytes()));
            let played = read.and_then(|(event, next)| game.push(event, next));
            played.map_err(|error| alloc::format!("ply {ply}: {error}"))?;
        }
        let former = || game.former_draw().filter(|_| self.version.0 < 3);
        if let Some(outcome) = self.declared.or_else(former) {
            let declared = in_play(&game).and_then(|()| game.overrule(outcome));
            declared.map_err(|error| alloc::format!("the declared end: {error}"))?;
        }
        match (self.version.0, self.timing) {
            (1 | 3, None) => Ok(game),
            (2 | 3, Some(timing)) => Ok(game.with_timing(timing)?),
            _ => Err("format version 1 has no clock, and version 2 needs one".into()),
        }
    }
}

impl<P: Recordable> Game<P> {
    fn has_played_on(&self) -> bool {
        // The rules may end the game at its last position, unless an end was declared there.
        let mut ends = 0;
        if self.may_have_played_on {
            count_repetitions(&self.history, 0, |position, visit| {
                ends += usize::from(ruling(position, visit).is_some());
            });
        } else {
            ends = self.ruled.is_some().into();
        }
        ends > usize::from(self.ruled.is_some() && self.declared.is_none())
    }
}

impl<P: Recordable> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |(_, event): (_, Event<P::Move>)| MoveText(event.text(|m| m.to_string()));
        let stored = StoredGame {
            version: Version(3),
            game: P::NAME.into(),
            start: self.start().to_string(),
            moves: MoveTexts(self.history().map(text).collect()),
            declared: self.declared,
            played_on: self.has_played_on(),
            timing: self.timing.as_deref().cloned(),
        };
        StoredGame::serialize(&stored, serializer)
    }
}

impl<'de, P: Recordable> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <StoredGame as Deserialize>::deserialize(deserializer)?.replay().map_err(D::Error::custom)
    }
}
