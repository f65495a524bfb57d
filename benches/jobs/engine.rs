//! One interface over this crate and its peers, and the loops that are timed through it.

use std::hint::black_box;

use boardrules::{Moves, Position, Recordable};

use super::{Random, US};

pub trait Engine: Clone + 'static {
    const NAME: &'static str;
    type Move: Copy + 'static;

    fn read(text: &str) -> Self;
    fn write(&self) -> String;
    fn count_moves(&self) -> usize;
    fn for_each_move(&self, visit: impl FnMut(Self::Move));
    fn random_move(&self, random: &mut Random) -> Option<Self::Move>;
    fn play_unchecked(&mut self, m: Self::Move);
    fn play_checked(&mut self, m: Self::Move) -> bool;
    fn allows(&self, m: Self::Move) -> bool;
    fn is_over(&self) -> bool;
    fn read_move(&self, text: &str) -> Self::Move;
    fn write_move(&self, m: Self::Move) -> String;

    /// The engine's own perft, if it has one.
    fn perft(&self, depth: u32) -> u64 {
        own_loop(self, depth)
    }
}

impl<P: Recordable + 'static> Engine for P {
    const NAME: &'static str = US;
    type Move = <P as Position>::Move;

    fn read(text: &str) -> Self {
        text.parse().unwrap()
    }
    fn write(&self) -> String {
        self.to_string()
    }
    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.legal_moves().len()
    }
    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(<P as Position>::Move)) {
        for m in self.legal_moves() {
            visit(m);
        }
    }
    #[inline(always)]
    fn random_move(&self, random: &mut Random) -> Option<<P as Position>::Move> {
        let moves = self.legal_moves();
        moves.get(random.below(moves.len()))
    }
    #[inline(always)]
    fn play_unchecked(&mut self, m: <P as Position>::Move) {
        self.apply_unchecked(m);
    }
    fn play_checked(&mut self, m: <P as Position>::Move) -> bool {
        self.apply(m).is_ok()
    }
    fn allows(&self, m: <P as Position>::Move) -> bool {
        self.is_legal(m)
    }
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
    fn read_move(&self, text: &str) -> <P as Position>::Move {
        self.parse_move(text).unwrap()
    }
    fn write_move(&self, m: <P as Position>::Move) -> String {
        self.notation(m)
    }
    fn perft(&self, depth: u32) -> u64 {
        boardrules::perft(self, depth)
    }
}

#[inline(always)]
fn for_each_child<E: Engine>(position: &E, mut visit: impl FnMut(&E)) {
    position.for_each_move(
        #[inline(always)]
        |m| {
            let mut child = position.clone();
            child.play_unchecked(m);
            visit(&child);
        },
    );
}

/// Perft as a user writes it: clone, play, and count the moves of the last ply.
pub fn own_loop<E: Engine>(position: &E, depth: u32) -> u64 {
    let mut leaves = 0;
    match depth {
        1 => return position.count_moves() as u64,
        2 => for_each_child(position, |child| leaves += child.count_moves() as u64),
        _ => for_each_child(position, |child| leaves += own_loop(child, depth - 1)),
    }
    leaves
}

/// Makes the moves of the last ply too, and stores each position. Returns their number.
pub fn make_every_move<E: Engine>(position: &E, depth: u32) -> u64 {
    let mut leaves = 0;
    if depth > 1 {
        for_each_child(position, |child| leaves += make_every_move(child, depth - 1));
    } else {
        for_each_child(position, |child| {
            black_box(child);
            leaves += 1;
        });
    }
    leaves
}

/// Plays random games of up to 200 plies, and returns the plies of them all.
pub fn playouts<E: Engine>(start: &E, games: u64) -> u64 {
    let (mut random, mut plies) = (Random::new(), 0);
    for _ in 0..games {
        let mut position = start.clone();
        for _ in 0..200 {
            let Some(m) = position.random_move(&mut random) else { break };
            position.play_unchecked(m);
            plies += 1;
        }
        black_box(&position);
    }
    plies
}

/// Positions from all stages of random games, shuffled, each with a legal move.
pub fn varied<P: Recordable + 'static>(count: usize) -> Vec<(P, <P as Position>::Move)> {
    let (mut random, mut samples) = (Random::new(), Vec::new());
    while samples.len() < count {
        let mut position = P::default();
        for _ in 0..200 {
            let Some(m) = position.random_move(&mut random) else { break };
            if random.below(4) == 0 {
                samples.push((position.clone(), m));
            }
            position.apply_unchecked(m);
        }
    }
    shuffled(samples, count)
}

pub fn shuffled<T>(mut items: Vec<T>, most: usize) -> Vec<T> {
    Random::new().shuffle(&mut items);
    items.truncate(most);
    items
}
