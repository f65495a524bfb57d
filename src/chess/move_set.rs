//! The legal moves as sets of targets, and turning a target back into a move.

use core::hint::select_unpredictable;

use super::board::{Board, rank};
use super::chess_move::{PROMOTIONS, TAG_SHIFT, TARGET_SHIFT, tag};
use super::directions::{LEAP_SHIFTS, LEAPS, LINE_SHIFTS, LINES};
use super::generate::{Path, SETS, SPACE_SETS, Sink, generate, set_index};
use super::piece::MIDDLE;
use super::variant::each_level;
use super::{ChessPosition, Level, Move, Variant};
use crate::bits::{nth_set_bit, without_lowest};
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
    /// For each level, a byte of files on which pawns promote by going N, NE and NW.
    promotions: [u32; 3],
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
    cpu: impl Cpu,
    position: &ChessPosition<V>,
    movers: u64,
) -> MoveSet<V> {
    let board = position.board();
    let mut moves = MoveSet {
        targets: V::per_set([0; 8]),
        ends: V::per_set(0),
        promotions: [0; 3],
        len: 0,
        flip: position.move_flip(),
        levels: board.levels(),
    };
    let promotions = generate::<V, _>(DirectionLanes(cpu.word()), &board, movers, &mut moves);
    moves.promotions = promotions.map(|packed| packed as u32);
    moves.recount();
    moves
}

/// How to find the move to a target, for one set and one direction.
#[derive(Clone, Copy)]
struct Lane {
    /// A bit for each distance, in square numbers, at which the piece may stand behind its target.
    distances: u64,
    /// Which of the [`Origins`] holds the piece.
    origins: u8,
    /// 63 if that board is reversed, which turns square numbers around.
    reversal: u8,
    tag: u16,
}

static LANES: [Lane; SPACE_SETS * 8] = {
    let mut lanes = [Lane { distances: 0, origins: 0, reversal: 0, tag: 0 }; SPACE_SETS * 8];
    let mut i = 0;
    while i < lanes.len() {
        let ((path, level), direction) = (SETS[i / 8], i % 8);
        let step = LINE_SHIFTS[direction].unsigned_abs();
        let (distances, origins) = match path {
            Path::Flat => (multiples_of(step), level as u8),
            Path::Leap => (1 << LEAP_SHIFTS[direction].unsigned_abs(), ANY_LEVEL),
            Path::Slope => (1 << step, ANY_LEVEL),
            Path::LongSlope => (1 << (2 * step), ANY_LEVEL),
        };
        let upward = (direction < 4) as u8;
        let tag = tag(level, None) << TAG_SHIFT;
        lanes[i] = Lane { distances, origins: origins * 2 + upward, reversal: 63 * upward, tag };
        i += 1;
    }
    lanes
};

/// A bit at each of the first seven multiples of `step`.
const fn multiples_of(step: u8) -> u64 {
    let (mut bits, mut times) = (0, 1);
    while times < 8 {
        bits |= 1 << (step * times);
        times += 1;
    }
    bits
}

const ANY_LEVEL: u8 = 3;

/// For each level and then for any, its pieces as they are and with the square numbers reversed.
/// On one of the two, the piece behind a target is the next set bit, which is quick to find.
#[derive(Clone)]
struct Origins([u64; 8]);

impl Origins {
    #[inline(always)]
    fn new<V: Variant>(levels: [u64; 3]) -> Self {
        let mut boards = [0, 0, 0, 0, 0, 0, !0, !0];
        each_level!(V, |level| {
            boards[level * 2] = levels[level];
            boards[level * 2 + 1] = levels[level].reverse_bits();
        });
        Self(boards)
    }

    /// The move on the mover's board that reaches the square numbered `to` in a lane.
    #[inline(always)]
    fn decode(&self, lane: usize, to: u32) -> u16 {
        let lane = LANES[lane];
        let reversal = u32::from(lane.reversal);
        let behind = self.0[usize::from(lane.origins % 8)] & (lane.distances << (to ^ reversal));
        // The top bit stands in for "none", which spares a test for zero.
        let from = (behind | 1 << 63).trailing_zeros() ^ reversal;
        (from | to << TARGET_SHIFT) as u16 | lane.tag
    }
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
        each_level!(V, |level| {
            len += self.promotions[level].count_ones() * PROMOTIONS.len() as u32;
        });
        self.len = len as u16;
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
            return self.promotion(index - self.plain_len());
        }
        let index = index as u32;
        let (mut set, mut skipped) = (0, 0);
        for &end in self.ends.as_ref() {
            set += usize::from(u32::from(end) <= index);
            skipped = select_unpredictable(u32::from(end) <= index, end.into(), skipped);
        }
        let (mut lane, mut end) = (set * 8, skipped);
        for targets in &self.targets.as_ref()[set][..7] {
            end += targets.count_ones();
            lane += usize::from(end <= index);
            skipped = select_unpredictable(end <= index, end, skipped);
        }
        let to = cpu.nth_set_bit(self.words()[lane], index - skipped);
        Some(Move(Origins::new::<V>(self.levels).decode(lane, to) ^ self.flip))
    }

    #[inline]
    fn promotion(&self, index: usize) -> Option<Move> {
        if index >= usize::from(self.len) - self.plain_len() {
            return None;
        }
        Some(promotion(self.promotions, index, self.flip))
    }

    /// The squares from which a move lands in a cell.
    #[inline]
    pub(super) fn sources(&self, to: Square, level: Level) -> Bitboard {
        let to = Move(Move::new(to, to).0 ^ self.flip).to();
        let mut lanes = 0u32;
        let first = set_index(Path::Flat, level as usize) * 8;
        let on_level = if level == Level::Middle { 3 * 8 } else { 4 * 8 };
        for (i, targets) in self.words().iter().skip(first).take(on_level).enumerate() {
            lanes |= ((targets >> to.index()) as u32 & 1) << i;
        }
        let origins = Origins::new::<V>(self.levels);
        let start = |lane: Square| origins.decode(first + lane.index(), to.index() as u32);
        let mut sources: Bitboard = Bitboard(lanes.into())
            .into_iter()
            .map(|lane| Move(start(lane) ^ self.flip).from())
            .collect();
        if to.rank() == 7 {
            for direction in (0..3).filter(|&direction| self.promotes(level, direction, to)) {
                let from = to.index() as u16 - LINE_SHIFTS[direction] as u16;
                sources = sources | Move(from ^ self.flip).from();
            }
        }
        sources
    }

    #[inline(always)]
    fn promotes(&self, level: Level, direction: usize, to: Square) -> bool {
        self.promotions[level as usize] >> (direction * 8 + usize::from(to.file())) & 1 == 1
    }

    /// Drops every move that captures nothing on `board`.
    pub(super) fn keep_captures(&mut self, board: &Board<u64>) {
        let pawns = board.ours & board.role(super::Role::Pawn);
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
        self.promotions = self.promotions.map(|packed| packed & !0xff);
        self.recount();
    }
}

