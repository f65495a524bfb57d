//! Reading and writing moves as PDN, which needs the position.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::capture::Landing;
use super::checkers_move::Written;
use super::diagonals::square_of;
use super::move_set::SimpleMoves;
use super::{Checkers, Move};
use crate::position::checked;
use crate::text::{Buffer, is_capture_sign, move_text};
use crate::{MoveError, Position, Square};

impl Checkers {
    pub(super) fn write_route(&self, m: Move) -> String {
        let Some(route) = self.find_route(m) else {
            return m.to_string();
        };
        let mut bytes = [0; 256];
        let mut text = Buffer::new(&mut bytes);
        for (i, &stop) in route.iter().enumerate() {
            text.push_if(i > 0, if m.is_capture() { b'x' } else { b'-' });
            text.extend(square_of(stop).to_ascii());
        }
        text.as_str().into()
    }

    pub(super) fn read_legal_move(&self, text: &str) -> Result<Move, MoveError> {
        match self.read_move(text, |landing| landing == Landing::Final) {
            Ok(m) => checked(self, m),
            Err(error) => self.read_file_and_end(text).unwrap_or(Err(error)),
        }
    }

    /// Reads a move that gives only the file of its start, such as `cd4`. `None` is any other text.
    #[cold]
    fn read_file_and_end(&self, text: &str) -> Option<Result<Move, MoveError>> {
        let (from, file, rank) = match move_text(text).ok()?[..] {
            [from, file, rank] => (from, file, rank),
            [from, sign, file, rank] if sign == b'-' || is_capture_sign(sign) => (from, file, rank),
            _ => return None,
        };
        let (from, to) = (Square::from_ascii(from, b'1')?, Square::from_ascii(file, rank)?);
        let fits = |m: &Move| m.from().file() == from.file() && m.to() == to;
        let moves: Vec<_> = self.legal_moves().into_iter().filter(fits).collect();
        Some(match moves[..] {
            [m] => Ok(m),
            [] if self.outcome().is_some() => Err(MoveError::GameOver),
            [] if self.capturers() != 0 => Err(MoveError::MustCapture(self.must_capture())),
            [] => Err(MoveError::NoSuchMove),
            _ => Err(MoveError::Ambiguous(moves.iter().map(|&m| self.notation(m)).collect())),
        })
    }

    /// The move that text means, which may be illegal. A whole route is taken at its word, and a
    /// shortened one may stand for any capture whose last landing `may_end` it.
    pub(super) fn read_move(
        &self,
        text: &str,
        may_end: fn(Landing) -> bool,
    ) -> Result<Move, MoveError> {
        let written = Written::read(text)?;
        let plain = written.as_move();
        let is_quiet = written.stops.len() == 2 && SimpleMoves::quiet(self).contains(plain);
        if plain.is_capture() || self.ours & plain.from == 0 || (is_quiet && !written.jumps) {
            return Ok(plain);
        }

        let (mut whole, mut shortened) = (None, SmallVec::<Move, 4>::new());
        self.walk_captures(plain.from, |route, m, landing| {
            if *route == written.stops {
                whole = Some((m, landing));
            } else if m.to == plain.to && may_end(landing) && !shortened.contains(&m) {
                let mut stops = route.iter();
                if written.stops.iter().all(|wanted| stops.any(|stop| stop == wanted)) {
                    shortened.push(m);
                }
            }
        });
        match (whole, &shortened[..]) {
            (Some((m, landing)), _) if may_end(landing) => Ok(m),
            (_, &[m]) => Ok(m),
            (_, [_, _, ..]) => {
                Err(MoveError::Ambiguous(shortened.iter().map(|&m| self.notation(m)).collect()))
            }
            (Some(_), []) => Err(MoveError::MustCapture(self.must_capture())),
            (None, []) if written.stops.len() == 2 => Ok(plain),
            (None, []) if self.capturers() == 0 => Err(MoveError::Unreachable),
            (None, []) => Err(self.refusal(plain)),
        }
    }
}
