//! The leaflet's penalty for an illegal move.

use alloc::string::ToString;

use super::diagonals::{bit_of, unpack};
use super::squares::read_square;
use super::{Checkers, Move};
use crate::position::child;
use crate::text::{is_capture_sign, move_text};
use crate::{Event, Game, MoveError, Position, Square};

impl Checkers {
    /// Reads an illegal move of one of the mover's pieces, for [`apply_penalty`](Self::apply_penalty).
    /// The text must give the whole start square.
    ///
    /// No [`Move`] holds a light square or an impossible route. Such text gives the move from the
    /// piece's square to itself.
    ///
    /// # Errors
    /// The text is not one move, or it is legal, or it does not start on one of the mover's pieces.
    pub fn parse_offence(&self, text: &str) -> Result<Move, MoveError> {
        let read = match (self.read_move(text, |_| true), start_of(text)) {
            (Err(MoveError::Ambiguous(choices)), _) => return Err(MoveError::Ambiguous(choices)),
            (Err(_), Some(from)) => Move::staying(from),
            (read, _) => read?,
        };
        self.checked_offence(read)
    }

    /// A stored offence, where `c3-c3` never stands for a queen's round trip.
    pub(super) fn read_offence(&self, text: &str) -> Result<Move, MoveError> {
        let stays = text.parse().ok().filter(|m: &Move| *m == Move::staying(m.from));
        stays.map_or_else(|| self.parse_offence(text), Ok)
    }

    /// Removes a piece for an illegal move. The opponent, who asks for that, is then to move.
    ///
    /// | The move | Stands | The piece that is removed |
    /// |---|---|---|
    /// | makes no capture that is due, leaves one unfinished, or captures with a man when a queen could | yes | one that had to capture |
    /// | is illegal in any other way | no | the one that made it |
    ///
    /// If the offender itself is removed, an empty dark square that it went to also names it.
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
    /// The move is legal or moves none of the mover's pieces, or it does not cost that piece. Nothing changes then.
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
        let went_there = removed == offence.to() && offence.to & self.empty() != 0;
        let removed = if went_there { offence.from() } else { removed };
        let stands = self.find_route(offence).is_some();
        let liable = if stands { self.capturers() } else { offence.from };
        let Some(before) = bit_of(removed).filter(|&piece| liable & piece != 0) else {
            return Err(MoveError::WrongPenalty(unpack(liable)));
        };
        let played = if stands { offence } else { Move::staying(offence.from) };
        let mut next = child(self, played);
        let piece = if before == played.from { played.to } else { before };
        next.theirs &= !piece;
        next.queens &= !piece;
        let offence = if stands { offence } else { self.as_recorded(offence) };
        Ok((Event::Penalty { offence, removed }, next))
    }

    /// A move that does not stand, in a form whose text is not read as any other move.
    fn as_recorded(&self, offence: Move) -> Move {
        let plain = Move { victims: 0, ..offence };
        let is_clear =
            self.find_route(plain).is_none() && self.read_offence(&plain.to_string()) == Ok(plain);
        if is_clear { plain } else { Move::staying(offence.from) }
    }

    fn checked_offence(&self, m: Move) -> Result<Move, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        if self.ours & m.from != 0 && !self.is_legal(m) { Ok(m) } else { Err(MoveError::NoBreach) }
    }
}

impl Move {
    fn staying(from: u32) -> Self {
        Self { from, to: from, victims: 0 }
    }
}

/// The start of text that lists two or more squares of either colour.
fn start_of(text: &str) -> Option<u32> {
    let text = move_text(text).ok()?;
    let mut rest = &text[..];
    let from = read_square(&mut rest).filter(|_| !rest.is_empty())?;
    while let [sign, after @ ..] = rest {
        if *sign == b'-' || is_capture_sign(*sign) {
            rest = after;
        }
        read_square(&mut rest)?;
    }
    bit_of(from)
}

impl Game<Checkers> {
    /// Plays [`Checkers::apply_penalty`] as a ply, which is recorded and undone like a move.
    ///
    /// # Errors
    /// The game is over, or the position refuses the penalty.
    #[inline]
    pub fn apply_penalty(&mut self, offence: Move, removed: Square) -> Result<(), MoveError> {
        self.check_in_play()?;
        let (event, next) = self.position().penalised(offence, removed)?;
        self.push(event, next)
    }
}
