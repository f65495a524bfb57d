//! Counting moves with a position in each lane.

use super::board::Board;
use super::generate::{Sink, generate};
use super::{ChessPosition, MoveSet, Variant};
use crate::Moves;
use crate::vector::{PositionLanes, Word};

const MOST_LANES: usize = 8;

/// Counts the bits of many words.
///
/// Where the CPU cannot count a vector's bits in one step, words are first added up bit by bit, as
/// in Harley and Seal's method: three words become one of the same weight and one of twice that.
/// The generator is unrolled, so which words are waiting is known at compile time.
struct Counter<W> {
    total: W,
    /// By weight, up to two words whose bits each count `1 << weight`.
    waiting: [[Option<W>; 2]; 3],
}

impl<W: Word> Counter<W> {
    #[inline(always)]
    fn add(&mut self, weight: u32, bits: W) {
        self.total = self.total + (bits.bit_counts() << weight);
    }

    /// Keeps the word for later. Every second one gives a carry, of the next weight.
    #[inline(always)]
    fn save(&mut self, weight: usize, c: W) -> Option<W> {
        let (waiting, carry) = match self.waiting[weight] {
            [Some(a), Some(b)] => ([Some(a ^ b ^ c), None], Some((a & b) | ((a ^ b) & c))),
            [a, _] => ([Some(c), a], None),
        };
        self.waiting[weight] = waiting;
        carry
    }

    #[inline(always)]
    fn flush(&mut self, weight: usize) {
        match self.waiting[weight] {
            [Some(a), Some(b)] => {
                self.add(weight as u32, a);
                self.add(weight as u32, b);
            }
            [Some(a), None] => self.add(weight as u32, a),
            [None, _] => {}
        }
    }
}

impl<W: Word> Sink<PositionLanes<W>> for Counter<W> {
    #[inline(always)]
    fn take(&mut self, _set: usize, _group: usize, targets: W) {
        if W::LANES == MOST_LANES {
            self.add(0, targets);
        } else if let Some(twos) = self.save(0, targets)
            && let Some(fours) = self.save(1, twos)
            && let Some(eights) = self.save(2, fours)
        {
            self.add(3, eights);
        }
    }
}

/// The number of legal moves in each lane.
#[inline(always)]
fn count<V: Variant, W: Word>(boards: &Board<W>) -> W {
    let zero = boards.ours.splat(0);
    let mut counter = Counter { total: zero, waiting: [[None; 2]; 3] };
    let [low, middle, high] = generate::<V, _>(PositionLanes(zero), boards, !zero, &mut counter);
    // A promotion is four moves.
    counter.add(2, middle);
    if V::HAS_LEVELS {
        counter.add(2, low | (high << 32));
    }
    counter.flush(0);
    counter.flush(1);
    counter.flush(2);
    counter.total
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
