//! All that a client needs to show a game, as one value.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::clock::Clock;
use crate::position::child;
use crate::{BoardSize, Game, OnBoard, Outcome, Place, PlacedPiece, Player, Reason, Recordable};

/// A game as a client draws it. A player picks a move by its path, and the client sends its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct View {
    /// The game's name.
    pub game: &'static str,
    /// The position's text.
    pub position: String,
    /// [`OnBoard::board_size`].
    pub size: BoardSize,
    /// [`OnBoard::places`].
    pub places: Vec<Place>,
    /// [`OnBoard::links`].
    pub links: Vec<[Place; 2]>,
    /// [`OnBoard::placed_pieces`].
    pub pieces: Vec<PlacedPiece>,
    /// The moves that can be played. A finished game has none.
    pub moves: Vec<MoveView>,
    /// The number of players.
    pub players: usize,
    /// The player to move.
    pub turn: Player,
    /// The result, if the game is over.
    pub outcome: Option<Outcome>,
    /// Its winner, so that a client need not read the outcome's text.
    pub winner: Option<Player>,
    /// [`Game::claimable_draw`]. The checkers draw takes a search and is never shown, so a client
    /// should let a player try a claim at any time.
    pub claim: Option<Reason>,
    /// The clock, if the game has one.
    pub clock: Option<Clock>,
}

/// A legal move in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveView {
    /// Its notation, which also tells promotions apart.
    pub text: String,
    /// [`OnBoard::path`].
    pub path: Vec<Place>,
    /// [`Game::claimable_draw_after`].
    pub claim: Option<Reason>,
}

impl<P: OnBoard + Recordable> Game<P> {
    /// The game as it stands, for a client.
    #[must_use]
    pub fn view(&self) -> View {
        let position = self.position();
        let shown = |m| MoveView {
            text: position.notation(m),
            path: position.path(m),
            claim: self.claim_in(&child(position, m)),
        };
        View {
            game: P::NAME,
            position: position.to_string(),
            size: position.board_size(),
            places: position.places(),
            links: position.links(),
            pieces: position.placed_pieces(),
            moves: self.legal_moves().into_iter().map(shown).collect(),
            players: position.players(),
            turn: position.turn(),
            outcome: self.outcome(),
            winner: self.outcome().and_then(Outcome::winner),
            claim: self.claimable_draw(),
            clock: self.clock().cloned(),
        }
    }
}
