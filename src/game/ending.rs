//! Ends that the players or a referee bring about.

use super::Game;
use crate::{MoveError, Moves, Outcome, Player, Position, Reason, Recordable};

impl<P: Position> Game<P> {
    /// Ends the game with this result, as a referee does for a forfeit or an adjudication. It does not
    /// ask whether the winner could have won, as [`resign`](Self::resign) and
    /// [`time_out`](Self::time_out) do.
    ///
    /// # Errors
    /// The game is over, or the outcome names a player who is not in it.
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

    /// Ends the game because a player resigns, whoever is to move.
    ///
    /// In a game for two the other player wins, unless he [cannot](Position::can_win), like a bare
    /// king: then it is a draw (FIDE 5.1.2). In a game for more, the player is the one
    /// [loser](Outcome::loser).
    ///
    /// # Errors
    /// The game is over, or the player is not in it.
    pub fn resign(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        self.give_up(player.into(), Reason::Resignation)
    }

    /// Ends the game because a player's time has run out on a clock of yours. The result is as for
    /// [`resign`](Self::resign) (FIDE 6.9).
    ///
    /// ```
    /// use boardrules::{Chess, Color, Game};
    ///
    /// let mut game = Game::<Chess>::new("4k3/8/8/8/8/8/8/3QK3 w".parse()?);
    /// assert_eq!(game.time_out(Color::White)?.to_string(), "draw: time forfeit");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, or the player is not in it.
    pub fn time_out(&mut self, player: impl Into<Player>) -> Result<Outcome, MoveError> {
        self.give_up(player.into(), Reason::Timeout)
    }

    fn give_up(&mut self, player: Player, reason: Reason) -> Result<Outcome, MoveError> {
        self.check_in_play()?;
        let outcome = self.for_these_players(Outcome::loss(player, reason))?;
        let can_win = outcome.winner().is_none_or(|winner| self.position().can_win(winner));
        self.overrule(if can_win { outcome } else { Outcome::draw(reason) })
    }

    /// The draw that can be claimed now. It never searches, so only a claim finds a dead position in
    /// chess, or checkers' theoretical draw.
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
        let repetitions = || self.repetitions_of(next);
        let ends_anyway = || {
            next.outcome().is_some()
                || next.draw_limits().repetitions.is_some_and(|limit| repetitions() >= limit)
        };
        claim(next, repetitions).filter(|_| !ends_anyway())
    }

    /// How often a position will have come up, if the next ply leads to it.
    #[inline]
    pub(crate) fn repetitions_of(&self, next: &P) -> usize {
        self.repetitions.look_up(&self.history, (self.history.len() + 1, next), true).count as usize
    }

    /// Ends the game with the draw that can be claimed now. That may take a
    /// [search](Position::search_draw).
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
        let outcome = self.for_these_players(outcome)?;
        // Not even a record goes past an end that leaves no moves.
        if self.ruled.is_some() && self.position().legal_moves().is_empty() {
            return Err(MoveError::GameOver);
        }
        self.declared = Some(outcome);
        self.note_event();
        Ok(outcome)
    }

    /// Checks whom an outcome names. Between two players, a loss is the other's win.
    fn for_these_players(&self, outcome: Outcome) -> Result<Outcome, MoveError> {
        let players = self.position().players();
        match outcome.winner().or(outcome.loser()).map(Player::index) {
            Some(index) if index >= players => Err(MoveError::NoSuchPlayer),
            Some(index) if players == 2 && outcome.loser().is_some() => {
                Ok(Outcome::win(Player::new(1 - index as u8), outcome.reason()))
            }
            _ => Ok(outcome),
        }
    }
}

impl<P: Recordable> Game<P> {
    /// The draw that an earlier release's limit on reversible plies gave here, if the game is still in
    /// play. What that release stored stays drawn.
    pub(crate) fn former_draw(&self) -> Option<Outcome> {
        let was_drawn = self.reversible_plies() >= const { P::DIALECT.former_limit }?;
        (was_drawn && self.outcome().is_none()).then_some(Outcome::draw(Reason::NoProgress))
    }
}

fn claim<P: Position>(position: &P, repetitions: impl Fn() -> usize) -> Option<Reason> {
    let limit = position.draw_limits().claimable_repetitions;
    let repeated = limit.is_some_and(|limit| repetitions() >= limit);
    repeated.then_some(Reason::ClaimedRepetition).or_else(|| position.claimable_draw())
}
