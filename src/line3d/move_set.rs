//! The legal moves, as the cells that cubes may leave and reach.

use core::hint::select_unpredictable;

use super::{Cell, Move, Size};
use crate::Moves;
use crate::bits::without_lowest;
use crate::moves::move_set_conveniences;
use crate::vector::{Cpu, dispatch};

/// The legal moves of a line game position. It never allocates. See [`Moves`].
#[derive(Clone)]
pub struct MoveSet<S: Size> {
    pub(super) targets: S,
    /// The cubes that may move to any target, and those that must avoid the target right above them,
    /// which would be left floating. Both are empty unless cubes shift.
    pub(super) sources: [S; 2],
    pub(super) target_count: u32,
    /// The moves of the first sources, and all moves.
    pub(super) free_len: u32,
    pub(super) len: u32,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Place,
    Shift,
    Pass,
}

impl<S: Size> MoveSet<S> {
    #[inline(always)]
    pub(super) fn placing(targets: S, count: u32) -> Self {
        Self {
            targets,
            sources: [S::EMPTY; 2],
            target_count: count,
            free_len: 0,
            len: count,
            kind: Kind::Place,
        }
    }

    /// Shifts are numbered source by source, here and in `playouts/large.rs`.
    #[cfg_attr(not(unoptimized), inline(always))]
    fn shift(&self, cpu: impl Cpu, index: u32) -> Move {
        let is_under = index >= self.free_len;
        let (index, choices) =
            (index - self.free_len * u32::from(is_under), self.target_count - u32::from(is_under));
        let from = self.sources[usize::from(is_under)].nth(cpu, (index / choices) as usize);
        let place = (index % choices) as usize;
        let (to, next) =
            (self.targets.nth(cpu, place), self.targets.nth(cpu, place + usize::from(is_under)));
        Move::Shift(S::cell(from), S::cell(select_unpredictable(to < from + S::LEVEL, to, next)))
    }
}

impl<S: Size> Moves for MoveSet<S> {
    type Move = Move;

    #[inline(always)]
    fn len(&self) -> usize {
        self.len as usize
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Move> {
        if index >= self.len() {
            return None;
        }
        Some(match self.kind {
            Kind::Place => {
                let targets = self.targets;
                Move::Place(S::cell(dispatch!(|cpu| targets.nth(cpu, index))))
            }
            Kind::Shift => {
                core::hint::cold_path();
                // A copy keeps a small set in registers on the way to the other arms.
                let small = (!S::IS_LARGE).then(|| self.clone());
                let moves = small.as_ref().unwrap_or(self);
                dispatch!(|cpu| moves.shift(cpu, index as u32))
            }
            Kind::Pass => Move::Pass,
        })
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        let [free, under_target] = &self.sources;
        match (self.kind, m) {
            (Kind::Place, Move::Place(to)) => self.targets.contains(to),
            (Kind::Shift, Move::Shift(from, to)) => {
                let floats = S::number(to) == S::number(from) + S::LEVEL;
                self.targets.contains(to)
                    && (free.contains(from) || (under_target.contains(from) && !floats))
            }
            (Kind::Pass, Move::Pass) => true,
            _ => false,
        }
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter<S: Size> {
    /// The cube that is being moved, and the number of the cell that it must avoid.
    from: Cell,
    avoided: usize,
    /// What is left of one word of its targets, and what names that word's cells.
    targets: u64,
    cells: S::Cells,
    /// A bit for each later word of its targets, and for each word that has any.
    later_words: u64,
    all_words: u64,
    /// What is left of one word of sources, and how many of those words have been taken up.
    sources: u64,
    source_words: usize,
    left: usize,
    moves: MoveSet<S>,
}

impl<S: Size> IntoIterator for MoveSet<S> {
    type Item = Move;
    type IntoIter = MoveIter<S>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<S> {
        let all_words = self
            .targets
            .words()
            .iter()
            .rev()
            .fold(0, |words, &word| 2 * words + u64::from(word != 0));
        let places = crate::bits::mask_if(self.kind == Kind::Place);
        let (targets, later_words) = (self.targets.words()[0] & places, all_words & !1 & places);
        MoveIter {
            from: S::cell(0),
            avoided: usize::MAX,
            targets,
            cells: S::cells_of_word(0),
            later_words,
            all_words,
            sources: 0,
            source_words: 0,
            left: self.len(),
            moves: self,
        }
    }
}

impl<S: Size> Iterator for MoveIter<S> {
    type Item = Move;

    #[cfg_attr(not(any(debug_assertions, unoptimized)), inline(always))]
    fn next(&mut self) -> Option<Move> {
        while self.targets == 0 {
            if self.later_words == 0 && self.moves.kind != Kind::Shift {
                let left = core::mem::take(&mut self.left);
                return (self.moves.kind == Kind::Pass && left > 0).then_some(Move::Pass);
            } else if self.later_words == 0 {
                self.take_source()?;
            }
            let targets = &self.moves.targets;
            let word = self.later_words.trailing_zeros() as usize % targets.words().len();
            let avoided = u64::from(self.avoided / 64 == word) << (self.avoided % 64);
            (self.targets, self.cells) = (targets.words()[word] & !avoided, S::cells_of_word(word));
            self.later_words = without_lowest(self.later_words);
        }
        let to = S::cell_in(self.cells, self.targets.trailing_zeros());
        self.targets = without_lowest(self.targets);
        self.left -= 1;
        if self.moves.kind != Kind::Shift {
            return Some(Move::Place(to));
        }
        // Most games on 4×4×4 only place, and a branch keeps shifts out of their loops.
        if !S::IS_LARGE {
            core::hint::cold_path();
        }
        Some(Move::Shift(self.from, to))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<S: Size> MoveIter<S> {
    /// Starts on the next source's targets, if there is one.
    #[inline(always)]
    fn take_source(&mut self) -> Option<()> {
        const OFF_THE_BOARD: usize = 1 << 16;
        let words = self.moves.targets.words().len();
        while self.sources == 0 {
            self.sources = self.moves.sources.get(self.source_words / words)?.words()
                [self.source_words % words];
            self.source_words += 1;
        }
        let from = (self.source_words - 1) % words * 64 + self.sources.trailing_zeros() as usize;
        self.avoided = from + if self.source_words > words { S::LEVEL } else { OFF_THE_BOARD };
        (self.from, self.sources) = (S::cell(from), without_lowest(self.sources));
        self.later_words = self.all_words;
        Some(())
    }
}

move_set_conveniences!(MoveSet<S>, MoveIter<S> where S: Size);
