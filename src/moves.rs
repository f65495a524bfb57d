//! Sets of legal moves.

use alloc::vec::{self, Vec};

/// The legal moves of a position. The set does not borrow the position.
///
/// Iteration and [`get`](Self::get) use the same order. It is the same on every CPU but may change
/// between releases, so store moves as text and never as indices.
///
/// ```
/// use boardrules::{Chess, Moves, Position};
///
/// let position = Chess::default();
/// let mut list = position.legal_moves().to_vec();
/// list.sort_by_key(|&m| !position.is_capture(m));
/// assert_eq!(list.len(), 20);
/// ```
pub trait Moves: Clone + IntoIterator<Item = Self::Move> {
    /// One move.
    type Move: Copy;

    /// The number of moves.
    #[must_use]
    fn len(&self) -> usize;

    /// The move at `index` in the order of iteration. A random playout needs no more than this.
    #[must_use]
    fn get(&self, index: usize) -> Option<Self::Move>;

    /// Whether the set holds this move.
    #[must_use]
    fn contains(&self, m: Self::Move) -> bool;

    /// Whether there is no move.
    #[inline]
    #[must_use]
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Iterates over the moves and keeps the set.
    #[inline]
    fn iter(&self) -> Self::IntoIter {
        self.clone().into_iter()
    }

    /// The moves as a list, which an engine can sort.
    #[inline]
    #[must_use]
    fn to_vec(&self) -> Vec<Self::Move> {
        let mut list = Vec::with_capacity(self.len());
        list.extend(self.iter());
        list
    }
}

/// Gives a move set `for m in &moves`, and gives it and its iterator the traits that all games' have.
macro_rules! move_set_conveniences {
    ($set:ty, $iter:ty $(where $parameter:ident: $bound:path)?) => {
        impl$(<$parameter: $bound>)? IntoIterator for &$set {
            type Item = <$set as IntoIterator>::Item;
            type IntoIter = <$set as IntoIterator>::IntoIter;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                $crate::Moves::iter(self)
            }
        }

        impl$(<$parameter: $bound>)? core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self).finish()
            }
        }

        impl$(<$parameter: $bound>)? core::fmt::Debug for $iter {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }

        impl$(<$parameter: $bound>)? ExactSizeIterator for $iter {}

        impl$(<$parameter: $bound>)? core::iter::FusedIterator for $iter {}
    };
}
pub(crate) use move_set_conveniences;

/// A plain list that implements [`Moves`], for your own games. Collect an iterator into it.
#[derive(Clone, Debug)]
pub struct MoveList<M>(Vec<M>);

impl<M: Copy + PartialEq> Moves for MoveList<M> {
    type Move = M;

    fn len(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: usize) -> Option<M> {
        self.0.get(index).copied()
    }

    fn contains(&self, m: M) -> bool {
        self.0.contains(&m)
    }
}

impl<M> FromIterator<M> for MoveList<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self(Vec::from_iter(moves))
    }
}

impl<M> IntoIterator for MoveList<M> {
    type Item = M;
    type IntoIter = vec::IntoIter<M>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, M: Copy> IntoIterator for &'a MoveList<M> {
    type Item = M;
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, M>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}
