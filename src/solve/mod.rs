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
//! A value is what a [`Game`] that starts from the position gives with best play. So a win that comes
//! too late for chess's 75 moves, or for a game's [`reversible_plies`](crate::DrawLimits), is a draw,
//! and so is play that can go on for ever. Draws that must be claimed are left aside.

mod graph;
mod wins;

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use thiserror::Error;

use crate::position::child;
use crate::text::pad;
use crate::{Game, Position};
pub(crate) use graph::Graph;
use graph::Lists;
use wins::{Win, allowance};

/// What best play gives the player to move. The winner hurries, and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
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
            Self::Draw => return f.pad("draw"),
            Self::Loss(plies) => ("loss", plies),
        };
        pad(f, format_args!("{result} in {plies} {}", if plies == 1 { "ply" } else { "plies" }))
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
    /// A reversible move changes the game's [`reversible_plies`](crate::DrawLimits).
    #[error(
        "a game can be solved only if its limit on reversible plies stays while they are played"
    )]
    ChangingLimit,
}

/// Solves a position, and every position that can be reached from it.
///
/// Time and memory grow with the number of positions: each takes its own size, about 80 bytes
/// more, and 8 bytes for each of its moves.
///
/// # Errors
/// The game is not for two, more than `limit` positions can be reached, or a reversible move changes
/// the limit on such moves.
pub fn solve<P: Position>(start: &P, limit: usize) -> Result<Solution<P>, SolveError> {
    if start.players() != 2 {
        return Err(SolveError::NotTwoPlayers(start.players()));
    }
    let is_over = start.outcome().is_some();
    let graph = Graph::explore(start, limit, |position| is_over || position.outcome().is_some());
    let graph = graph.ok_or(SolveError::TooLarge(limit))?;
    if graph.changes_limit() {
        return Err(SolveError::ChangingLimit);
    }
    let wins = wins::all(&graph, &[]);
    Ok(Solution { start: start.clone(), graph, wins })
}

/// The values of a start position and of all that can be reached from it.
#[derive(Debug)]
pub struct Solution<P> {
    start: P,
    graph: Graph<P>,
    /// For each player and position.
    wins: [Lists<Win>; 2],
}

impl<P: Position> Solution<P> {
    /// The value of the start.
    #[must_use]
    pub fn value(&self) -> Value {
        self.value_at(0, &self.start)
    }

    /// A best move at the start, unless the game is over.
    #[must_use]
    pub fn best_move(&self) -> Option<P::Move> {
        self.best_move_in(&self.start)
    }

    /// Best moves from the start, until the game ends or a position repeats.
    #[must_use]
    pub fn best_line(&self) -> Vec<P::Move> {
        let (mut game, mut line) = (Game::new(self.start.clone()), vec![]);
        while let Some(m) = self.best_move_by(&self.wins, game.position(), game.reversible_plies())
            && game.repetitions() == 1
            && game.apply(m).is_ok()
        {
            line.push(m);
        }
        line
    }

    /// The value of a position, if it can be reached from the start.
    #[must_use]
    pub fn value_of(&self, position: &P) -> Option<Value> {
        self.number_of(position).map(|number| self.value_at(number, position))
    }

    /// A best move in a position, if it can be reached from the start and the game is not over.
    #[must_use]
    pub fn best_move_in(&self, position: &P) -> Option<P::Move> {
        self.best_move_by(&self.wins, position, 0).filter(|_| position.outcome().is_none())
    }

    /// [`best_move_in`](Self::best_move_in) for a game in progress, whose reversible plies and repetitions
    /// count. It keeps any win that the game still holds, and takes a repetition that saves a loss.
    ///
    /// While some position needs only one more repetition to end the game, each call works out the values
    /// again. That takes about half as long as solving did.
    #[must_use]
    pub fn best_move_in_game(&self, game: &Game<P>) -> Option<P::Move> {
        game.check_in_play().ok()?;
        // Best play never repeats a position, so only those that are one repetition from the limit matter.
        let ends_game = |position: &&P| {
            position
                .draw_limits()
                .repetitions
                .is_some_and(|limit| game.repetitions_of(position) >= limit)
        };
        let recent =
            game.history().rev().take(game.reversible_plies()).map(|(position, _)| position);
        let drawn = recent.chain([game.position()]).filter(ends_game);
        let drawn: Vec<_> =
            drawn.filter_map(|position| self.graph.positions.find(position)).collect();
        let wins = if drawn.is_empty() { &self.wins } else { &wins::all(&self.graph, &drawn) };
        self.best_move_by(wins, game.position(), game.reversible_plies())
    }

    /// Every position that can be reached, from the start on, with its value. All but the start are
    /// in their [`repetition_form`](Position::repetition_form).
    pub fn values(&self) -> impl ExactSizeIterator<Item = (&P, Value)> {
        self.graph.positions.list.iter().enumerate().map(|(number, position)| {
            let position = if number == 0 { &self.start } else { position };
            (position, self.value_at(number, position))
        })
    }

    /// From a start that is over, nothing can be reached: not even itself with another counter.
    fn number_of(&self, position: &P) -> Option<usize> {
        self.graph
            .positions
            .find(position)
            .filter(|_| self.start.outcome().is_none() || position.outcome().is_some())
    }

    fn best_move_by(
        &self,
        wins: &[Lists<Win>; 2],
        position: &P,
        reversible_plies: usize,
    ) -> Option<P::Move> {
        self.number_of(position)?;
        let mover = position.turn().index();
        let ranked = position.legal_moves().into_iter().filter_map(|m| {
            let (next, played) = (
                child(position, m),
                if position.is_irreversible(m) { 0 } else { reversible_plies + 1 },
            );
            let number = self.graph.positions.find(&next)?;
            let win = |player: usize| quickest(&wins[player], number, allowance(&next, played));
            // The quickest win, and failing that the farthest loss.
            let ours = win(mover).map_or((u32::MAX, 0), |win| (win.plies, win.need));
            Some(((ours, win(1 - mover).map(|loss| Reverse(loss.plies))), m))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, m)| m)
    }

    fn value_at(&self, number: usize, position: &P) -> Value {
        let (mover, allowance) = (position.turn().index(), allowance(position, 0));
        match [mover, 1 - mover].map(|player| quickest(&self.wins[player], number, allowance)) {
            [Some(win), _] => Value::Win(win.plies),
            [_, Some(loss)] => Value::Loss(loss.plies),
            _ => Value::Draw,
        }
    }
}

/// A position's quickest win that the allowance is enough for.
fn quickest(wins: &Lists<Win>, number: usize, allowance: u32) -> Option<Win> {
    wins.of(number).iter().copied().rfind(|win| win.need <= allowance)
}
