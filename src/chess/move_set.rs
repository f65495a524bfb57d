//! The legal moves as sets of targets, and turning a target back into a move.

use core::hint::select_unpredictable;

use super::board::{Board, rank};
use super::directions::{LEAPS, LINE_SHIFTS, LINES};
use super::generate::{Path, SETS, Sink, generate, set_index};
use super::origins::{Origins, Promotions};
use super::piece::MIDDLE;
use super::{ChessPosition, Level, Move, Role, Variant};
use crate::bits::{locate, without_lowest};
use crate::moves::move_set_conveniences;
use crate::vector::{Cpu, DirectionLanes, Word};
use crate::{Bitboard, Moves, Square};

/// The legal moves of a chess position. It never allocates. See [`Moves`].
#[derive(Clone)]
pub struct MoveSet<V: Variant> {
    /// For each set, the targets in each direction, on the mover's board.
    targets: V::PerSet<[u64; 8]>,
    /// For each set, the number of targets up to and including it.
    ends: V::PerSet<u16>,
    promotions: Promotions,
    len: u16,
    /// Turns a move on the mover's board into an absolute one, and back.
    flip: u16,
    /// The pieces on each level, where moves start.
    levels: [u64; 3],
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
    let board = position.board();
    let mut moves = MoveSet {
        targets: V::per_set([0; 8]),
        ends: V::per_set(0),
        promotions: Promotions([0; 3]),
        len: 0,
        flip: position.move_flip(),
        levels: board.levels(),
    };
    let promotions = generate::<V, _>(DirectionLanes(word), &board, movers, &mut moves);
    moves.promotions = Promotions(promotions.map(|packed| packed as u32));
    moves.recount();
    moves
}

/// The direction of a move by its change of rank and file, each plus 7. Leaps have 8 added.
static DIRECTIONS: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut i = 0;
    while i < 8 * 7 {
        let (direction, distance) = (i % 8, (i / 8 + 1) as i8);
        let ((file, rank), leap) = (LINES[direction], LEAPS[direction]);
        table[(7 + rank * distance) as usize][(7 + file * distance) as usize] = direction as u8;
        table[(7 + leap.1) as usize][(7 + leap.0) as usize] = direction as u8 + 8;
        i += 1;
    }
    table
};

impl<V: Variant> MoveSet<V> {
    #[inline(always)]
    fn recount(&mut self) {
        let mut len = 0;
        for (end, set) in self.ends.as_mut().iter_mut().zip(self.targets.as_ref()) {
            len += set.iter().map(|targets| targets.count_ones()).sum::<u32>();
            *end = len as u16;
        }
        self.len = (len + self.promotions.len::<V>()) as u16;
    }

    /// The number of moves that do not promote. They come first.
    #[inline(always)]
    fn plain_len(&self) -> usize {
        self.ends.as_ref().last().map_or(0, |&end| end.into())
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        self.targets.as_ref().as_flattened()
    }

