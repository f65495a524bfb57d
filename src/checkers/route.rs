//! The squares that a move passes through.

use alloc::vec::Vec;

use super::capture::Landing;
use super::checkers_move::Route;
use super::diagonals::{bit_of, square_of};
use super::move_set::SimpleMoves;
use super::{Checkers, Move};
use crate::{Bitboard, Position, Square};

impl Checkers {
    /// The squares on which the piece stands during a legal move, from its start to its end. If
    /// several routes make the move, this is one of them.
    #[must_use]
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
    #[must_use]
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
                    hops |= m.to();
                }
            });
        }
        hops
    }

    /// A route that makes the move, even if it breaks the duty to capture.
    pub(super) fn find_route(&self, m: Move) -> Option<Route> {
        if !m.is_capture() {
            return SimpleMoves::quiet(self).contains(m).then(|| Route::from_iter([m.from, m.to]));
        }
        let mut found = None;
        if self.ours & m.from != 0 {
            self.walk_captures(m.from, |route, walked, landing| {
                // A legal move may also have a route that ends by evading another jump.
                let improves =
                    |(_, end): &(_, Landing)| *end == Landing::Evasive && landing != *end;
                if walked == m && found.as_ref().is_none_or(improves) {
                    found = Some((route.clone(), landing));
                }
            });
        }
        found.map(|(route, _)| route)
    }
}
