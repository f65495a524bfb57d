//! Perft in batches. Every ply's moves are found and made in lanes, and the children of all parents
//! wait in one batch, so that no lane is idle when they are counted.

use alloc::vec;
use core::hint::black_box;

use super::count::{self, Boards};
use super::targets::Targets;
use crate::chess::board::{Board, Level, Levels, Move, MoveMasks, Role};
use crate::chess::generator::sets::Path;
use crate::chess::move_set::origins::{KINDS, MoveKind};
use crate::vector::{BATCH, Cpu, Row, Vector, first_lanes};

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
        plies[0].append(board.after::<V>(MoveMasks::of(m.0.into())).0.to_array(), 1, V::BITBOARDS);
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
            let (rest, left) = (boards.load(cpu.zero(), len, V::BITBOARDS), boards.len - len);
            boards.len = 0;
            boards.append(rest, first_lanes(cpu.zero(), left), V::BITBOARDS);
            leaves
        },
    )
}

/// Makes every move of the first `len` boards. Neighbours in a batch differ in few moves, so each lane has
/// about as many of one kind.
#[inline(always)]
fn expand<V: Levels, C: Cpu>(
    cpu: C,
    boards: &Boards,
    len: usize,
    later: &mut [Boards],
    counts: &mut Row,
) -> u64 {
    let (mut targets, mut leaves) = (Targets::<V, _>::new(cpu.zero()), 0);
    for start in (0..len).step_by(C::Vector::LANES) {
        let parents = Board::from_array(boards.load(cpu.zero(), start, V::BITBOARDS));
        let in_use = first_lanes(cpu.zero(), len - start);
        let parents = parents.map(
            #[inline(always)]
            |plane| plane & in_use,
        );
        targets.find(cpu, &parents);
        let [low, middle, high] = targets.promotions;
        let promotions = if (low | middle | high).any() { PROMOTION_KINDS } else { 0 };
        let by_kind = targets.by_kind();
        for index in 0..by_kind.len() + promotions {
            let (kind, mut left) = match by_kind.get(index).zip(KINDS.get(index)) {
                Some((&left, &kind)) => (kind, left),
                None => promotion(index - by_kind.len(), &targets.promotions),
            };
            if !left.any() {
                continue;
            }
            // Hidden, or the compiler prepares a promotion for every kind.
            let tag = black_box(left.splat(kind.tag().into()));
            while left.any() {
                let to = left.lowest();
                let m = MoveMasks {
                    from: kind.origin::<V, _>(&parents, to).flipped(),
                    to: to.flipped(),
                    tag,
                };
                later[0].append(parents.after::<V>(m).0.to_array(), left, V::BITBOARDS);
                left = left ^ to;
                if later[0].len >= BATCH {
                    leaves += drain::<V, C>(cpu, later, BATCH, counts);
                }
            }
        }
    }
    leaves
}

/// One for each level, each of the pawns' directions and each role.
const PROMOTION_KINDS: usize = 3 * 3 * Role::PROMOTIONS.len();

/// One of those kinds, and its targets among the generator's promotions.
#[inline(always)]
fn promotion<W: Vector>(index: usize, packed: &[W; 3]) -> (MoveKind, W) {
    let (level, direction, role) = (index % 3, index / 3 % 3, Role::PROMOTIONS[index / 9]);
    // A pawn that promotes takes one step from any level, as on a slope.
    let kind = MoveKind::new(Path::Slope, direction, Level::ALL[level], Some(role));
    (kind, packed[level] >> (8 * direction as u32) << 56)
}