    /// [`Moves::get`], with no branch on where the move is found.
    #[inline(always)]
    pub(super) fn pick(&self, cpu: impl Cpu, index: usize) -> Option<Move> {
        if index >= self.plain_len() {
            let promotion = || self.promotions.get(index - self.plain_len()).flipped(self.flip);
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
        Some(Origins::new::<V>(self.levels).decode(lane as u8, to).flipped(self.flip))
    }

    /// The squares from which a move lands in a cell.
    #[inline]
    pub(super) fn sources(&self, to: Square, level: Level) -> Bitboard {
        let to = Move::new(to, to).flipped(self.flip).to();
        let first = set_index(Path::Flat, level as usize) * 8;
        let on_level = if level == Level::Middle { 3 * 8 } else { 4 * 8 };
        let words = self.words().iter().skip(first).take(on_level);
        let lanes =
            words.rev().fold(0, |lanes, targets| lanes * 2 + u64::from(targets & to.bit() != 0));

        let origins = Origins::new::<V>(self.levels);
        let plain = |lane: Square| origins.decode((first + lane.index()) as u8, to.index() as u32);
        let mut sources = Bitboard(0);
        for m in Bitboard(lanes).into_iter().map(plain) {
            sources = sources | m.flipped(self.flip).from();
        }
        if self.len() > self.plain_len() && to.rank() == 7 {
            for direction in (0..3).filter(|&direction| self.promotions.reach(to, level, direction))
            {
                let from = to.index() as u16 - LINE_SHIFTS[direction] as u16;
                sources = sources | Move(from).flipped(self.flip).from();
            }
        }
        sources
    }

    /// Drops every move that captures nothing on `board`.
    pub(super) fn keep_captures(&mut self, board: &Board<u64>) {
        let pawns = board.ours & board.role(Role::Pawn);
        let en_passant = board.rights & rank(6);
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
        self.recount();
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
        let (ranks, files) = (7 + to.rank() - from.rank(), 7 + to.file() - from.file());
        let direction = usize::from(DIRECTIONS[usize::from(ranks)][usize::from(files)]);
        if m.promotion().is_some() {
            let one_step = from.rank() == 6 && to.rank() == 7 && (6..=8).contains(&files);
            return one_step && self.promotions.reach(to, level, direction);
        }
        let origins = Origins::new::<V>(self.levels);
        let holds = |lane: usize| {
            let reaches = self.words().get(lane).is_some_and(|targets| targets & to.bit() != 0);
            reaches & (origins.decode(lane as u8, to.index() as u32) == m)
        };
        // The leaps follow the flat set, and their directions have 8 added.
        let flat_or_leap = holds(set_index(Path::Flat, level as usize) * 8 + direction);
        let sloped =
            |path| V::HAS_LEVELS && holds(set_index(path, level as usize) * 8 + direction % 8);
        flat_or_leap | sloped(Path::Slope) | sloped(Path::LongSlope)
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter<V: Variant> {
    /// The words of targets that are not empty, and the lane that each came from.
    words: V::PerLane<u64>,
    lanes: V::PerLane<u8>,
    origins: Origins,
    promotions: Promotions,
    flip: u16,
    word: usize,
    /// What is left of that word.
    targets: u64,
    /// The moves that are left, and how many of all the moves promote.
    left: usize,
    promoting: usize,
}

impl<V: Variant> IntoIterator for MoveSet<V> {
    type Item = Move;
    type IntoIter = MoveIter<V>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<V> {
        MoveIter::new(&self)
    }
}

impl<V: Variant> MoveIter<V> {
    #[inline(always)]
    fn new(moves: &MoveSet<V>) -> Self {
        let mut iter = Self {
            words: V::per_lane(0),
            lanes: V::per_lane(0),
            origins: Origins::new::<V>(moves.levels),
            promotions: moves.promotions,
            flip: moves.flip,
            word: 0,
            targets: 0,
            left: moves.len(),
            promoting: moves.len() - moves.plain_len(),
        };
        let mut kept = 0;
        for (lane, &targets) in moves.words().iter().enumerate() {
            iter.words.as_mut()[kept % V::LANE_SLOTS] = targets;
            iter.lanes.as_mut()[kept % V::LANE_SLOTS] = lane as u8;
            kept += usize::from(targets != 0);
        }
        iter.targets = iter.words.as_ref()[0];
        iter
    }
}

impl<V: Variant> Iterator for MoveIter<V> {
    type Item = Move;

    /// Words hold few targets each, so the step to the next word is taken without a branch.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.left <= self.promoting {
            self.left = self.left.checked_sub(1)?;
            return Some(self.promotions.get(self.promoting - 1 - self.left).flipped(self.flip));
        }
        let lane = self.lanes.as_ref()[self.word % V::LANE_SLOTS];
        let m = self.origins.decode(lane, self.targets.trailing_zeros());
        let rest = without_lowest(self.targets);
        let following = self.words.as_ref()[(self.word + 1) % V::LANE_SLOTS];
        self.targets = select_unpredictable(rest == 0, following, rest);
        self.word += usize::from(rest == 0);
        self.left -= 1;
        Some(m.flipped(self.flip))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<V: Variant> ExactSizeIterator for MoveIter<V> {}

move_set_conveniences!(MoveSet<V> where V: Variant);
