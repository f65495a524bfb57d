//! Counting moves with a position in each lane.

use super::board::Board;
use super::generate::{Sink, generate};
use super::{ChessPosition, MoveSet, Variant};
use crate::Moves;
use crate::vector::{Counter, PositionLanes, Word, align_stack};

const MOST_LANES: usize = 8;

impl<W: Word> Sink<PositionLanes<W>> for Counter<W> {
    #[inline(always)]
    fn take(&mut self, _set: usize, _group: usize, targets: W) {
        self.count(targets);
    }
}

/// The number of legal moves in each lane.
#[inline(always)]
fn count<V: Variant, W: Word>(boards: &Board<W>) -> W {
    let zero = boards.ours.splat(0);
    let mut counter = Counter::new(zero);
    let [low, middle, high] = generate::<V, _>(PositionLanes(zero), boards, !zero, &mut counter);
    // A promotion is four moves.
    counter.add(2, middle);
    if V::HAS_LEVELS {
        counter.add(2, low | (high << 32));
    }
    counter.total()
}

/// Puts the boards side by side, one in each lane.
#[inline(always)]
fn side_by_side<V: Variant, W: Word>(word: W, boards: &[Board<u64>; MOST_LANES]) -> Board<W> {
    macro_rules! gather {
        ($plane:ident) => {
            word.load(&core::array::from_fn::<_, MOST_LANES, _>(|lane| boards[lane].$plane))
        };
    }
    Board {
        ours: gather!(ours),
        diagonal: gather!(diagonal),
        straight: gather!(straight),
        short: gather!(short),
        rights: gather!(rights),
        low: if V::HAS_LEVELS { gather!(low) } else { word.splat(0) },
        high: if V::HAS_LEVELS { gather!(high) } else { word.splat(0) },
    }
}

/// Writes each position's number of legal moves. The slices have the same length.
#[inline(always)]
pub(super) fn moves<V: Variant, W: Word>(
    word: W,
    positions: &[ChessPosition<V>],
    counts: &mut [u32],
) {
    align_stack();
    for (positions, counts) in positions.chunks(W::LANES).zip(counts.chunks_mut(W::LANES)) {
        let mut boards = [Board::default(); MOST_LANES];
        for (lane, board) in boards.iter_mut().enumerate().take(W::LANES) {
            *board = positions[lane.min(positions.len() - 1)].board();
        }
        let totals = count::<V, W>(&side_by_side::<V, W>(word, &boards));
        for (count, &total) in counts.iter_mut().zip(totals.lanes()) {
            *count = total as u32;
        }
    }
}

/// Makes each of the position's `moves` in a lane, and sums the replies.
#[inline(always)]
pub(super) fn replies<V: Variant, W: Word>(
    word: W,
    position: &ChessPosition<V>,
    moves: &MoveSet<V>,
) -> u64 {
    const BATCH: usize = 64;
    /// A window into this keeps the first lanes and clears the rest.
    const KEEP: [[u64; MOST_LANES]; 2] = [[!0; MOST_LANES], [0; MOST_LANES]];

    align_stack();
    let parent = side_by_side::<V, W>(word, &[position.board(); MOST_LANES]);
    let mut moves = moves.iter();
    let mut total = word.splat(0);
    let mut packed = [0; BATCH];
    while moves.len() > 0 {
        // Decoding a batch first keeps vector loads clear of the stores that feed them.
        let len = moves.len().min(BATCH);
        for (slot, m) in packed.iter_mut().zip(&mut moves) {
            *slot = position.relative(m).0.into();
        }
        for start in (0..len).step_by(W::LANES) {
            let counts = count::<V, W>(&parent.after::<V>(word.load(&packed[start..])).0);
            let spare = MOST_LANES.saturating_sub(len - start);
            total = total + (counts & word.load(&KEEP.as_flattened()[spare..]));
        }
    }
    total.lanes().iter().sum()
}
