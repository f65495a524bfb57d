//! `playouts` against the plain loop, game for game.

use boardrules::{Outcome, Player, Position, playouts};

/// A position with only the required methods, which `playouts` therefore plays move by move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Plain<P>(P);

impl<P: Position> Position for Plain<P> {
    type Move = P::Move;
    type Moves = P::Moves;

    fn legal_moves(&self) -> P::Moves {
        self.0.legal_moves()
    }

    fn apply_unchecked(&mut self, m: P::Move) {
        self.0.apply_unchecked(m);
    }

    fn turn(&self) -> Player {
        self.0.turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}

/// A tally has the plies of all games, so one game that goes another way shows in it.
pub fn agree<P: Position>(position: &P, games: u32, max_plies: u32, seed: u64) {
    let tally = playouts(position, games, max_plies, seed);
    assert_eq!(tally, playouts(&Plain(position.clone()), games, max_plies, seed), "{position:?}");
    let wins: u32 = (0..4).map(|player| tally.wins(Player::new(player))).sum();
    assert_eq!(wins + tally.draws() + tally.unfinished(), games, "{position:?}");
    assert!(tally.plies() <= u64::from(games) * u64::from(max_plies), "{position:?}");
}
