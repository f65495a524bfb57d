//! The graph of reachable positions.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::Position;
use crate::position::child;

/// Positions, numbered as they are found.
#[derive(Debug)]
pub(super) struct Positions<P> {
    pub(super) list: Vec<P>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<P: Position> Positions<P> {
    pub(super) fn find(&self, position: &P) -> Option<usize> {
        let position = position.repetition_form();
        let hash = self.hasher.hash_one(&position);
        let same = |&number: &u32| self.list[number as usize] == position;
        self.numbers.find(hash, same).map(|&number| number as usize)
    }

    #[inline]
    fn find_or_add(&mut self, position: &P) -> u32 {
        let Self { list, numbers, hasher } = self;
        let position = position.repetition_form();
        let hash = hasher.hash_one(&position);
        let same = |&number: &u32| list[number as usize] == position;
        let rehash = |&number: &u32| hasher.hash_one(&list[number as usize]);
        let number = *numbers.entry(hash, same, rehash).or_insert(list.len() as u32).get();
        if number as usize == list.len() {
            list.push(position);
        }
        number
    }
}

/// A move: the number of the position at its other end, and in the lowest bit whether it is irreversible.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge(u32);

impl Edge {
    #[inline]
    fn new(target: u32, is_irreversible: bool) -> Self {
        Self(2 * target + u32::from(is_irreversible))
    }

    pub(super) fn target(self) -> usize {
        (self.0 / 2) as usize
    }

    pub(super) fn is_irreversible(self) -> bool {
        self.0 % 2 == 1
    }
}

/// A list of items for each position, all in one allocation.
#[derive(Debug)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Where each list begins, and where the last one ends.
    starts: Vec<usize>,
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts items into lists by their position's number. Each list gets them last first.
    pub(super) fn new(lists: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; lists + 1];
        items.clone().for_each(|(list, _)| starts[list] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each list fills from its end, which leaves its start behind.
        let mut sorted = vec![T::default(); total];
        items.for_each(|(list, item)| {
            starts[list] -= 1;
            sorted[starts[list]] = item;
        });
        Self { items: sorted, starts }
    }
}

impl<T> Lists<T> {
    #[inline]
    pub(super) fn of(&self, number: usize) -> &[T] {
        &self.items[self.starts[number]..self.starts[number + 1]]
    }
}

/// The positions reachable from a start, and the moves between them.
#[derive(Debug)]
pub(crate) struct Graph<P> {
    pub(super) positions: Positions<P>,
    pub(super) moves: Lists<Edge>,
}

impl<P: Position> Graph<P> {
    /// The graph, unless it has more than `limit` positions. Play stops where `ends` holds.
    pub(crate) fn explore(start: &P, limit: usize, ends: impl Fn(&P) -> bool) -> Option<Self> {
        let mut positions =
            Positions { list: Vec::new(), numbers: HashTable::new(), hasher: Default::default() };
        positions.find_or_add(start);
        let mut moves = Lists { items: Vec::new(), starts: vec![0] };
        // An edge has 31 bits for a number, and the last expansion may overshoot.
        while positions.list.len() <= limit.min(u32::MAX as usize / 4) {
            let Some(position) = positions.list.get(moves.starts.len() - 1).cloned() else {
                return Some(Self { positions, moves });
            };
            if !ends(&position) {
                for m in position.legal_moves() {
                    let next = positions.find_or_add(&child(&position, m));
                    moves.items.push(Edge::new(next, position.is_irreversible(m)));
                }
            }
            moves.starts.push(moves.items.len());
        }
        None
    }

    /// The positions where play stops.
    pub(crate) fn ends(&self) -> impl Iterator<Item = &P> {
        let numbered = self.positions.list.iter().enumerate();
        numbered.filter(|&(number, _)| self.moves.of(number).is_empty()).map(|(_, end)| end)
    }

    /// Whether any reversible move changes the limit on reversible plies.
    pub(super) fn changes_limit(&self) -> bool {
        let limit = |number: usize| self.positions.list[number].draw_limits().reversible_plies;
        let changes =
            |number, edge: &Edge| !edge.is_irreversible() && limit(edge.target()) != limit(number);
        (0..self.positions.list.len())
            .any(|number| self.moves.of(number).iter().any(|edge| changes(number, edge)))
    }

    /// For each position, the moves that lead to it.
    pub(super) fn predecessors(&self) -> Lists<Edge> {
        let count = self.positions.list.len();
        let from = |number| {
            self.moves
                .of(number)
                .iter()
                .map(move |edge| (edge.target(), Edge::new(number as u32, edge.is_irreversible())))
        };
        Lists::new(count, (0..count).flat_map(from))
    }
}
