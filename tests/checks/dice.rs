//! Choices that are read from bytes, so that a fuzzer or a seed can make them.

use boardrules::{Moves, Position};

/// Bytes that are used up by choices. Once they run out, every number is zero.
pub struct Dice<'a>(&'a [u8]);

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops all but the next few bytes, to keep slow checks short.
    pub fn truncate(&mut self, bytes: usize) {
        self.0 = &self.0[..self.0.len().min(bytes)];
    }

    /// A number below `bound`, which is from 1 to 65,536.
    pub fn below(&mut self, bound: usize) -> usize {
        let width = if bound <= 256 { 1 } else { 2 };
        let (used, rest) = self.0.split_at(self.0.len().min(width));
        self.0 = rest;
        used.iter().fold(0, |number, &byte| number * 256 + usize::from(byte)) % bound
    }

    /// True once in `odds` times, and never once the bytes have run out.
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A legal move, unless there is none or the bytes have run out.
    pub fn legal_move<P: Position>(&mut self, position: &P) -> Option<P::Move> {
        let moves = position.legal_moves();
        if self.is_spent() || moves.is_empty() { None } else { moves.get(self.below(moves.len())) }
    }
}

/// Evenly spread items, at most `limit` of them. It bounds the work on a huge list of moves.
pub fn spread<T>(items: &[T], limit: usize) -> impl Iterator<Item = (usize, &T)> {
    items.iter().enumerate().rev().step_by(items.len() / limit + 1)
}
