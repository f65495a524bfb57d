//! Counting how often each position of a game has come up.
//!
//! It is a hash table whose entries are the game's own positions, so a move copies none and allocates
//! nothing. A bucket holds the number of the latest visit with its hash, and each visit the number of
//! the one before it in that bucket. A search ends at the last irreversible ply. The position right after
//! that ply is compared directly and never hashed, since in many games most plies are irreversible.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use super::History;
use crate::Position;

/// What the history says about one position.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visit {
    /// How often the position has come up, this time included.
    pub(super) count: u32,
    pub(super) reversible_plies: u32,
    hash: u32,
    /// The number of the visit before this one in its bucket.
    earlier: u32,
}

/// The visits to the latest positions of a history. They are numbered from 1, and 0 stands for none.
#[derive(Clone, Debug)]
pub(super) struct Repetitions {
    visits: Vec<Visit>,
    /// Their number is a power of two.
    buckets: Vec<u32>,
    hasher: DefaultHashBuilder,
}

impl Repetitions {
    /// With room for this many visits.
    pub(super) fn new(room: usize) -> Self {
        Self { visits: Vec::with_capacity(room), buckets: vec![0; 64], hasher: Default::default() }
    }

    pub(super) fn reserve(&mut self, visits: usize) {
        self.visits.reserve(visits);
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.visits.len()
    }

    #[inline]
    pub(super) fn latest(&self) -> Visit {
        self.visits.last().copied().unwrap_or_default()
    }

    /// The visit to a position that follows the latest one, and comes after this many plies of `history`.
    #[inline]
    pub(super) fn look_up<P: Position>(
        &self,
        history: &History<P>,
        (plies, position): (usize, &P),
        is_reversible: bool,
    ) -> Visit {
        if !is_reversible {
            // Its hash is taken as 0. No search gets as far as this visit.
            return Visit { count: 1, reversible_plies: 0, hash: 0, earlier: self.buckets[0] };
        }
        let reversible_plies = self.latest().reversible_plies + 1;
        let form = position.repetition_form();
        let hash = self.hasher.hash_one(&form) as u32;
        let earlier = self.buckets[self.bucket(hash)];
        let came_up = |plies_ago: usize| history.after(plies - plies_ago).repetition_form() == form;
        let mut number = earlier as usize;
        let times_before = loop {
            let plies_ago = self.len() + 1 - number;
            if plies_ago >= reversible_plies as usize {
                break came_up(reversible_plies as usize).into();
            }
            let visit = self.visits[number - 1];
            if visit.hash == hash && came_up(plies_ago) {
                break visit.count;
            }
            number = visit.earlier as usize;
        };
        Visit { count: times_before + 1, reversible_plies, hash, earlier }
    }

    /// Adds what [`look_up`](Self::look_up) has just given.
    #[inline]
    pub(super) fn push(&mut self, visit: Visit) {
        self.visits.push(visit);
        let bucket = self.bucket(visit.hash);
        self.buckets[bucket] = self.visits.len() as u32;
        if 4 * visit.reversible_plies as usize > self.buckets.len() {
            self.grow();
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        if let Some(visit) = self.visits.pop() {
            let bucket = self.bucket(visit.hash);
            self.buckets[bucket] = visit.earlier;
        }
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    /// Keeps the searches short, however many plies are reversible.
    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; 4 * self.buckets.len()];
        for index in 0..self.len() {
            let bucket = self.bucket(self.visits[index].hash);
            self.visits[index].earlier =
                core::mem::replace(&mut self.buckets[bucket], index as u32 + 1);
        }
    }
}
