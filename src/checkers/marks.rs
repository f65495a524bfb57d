//! What the proof search knows of each position.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::Checkers;
use crate::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    New,
    /// The attacker is not known to succeed.
    Open,
    Forced,
}

pub(super) trait Marks {
    /// Whether there is room for every position.
    const HOLDS_ALL: bool;

    fn get(&self, position: &Checkers) -> Mark;

    /// A mark only ever goes from `New` toward `Forced`.
    fn set(&mut self, position: &Checkers, mark: Mark);

    /// Whether the search must give up.
    fn is_full(&self) -> bool {
        false
    }
}

/// Room for 100,000 positions with any number of pieces.
#[derive(Default)]
pub(super) struct Sparse(HashMap<Checkers, Mark>);

impl Marks for Sparse {
    const HOLDS_ALL: bool = false;

    fn get(&self, position: &Checkers) -> Mark {
        self.0.get(position).copied().unwrap_or(Mark::New)
    }

    fn set(&mut self, position: &Checkers, mark: Mark) {
        self.0.insert(position.clone(), mark);
    }

    fn is_full(&self) -> bool {
        self.0.len() > 100_000
    }
}

/// Two bits for every position with the pieces of a start, or fewer. Four pieces take 2.3 MB at most.
pub(super) struct Dense {
    attacker: Color,
    /// The number of the attacker's pieces at the start, and of the defender's.
    pieces: [usize; 2],
    marks: Vec<u8>,
}

/// `WAYS[n][digit]` counts the ascending lists of `n + 1` digits below `digit`, with repeats. Summed
/// over a list's digits, that numbers all such lists without gaps.
static WAYS: [[u32; 66]; 3] = {
    let (mut ways, mut i) = ([[0; 66]; 3], 0);
    while i < 3 * 65 {
        let (n, digit) = (i / 65, i % 65 + 1);
        ways[n][digit] = ways[n][digit - 1] + if n == 0 { 1 } else { ways[n - 1][digit] };
        i += 1;
    }
    ways
};

/// The number of one side's arrangement. Each piece is a digit for its square and kind, or 64 if it is gone.
#[inline(always)]
fn arrangement(mut side: u32, queens: u32, pieces: usize) -> usize {
    let mut number = 0;
    for ways in &WAYS[..pieces] {
        let piece = side.isolate_lowest_one();
        number += ways[2 * side.trailing_zeros() as usize + usize::from(queens & piece != 0)];
        side ^= piece;
    }
    number as usize
}

impl Dense {
    /// Each side must have one to three pieces.
    pub(super) fn new(attacker: Color, start: &Checkers) -> Self {
        let pieces = [attacker, !attacker].map(|side| start.by_color(side).len());
        let [attacks, defences] = pieces.map(|pieces| WAYS[pieces - 1][65] as usize);
        Self { attacker, pieces, marks: vec![0; (2 * attacks * defences).div_ceil(4)] }
    }

    #[inline(always)]
    fn index(&self, position: &Checkers) -> usize {
        let Checkers { ours, theirs, queens, turn } = *position;
        let ([attackers, defenders], attacks) = (self.pieces, turn == self.attacker);
        let (attack, defence) = if attacks { (ours, theirs) } else { (theirs, ours) };
        let row = 2 * arrangement(defence, queens, defenders) + usize::from(attacks);
        row * WAYS[attackers - 1][65] as usize + arrangement(attack, queens, attackers)
    }
}

impl Marks for Dense {
    const HOLDS_ALL: bool = true;

    #[inline(always)]
    fn get(&self, position: &Checkers) -> Mark {
        let index = self.index(position);
        match (self.marks[index / 4] >> (index % 4 * 2)) % 4 {
            0 => Mark::New,
            1 => Mark::Open,
            _ => Mark::Forced,
        }
    }

    #[inline(always)]
    fn set(&mut self, position: &Checkers, mark: Mark) {
        let index = self.index(position);
        self.marks[index / 4] |= (mark as u8) << (index % 4 * 2);
    }
}
