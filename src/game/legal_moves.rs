//! A position's moves, of which a finished game has none.

use core::iter::Take;

use crate::Moves;

/// What [`Game::legal_moves`](super::Game::legal_moves) returns. See [`Moves`].
#[derive(Clone, Debug)]
pub struct GameMoves<M> {
    moves: M,
    len: usize,
}

impl<M: Moves> GameMoves<M> {
    pub(super) fn new(moves: M, is_in_play: bool) -> Self {
        Self { len: if is_in_play { moves.len() } else { 0 }, moves }
    }
}

impl<M: Moves> Moves for GameMoves<M> {
    type Move = M::Move;

    fn len(&self) -> usize {
        self.len
    }

    fn get(&self, index: usize) -> Option<M::Move> {
        self.moves.get(index).filter(|_| self.len > 0)
    }

    fn contains(&self, m: M::Move) -> bool {
        self.len > 0 && self.moves.contains(m)
    }
}

impl<M: Moves> IntoIterator for GameMoves<M> {
    type Item = M::Move;
    type IntoIter = Take<M::IntoIter>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.into_iter().take(self.len)
    }
}

impl<M: Moves> IntoIterator for &GameMoves<M> {
    type Item = M::Move;
    type IntoIter = Take<M::IntoIter>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
