//! How checkers is stored: in records, as serde data and as keys.

use super::{Checkers, Move, Role};
use crate::key::KeySum;
use crate::record::PENALTY_SIGN;
use crate::{Color, Event, Keyed, MoveError, Recordable};

impl Recordable for Checkers {
    const NAME: &'static str = "checkers";
    const OTHER_NAMES: &'static [&'static str] = &["czech"];
    const GAME_TYPE: Option<&'static str> = Some("29");

    fn read_irregular(&self, text: &str) -> Option<Result<(Event<Move>, Self), MoveError>> {
        let (offence, removed) = text.split_once(PENALTY_SIGN)?;
        Some(
            self.parse_offence(offence)
                .and_then(|offence| self.penalised(offence, removed.parse()?)),
        )
    }
}

impl Keyed for Checkers {
    #[inline]
    fn key(&self) -> u64 {
        let [white, black] = Color::ALL.map(|color| self.by_color(color).0);
        KeySum::default().with(&[self.turn as u64, white, black, self.by_role(Role::Queen).0]).key
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Checkers);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Move);
