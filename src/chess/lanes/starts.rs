//! Finding where the moves to a word of targets start, in all lanes at once.

use crate::chess::board::chess_move::tag;
use crate::chess::board::geometry::LINE_SHIFTS;
use crate::chess::board::{Board, Level, Levels, Role};
use crate::chess::generator::sets::{Path, SETS};
use crate::vector::Word;

/// What the moves to one word of targets have in common.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// What one step adds to a square's number.
    step: i8,
    /// The level along which they take any number of steps, if they do.
    slides_on: Option<Level>,
    pub(super) tag: u16,
}

impl Way {
    /// A word for each level, each of the pawns' directions and each role.
    pub(super) const PROMOTIONS: usize = 3 * 3 * Role::PROMOTIONS.len();

    #[inline(always)]
    pub(super) fn of_word(word: usize) -> Self {
        static WAYS: [Way; 8 * SETS.len()] = {
            let (mut ways, mut i) = ([Way { step: 0, slides_on: None, tag: 0 }; 8 * SETS.len()], 0);
            while i < ways.len() {
                let (path, level) = SETS[i / 8];
                let slides_on = if matches!(path, Path::Flat) { Some(level) } else { None };
                ways[i] = Way { step: path.step(i % 8), slides_on, tag: tag(level, None) };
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
        let way = Self {
            step: LINE_SHIFTS[direction],
            slides_on: None,
            tag: tag(Level::ALL[level], Some(role)),
        };
        (way, packed[level] >> (8 * direction as u32) << 56)
    }

    #[inline(always)]
    pub(super) fn starts<V: Levels, W: Word>(self, boards: &Board<W>) -> Starts<W> {
        let [low, middle, high] = boards.levels();
        let stops = match self.slides_on {
            None => boards.ours.splat(!0),
            Some(Level::Low) if V::HAS_LEVELS => low,
            Some(Level::High) if V::HAS_LEVELS => high,
            Some(_) => middle,
        };
        let mut starts = Starts {
            back: self.step.wrapping_neg() as u32,
            slides: self.slides_on.is_some(),
            open: [!stops; 3],
        };
        starts.open[1] = starts.open[0] & starts.back(starts.open[0], 1);
        starts.open[2] = starts.open[1] & starts.back(starts.open[1], 2);
        starts
    }
}

pub(super) struct Starts<W> {
    /// The rotation that takes one step back.
    back: u32,
    slides: bool,
    /// The squares at which one, two and four open ones in a row end, going back.
    open: [W; 3],
}

impl<W: Word> Starts<W> {
    #[inline(always)]
    fn back(&self, squares: W, steps: u32) -> W {
        // The compiler makes one rotation of this, where the CPU has one.
        let amount = squares.splat(self.back.wrapping_mul(steps).into());
        (squares << (amount & 63)) | (squares >> ((squares.splat(1 << 32) - amount) & 63))
    }

    /// The nearest piece behind a target. There is one, so this fill never passes an edge.
    #[inline(always)]
    pub(super) fn behind(&self, to: W) -> W {
        let first = self.back(to, 1);
        if !self.slides {
            return first;
        }
        let reached = to | (self.open[0] & first);
        let reached = reached | (self.open[1] & self.back(reached, 2));
        let reached = reached | (self.open[2] & self.back(reached, 4));
        self.back(reached, 1) & !self.open[0]
    }
}
