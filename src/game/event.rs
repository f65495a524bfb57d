//! What can happen in a game, and its stored text.

use alloc::format;
use alloc::string::String;

use crate::{Outcome, Square};

pub(crate) const PASS: &str = "--";
pub(crate) const PENALTY_SIGN: char = '/';

/// Something that happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Event<M> {
    /// A legal move.
    Move(M),
    /// A turn that the space chess clock passed, or a null move in a chess record.
    Pass,
    /// In checkers, an illegal move and the piece that it cost.
    Penalty {
        /// The illegal move.
        offence: M,
        /// Where the removed piece stood before that move.
        removed: Square,
    },
    /// An end that was declared, agreed or claimed. It is no ply, so only `undo` returns it.
    End(Outcome),
}

impl<M> Event<M> {
    /// The event as it is stored, with its move written by `notation`.
    pub(crate) fn text(self, notation: impl FnOnce(M) -> String) -> String {
        match self {
            Self::Move(m) => notation(m),
            Self::Pass => PASS.into(),
            Self::Penalty { offence, removed } => {
                format!("{}{PENALTY_SIGN}{removed}", notation(offence))
            }
            Self::End(outcome) => format!("{outcome}"),
        }
    }
}
