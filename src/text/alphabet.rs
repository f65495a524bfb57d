//! Reading rows of pieces as in FEN.
//!
//! Pieces and gaps alternate at random, so reading does not branch on them.

use super::grid::upside_down;
use crate::bitboard::A_FILE;
use crate::{PositionError, SyntaxError};

// What a byte can be, other than one of a game's own symbols, which come after these.
const UNKNOWN: u8 = 0;
const GAP: u8 = 1;
const SLASH: u8 = 2;
const FIRST_PIECE: u8 = 3;

/// The symbols that a game's rows may hold: `N` in all, of which the last `MARKS` apply to the piece
/// before them.
pub(crate) struct Alphabet<const N: usize, const MARKS: usize> {
    /// For each byte, what it is and the number of squares that it takes up.
    bytes: [(u8, u8); 256],
    description: &'static str,
}

impl<const N: usize, const MARKS: usize> Alphabet<N, MARKS> {
    /// Each of the `spellings` lists all symbols, in the same order.
    pub(crate) const fn new(spellings: &[&[u8; N]], description: &'static str) -> Self {
        let (mut bytes, mut i) = ([(UNKNOWN, 1); 256], 0);
        while i < N * spellings.len() {
            let is_piece = i % N < N - MARKS;
            bytes[spellings[i / N][i % N] as usize] = (FIRST_PIECE + (i % N) as u8, is_piece as u8);
            i += 1;
        }
        let mut run = 1;
        while run <= 9 {
            bytes[(b'0' + run) as usize] = (GAP, run);
            run += 1;
        }
        (bytes[b'/' as usize], bytes[b'\\' as usize]) = ((SLASH, 0), (SLASH, 0));
        Self { bytes, description }
    }

    /// The squares of each symbol, on a board of this many files and ranks.
    #[inline]
    pub(crate) fn read(&self, text: &str, files: u8, ranks: u8) -> Result<[u64; N], PositionError> {
        let mut squares = [0u64; 20];
        let squares = &mut squares[..usize::from(FIRST_PIECE) + N];
        // The cursor runs from the far row to the near one, with eight squares to a row. Each byte marks
        // the last square that it passes, and a slash passes what its row lacks of eight.
        let (mut cursor, mut slashes) = (0usize, 0usize);
        let (mut misfit, mut after_piece) = (false, false);
        for &byte in text.as_bytes() {
            let (symbol, width) = self.bytes[usize::from(byte)];
            if MARKS > 0 {
                misfit |= (symbol >= FIRST_PIECE) & (width == 0) & !after_piece;
                after_piece = (symbol >= FIRST_PIECE) & (width == 1);
            }
            slashes += usize::from(symbol == SLASH);
            cursor += usize::from(width);
            let place = cursor + slashes * usize::from(8 - files);
            squares[usize::from(symbol)] |= 1 << (place.wrapping_sub(1) % 64);
        }
        let row_ends = (A_FILE << 7).unbounded_shr(72 - 8 * u32::from(ranks));
        misfit |= cursor != usize::from(files * ranks) || slashes + 1 != ranks.into();
        if misfit || squares[usize::from(SLASH)] != row_ends || squares[usize::from(UNKNOWN)] != 0 {
            return Err(self.fault(text, files, ranks));
        }
        Ok(core::array::from_fn(|i| upside_down(squares[usize::from(FIRST_PIECE) + i], ranks)))
    }

    /// What is wrong with rows that `read` refused.
    #[cold]
    fn fault(&self, text: &str, files: u8, ranks: u8) -> PositionError {
        let entry = |byte: u8| self.bytes[usize::from(byte)];
        if let Some(at) = text.bytes().position(|byte| entry(byte).0 == UNKNOWN) {
            return SyntaxError::new(self.description, &text.as_bytes()[at..]).into();
        }
        if text.split(['/', '\\']).count() != usize::from(ranks) {
            return PositionError::RowCount(ranks);
        }
        let length = |row: &str| row.bytes().map(|byte| usize::from(entry(byte).1)).sum::<usize>();
        let mut rows = text.rsplit(['/', '\\']).zip(1..);
        match rows.find(|(row, _)| length(row) != usize::from(files)) {
            Some((_, rank)) => PositionError::RowLength { rank, files },
            None => SyntaxError::new("at most one level mark, after a piece", text).into(),
        }
    }
}
