//! Routes: finding them for a GUI, and reading and writing them as PDN.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::capture::Landing;
use super::checkers_move::{Route, Written};
use super::diagonals::{bit_of, square_of};
use super::move_set::Unlisted;
use super::{Checkers, Move};
use crate::position::checked;
use crate::text::{Buffer, move_text};
use crate::{Bitboard, MoveError, Position, Square};

impl Checkers {
    /// The squares on which the piece stands during a legal move, from its start to its end. If
    /// several routes make the move, this is one of them.
    pub fn route(&self, m: Move) -> Option<Vec<Square>> {
        let route = self.find_route(m).filter(|_| self.is_legal(m))?;
        Some(route.into_iter().map(square_of).collect())
    }

    /// Where a piece may go next, when a player has entered these squares of its route. It is empty
    /// once the move is complete, or if no legal move begins so.
    ///
    /// ```
    /// use boardrules::Checkers;
    ///
    /// let position: Checkers = "W:WKa1:Bc3,f4".parse()?;
    /// let (a1, e5) = ("a1".parse()?, "e5".parse()?);
    /// assert_eq!(position.next_hops(&[a1]).to_string(), "e5");
    /// assert_eq!(position.next_hops(&[a1, e5]).to_string(), "h2,g3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_hops(&self, entered: &[Square]) -> Bitboard {
        let mut hops = Bitboard(0);
        let Some(from) = entered.first().and_then(|&square| bit_of(square)) else {
            return hops;
        };
        if self.capturers() == 0 && entered.len() == 1 {
            hops =
                self.legal_moves().into_iter().filter(|m| m.from == from).map(Move::to).collect();
        } else if self.capturers() & from != 0 {
            self.walk_captures(from, |route, m, landing| {
                let before = route[..route.len() - 1].iter().map(|&stop| square_of(stop));
                if landing != Landing::Evasive && before.eq(entered.iter().copied()) {
                    hops = hops | m.to();
                }
            });
        }
        hops
    }

    /// A route that makes the move, even if it breaks the duty to capture.
    pub(super) fn find_route(&self, m: Move) -> Option<Route> {
        if !m.is_capture() {
            return Unlisted::quiet(self).contains(m).then(|| Route::from_iter([m.from, m.to]));
        }
        let mut found = None;
        if self.ours & m.from != 0 {
            self.walk_captures(m.from, |route, walked, landing| {
                // A legal move may also have a route that ends by evading another jump.
                if walked == m && found.as_ref().is_none_or(|(_, end)| *end == Landing::Evasive) {
                    found = Some((route.clone(), landing));
                }
            });
        }
        found.map(|(route, _)| route)
    }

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
        let (&[from, file, rank] | &[from, b'-' | b'x' | b'X' | b':', file, rank]) =
            &move_text(text).ok()?[..]
        else {
            return None;
        };
        let (from, to) = (Square::from_ascii(from, b'1')?, Square::from_ascii(file, rank)?);
        let fits = |m: &Move| m.from().file() == from.file() && m.to() == to;
        let moves: Vec<_> = self.legal_moves().into_iter().filter(fits).collect();
        Some(match moves[..] {
            [m] => Ok(m),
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
        let is_quiet = written.stops.len() == 2 && Unlisted::quiet(self).contains(plain);
        if plain.is_capture() || self.ours & plain.from == 0 || (is_quiet && !written.jumps) {
            return Ok(plain);
        }

        let (mut whole, mut shortened) = (None, SmallVec::<[Move; 4]>::new());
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
