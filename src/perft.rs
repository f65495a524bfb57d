//! Counting the game tree, to test and time a move generator.

use alloc::vec;
use alloc::vec::Vec;

use thiserror::Error;

use crate::position::child;
use crate::{Moves, Position};

/// The deepest count that [`try_perft`] and [`divide`] accept.
pub const MAX_PERFT_DEPTH: u32 = 64;

/// A perft depth above [`MAX_PERFT_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a depth of {0} is above the limit of {MAX_PERFT_DEPTH}")]
#[non_exhaustive]
pub struct DepthError(pub u32);

/// Counts the sequences of exactly `depth` legal moves. Draws do not end a sequence.
///
/// No depth overflows the stack, but memory grows with the depth, and time exponentially.
/// [`try_perft`] bounds the memory. Only you can bound the time, by capping the depth.
///
/// ```
/// use boardrules::{Chess, perft};
///
/// assert_eq!(perft(&Chess::default(), 3), 8902);
/// ```
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    /// Plies at the end of the walk that recurse, which is faster than the heap.
    const RECURSIVE_PLIES: u32 = 6;
    let Some(outer_plies @ 1..) = depth.checked_sub(RECURSIVE_PLIES) else {
        return count(position, depth);
    };
    let mut leaves = 0;
    let mut path = vec![(position.clone(), position.legal_moves().into_iter())];
    while let Some((parent, moves)) = path.last_mut() {
        let Some(next) = moves.next().map(|m| child(parent, m)) else {
            path.pop();
            continue;
        };
        if path.len() == outer_plies as usize {
            leaves += count(&next, RECURSIVE_PLIES);
        } else {
            let moves = next.legal_moves().into_iter();
            path.push((next, moves));
        }
    }
    leaves
}

fn count<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        2 => position.count_replies(),
        _ => {
            let below = |m| count(&child(position, m), depth - 1);
            position.legal_moves().into_iter().map(below).sum()
        }
    }
}

/// [`perft`] with a limit on the depth.
///
/// # Errors
/// The depth is above [`MAX_PERFT_DEPTH`].
pub fn try_perft<P: Position>(position: &P, depth: u32) -> Result<u64, DepthError> {
    Ok(perft(position, within_limit(depth)?))
}

/// Splits [`perft`] by the first move. At depth 0 no move is made, so the list is empty.
///
/// # Errors
/// The depth is above [`MAX_PERFT_DEPTH`].
pub fn divide<P: Position>(position: &P, depth: u32) -> Result<Vec<(P::Move, u64)>, DepthError> {
    let Some(rest) = within_limit(depth)?.checked_sub(1) else {
        return Ok(Vec::new());
    };
    let share = |m| (m, perft(&child(position, m), rest));
    Ok(position.legal_moves().into_iter().map(share).collect())
}

fn within_limit(depth: u32) -> Result<u32, DepthError> {
    if depth <= MAX_PERFT_DEPTH { Ok(depth) } else { Err(DepthError(depth)) }
}