/// The promotion with this index, which must exist.
#[cold]
fn promotion(promotions: [u32; 3], index: usize, flip: u16) -> Move {
    let (mut level, mut nth) = (0, (index / PROMOTIONS.len()) as u32);
    while nth >= promotions[level].count_ones() {
        nth -= promotions[level].count_ones();
        level += 1;
    }
    let bit = nth_set_bit(promotions[level].into(), nth);
    let to = 56 + bit % 8;
    let from = to - LINE_SHIFTS[bit as usize / 8] as u32;
    let tag = tag(Level::ALL[level], Some(PROMOTIONS[index % PROMOTIONS.len()]));
    Move(Move::tagged(Square::at(from), Square::at(to), tag).0 ^ flip)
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

    #[inline]
    fn contains(&self, m: Move) -> bool {
        let m = Move(m.0 ^ self.flip);
        let (from, to, level) = (m.from(), m.to(), m.level());
        let (ranks, files) = (7 + to.rank() - from.rank(), 7 + to.file() - from.file());
        let direction = usize::from(DIRECTIONS[usize::from(ranks)][usize::from(files)]);
        if m.promotion().is_some() {
            let one_step = from.rank() == 6 && to.rank() == 7 && (6..=8).contains(&files);
            return one_step && self.promotes(level, direction, to);
        }
        let origins = Origins::new::<V>(self.levels);
        let holds = |lane: usize| {
            let reaches = self.words().get(lane).is_some_and(|targets| targets & to.bit() != 0);
            reaches & (origins.decode(lane, to.index() as u32) == m.0)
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
    /// Its targets are packed, so that no empty word lies between two others.
    moves: MoveSet<V>,
    /// The lane that each packed word came from.
    lanes: V::PerSet<[u8; 8]>,
    origins: Origins,
    word: usize,
    /// What is left of that word.
    targets: u64,
    index: usize,
}

impl<V: Variant> IntoIterator for MoveSet<V> {
    type Item = Move;
    type IntoIter = MoveIter<V>;

    #[inline(always)]
    fn into_iter(mut self) -> MoveIter<V> {
        let mut lanes = V::per_set([0; 8]);
        let words = self.targets.as_mut().as_flattened_mut();
        let mut packed = 0;
        for lane in 0..words.len() {
            let targets = words[lane];
            // The minimum changes nothing, and spares the bounds checks.
            words[packed.min(lane)] = targets;
            lanes.as_mut().as_flattened_mut()[packed.min(lane)] = lane as u8;
            packed += usize::from(targets != 0);
        }
        let (origins, targets) = (Origins::new::<V>(self.levels), words[0]);
        MoveIter { moves: self, lanes, origins, word: 0, targets, index: 0 }
    }
}

impl<V: Variant> Iterator for MoveIter<V> {
    type Item = Move;

    /// Words hold few targets each, so the step to the next word is taken without a branch.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let Some(promoted) = self.index.checked_sub(self.moves.plain_len()) else {
            let lane = self.lanes.as_ref().as_flattened()[self.word];
            let m = self.origins.decode(lane.into(), (self.targets | 1 << 63).trailing_zeros());
            let rest = without_lowest(self.targets);
            let following = self.moves.words().get(self.word + 1).copied().unwrap_or(0);
            self.targets = select_unpredictable(rest == 0, following, rest);
            self.word += usize::from(rest == 0);
            self.index += 1;
            return Some(Move(m ^ self.moves.flip));
        };
        let m = self.moves.promotion(promoted)?;
        self.index += 1;
        Some(m)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.moves.len() - self.index;
        (left, Some(left))
    }
}

impl<V: Variant> ExactSizeIterator for MoveIter<V> {}

move_set_conveniences!(MoveSet<V> where V: Variant);
