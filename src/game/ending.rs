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

    /// Ends a game for two as a win for the other player, or as a draw if that player
    /// [cannot win](Position::can_win), like a bare king (FIDE 5.1.2).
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
        let (reason, can_win) = (Reason::Resignation, self.position().can_win(winner));
        self.declare(if can_win { Outcome::win(winner, reason) } else { Outcome::draw(reason) })
    }

    /// The draw that can be claimed now. It never searches, so only a claim finds checkers'
    /// theoretical draw.
    #[must_use]
    pub fn claimable_draw(&self) -> Option<Reason> {
        self.check_in_play().ok()?;
        claim(self.position(), || self.repetitions())
    }

    /// The draw that the player to move can claim by naming this move.
    #[must_use]
    pub fn claimable_draw_after(&self, m: P::Move) -> Option<Reason> {
        self.check_in_play().ok()?;
        self.claim_in(&self.position().after(m).ok()?)
    }

    /// The draw that a move to `next` would let its player claim. Few do, so that is asked first.
    #[inline]
    pub(crate) fn claim_in(&self, next: &P) -> Option<Reason> {
        let repetitions = || self.departures(next) as usize + 1;
        let ends_anyway = || {
            next.outcome().is_some()
                || next.draw_limits().repetitions.is_some_and(|limit| repetitions() >= limit)
        };
        claim(next, repetitions).filter(|_| !ends_anyway())
    }

    /// Ends the game with the draw that can be claimed now. In checkers that takes a search.
    ///
    /// # Errors
    /// The game is over, there is no such draw, or the search cannot tell.
    pub fn claim_draw(&mut self) -> Result<Outcome, MoveError> {
        self.check_in_play()?;
        let reason = self.claimable_draw().map_or_else(|| self.position().search_draw(), Ok)?;
        self.declare(Outcome::draw(reason))
    }

    /// Plays a move and claims the draw that it brings about. If the move ends the game by itself,
    /// that is the result.
    ///
    /// # Errors
    /// The move cannot be played, or gives no claim. It is not played then.
    pub fn claim_draw_with(&mut self, m: P::Move) -> Result<Outcome, MoveError> {
        let undone = core::mem::take(&mut self.undone);
        let claimed = self.apply(m).and_then(|()| {
            self.outcome().map_or_else(|| self.claim_draw(), Ok).inspect_err(|_| _ = self.undo())
        });
        if claimed.is_err() {
            self.undone = undone;
        }
        claimed
    }

    /// The end that was declared, agreed or claimed, as opposed to one that the rules impose.
    #[must_use]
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
        self.note_event();
        Ok(outcome)
    }
}

fn claim<P: Position>(position: &P, repetitions: impl Fn() -> usize) -> Option<Reason> {
    let limit = position.draw_limits().claimable_repetitions;
    let repeated = limit.is_some_and(|limit| repetitions() >= limit);
    repeated.then_some(Reason::ClaimedRepetition).or_else(|| position.claimable_draw())
}
