//! How checkers is stored: in records, as serde data and as keys.

use super::{Checkers, Role};
use crate::game::PENALTY_SIGN;
use crate::hooks::{Dialect, Played, moved};
use crate::key::{KeySum, fold};
use crate::text::as_text;
use crate::{Color, Keyed, MoveError, Position, Recordable};

impl Recordable for Checkers {
    const NAME: &'static str = "checkers";
    const OTHER_NAMES: &'static [&'static str] = &["czech"];
    const GAME_TYPE: Option<&'static str> = Some("29");
    const DIALECT: Dialect<Self> = Dialect {
        game_type_board: &["W", "8", "8", "A0", "0"],
        former_limit: Some(30),
        read_ply,
        ..Dialect::BUILT_IN
    };
}

fn read_ply(position: &Checkers, text: &[u8]) -> Result<Played<Checkers>, MoveError> {
    let text = as_text(text);
    match text.split_once(PENALTY_SIGN) {
        Some((offence, removed)) => {
            position.penalised(position.read_offence(offence)?, removed.parse()?)
        }
        None => position.parse_move(&text).map(|m| moved(position, m)),
    }
}

impl Keyed for Checkers {
    #[inline]
    fn key(&self) -> u64 {
        let [white, black] = Color::ALL.map(|color| self.by_color(color).0);
        KeySum::default().with(&[self.turn as u64, white, black, self.by_role(Role::Queen).0]).key
    }

    #[inline]
    fn table_key(&self) -> u64 {
        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        fold(1, fold(0, pair(self.ours, self.theirs), pair(self.queens, self.turn as u32)), 0)
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Checkers);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(super::Move);
