//! A board as a position stores it.

use super::{Board, Levels};

/// A [`Board`] without the two bitboards for levels, if its game has none. That makes an orthodox
/// position smaller, and tells the compiler that those two are empty.
#[derive(Clone, Copy)]
pub struct PackedBoard<V: Levels> {
    flat: [u64; 5],
    heights: V::Heights,
}

impl<V: Levels> PackedBoard<V> {
    #[inline(always)]
    pub(crate) fn new(board: Board<u64>) -> Self {
        let ([flat @ .., low, high], mut heights) = (board.to_array(), V::Heights::default());
        if let [packed_low, packed_high] = heights.as_mut() {
            (*packed_low, *packed_high) = (low, high);
        }
        Self { flat, heights }
    }

    #[inline(always)]
    pub(crate) fn unpack(&self) -> Board<u64> {
        let [ours, a, b, c, rights] = self.flat;
        let [low, high] = self.heights.as_ref().try_into().unwrap_or([0; 2]);
        Board::from_array([ours, a, b, c, rights, low, high])
    }
}
