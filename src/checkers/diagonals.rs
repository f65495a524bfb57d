//! The 32 dark squares as the bits of a `u32`.
//!
//! A square's bit is `4 * rank - 3 * file`, modulo 32. Every step along a diagonal is then the same
//! rotation, wherever it starts.

use crate::bitboard::DARK_SQUARES;
use crate::bits::without_lowest;
use crate::{Bitboard, Color, Square};

/// A diagonal direction: NE, NW, SW or SE. White's men go the first two ways, and Black's the rest.
#[derive(Clone, Copy)]
pub(super) struct Diagonal(usize);

const STEPS: [(i8, i8); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const ROTATIONS: [u32; 4] = [1, 7, 31, 25];

/// The squares that a step can reach. Any other bit has wrapped around an edge.
const LANDINGS: [u32; 4] = {
    let mut landings = [0; 4];
    let mut i = 0;
    while i < 4 * 32 {
        let ((files, ranks), from) = (STEPS[i / 32], SQUARES[i % 32]);
        let to = Square::new(
            from.file().wrapping_add_signed(files),
            from.rank().wrapping_add_signed(ranks),
        );
        if let Some(to) = to {
            landings[i / 32] |= pack(to.bit());
        }
        i += 1;
    }
    landings
};

const SQUARES: [Square; 32] = {
    let mut squares = [Square::at(0); 32];
    let mut index = 0;
    while index < 64 {
        if let Some(bit) = bit_of(Square::at(index)) {
            squares[bit.trailing_zeros() as usize] = Square::at(index);
        }
        index += 1;
    }
    squares
};

/// Where White's and Black's men become queens.
pub(super) const FAR_ROWS: [u32; 2] = [pack(0xff << 56), pack(0xff)];

impl Diagonal {
    /// A side's two forward directions, and then its backward ones.
    #[inline(always)]
    pub(super) fn nth(color: Color, n: usize) -> Self {
        Self((n ^ (color as usize * 2)) % 4)
    }

    /// What one step adds to a square's index, modulo 32.
    #[inline(always)]
    pub(super) fn rotation(self) -> u32 {
        ROTATIONS[self.0]
    }

    #[inline(always)]
    pub(super) fn step(self, from: u32) -> u32 {
        from.rotate_left(self.rotation()) & LANDINGS[self.0]
    }

    /// The run of `empty` squares that queens reach. Each round doubles the distance covered.
    #[inline(always)]
    pub(super) fn slide(self, from: u32, empty: u32) -> u32 {
        let (rotation, open) = (self.rotation(), empty & LANDINGS[self.0]);
        let reached = from.rotate_left(rotation) & open;
        let reached = reached | (open & reached.rotate_left(rotation));
        let open = open & open.rotate_left(rotation);
        let reached = reached | (open & reached.rotate_left(2 * rotation));
        let open = open & open.rotate_left(2 * rotation);
        reached | (open & reached.rotate_left(4 * rotation))
    }
}

/// A square's bit, if it is dark.
#[inline]
pub(super) const fn bit_of(square: Square) -> Option<u32> {
    let index = (4 * square.rank() + 32 - 3 * square.file()) % 32;
    if DARK_SQUARES & square.bit() != 0 { Some(1 << index) } else { None }
}

#[inline]
pub(super) const fn square_of(bit: u32) -> Square {
    SQUARES[bit.trailing_zeros() as usize % 32]
}

/// Each set bit on its own.
#[inline(always)]
pub(super) fn each_bit(mut squares: u32) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let bit = squares.isolate_lowest_one();
        squares ^= bit;
        (bit != 0).then_some(bit)
    })
}

/// The dark squares among those of an 8×8 bitboard.
pub(super) const fn pack(mut squares: u64) -> u32 {
    let mut packed = 0;
    while squares != 0 {
        if let Some(bit) = bit_of(Square::at(squares.trailing_zeros())) {
            packed |= bit;
        }
        squares = without_lowest(squares);
    }
    packed
}

/// The squares as an 8×8 bitboard, looked up four at a time.
#[inline]
pub(super) fn unpack(squares: u32) -> Bitboard {
    static BY_NIBBLE: [[u64; 16]; 8] = {
        let mut table = [[0; 16]; 8];
        let mut i = 0;
        while i < 32 * 16 {
            let (index, nibble) = (i / 16, i % 16);
            table[index / 4][nibble] |= SQUARES[index].bit() * (nibble as u64 >> (index % 4) & 1);
            i += 1;
        }
        table
    };
    Bitboard((0..8).fold(0, |set, i| set | BY_NIBBLE[i][(squares >> (4 * i)) as usize % 16]))
}
