//! The retrograde core: the graph of reachable positions, and where a player can force a goal.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::position::child;
use crate::{Player, Position};

/// The distance of a position from which the goal cannot be forced.
pub(crate) const NEVER: u32 = u32::MAX;

/// Positions, numbered as they are found.
#[derive(Debug)]
pub(crate) struct Positions<P> {
    pub(crate) list: Vec<P>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<P: Position> Positions<P> {
    pub(crate) fn find(&self, position: &P) -> Option<usize> {
        let position = position.repetition_form();
        let same = |&number: &u32| self.list[number as usize] == position;
        self.numbers.find(self.hasher.hash_one(&position), same).map(|&number| number as usize)
    }

    #[inline]
    fn find_or_add(&mut self, position: P) -> u32 {
        let position = position.repetition_form();
        let Self { list, numbers, hasher } = self;
        let same = |&number: &u32| list[number as usize] == position;
        let rehash = |&number: &u32| hasher.hash_one(&list[number as usize]);
        let number = *numbers
            .entry(hasher.hash_one(&position), same, rehash)
            .or_insert(list.len() as u32)
            .get();
        if number as usize == list.len() {
            list.push(position);
        }
        number
    }
}

/// The positions reachable from a start, and the moves between those that have been expanded.
pub(crate) struct Graph<P> {
    pub(crate) positions: Positions<P>,
    /// The successors of all expanded positions, in order, and how many each has.
    successors: Vec<u32>,
    degrees: Vec<u32>,
}

impl<P: Position> Graph<P> {
    pub(crate) fn new(start: &P) -> Self {
        let mut positions =
            Positions { list: Vec::new(), numbers: HashTable::new(), hasher: Default::default() };
        positions.find_or_add(start.clone());
        Self { positions, successors: Vec::new(), degrees: Vec::new() }
    }

    /// Expands positions, nearest first, until there are more than `limit`. Returns whether the
    /// graph is complete. Play stops in positions for which `ends` holds.
    pub(crate) fn explore(&mut self, limit: usize, ends: impl Fn(&P) -> bool) -> bool {
        // Numbers are 32 bits, and the last expansion may overshoot.
        let limit = limit.min(u32::MAX as usize / 2);
        while self.positions.list.len() <= limit {
            let Some(position) = self.positions.list.get(self.degrees.len()).cloned() else {
                return true;
            };
            let before = self.successors.len();
            if !ends(&position) {
                for m in position.legal_moves() {
                    self.successors.push(self.positions.find_or_add(child(&position, m)));
                }
            }
            self.degrees.push((self.successors.len() - before) as u32);
        }
        false
    }

    /// For each of two players and each position, the plies within which that player can force a
    /// position that is his `goal`, or [`NEVER`]. On an incomplete graph a distance is still forced.
    pub(crate) fn distances(&self, goal: impl Fn(&P, Player) -> bool) -> [Vec<u32>; 2] {
        let (predecessors, starts) = self.reversed();
        let list = &self.positions.list;
        [0, 1].map(Player::new).map(|player| {
            let mut distances = vec![NEVER; list.len()];
            // The player needs one move that gets there, and the opponent must have no other.
            let mut missing = vec![1; list.len()];
            let mut queue = Vec::new();
            for (number, position) in list.iter().enumerate() {
                if goal(position, player) {
                    (distances[number], missing[number]) = (0, 0);
                    queue.push(number as u32);
                } else if position.turn() != player {
                    missing[number] = self.degrees.get(number).copied().unwrap_or(NEVER);
                }
            }
            let mut next = 0;
            while let Some(reached) = queue.get(next).map(|&number| number as usize) {
                for &before in &predecessors[starts[reached]..starts[reached + 1]] {
                    let missing = &mut missing[before as usize];
                    if *missing == 1 {
                        distances[before as usize] = distances[reached] + 1;
                        queue.push(before);
                    }
                    *missing = missing.saturating_sub(1);
                }
                next += 1;
            }
            distances
        })
    }

    /// The predecessors of all positions in order, and where each position's begin.
    fn reversed(&self) -> (Vec<u32>, Vec<usize>) {
        let mut starts = vec![0; self.positions.list.len() + 1];
        self.successors.iter().for_each(|&to| starts[to as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each list fills from its end, which leaves its start behind.
        let mut predecessors = vec![0; self.successors.len()];
        let mut successors = self.successors.iter();
        for (from, &degree) in (0..).zip(&self.degrees) {
            for &to in successors.by_ref().take(degree as usize) {
                starts[to as usize] -= 1;
                predecessors[starts[to as usize]] = from;
            }
        }
        (predecessors, starts)
    }
}
