//! Counting moves.

use crate::chess::board::{Board, Levels};
use crate::chess::generator::threats::Threats;
use crate::chess::generator::{Sink, generate};
use crate::vector::{Batch, Counter, Cpu, PositionLanes, Row, Vector, align_stack};

pub(crate) type Boards = Batch<7>;

impl<W: Vector> Sink<PositionLanes<W>> for Counter<W> {
    #[inline(always)]
    fn take(&mut self, _set: usize, targets: &[W; 8]) {
        self.count(targets);
    }
}

/// The number of legal moves in each lane.
#[inline(always)]
fn count<V: Levels, W: Vector>(boards: &Board<W>, alike: bool) -> W {
    let zero = boards.ours.splat(0);
    let (layout, mut counter) = (PositionLanes::new(zero, alike), Counter::new(zero));
    let threats = Threats::new::<V>(layout, boards);
    let promotions = generate::<V, _>(layout, boards, &threats, !zero, &mut counter);
    counter.total() + promoting_moves::<V, _>(promotions)
}

/// The number of moves among the generator's promotions. Each of them is four.
#[inline(always)]
pub(super) fn promoting_moves<V: Levels, W: Vector>([low, middle, high]: [W; 3]) -> W {
    let outer = if V::HAS_LEVELS { (low | (high << 32)).bit_counts() } else { middle.splat(0) };
    (middle.bit_counts() + outer) << 2
}

/// Writes the number of legal moves of the first `len` boards. What comes after them means nothing.
#[inline(never)]
pub(crate) fn each<V: Levels, C: Cpu>(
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
                .chunks_exact_mut(C::Vector::LANES)
                .take(len.div_ceil(C::Vector::LANES))
                .enumerate()
            {
                let board = Board::from_array(boards.load(
                    cpu.zero(),
                    index * C::Vector::LANES,
                    V::BITBOARDS,
                ));
                counts.copy_from_slice(count::<V, _>(&board, alike).lanes());
            }
        },
    );
}
