//! Reading rows of pieces as in FEN.
//!
//! Pieces and gaps alternate at random, so reading does not branch on them.

use super::grid::upside_down;
use crate::{PositionError, SyntaxError};

/// The most symbols that a game may have.
const SYMBOLS: usize = 14;
const UNKNOWN: u8 = SYMBOLS as u8;
const GAP: u8 = UNKNOWN + 1;

/// The symbols that a game's rows may hold.
pub(crate) struct Alphabet {
    /// For each byte, its place among the symbols and the number of squares that it takes up.
    bytes: [(u8, u8); 256],
    description: &'static str,
}

impl Alphabet {
    /// A piece takes up a square, and a mark applies to the square before it.
    pub(crate) const fn new(pieces: &[u8], marks: &[u8], description: &'static str) -> Self {
        let mut bytes = [(UNKNOWN, 1); 256];
        let mut i = 0;
        while i < pieces.len() + marks.len() {
            match i.checked_sub(pieces.len()) {
                None => bytes[pieces[i] as usize] = (i as u8, 1),
                Some(mark) => bytes[marks[mark] as usize] = (i as u8, 0),
            }
            i += 1;
        }
        let mut run = 1;
        while run <= 9 {
            bytes[(b'0' + run) as usize] = (GAP, run);
            run += 1;
        }
        bytes[b'/' as usize] = (GAP, 0);
        Self { bytes, description }
    }

    /// The squares of each piece and then of each mark, on a board of this many files and ranks.
    #[inline]
    pub(crate) fn read(
        &self,
        text: &str,
        files: u8,
        ranks: u8,
    ) -> Result<[u64; 16], PositionError> {
        let mut squares = [0u64; 16];
        // The cursor runs from the far row to the near one, with eight squares to a row.
        let (mut cursor, mut row_end) = (0usize, usize::from(files));
        let (mut misfit, mut after_piece) = (false, false);
        for &byte in text.as_bytes() {
            let (symbol, width) = self.bytes[usize::from(byte)];
            let is_slash = byte == b'/';
            let is_mark = (width == 0) & !is_slash;
            misfit |= (is_slash & (cursor != row_end)) | (is_mark & !after_piece);
            after_piece = (symbol < UNKNOWN) & !is_mark;
            cursor += usize::from(width) + usize::from(is_slash) * usize::from(8 - files);
            row_end += usize::from(is_slash) * 8;
            squares[usize::from(symbol) % 16] |= 1 << (cursor.wrapping_sub(1) % 64);
        }
        let end = usize::from(ranks - 1) * 8 + usize::from(files);
        if misfit || cursor != end || row_end != end || squares[usize::from(UNKNOWN)] != 0 {
            return Err(self.fault(text, files, ranks));
        }
        Ok(squares.map(|set| upside_down(set, ranks)))
    }

    /// What is wrong with rows that `read` refused.
    #[cold]
    fn fault(&self, text: &str, files: u8, ranks: u8) -> PositionError {
        let entry = |byte: u8| self.bytes[usize::from(byte)];
        if let Some(at) = text.bytes().position(|byte| entry(byte).0 == UNKNOWN) {
            return SyntaxError::new(self.description, &text.as_bytes()[at..]).into();
        }
        if text.split('/').count() != usize::from(ranks) {
            return PositionError::RowCount(ranks);
        }
        let length = |row: &str| row.bytes().map(|byte| usize::from(entry(byte).1)).sum::<usize>();
        let mut rows = text.rsplit('/').zip(1..);
        match rows.find(|(row, _)| length(row) != usize::from(files)) {
            Some((_, rank)) => PositionError::RowLength { rank, files },
            None => SyntaxError::new("at most one level mark, after a piece", text).into(),
        }
    }
}
