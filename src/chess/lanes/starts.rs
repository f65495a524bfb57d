//! Finding where the moves to a word of targets start, in all lanes at once.

use crate::chess::board::chess_move::tag;
use crate::chess::board::geometry::RISING;
use crate::chess::board::{Board, Level, Levels, Role};
use crate::chess::generator::sets::{Path, SETS};
use crate::vector::Word;

/// What the moves to one word of targets have in common.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// [`Path::distances`].
    distances: u64,
    rises: bool,
    /// The level along which they take any number of steps, if they do.
    slides_on: Option<Level>,
    pub(super) tag: u16,
}

impl Way {
    /// A word for each level, each of the pawns' directions and each role.
    pub(super) const PROMOTIONS: usize = 3 * 3 * Role::PROMOTIONS.len();

    #[inline(always)]
    const fn new(path: Path, direction: usize, level: Level, promotion: Option<Role>) -> Self {
        Self {
            distances: path.distances(direction),
            rises: direction < RISING,
            slides_on: if matches!(path, Path::Flat) { Some(level) } else { None },
            tag: tag(level, promotion),
        }
    }

    #[inline(always)]
    pub(super) fn of_word(word: usize) -> Self {
        static WAYS: [Way; 8 * SETS.len()] = {
            let (mut ways, mut i) =
                ([Way::new(Path::Flat, 0, Level::Low, None); 8 * SETS.len()], 0);
            while i < ways.len() {
                ways[i] = Way::new(SETS[i / 8].0, i % 8, SETS[i / 8].1, None);
                i += 1;
            }
            ways
        };
        WAYS[word]
    }

    /// One of the [`PROMOTIONS`](Self::PROMOTIONS), and its targets.
    #[inline(always)]
    pub(super) fn of_promotion<W: Word>(index: usize, packed: &[W; 3]) -> (Self, W) {
        let (level, direction, role) = (index % 3, index / 3 % 3, Role::PROMOTIONS[index / 9]);
        // A pawn that promotes takes one step from any level, as on a slope.
        let way = Self::new(Path::Slope, direction, Level::ALL[level], Some(role));
        (way, packed[level] >> (8 * direction as u32) << 56)
    }

    /// The square on which the move to one target in each lane starts: the nearest piece behind it.
    #[inline(always)]
    pub(super) fn start<V: Levels, W: Word>(self, boards: &Board<W>, to: W) -> W {
        let [low, middle, high] = boards.levels();
        let pieces = match self.slides_on {
            None => to.splat(!0),
            Some(Level::Low) if V::HAS_LEVELS => low,
            Some(Level::High) if V::HAS_LEVELS => high,
            Some(_) => middle,
        };
        if self.rises {
            self.nearest_above(to.reversed(), pieces.reversed()).reversed()
        } else {
            self.nearest_above(to, pieces)
        }
    }

    /// Multiplying by a square's bit moves the distances up to that square.
    #[inline(always)]
    fn nearest_above<W: Word>(self, square: W, pieces: W) -> W {
        (square.wrapping_times(self.distances) & pieces).lowest()
    }
}
