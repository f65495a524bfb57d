//! The set of legal moves.

use core::marker::PhantomData;

use super::{Move, Rules};
use crate::bits::without_lowest;
use crate::moves::move_set_conveniences;
use crate::vector::nth_set_bit;
use crate::{Bitboard, Moves, Square};

/// The legal moves of a small game's position. It never allocates. See [`Moves`].
#[derive(Clone)]
pub struct MoveSet<R: Rules> {
    /// Where a piece may be placed.
    pub(super) places: u64,
    /// The pieces that may slide, and the points that they may slide to if they are next to them.
    pub(super) sliders: u64,
    pub(super) empty: u64,
    pub(super) rules: PhantomData<R>,
}

impl<R: Rules> MoveSet<R> {
    #[inline(always)]
    fn slides_from(&self, from: Square) -> Bitboard {
        Bitboard(R::BOARD.neighbours[from.index()] & self.empty)
    }
}

impl<R: Rules> Moves for MoveSet<R> {
    type Move = Move;

    #[inline(always)]
    fn len(&self) -> usize {
        let slides = Bitboard(self.sliders).into_iter().map(|from| self.slides_from(from).len());
        Bitboard(self.places).len() + slides.sum::<usize>()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<Move> {
        match index.checked_sub(Bitboard(self.places).len()) {
            None => Some(Move::Place(Square::at(nth_set_bit(self.places, index as u32)))),
            Some(_) => self.iter().nth(index),
        }
    }

    #[inline]
    fn contains(&self, m: Move) -> bool {
        match m {
            Move::Place(to) => Bitboard(self.places).contains(to),
            Move::Slide(from, to) => {
                Bitboard(self.sliders).contains(from) && self.slides_from(from).contains(to)
            }
        }
    }
}

/// The moves of a [`MoveSet`].
#[derive(Clone)]
pub struct MoveIter<R: Rules> {
    /// The piece that is sliding, and the targets that it has left.
    from: Option<Square>,
    targets: u64,
    later: MoveSet<R>,
}

impl<R: Rules> IntoIterator for MoveSet<R> {
    type Item = Move;
    type IntoIter = MoveIter<R>;

    #[inline(always)]
    fn into_iter(self) -> MoveIter<R> {
        MoveIter { from: None, targets: self.places, later: self }
    }
}

impl<R: Rules> Iterator for MoveIter<R> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        while self.targets == 0 {
            let from = Bitboard(self.later.sliders).first()?;
            self.later.sliders = without_lowest(self.later.sliders);
            (self.from, self.targets) = (Some(from), self.later.slides_from(from).0);
        }
        let to = Square::at(self.targets.trailing_zeros());
        self.targets = without_lowest(self.targets);
        Some(self.from.map_or(Move::Place(to), |from| Move::Slide(from, to)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = Bitboard(self.targets).len() + MoveSet { places: 0, ..self.later }.len();
        (left, Some(left))
    }
}

move_set_conveniences!(MoveSet<R>, MoveIter<R> where R: Rules);
