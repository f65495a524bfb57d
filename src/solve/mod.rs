//! Exact values of small games and endings, by retrograde analysis.
//!
//! ```
//! use boardrules::solve::{Value, solve};
//! use boardrules::Tapatan;
//!
//! let solution = solve(&Tapatan::default(), 10_000)?;
//! assert_eq!(solution.value(), Value::Win(9));
//! assert_eq!(solution.best_move().unwrap().to_string(), "b2");
//! # Ok::<(), boardrules::solve::SolveError>(())
//! ```
//!
//! Play that can go on for ever is a draw. As in endgame tables, the rules that count moves are
//! left aside (chess's 50 and 75 moves, and checkers' 30 plies), unless the start is already drawn.

pub(crate) mod graph;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashSet;
use thiserror::Error;

use crate::position::child;
use crate::{Outcome, Position, Reason};
use graph::{Graph, NEVER, Positions};

/// What best play gives the player to move. The winner hurries, and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A win in this many plies.
    Win(u32),
    /// Neither player can force a win.
    Draw,
    /// A loss in this many plies.
    Loss(u32),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (result, plies) = match *self {
            Self::Win(plies) => ("win", plies),
            Self::Draw => return f.write_str("draw"),
            Self::Loss(plies) => ("loss", plies),
        };
        write!(f, "{result} in {plies} {}", if plies == 1 { "ply" } else { "plies" })
    }
}

/// Why a position was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SolveError {
    /// More positions can be reached than this limit.
    #[error("more than {0} positions can be reached")]
    TooLarge(usize),
    /// The game has this many players.
    #[error("only games for two can be solved, and this one has {0} players")]
    NotTwoPlayers(usize),
}

/// Solves a position, and every position that can be reached from it.
///
/// Time and memory grow with the number of positions: each takes its own size, about 40 bytes
/// more, and 8 bytes for each of its moves.
///
/// # Errors
/// The game is not for two, or more than `limit` positions can be reached.
pub fn solve<P: Position>(start: &P, limit: usize) -> Result<Solution<P>, SolveError> {
    if start.players() != 2 {
        return Err(SolveError::NotTwoPlayers(start.players()));
    }
    let over = start.outcome().is_some();
    let mut graph = Graph::new(start);
    if !graph.explore(limit, |position| over || final_outcome(position).is_some()) {
        return Err(SolveError::TooLarge(limit));
    }
    let distances = graph.distances(|position, player| {
        position.outcome().is_some_and(|end| end.winner() == Some(player))
    });
    Ok(Solution { positions: graph.positions, distances })
}

/// Equal positions may differ in their counters, so a draw by them cannot end the search.
fn final_outcome(position: &impl Position) -> Option<Outcome> {
    position.outcome().filter(|end| end.reason() != Reason::SeventyFiveMoves)
}

/// The values of a start position and of all that can be reached from it.
#[derive(Debug)]
pub struct Solution<P> {
    positions: Positions<P>,
    /// For each player and position, the plies to a forced win.
    distances: [Vec<u32>; 2],
}

impl<P: Position> Solution<P> {
    /// The value of the start.
    pub fn value(&self) -> Value {
        self.value_at(0)
    }

    /// A best move at the start, unless the game is over.
    pub fn best_move(&self) -> Option<P::Move> {
        self.best_move_in(&self.positions.list[0])
    }

    /// Best moves from the start, until the game ends or a position repeats.
    pub fn best_line(&self) -> Vec<P::Move> {
        let (mut position, mut line) = (self.positions.list[0].clone(), vec![]);
        let mut seen = HashSet::new();
        while let Some(m) =
            self.best_move_in(&position).filter(|_| seen.insert(position.repetition_form()))
        {
            position.apply_unchecked(m);
            line.push(m);
        }
        line
    }

    /// The value of a position, if it can be reached from the start.
    pub fn value_of(&self, position: &P) -> Option<Value> {
        self.positions.find(position).map(|number| self.value_at(number))
    }

    /// A best move in a position, if it can be reached from the start and the game is not over.
    pub fn best_move_in(&self, position: &P) -> Option<P::Move> {
        self.positions.find(position).filter(|_| final_outcome(position).is_none())?;
        let mover = position.turn().index();
        let ranked = position.legal_moves().into_iter().filter_map(|m| {
            let number = self.positions.find(&child(position, m))?;
            // The quickest win, and failing that the farthest loss.
            Some(((self.distances[mover][number], NEVER - self.distances[1 - mover][number]), m))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, m)| m)
    }

    /// Every position that can be reached, from the start on, with its value.
    pub fn values(&self) -> impl ExactSizeIterator<Item = (&P, Value)> {
        self.positions
            .list
            .iter()
            .enumerate()
            .map(|(number, position)| (position, self.value_at(number)))
    }

    fn value_at(&self, number: usize) -> Value {
        let mover = self.positions.list[number].turn().index();
        match (self.distances[mover][number], self.distances[1 - mover][number]) {
            (NEVER, NEVER) => Value::Draw,
            (NEVER, plies) => Value::Loss(plies),
            (plies, _) => Value::Win(plies),
        }
    }
}
