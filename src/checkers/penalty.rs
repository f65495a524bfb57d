//! The leaflet's penalty for a breach of the duty to capture.

use super::diagonals::bit_of;
use super::{Checkers, Move};
use crate::position::child;
use crate::{Event, Game, MoveError, Position, Square};

impl Checkers {
    /// Reads a move that breaks the duty to capture, for [`apply_penalty`](Self::apply_penalty).
    /// The text must give the whole start square.
    ///
    /// # Errors
    /// The text is not one such move: it is legal, or breaks some other rule.
    pub fn parse_offence(&self, text: &str) -> Result<Move, MoveError> {
        self.checked_offence(self.read_move(text, |_| true)?)
    }

    /// Lets an offending move stand, and removes a piece that had to capture. The opponent, who
    /// picks that piece, is then to move.
    ///
    /// The offence is a move that makes no capture, leaves one unfinished, or captures with a man
    /// when a queen could. If the offender itself is removed, either of its squares names it.
    ///
    /// ```
    /// use boardrules::Checkers;
    ///
    /// let mut position: Checkers = "W:Wa1,e3:Bf4,h8".parse()?;
    /// position.apply_penalty(position.parse_offence("a1-b2")?, "e3".parse()?)?;
    /// assert_eq!(position.to_string(), "B:Wb2:Bf4,h8");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The move is no such offence, or the piece did not have to capture. Nothing changes then.
    pub fn apply_penalty(&mut self, offence: Move, removed: Square) -> Result<(), MoveError> {
        *self = self.penalised(offence, removed)?.1;
        Ok(())
    }

    pub(super) fn penalised(
        &self,
        offence: Move,
        removed: Square,
    ) -> Result<(Event<Move>, Self), MoveError> {
        self.checked_offence(offence)?;
        let removed = if removed == offence.to() { offence.from() } else { removed };
        let Some(before) = bit_of(removed).filter(|&piece| self.capturers() & piece != 0) else {
            return Err(MoveError::WrongPenalty(self.must_capture()));
        };
        let mut next = child(self, offence);
        let piece = if before == offence.from { offence.to } else { before };
        next.theirs &= !piece;
        next.queens &= !piece;
        Ok((Event::Penalty { offence, removed }, next))
    }

    fn checked_offence(&self, m: Move) -> Result<Move, MoveError> {
        let breaches = self.find_route(m).is_some() && !self.is_legal(m);
        if breaches { Ok(m) } else { Err(MoveError::NoBreach) }
    }
}

impl Game<Checkers> {
    /// Plays [`Checkers::apply_penalty`] as a ply, which is recorded and undone like a move.
    ///
    /// # Errors
    /// The game is over, or the position refuses the penalty.
    pub fn apply_penalty(&mut self, offence: Move, removed: Square) -> Result<(), MoveError> {
        self.check_in_play()?;
        let (event, next) = self.position().penalised(offence, removed)?;
        self.push(event, next)
    }
}
