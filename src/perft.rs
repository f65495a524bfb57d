//! Counting the game tree, to test and time a move generator.

use alloc::vec::Vec;

use thiserror::Error;

use crate::position::child;
use crate::{Moves, Position};

/// The deepest count. It bounds the stack, which the count recurses on.
pub const MAX_PERFT_DEPTH: u32 = 64;

/// A perft depth above [`MAX_PERFT_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a depth of {0} is above the limit of {MAX_PERFT_DEPTH}")]
#[non_exhaustive]
pub struct DepthError(pub u32);

/// Counts the sequences of exactly `depth` legal moves. Draws do not end a sequence.
///
/// The time grows exponentially with the depth, and only you can bound it.
///
/// ```
/// use boardrules::{Chess, perft};
///
/// assert_eq!(perft(&Chess::default(), 3), 8902);
/// ```
///
/// # Panics
/// At once, if the depth is above [`MAX_PERFT_DEPTH`]. For a depth from outside, call [`try_perft`].
#[must_use]
#[track_caller]
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match try_perft(position, depth) {
        Ok(leaves) => leaves,
        Err(error) => panic!("{error}"),
    }
}

fn count<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        _ if let Some(leaves) = (const { P::SHORTCUTS.perft })(position, depth) => leaves,
        // The last ply is counted here, which saves a call for each position.
        2 => position
            .legal_moves()
            .into_iter()
            .map(|m| child(position, m).legal_moves().len() as u64)
            .sum(),
        _ => {
            position.legal_moves().into_iter().map(|m| count(&child(position, m), depth - 1)).sum()
        }
    }
}

/// [`perft`], with an error for a depth that it refuses.
///
/// # Errors
/// The depth is above [`MAX_PERFT_DEPTH`].
pub fn try_perft<P: Position>(position: &P, depth: u32) -> Result<u64, DepthError> {
    Ok(count(position, within_limit(depth)?))
}

/// Splits [`perft`] by the first move. At depth 0 no move is made, so the list is empty.
///
/// # Errors
/// The depth is above [`MAX_PERFT_DEPTH`].
pub fn divide<P: Position>(position: &P, depth: u32) -> Result<Vec<(P::Move, u64)>, DepthError> {
    let Some(rest) = within_limit(depth)?.checked_sub(1) else {
        return Ok(Vec::new());
    };
    let share = |m| (m, count(&child(position, m), rest));
    Ok(position.legal_moves().into_iter().map(share).collect())
}

fn within_limit(depth: u32) -> Result<u32, DepthError> {
    if depth <= MAX_PERFT_DEPTH { Ok(depth) } else { Err(DepthError(depth)) }
}
