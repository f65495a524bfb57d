//! Perft in batches. Every ply's moves are found and made in lanes, and the children of all parents
//! wait in one batch, so that no lane is idle when they are counted.

use alloc::vec;
use core::hint::black_box;

use super::count::{self, Boards};
use super::starts::Way;
use super::targets::Targets;
use crate::chess::board::{Board, Levels, Move, Travel};
use crate::vector::{BATCH, Cpu, Row, Word, first_lanes};

/// Each ply takes a batch and a large stack frame, so a deeper count goes move by move at first.
pub(crate) const MOST_PLIES: u32 = 5;

/// Perft to a depth from 2 to [`MOST_PLIES`], given the legal moves on the mover's board.
#[inline(always)]
pub(crate) fn leaves<V: Levels>(
    cpu: impl Cpu,
    board: &Board<u64>,
    moves: impl Iterator<Item = Move>,
    depth: u32,
) -> u64 {
    let (mut plies, mut leaves) = (vec![Boards::EMPTY; depth as usize - 1], 0);
    let mut counts: Row = [0; _];
    for m in moves {
        plies[0].append(board.after::<V>(Travel::of(m.0.into())).0.to_words(), 1, V::WORDS);
        if plies[0].len == BATCH {
            leaves += drain::<V, _>(cpu, &mut plies, BATCH, &mut counts);
        }
    }
    for ply in 0..plies.len() {
        let len = plies[ply].len;
        leaves += drain::<V, _>(cpu, &mut plies[ply..], len, &mut counts);
    }
    leaves
}

/// Takes the first `len` boards out of the first batch, and returns the leaves that are counted.
#[inline(never)]
fn drain<V: Levels, C: Cpu>(cpu: C, plies: &mut [Boards], len: usize, counts: &mut Row) -> u64 {
    cpu.enter(
        #[inline(always)]
        || {
            let [boards, later @ ..] = plies else { return 0 };
            let leaves = if later.is_empty() {
                count::each::<V, C>(cpu, boards, len, true, counts);
                counts[..len].iter().sum()
            } else {
                expand::<V, C>(cpu, boards, len, later, counts)
            };
            let (rest, left) = (boards.load(cpu.word(), len, V::WORDS), boards.len - len);
            boards.len = 0;
            boards.append(rest, first_lanes(cpu.word(), left), V::WORDS);
            leaves
        },
    )
}

/// Makes every move of the first `len` boards. Neighbours in a batch differ in few moves, so a word of
/// targets has about as many in each lane.
#[inline(always)]
fn expand<V: Levels, C: Cpu>(
    cpu: C,
    boards: &Boards,
    len: usize,
    later: &mut [Boards],
    counts: &mut Row,
) -> u64 {
    let (mut targets, mut leaves) = (Targets::<V, _>::new(cpu.word()), 0);
    for start in (0..len).step_by(C::Word::LANES) {
        let parents = Board::from_words(boards.load(cpu.word(), start, V::WORDS));
        let in_use = first_lanes(cpu.word(), len - start);
        let parents = parents.map(
            #[inline(always)]
            |plane| plane & in_use,
        );
        targets.find(cpu, &parents);
        let [low, middle, high] = targets.promotions;
        let promotions = if (low | middle | high).any() { Way::PROMOTIONS } else { 0 };
        for index in 0..targets.words().len() + promotions {
            let (way, mut left) = match index.checked_sub(targets.words().len()) {
                None => (Way::of_word(index), targets.words()[index]),
                Some(index) => Way::of_promotion(index, &targets.promotions),
            };
            if !left.any() {
                continue;
            }
            // Hidden, or the compiler prepares a promotion for every word.
            let tag = black_box(left.splat(way.tag.into()));
            while left.any() {
                let to = left.lowest();
                let travel = Travel {
                    from: way.start::<V, _>(&parents, to).flipped(),
                    to: to.flipped(),
                    tag,
                };
                later[0].append(parents.after::<V>(travel).0.to_words(), left, V::WORDS);
                left = left ^ to;
                if later[0].len >= BATCH {
                    leaves += drain::<V, C>(cpu, later, BATCH, counts);
                }
            }
        }
    }
    leaves
}
