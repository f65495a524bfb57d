//! Chess in records and as serde data.

use super::read_move;
use crate::chess::{ChessPosition, Setup, Variant};
use crate::game::PASS;
use crate::hooks::{Dialect, Played, moved};
use crate::{Event, MoveError, Moves, Position, PositionError, Recordable};

impl<V: Variant> Recordable for ChessPosition<V> {
    const NAME: &'static str = if V::HAS_LEVELS { "space-chess" } else { "chess" };
    const OTHER_NAMES: &'static [&'static str] = if V::HAS_LEVELS {
        &[]
    } else {
        &["standard", "normal", "orthodox", "classical", "regular"]
    };
    const IS_DEFAULT_VARIANT: bool = !V::HAS_LEVELS;
    const DIALECT: Dialect<Self> = Dialect {
        has_san: true,
        read_start,
        read_ply,
        read_usual_move: read_move::usual,
        ..Dialect::BUILT_IN
    };

    fn move_number(&self) -> usize {
        self.fullmove_number().into()
    }
}

/// Programs leave en passant squares behind when a position is edited.
fn read_start<V: Variant>(text: &str) -> Result<ChessPosition<V>, PositionError> {
    let setup: Setup = text.parse()?;
    ChessPosition::from_setup(&setup)
        .or_else(|_| ChessPosition::from_setup(&Setup { en_passant: None, ..setup }))
}

fn read_ply<V: Variant>(
    position: &ChessPosition<V>,
    text: &[u8],
) -> Result<Played<ChessPosition<V>>, MoveError> {
    if ![PASS.as_bytes(), b"---", b"<>", b"Z0"].contains(&text) {
        Ok(moved(position, read_move::recorded(position, text)?))
    } else if position.legal_moves().is_empty() {
        Err(MoveError::GameOver)
    } else {
        Ok((Event::Pass, position.passed()?))
    }
}

#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(ChessPosition<V> where V: Variant);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(crate::chess::Move);
#[cfg(feature = "serde")]
crate::serde_text::serde_as_text!(Setup);
