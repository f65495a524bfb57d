//! Counting moves.

use crate::chess::board::{Board, Levels};
use crate::chess::generator::threats::Threats;
use crate::chess::generator::{Sink, generate};
use crate::vector::{BATCH, Batch, Counter, Cpu, PositionLanes, Row, Word, align_stack};

pub(super) type Boards = Batch<7>;

impl<W: Word> Sink<PositionLanes<W>> for Counter<W> {
    #[inline(always)]
    fn take(&mut self, _set: usize, targets: &[W; 8]) {
        self.count(targets);
    }
}

/// The number of legal moves in each lane.
#[inline(always)]
fn count<V: Levels, W: Word>(boards: &Board<W>, alike: bool) -> W {
    let zero = boards.ours.splat(0);
    let (layout, mut counter) = (PositionLanes::new(zero, alike), Counter::new(zero));
    let threats = Threats::new::<V>(layout, boards);
    let promotions = generate::<V, _>(layout, boards, &threats, !zero, &mut counter);
    counter.total() + promoting_moves::<V, _>(promotions)
}

/// The number of moves among the generator's promotions. Each of them is four.
#[inline(always)]
pub(super) fn promoting_moves<V: Levels, W: Word>([low, middle, high]: [W; 3]) -> W {
    let outer = if V::HAS_LEVELS { (low | (high << 32)).bit_counts() } else { middle.splat(0) };
    (middle.bit_counts() + outer) << 2
}

/// Writes the number of legal moves of the first `len` boards. What comes after them means nothing.
#[inline(never)]
pub(super) fn each<V: Levels, C: Cpu>(
    cpu: C,
    boards: &Boards,
    len: usize,
    alike: bool,
    counts: &mut Row,
) {
    cpu.enter(
        #[inline(always)]
        || {
            align_stack();
            for (index, counts) in counts
                .chunks_exact_mut(C::Word::LANES)
                .take(len.div_ceil(C::Word::LANES))
                .enumerate()
            {
                let board =
                    Board::from_words(boards.load(cpu.word(), index * C::Word::LANES, V::WORDS));
                counts.copy_from_slice(count::<V, _>(&board, alike).lanes());
            }
        },
    );
}

/// Writes each position's number of legal moves. The slices have the same length.
#[inline(always)]
pub(crate) fn moves<V: Levels, T>(
    cpu: impl Cpu,
    positions: &[T],
    board_of: impl Fn(&T) -> Board<u64>,
    counts: &mut [u32],
) {
    let (mut boards, mut found) = (Boards::EMPTY, [0; _]);
    for (positions, counts) in positions.chunks(BATCH).zip(counts.chunks_mut(BATCH)) {
        boards.len = 0;
        for position in positions {
            boards.append(board_of(position).to_words(), 1, V::WORDS);
        }
        each::<V, _>(cpu, &boards, boards.len, false, &mut found);
        counts.iter_mut().zip(found).for_each(|(count, found)| *count = found as u32);
    }
}
