//! All that a client needs to show a game, as one value.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::clock::Clock;
use crate::position::child;
use crate::{
    BoardSize, Event, Game, OnBoard, Outcome, Place, PlacedPiece, Player, Reason, Recordable,
};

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
    /// [`OnBoard::marked`]: a king in check, or the winning line.
    pub marked: Vec<Place>,
    /// The last ply, if there has been one.
    pub last: Option<PlyView>,
    /// The moves that can be played. A finished game has none.
    pub moves: Vec<MoveView>,
    /// The number of players.
    pub players: usize,
    /// Each player's [name](OnBoard::player_name), in turn order.
    pub names: Vec<String>,
    /// The player to move.
    pub turn: Player,
    /// The result, if the game is over.
    pub outcome: Option<Outcome>,
    /// Its winner, so that a client need not read the outcome's text.
    pub winner: Option<Player>,
    /// Its one [loser](Outcome::loser), if a player has left a game of three or more.
    pub loser: Option<Player>,
    /// [`Game::claimable_draw`]. A dead position and the checkers draw take a search and are never
    /// shown, so a client should let a player try a claim at any time.
    pub claim: Option<Reason>,
    /// The clock, if the game has one.
    pub clock: Option<Clock>,
}

/// A legal move in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveView {
    /// Its notation.
    pub text: String,
    /// [`OnBoard::path`].
    pub path: Vec<Place>,
    /// [`OnBoard::other_paths`], any of which a player may click instead.
    pub other_paths: Vec<Vec<Place>>,
    /// [`OnBoard::promotion`], which tells moves with the same path apart.
    pub promotion: Option<&'static str>,
    /// [`Game::claimable_draw_after`].
    pub claim: Option<Reason>,
}

/// A ply that has been played, in a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PlyView {
    /// Its text, as a record has it.
    pub text: String,
    /// [`OnBoard::path`]. A pass and a penalty have none.
    pub path: Vec<Place>,
}

impl<P: OnBoard + Recordable> Game<P> {
    /// The game as it stands, for a client.
    #[must_use]
    pub fn view(&self) -> View {
        let position = self.position();
        let shown = |m| MoveView {
            text: position.notation(m),
            path: position.path(m),
            other_paths: position.other_paths(m),
            promotion: position.promotion(m),
            claim: self.claim_in(&child(position, m)),
        };
        let played = |(before, event): (&P, Event<P::Move>)| PlyView {
            text: event.text(|m| before.notation(m)),
            path: if let Event::Move(m) = event { before.path(m) } else { Vec::new() },
        };
        let players = (0..=u8::MAX).take(position.players()).map(Player::new);
        View {
            game: P::NAME,
            position: position.to_string(),
            size: position.board_size(),
            places: position.places(),
            links: position.links(),
            pieces: position.placed_pieces(),
            marked: position.marked(),
            last: self.history().next_back().map(played),
            moves: self.legal_moves().into_iter().map(shown).collect(),
            players: position.players(),
            names: players.map(|player| position.player_name(player)).collect(),
            turn: position.turn(),
            outcome: self.outcome(),
            winner: self.outcome().and_then(Outcome::winner),
            loser: self.outcome().and_then(Outcome::loser),
            claim: self.claimable_draw(),
            clock: self.clock().cloned(),
        }
    }
}
