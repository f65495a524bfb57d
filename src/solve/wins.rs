//! The retrograde core: how soon a player can force a win, when quiet play is limited.
//!
//! A position's *allowance* is the number of reversible plies after which the game is drawn. A quicker
//! win may need a larger one, so a position can have several wins.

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

/// For each player and position, the wins from the slowest to the quickest. A move to one of the `drawn`
/// positions ends the game as a draw.
pub(super) fn all<P: Position>(graph: &Graph<P>, drawn: &[usize]) -> [Lists<Win>; 2] {
    let predecessors = graph.predecessors();
    [0, 1].map(|index| of(Player::new(index), graph, &predecessors, drawn))
}

/// What is known of a position, in one place, so that a visit waits for memory only once.
struct Node {
    /// The least allowance that wins within the plies so far, and within one more.
    need: u32,
    next_need: u32,
    /// The allowance before any reversible ply. A win that needs more is none.
    fresh: u32,
    /// If the opponent is to move, his moves that are not known to lose. Otherwise [`OWN_TURN`].
    escapes: u32,
}

const OWN_TURN: u32 = u32::MAX;

fn of<P: Position>(
    player: Player,
    graph: &Graph<P>,
    predecessors: &Lists<Edge>,
    drawn: &[usize],
) -> Lists<Win> {
    let (mut nodes, mut improved) = (Vec::with_capacity(graph.positions.list.len()), Vec::new());
    for (number, position) in graph.positions.list.iter().enumerate() {
        let moves = graph.moves.of(number).len() as u32;
        let has_won =
            moves == 0 && position.outcome().is_some_and(|end| end.winner() == Some(player));
        let escapes = if position.turn() == player { OWN_TURN } else { moves };
        let next_need = if has_won { 0 } else { NEVER };
        nodes.push(Node { need: NEVER, next_need, fresh: allowance(position, 0), escapes });
        improved.extend(has_won.then_some(number));
    }
    // With an escape that is never closed, a position is never won.
    drawn.iter().for_each(|&number| nodes[number].escapes = OWN_TURN - 1);
    // Without a limit every need is 0, so that a position is won only once.
    let ply = u32::from(nodes.iter().any(|node| node.fresh != UNLIMITED));
    let need_by = |edge: Edge, need: u32| if edge.is_irreversible() { ply } else { need + ply };

    // Each round finds the positions whose need falls when the win may take one ply more.
    let (mut wins, mut plies, mut round) = (Vec::new(), 0, Vec::new());
    while !improved.is_empty() {
        for number in improved.drain(..) {
            let Node { need, next_need, .. } = &mut nodes[number];
            round.push((number, *next_need, *need == NEVER));
            wins.push((number as u32, Win { plies, need: *next_need }));
            *need = *next_need;
        }
        for (number, need, is_first_win) in round.drain(..) {
            for &edge in predecessors.of(number) {
                // The player needs one move that wins, and the opponent must have no other.
                let (before, mut need) = (edge.target(), need_by(edge, need));
                if nodes[before].escapes != OWN_TURN {
                    nodes[before].escapes -= u32::from(is_first_win);
                    if nodes[before].escapes > 0 {
                        continue;
                    }
                    let needs = graph
                        .moves
                        .of(before)
                        .iter()
                        .map(|&edge| need_by(edge, nodes[edge.target()].need));
                    need = needs.fold(0, u32::max);
                }
                let node = &mut nodes[before];
                if need < node.next_need && need <= node.fresh {
                    improved.extend((node.next_need == node.need).then_some(before));
                    node.next_need = need;
                }
            }
        }
        plies += 1;
    }
    Lists::new(nodes.len(), wins.iter().map(|&(number, win)| (number as usize, win)))
}
