//! Finding a move's origin, the square that it starts on.
//!
//! The generator keeps only targets, in a bitboard for each [`MoveKind`]. That is enough, because just
//! one piece can reach a target in a given direction: the nearest one behind it. A knight's origin is
//! a fixed distance back. For a target on d4 of the moves that go south, look north from d4: at d5, d6
//! and so on, which are 8, 16, … bits higher. The first of our pieces there makes the move.
//!
//! The first piece at a *higher* bit is one `trailing_zeros`. For a move that goes to higher bits, the
//! piece lies at a lower one, so the same search runs on the board with its bits reversed.

use crate::chess::board::chess_move::{TAG_SHIFT, TARGET_SHIFT, tag};
use crate::chess::board::geometry::POSITIVE;
use crate::chess::board::{Board, HIGH, LOW, Level, Levels, MIDDLE, Move, Role, each_level};
use crate::chess::generator::sets::{Path, SETS};
use crate::vector::Vector;

/// What the moves in one bitboard of targets share: a path, a direction and a level.
#[derive(Clone, Copy)]
pub(crate) struct MoveKind {
    /// [`Path::distances`].
    distances: u64,
    /// The tag, at its place in a move. The low six bits are all set if the origin is looked for on the
    /// reversed board, since `square ^ 63` is a square's number there.
    tag_and_reversal: u32,
    /// If there is only one distance: the tag, plus the origin's number less the target's.
    offset: u16,
    /// Which bitboard of [`Origins`] has the piece: twice its level, plus 1 unless it is reversed.
    board_index: u8,
}

/// Stands for a level where the distance alone tells the origin, so that no piece is looked for.
const ANY_SQUARE: usize = 3;

/// The kind with the number `8 * set + direction`.
pub(crate) const KINDS: &[MoveKind; 8 * SETS.len()] = &{
    let (mut kinds, mut i) = ([MoveKind::new(Path::Flat, 0, Level::Low, None); _], 0);
    while i < 8 * SETS.len() {
        kinds[i] = MoveKind::new(SETS[i / 8].0, i % 8, SETS[i / 8].1, None);
        i += 1;
    }
    kinds
};

impl MoveKind {
    #[inline(always)]
    pub(crate) const fn new(
        path: Path,
        direction: usize,
        level: Level,
        promotion: Option<Role>,
    ) -> Self {
        let (is_positive, distances) = (direction < POSITIVE, path.distances(direction));
        let (tag, distance) =
            (tag(level, promotion) << TAG_SHIFT, distances.trailing_zeros() as u16);
        let level = if matches!(path, Path::Flat) { level as usize } else { ANY_SQUARE };
        Self {
            distances,
            tag_and_reversal: tag as u32 + if is_positive { 63 } else { 0 },
            offset: if is_positive { tag.wrapping_sub(distance) } else { tag + distance },
            board_index: (2 * level + !is_positive as usize) as u8,
        }
    }

    #[inline(always)]
    pub(crate) fn tag(self) -> u32 {
        self.tag_and_reversal >> TAG_SHIFT
    }

    /// The move to the square numbered `to`, if the kind has only one distance.
    #[inline(always)]
    pub(crate) fn step_to(self, to: u32) -> Move {
        Move(((to + (to << TARGET_SHIFT)) as u16).wrapping_add(self.offset))
    }

    /// The origin's bit in each lane, given the target's. [`Origins::move_to`] does this for one move.
    #[inline(always)]
    pub(crate) fn origin<V: Levels, W: Vector>(self, boards: &Board<W>, to: W) -> W {
        let [low, middle, high] = boards.levels();
        let pieces = match usize::from(self.board_index / 2) {
            ANY_SQUARE => to.splat(!0),
            LOW if V::HAS_LEVELS => low,
            HIGH if V::HAS_LEVELS => high,
            _ => middle,
        };
        if self.board_index.is_multiple_of(2) {
            self.nearest_above(to.reversed(), pieces.reversed()).reversed()
        } else {
            self.nearest_above(to, pieces)
        }
    }

    /// Multiplying by a square's bit shifts the distances up to that square.
    #[inline(always)]
    fn nearest_above<W: Vector>(self, square: W, pieces: W) -> W {
        (square.wrapping_times(self.distances) & pieces).lowest()
    }
}

/// Where origins are looked for: the pieces on each level, and then every square. Each is there twice,
/// with its bits reversed and as it is.
#[derive(Clone)]
pub(crate) struct Origins<W>([[W; 2]; 4]);

impl<W: Vector> Origins<W> {
    #[inline(always)]
    pub(crate) fn new<V: Levels>(levels: [W; 3]) -> Self {
        let (none, all) = (levels[0].splat(0), levels[0].splat(!0));
        let mut boards = [[none; 2], [none; 2], [none; 2], [all; 2]];
        each_level!(V, |level| {
            boards[level] = [levels[level].reversed(), levels[level]];
        });
        Self(boards)
    }

    /// The move of a kind that reaches the square numbered `to`, on one lane's board.
    #[inline(always)]
    pub(crate) fn move_to<V: Levels>(&self, lane: usize, kind: usize, to: u32) -> Move {
        let MoveKind { distances, tag_and_reversal, board_index, .. } = KINDS[kind];
        // On one level the direction tells the bitboard, without a wait for the table. A knight is then
        // looked for among the pieces, at its one distance.
        let index =
            if V::HAS_LEVELS { board_index.into() } else { 2 * MIDDLE + kind % 8 / POSITIVE };
        let pieces = self.0.as_flattened()[index % 8].lanes()[lane];
        // The first XOR gives the target's number on that bitboard. A shift reads only the low six bits.
        let behind = pieces & distances.wrapping_shl(to ^ tag_and_reversal);
        // The second gives the origin's number on the real board, and adds the tag.
        Move(((behind.trailing_zeros() + (to << TARGET_SHIFT)) ^ tag_and_reversal) as u16)
    }
}
