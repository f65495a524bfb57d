//! The legal moves as bitboards of targets, one for each *kind* of move: a set and a direction. Their
//! bits are counted for `len`, and `origins.rs` turns a bit back into a move.

mod iter;
pub(super) mod origins;
pub(super) mod promotions;

use core::hint::select_unpredictable;

pub use iter::MoveIter;
use origins::Origins;
use promotions::Promotions;

use crate::bits::{locate, nth_set_bit};
use crate::chess::board::geometry::direction;
use crate::chess::board::{Board, Levels, Move};
use crate::chess::generator::sets::{Path, SCANNED_SETS, set_index};
use crate::chess::generator::threats::Threats;
use crate::chess::generator::{Sink, generate};
use crate::moves::move_set_conveniences;
use crate::vector::{
    Cpu, DirectionLanes, Layout, PositionLanes, Vector, align_stack, dispatch, each_group,
};
use crate::{Bitboard, Moves};

/// The legal moves of a chess position. It never allocates. See [`Moves`].
#[derive(Clone)]
// `targets` is stored by the vector. One that straddles cache lines is slow to read back.
#[repr(C, align(64))]
pub struct MoveSet<V: Levels> {
    /// For each set, the targets in each direction, on the mover's board.
    targets: V::PerSet<[u64; 8]>,
    /// The mover's pieces on each level, where moves start.
    levels: [u64; 3],
    promotions: Promotions,
    /// A bit for each kind that has targets: in the `SCANNED_SETS`, and in the others.
    in_use: [u64; 2],
    /// Without vectors, counting takes a third of the time, so it waits until `len` or `get` asks.
    counts: Option<Counts<V>>,
    /// Turns a move on the mover's board into an absolute one, and back.
    pub(super) flip: u16,
}

#[derive(Clone, Copy)]
struct Counts<V: Levels> {
    /// For each set, the number of targets up to and including it.
    ends: V::PerSet<u16>,
    /// With the promotions, which come last.
    len: u16,
}

impl<V: Levels, W: Vector, L: Layout<Vector = W>> Sink<L> for MoveSet<V> {
    #[inline(always)]
    fn take(&mut self, set: usize, by_group: &[W; 8]) {
        each_group!(L, |group| {
            let (targets, first) = (by_group[group], group * W::LANES);
            self.targets.as_mut()[set][first..][..W::LANES].copy_from_slice(targets.lanes());
            let (run, set) = set.checked_sub(SCANNED_SETS).map_or((0, set), |later| (1, later));
            self.in_use[run] |= u64::from(targets.nonzero_lanes()) << (8 * set + first);
        });
    }
}

/// Runs the generator on one position, and keeps what it finds.
#[inline(always)]
pub(crate) fn collect<V: Levels, W: Vector>(
    zero: W,
    board: &Board<u64>,
    wanted: u64,
) -> MoveSet<V> {
    if const { W::LANES == 1 } {
        // One lane takes the directions one by one in any case, so it may as well skip some.
        collect_in(PositionLanes::new(zero, true), board, wanted)
    } else {
        collect_in(DirectionLanes(zero), board, wanted)
    }
}

#[inline(always)]
fn collect_in<V: Levels, L: Layout>(layout: L, board: &Board<u64>, wanted: u64) -> MoveSet<V> {
    align_stack();
    let (low, high) = (board.ours & board.low, board.ours & board.high);
    let mut moves = MoveSet {
        targets: V::per_set([0; 8]),
        in_use: [0; 2],
        counts: None,
        promotions: Promotions([0; 3]),
        flip: 0,
        levels: [low, board.ours ^ low ^ high, high],
    };
    let wanted = layout.splat(wanted);
    let board = board.splat(wanted);
    let promotions =
        generate::<V, _>(layout, &board, &Threats::new::<V>(layout, &board), wanted, &mut moves);
    moves.promotions = Promotions(promotions.map(|packed| packed.first_lane() as u32));
    if const { L::Vector::LANES > 1 } {
        moves.counts = Some(moves.count(layout.splat(0)));
    }
    moves
}

impl<V: Levels> MoveSet<V> {
    /// Drops the promotions that capture nothing.
    #[inline]
    pub(super) fn without_quiet_promotions(mut self) -> Self {
        if self.promotions.on_levels_of::<V>().0 != [0; 3] {
            (self.promotions, self.counts) = (self.promotions.captures(), None);
        }
        self
    }

