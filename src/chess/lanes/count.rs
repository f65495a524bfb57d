//! Counting moves with a position in each lane.

use crate::Moves;
use crate::chess::board::{Board, Levels, Travel};
use crate::chess::generator::threats::Threats;
use crate::chess::generator::{Sink, Wanted, generate};
use crate::chess::move_set::MoveSet;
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
fn count<V: Levels, W: Word>(boards: &Board<W>) -> W {
    let zero = boards.ours.splat(0);
    let (layout, mut counter) = (PositionLanes(zero), Counter::new(zero));
    let [low, middle, high] = generate::<V, _>(
        layout,
        boards,
        &Threats::new::<V>(layout, boards),
        Wanted::from(!zero),
        &mut counter,
    );
    // A promotion is four moves.
    counter.add(2, middle);
    if V::HAS_LEVELS {
        counter.add(2, low | (high << 32));
    }
    counter.total()
}

/// Puts the boards side by side, one in each lane.
#[inline(always)]
fn side_by_side<V: Levels, W: Word>(word: W, boards: &[Board<u64>; MOST_LANES]) -> Board<W> {
    macro_rules! gather {
        ($($plane:tt)*) => {
            word.load(&core::array::from_fn::<_, MOST_LANES, _>(|lane| boards[lane].$($plane)*))
        };
    }
    Board {
        ours: gather!(ours),
        planes: [gather!(planes[0]), gather!(planes[1]), gather!(planes[2])],
        rights: gather!(rights),
        low: if V::HAS_LEVELS { gather!(low) } else { word.splat(0) },
        high: if V::HAS_LEVELS { gather!(high) } else { word.splat(0) },
    }
}

/// Writes each position's number of legal moves. The slices have the same length.
#[inline(always)]
pub(crate) fn moves<V: Levels, W: Word, T>(
    word: W,
    positions: &[T],
    board_of: impl Fn(&T) -> Board<u64>,
    counts: &mut [u32],
) {
    align_stack();
    for (positions, counts) in positions.chunks(W::LANES).zip(counts.chunks_mut(W::LANES)) {
        let mut boards = [Board::default(); MOST_LANES];
        for (lane, board) in boards.iter_mut().enumerate().take(W::LANES) {
            *board = board_of(&positions[lane.min(positions.len() - 1)]);
        }
        let totals = count::<V, W>(&side_by_side::<V, W>(word, &boards));
        for (count, &total) in counts.iter_mut().zip(totals.lanes()) {
            *count = total as u32;
        }
    }
}

/// Makes each of the `moves`, which are on the mover's board, in a lane, and sums the replies.
#[inline(always)]
pub(crate) fn replies<V: Levels, W: Word>(word: W, board: &Board<u64>, moves: &MoveSet<V>) -> u64 {
    const BATCH: usize = 64;
    /// A window into this keeps the first lanes and clears the rest.
    const KEEP: [[u64; MOST_LANES]; 2] = [[!0; MOST_LANES], [0; MOST_LANES]];

    align_stack();
    let parent = side_by_side::<V, W>(word, &[*board; MOST_LANES]);
    let mut moves = moves.iter();
    let mut total = word.splat(0);
    let mut packed = [0; BATCH];
    while moves.len() > 0 {
        // Decoding a batch first keeps vector loads clear of the stores that feed them.
        let len = moves.len().min(BATCH);
        for (slot, m) in packed.iter_mut().zip(&mut moves) {
            *slot = m.0.into();
        }
        for start in (0..len).step_by(W::LANES) {
            let counts =
                count::<V, W>(&parent.after::<V>(Travel::of(word.load(&packed[start..]))).0);
            let spare = MOST_LANES.saturating_sub(len - start);
            total = total + (counts & word.load(&KEEP.as_flattened()[spare..]));
        }
    }
    total.lanes().iter().sum()
}
