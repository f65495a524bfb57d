//! What sets one game's records apart, as plain data. Code that takes it is compiled once for all games.

use alloc::format;

use super::tags::{Known, Tag, is_unknown};
use super::{Cause, as_text};
use crate::Recordable;
use crate::recordable::is_same_name;
use crate::text::excerpt;

/// The constants of [`Recordable`] and its dialect.
pub(super) struct Format {
    pub(super) name: &'static str,
    other_names: &'static [&'static str],
    pub(super) is_default_variant: bool,
    pub(super) game_type: Option<&'static str>,
    game_type_board: &'static [&'static str],
    pub(super) has_plain_moves: bool,
    pub(super) has_san: bool,
}

impl Format {
    pub(super) fn of<P: Recordable>() -> &'static Self {
        &const {
            Self {
                name: P::NAME,
                other_names: P::OTHER_NAMES,
                is_default_variant: P::IS_DEFAULT_VARIANT,
                game_type: P::GAME_TYPE,
                game_type_board: P::DIALECT.game_type_board,
                has_plain_moves: P::DIALECT.has_plain_moves,
                has_san: P::DIALECT.has_san,
            }
        }
    }

    pub(super) fn is_pdn(&self) -> bool {
        self.game_type.is_some()
    }

    /// Whether a `Variant` or `GameType` tag names these rules.
    pub(super) fn is_named_by(&self, tag: Tag<'_>) -> bool {
        let text = as_text(tag.value);
        match tag.known {
            Some(Known::Variant) => {
                self.other_names.iter().chain([&self.name]).any(|name| is_same_name(name, &text))
            }
            Some(Known::GameType) => {
                let mut fields = text.split(',').map(str::trim);
                let fits = |(given, usual): (&str, &&str)| {
                    given.is_empty() || given.eq_ignore_ascii_case(usual)
                };
                fields.next() == self.game_type && fields.zip(self.game_type_board).all(fits)
            }
            _ => false,
        }
    }

    /// Refuses a `Variant` or `GameType` tag that names other rules.
    pub(super) fn check_rules(&self, tag: Tag<'_>) -> Result<(), Cause> {
        let is_open =
            tag.known == Some(Known::Variant) && is_same_name(&as_text(tag.value), "From Position");
        (is_unknown(tag.value) || is_open || self.is_named_by(tag)).ok_or_else(|| {
            let found = format!("{} {}", as_text(tag.name), excerpt(tag.value));
            Cause::OtherRules { found, expected: self.name }
        })
    }
}