    /// Four sets' counts share a lane, 16 bits each, so that lanes are summed once for them all.
    #[inline(always)]
    fn count<W: Vector>(&self, zero: W) -> Counts<V> {
        let (mut ends, mut len) = (V::per_set(0), 0);
        for (ends, sets) in ends.as_mut().chunks_mut(4).zip(self.targets.as_ref().chunks(4)) {
            let mut counts = zero;
            for set in sets.iter().rev() {
                counts = counts << 16;
                for targets in set.chunks(W::LANES) {
                    counts = counts + zero.load(targets).bit_counts();
                }
            }
            let mut counts = counts.lanes().iter().sum::<u64>();
            for end in ends {
                len += counts as u16;
                (*end, counts) = (len, counts >> 16);
            }
        }
        Counts { ends, len: len + self.promotions.len::<V>() as u16 }
    }

    #[inline(never)]
    fn count_portably(&self) -> Counts<V> {
        self.count(0)
    }

    #[inline(always)]
    fn by_kind(&self) -> &[u64] {
        self.targets.as_ref().as_flattened()
    }

    /// [`Moves::get`], which counts only the kinds that are in use, and only up to the move.
    #[inline(never)]
    fn pick_uncounted(&self, mut index: usize) -> Option<Move> {
        for (first, kinds) in [0, 8 * SCANNED_SETS].into_iter().zip(self.in_use) {
            for kind in Bitboard(kinds).into_iter().map(|kind| first + kind.index()) {
                let targets = self.by_kind()[kind];
                let Some(rest) = index.checked_sub(targets.count_ones() as usize) else {
                    return Some(self.move_to(kind, nth_set_bit(targets, index as u32)));
                };
                index = rest;
            }
        }
        Some(self.promotions.get(index)?.flipped(self.flip))
    }

    #[inline(always)]
    fn move_to(&self, kind: usize, to: u32) -> Move {
        Origins::new::<V>(self.levels).move_to::<V>(0, kind, to).flipped(self.flip)
    }

    /// [`Moves::get`], with no branch on where the move is found.
    #[inline(always)]
    fn pick(&self, cpu: impl Cpu, index: usize) -> Option<Move> {
        let Some(counts) = &self.counts else { return self.pick_uncounted(index) };
        if let Some(index) = index.checked_sub((*counts.ends.as_ref().last()?).into()) {
            return Some(self.promotions.get(index)?.flipped(self.flip));
        }
        let index = index as u32;
        let (mut set, mut skipped) = (0, 0);
        for &end in counts.ends.as_ref() {
            set += usize::from(u32::from(end) <= index);
            skipped = select_unpredictable(u32::from(end) <= index, end.into(), skipped);
        }
        let targets = &self.targets.as_ref()[set];
        let (direction, rest) = locate(targets, index - skipped);
        Some(self.move_to(set * 8 + direction, cpu.nth_set_bit(targets[direction], rest)))
    }
}

impl<V: Levels> Moves for MoveSet<V> {
    type Move = Move;

    #[inline]
    fn len(&self) -> usize {
        self.counts.as_ref().map_or_else(|| self.count_portably().len, |counts| counts.len).into()
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.in_use == [0; 2] && self.promotions.0 == [0; 3]
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Move> {
        dispatch!(|cpu| self.pick(cpu, index))
    }

    #[inline(always)]
    fn iter(&self) -> MoveIter<V> {
        iter::new(self)
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        let m = m.flipped(self.flip);
        let (from, to, level) = (m.from(), m.to(), m.level());
        let direction = direction(from, to);
        if m.promotion().is_some() {
            let one_step =
                from.rank() == 6 && to.rank() == 7 && from.file().abs_diff(to.file()) <= 1;
            return one_step && self.promotions.reach(to, level, direction);
        }
        let origins = Origins::new::<V>(self.levels);
        let holds = |kind: usize| {
            self.by_kind().get(kind).is_some_and(|targets| {
                (targets & to.bit() != 0) & (origins.move_to::<V>(0, kind, to.index() as u32) == m)
            })
        };
        let has = |path| holds(set_index(path, level as usize) * 8 + direction % 8);
        has(if direction < 8 { Path::Flat } else { Path::Leap })
            | (V::HAS_LEVELS && has(Path::Slope) | has(Path::LongSlope))
    }
}

move_set_conveniences!(MoveSet<V>, MoveIter<V> where V: Levels);
