//! The legal moves as sets of targets, and turning a target back into a move.

mod iter;
pub(super) mod origins;
pub(super) mod promotions;

use core::hint::select_unpredictable;

pub use iter::MoveIter;
use origins::Origins;
use promotions::Promotions;

use crate::Moves;
use crate::bits::locate;
use crate::chess::board::geometry::direction;
use crate::chess::board::{Board, Levels, Move};
use crate::chess::generator::sets::{Path, set_index};
use crate::chess::generator::threats::Threats;
use crate::chess::generator::{Sink, generate};
use crate::moves::move_set_conveniences;
use crate::vector::{Cpu, DirectionLanes, Word, align_stack, dispatch, each_group};

/// The legal moves of a chess position. It never allocates. See [`Moves`].
#[derive(Clone)]
// `targets` is stored by the vector. One that straddles cache lines is slow to read back.
#[repr(C, align(64))]
#[expect(private_bounds, reason = "`Variant` implies it")]
pub struct MoveSet<V: Levels> {
    /// For each set, the targets in each direction, on the mover's board.
    targets: V::PerSet<[u64; 8]>,
    /// The mover's pieces on each level, where moves start.
    levels: [u64; 3],
    promotions: Promotions,
    /// A bit for each word of targets that has any.
    in_use: u128,
    /// For each set, the number of targets up to and including it.
    ends: V::PerSet<u16>,
    len: u16,
    /// Turns a move on the mover's board into an absolute one, and back.
    flip: u16,
}

impl<V: Levels, W: Word> Sink<DirectionLanes<W>> for MoveSet<V> {
    #[inline(always)]
    fn take(&mut self, set: usize, by_group: &[W; 8]) {
        each_group!(DirectionLanes<W>, |group| {
            let (targets, first) = (by_group[group], group * W::LANES);
            self.targets.as_mut()[set][first..][..W::LANES].copy_from_slice(targets.lanes());
            self.in_use |= u128::from(targets.nonzero_lanes()) << (8 * set + first);
        });
    }
}

/// Runs the generator on one position, and keeps what it finds.
#[inline(always)]
pub(crate) fn collect<V: Levels>(
    word: impl Word,
    board: &Board<u64>,
    wanted: u64,
    flip: u16,
) -> MoveSet<V> {
    align_stack();
    let (low, high) = (board.ours & board.low, board.ours & board.high);
    let mut moves = MoveSet {
        targets: V::per_set([0; 8]),
        in_use: 0,
        ends: V::per_set(0),
        promotions: Promotions([0; 3]),
        len: 0,
        flip,
        levels: [low, board.ours ^ low ^ high, high],
    };
    let (layout, board) = (DirectionLanes(word), board.splat(word));
    let wanted = word.splat(wanted);
    let promotions =
        generate::<V, _>(layout, &board, &Threats::new::<V>(layout, &board), wanted, &mut moves);
    moves.promotions = Promotions(promotions.map(|packed| packed.first_lane() as u32));
    moves.recount(word);
    moves
}

#[expect(private_bounds, reason = "`Variant` implies it")]
impl<V: Levels> MoveSet<V> {
    /// Drops the promotions that capture nothing.
    #[inline]
    pub(super) fn without_quiet_promotions(mut self) -> Self {
        if usize::from(self.len) != self.non_promoting_len() {
            self.promotions = self.promotions.captures();
            self.len = (self.non_promoting_len() + self.promotions.len::<V>() as usize) as u16;
        }
        self
    }

    /// Four sets' counts share a lane, 16 bits each, so that lanes are summed once for them all.
    #[inline(always)]
    fn recount<W: Word>(&mut self, word: W) {
        let mut len = 0;
        for (ends, sets) in self.ends.as_mut().chunks_mut(4).zip(self.targets.as_ref().chunks(4)) {
            let mut counts = word.splat(0);
            for set in sets.iter().rev() {
                counts = counts << 16;
                for targets in set.chunks(W::LANES) {
                    counts = counts + word.load(targets).bit_counts();
                }
            }
            let mut counts = counts.lanes().iter().sum::<u64>();
            for end in ends {
                len += counts as u16;
                (*end, counts) = (len, counts >> 16);
            }
        }
        self.len = len + self.promotions.len::<V>() as u16;
    }

    /// The number of moves that do not promote. They come first.
    #[inline(always)]
    fn non_promoting_len(&self) -> usize {
        self.ends.as_ref().last().map_or(0, |&end| end.into())
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.targets.as_ref().as_flattened()
    }

    /// [`Moves::get`], with no branch on where the move is found.
    #[inline(always)]
    fn pick(&self, cpu: impl Cpu, index: usize) -> Option<Move> {
        if index >= self.non_promoting_len() {
            return Some(self.promotions.get(index - self.non_promoting_len())?.flipped(self.flip));
        }
        let index = index as u32;
        let (mut set, mut skipped) = (0, 0);
        for &end in self.ends.as_ref() {
            set += usize::from(u32::from(end) <= index);
            skipped = select_unpredictable(u32::from(end) <= index, end.into(), skipped);
        }
        let targets = &self.targets.as_ref()[set];
        let (direction, rest) = locate(targets, index - skipped);
        let (word, to) = (set * 8 + direction, cpu.nth_set_bit(targets[direction], rest));
        Some(Origins::new::<V>(self.levels).decode::<V>(0, word, to).flipped(self.flip))
    }
}

impl<V: Levels> Moves for MoveSet<V> {
    type Move = Move;

    #[inline]
    fn len(&self) -> usize {
        self.len.into()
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
        let holds = |word: usize| {
            self.words().get(word).is_some_and(|targets| {
                (targets & to.bit() != 0) & (origins.decode::<V>(0, word, to.index() as u32) == m)
            })
        };
        // The leaps follow the flat set, and their directions have 8 added.
        let flat_or_leap = holds(set_index(Path::Flat, level as usize) * 8 + direction);
        // The middle level has no long slopes. Its index is another level's, whose moves differ.
        let sloped =
            |path| V::HAS_LEVELS && holds(set_index(path, level as usize) * 8 + direction % 8);
        flat_or_leap | sloped(Path::Slope) | sloped(Path::LongSlope)
    }
}

move_set_conveniences!(MoveSet<V>, MoveIter<V> where V: Levels);
