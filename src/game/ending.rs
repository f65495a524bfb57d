//! Ends that the players or a referee bring about.

use super::Game;
use crate::{MoveError, Outcome, Player, Position, Reason};

impl<P: Position> Game<P> {
    /// Ends the game with this result, as a referee does for a forfeit or an adjudication.
    ///
    /// # Errors
    /// The game is over, or the winner is not in it.
    pub fn declare(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        self.check_in_play()?;
        self.overrule(outcome)
    }

    /// Ends the game as a draw by agreement.
    ///
    /// # Errors
    /// The game is over.
    pub fn agree_draw(&mut self) -> Result<Outcome, MoveError> {
        self.declare(Outcome::draw(Reason::Agreement))
    }

    /// Ends a game for two as a win for the other player.
    ///
    /// # Errors
    /// The game is over, or the player is not in it. With more than two players the rules name no
    /// winner, so [`declare`](Self::declare) the result instead.
    pub fn resign(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        let winner = match (self.position().players(), player.into().index()) {
            (2, loser @ 0..2) => Player::new(1 - loser as u8),
            (2, _) => return Err(MoveError::NoSuchPlayer),
            _ => return Err(MoveError::ResultNeeded),
        };
        self.declare(Outcome::win(winner, Reason::Resignation))
    }

    /// The draw that can be claimed now. It never searches, so checkers' theoretical draw has a
    /// call of its own.
    pub fn claimable_draw(&self) -> Option<Reason> {
        self.check_in_play().ok()?;
        claim(self.position(), self.repetitions())
    }

    /// The draw that the player to move can claim by naming this move.
    pub fn claimable_draw_after(&self, m: P::Move) -> Option<Reason> {
        self.check_in_play().ok()?;
        let next = self.position().after(m).ok().filter(|next| next.outcome().is_none())?;
        let repetitions = self.departures(&next) as usize + 1;
        let ends_anyway = next.draw_limits().repetitions.is_some_and(|limit| repetitions >= limit);
        claim(&next, repetitions).filter(|_| !ends_anyway)
    }

    /// Ends the game with the draw that can be claimed now.
    ///
    /// # Errors
    /// The game is over, or there is no such draw.
    pub fn claim_draw(&mut self) -> Result<Outcome, MoveError> {
        self.check_in_play()?;
        self.declare(Outcome::draw(self.claimable_draw().ok_or(MoveError::NoClaim)?))
    }

    /// Plays a move and claims the draw that it brings about. If the move ends the game by itself,
    /// that is the result.
    ///
    /// # Errors
    /// The move cannot be played, or gives no claim. It is not played then.
    pub fn claim_draw_with(&mut self, m: P::Move) -> Result<Outcome, MoveError> {
        self.apply(m)?;
        let claimed = self.outcome().map_or_else(|| self.claim_draw(), Ok);
        if claimed.is_err() {
            self.undo();
        }
        claimed
    }

    /// The end that was declared, agreed or claimed, as opposed to one that the rules impose.
    pub fn declared_outcome(&self) -> Option<Outcome> {
        self.declared
    }

    /// Sets the result even if an automatic draw has come first, as a record may.
    pub(crate) fn overrule(&mut self, outcome: Outcome) -> Result<Outcome, MoveError> {
        if outcome.winner().is_some_and(|winner| winner.index() >= self.position().players()) {
            return Err(MoveError::NoSuchPlayer);
        }
        if self.is_stuck() {
            return Err(MoveError::GameOver);
        }
        self.declared = Some(outcome);
        Ok(outcome)
    }
}

fn claim<P: Position>(position: &P, repetitions: usize) -> Option<Reason> {
    let limit = position.draw_limits().claimable_repetitions;
    let repeated = limit.is_some_and(|limit| repetitions >= limit);
    repeated.then_some(Reason::ClaimedRepetition).or_else(|| position.claimable_draw())
}
