//! The legal moves as sets of targets, and turning a target back into a move.

use core::hint::select_unpredictable;

use super::board::Board;
use super::generate::{Path, SETS, Sink, generate, set_index};
use super::geometry::{LINE_SHIFTS, direction};
use super::origins::Origins;
use super::piece::MIDDLE;
use super::promotions::Promotions;
use super::{ChessPosition, Level, Move, MoveIter, Role, Variant};
use crate::Moves;
use crate::bits::locate;
use crate::moves::move_set_conveniences;
use crate::vector::{Cpu, DirectionLanes, Word, align_stack};

/// The legal moves of a chess position. It never allocates. See [`Moves`].
#[derive(Clone)]
// `targets` is stored by the vector. One that straddles cache lines is slow to read back.
#[repr(C, align(64))]
pub struct MoveSet<V: Variant> {
    /// For each set, the targets in each direction, on the mover's board.
    targets: V::PerSet<[u64; 8]>,
    /// The mover's pieces on each level, where moves start.
    pub(super) levels: [u64; 3],
    pub(super) promotions: Promotions,
    /// For each set, the number of targets up to and including it.
    ends: V::PerSet<u16>,
    len: u16,
    /// Turns a move on the mover's board into an absolute one, and back.
    pub(super) flip: u16,
}

impl<V: Variant, W: Word> Sink<DirectionLanes<W>> for MoveSet<V> {
    #[inline(always)]
    fn take(&mut self, set: usize, group: usize, targets: W) {
        self.targets.as_mut()[set][group * W::LANES..][..W::LANES].copy_from_slice(targets.lanes());
    }
}

/// Runs the generator on one position, and keeps what it finds.
#[inline(always)]
pub(super) fn collect<V: Variant>(
    word: impl Word,
    position: &ChessPosition<V>,
    movers: u64,
) -> MoveSet<V> {
    align_stack();
    let board = position.board();
    let (low, high) = (board.ours & board.low, board.ours & board.high);
    let mut moves = MoveSet {
        targets: V::per_set([0; 8]),
        ends: V::per_set(0),
        promotions: Promotions([0; 3]),
        len: 0,
        flip: position.move_flip(),
        levels: [low, board.ours ^ low ^ high, high],
    };
    let promotions =
        generate::<V, _>(DirectionLanes(word), &board.splat(word), word.splat(movers), &mut moves);
    moves.promotions = Promotions(promotions.map(|packed| packed.first_lane() as u32));
    moves.recount(word);
    moves
}

impl<V: Variant> MoveSet<V> {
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
    pub(super) fn non_promoting_len(&self) -> usize {
        self.ends.as_ref().last().map_or(0, |&end| end.into())
    }

    #[inline(always)]
    pub(super) fn words(&self) -> &[u64] {
        self.targets.as_ref().as_flattened()
    }

    /// [`Moves::get`], with no branch on where the move is found.
    #[inline(always)]
    pub(super) fn pick(&self, cpu: impl Cpu, index: usize) -> Option<Move> {
        if index >= self.non_promoting_len() {
            let promotion =
                || self.promotions.get(index - self.non_promoting_len()).flipped(self.flip);
            return (index < self.len.into()).then(promotion);
        }
        let index = index as u32;
        let (mut set, mut skipped) = (0, 0);
        for &end in self.ends.as_ref() {
            set += usize::from(u32::from(end) <= index);
            skipped = select_unpredictable(u32::from(end) <= index, end.into(), skipped);
        }
        let targets = &self.targets.as_ref()[set];
        let (direction, rest) = locate(targets, index - skipped);
        let (lane, to) = (set * 8 + direction, cpu.nth_set_bit(targets[direction], rest));
        Some(Origins::new::<V>(self.levels).decode::<V>(lane, to).flipped(self.flip))
    }

    /// Drops every move that captures nothing on `board`.
    pub(super) fn keep_captures(&mut self, board: &Board<u64>) {
        let pawns = board.ours & board.role(Role::Pawn);
        let en_passant = board.skipped();
        for (set, &(path, level)) in self.targets.as_mut().iter_mut().zip(&SETS) {
            // A pawn right behind the square is the one that moves there.
            let mut by_pawn = [0; 8];
            let pawns = match (path, level) {
                (Path::Flat, Level::Middle) => pawns & self.levels[MIDDLE],
                (Path::Slope, Level::Middle) => pawns,
                _ => 0,
            };
            (by_pawn[1], by_pawn[2]) = (pawns << LINE_SHIFTS[1], pawns << LINE_SHIFTS[2]);
            for (targets, by_pawn) in set.iter_mut().zip(by_pawn) {
                *targets &= board.theirs() | (en_passant & by_pawn);
            }
        }
        // The first byte is of pawns that step ahead.
        self.promotions.0 = self.promotions.0.map(|packed| packed & !0xff);
        self.recount(0);
    }
}

impl<V: Variant> Moves for MoveSet<V> {
    type Move = Move;

    #[inline]
    fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    fn get(&self, index: usize) -> Option<Move> {
        V::pick(self, index)
    }

    #[inline(always)]
    fn iter(&self) -> MoveIter<V> {
        MoveIter::new(self)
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
        let holds = |lane: usize| {
            self.words().get(lane).is_some_and(|targets| {
                (targets & to.bit() != 0) & (origins.decode::<V>(lane, to.index() as u32) == m)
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

move_set_conveniences!(MoveSet<V>, MoveIter<V> where V: Variant);
