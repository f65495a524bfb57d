//! The retrograde core: how soon a player can force a win, when quiet play is limited.
//!
//! A position's *allowance* is the number of reversible plies after which the game is drawn. A quicker
//! win may need a larger one, so a position can have several wins.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Edge, Graph, Lists};
use crate::{Player, Position};

/// The allowance of a game without such a rule, and the need of a position that is not won.
const UNLIMITED: u32 = u32::MAX - 1;
const NEVER: u32 = u32::MAX;

/// A forced win, and the least allowance that it takes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Win {
    pub(super) plies: u32,
    pub(super) need: u32,
}

/// The allowance in a position after this many reversible plies of a [`Game`](crate::Game).
pub(super) fn allowance(position: &impl Position, played: usize) -> u32 {
    let counted = position.draw_limits().reversible_plies.map(|limit| limit.saturating_sub(played));
    counted.into_iter().chain(position.plies_until_draw()).fold(UNLIMITED as usize, usize::min)
        as u32
}

/// For each player and position, the wins from the slowest to the quickest.
pub(super) fn all<P: Position>(graph: &Graph<P>) -> [Lists<Win>; 2] {
    let predecessors = graph.predecessors();
    let fresh: Vec<_> =
        graph.positions.list.iter().map(|position| allowance(position, 0)).collect();
    [0, 1].map(|index| of(Player::new(index), graph, &predecessors, &fresh))
}

/// `fresh` has each position's allowance before any reversible ply.
fn of<P: Position>(
    player: Player,
    graph: &Graph<P>,
    predecessors: &Lists<u32>,
    fresh: &[u32],
) -> Lists<Win> {
    let list = &graph.positions.list;
    let is_limited = fresh.iter().any(|&allowance| allowance != UNLIMITED);
    let has_won = |&number: &usize| {
        graph.moves.of(number).is_empty()
            && list[number].outcome().is_some_and(|end| end.winner() == Some(player))
    };

    // Each round finds the positions whose need falls when the win may take one ply more.
    let mut improved: Vec<_> = (0..list.len()).filter(has_won).map(|number| (number, 0)).collect();
    let (mut needs, mut last_round) = (vec![NEVER; list.len()], vec![NEVER; list.len()]);
    let (mut wins, mut plies) = (Vec::new(), 0);
    while !improved.is_empty() {
        let first = wins.len();
        for (number, need) in improved.drain(..) {
            needs[number] = need;
            wins.push((number as u32, Win { plies, need }));
        }
        let need_of = |edge: &Edge| match needs[edge.target()] {
            NEVER => NEVER,
            _ if edge.is_irreversible() => u32::from(is_limited),
            need => need + u32::from(is_limited),
        };
        for &before in
            wins[first..].iter().flat_map(|&(number, _)| predecessors.of(number as usize))
        {
            let before = before as usize;
            if core::mem::replace(&mut last_round[before], plies) == plies {
                continue;
            }
            // The player needs one move that wins, and the opponent must have no other.
            let mut options = graph.moves.of(before).iter().map(need_of);
            let need = match list[before].turn() == player {
                true => options.min(),
                false => {
                    options.try_fold(0, |most, need| (need != NEVER).then_some(most.max(need)))
                }
            };
            let is_better = |&need: &u32| need < needs[before] && need <= fresh[before];
            improved.extend(need.filter(is_better).map(|need| (before, need)));
        }
        plies += 1;
    }
    Lists::new(list.len(), wins.iter().map(|&(number, win)| (number as usize, win)))
}
