//! Rows of pieces as in FEN, and diagrams.
//!
//! Pieces and gaps alternate at random, so reading and writing rows do not branch on them.

use core::fmt;
use core::hint::select_unpredictable;

use super::{Buffer, ascii};
use crate::square::A_FILE;
use crate::{Bitboard, PositionError, Square, SyntaxError};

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
        Ok(squares.map(|set| set.swap_bytes() >> (64 - 8 * ranks)))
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

/// The symbols on a board of up to 8×8.
pub(crate) struct Grid {
    files: u8,
    ranks: u8,
    occupied: u64,
    /// Each square's piece and mark, with zero for none.
    squares: [[u8; 2]; 64],
}

impl Grid {
    #[inline]
    pub(crate) fn new(files: u8, ranks: u8) -> Self {
        Self { files, ranks, occupied: 0, squares: [[0; 2]; 64] }
    }

    #[inline]
    pub(crate) fn put(&mut self, square: Square, piece: u8) {
        self.occupied |= square.bit();
        self.squares[square.index()][0] = piece;
    }

    #[inline]
    pub(crate) fn mark(&mut self, square: Square, mark: u8) {
        self.squares[square.index()][1] = mark;
    }

    fn rows(&self) -> impl Iterator<Item = (usize, &[[u8; 2]])> {
        let rows = self.squares.chunks(8).take(self.ranks.into());
        rows.map(|row| &row[..self.files.into()]).enumerate().rev()
    }

    /// Appends the rows.
    #[inline(always)]
    pub(crate) fn spell(&self, out: &mut Buffer<'_>) {
        // Only pieces and the ends of rows write anything. Turned over, the far row comes first.
        let in_text_order = |squares: u64| squares.swap_bytes() >> (64 - 8 * self.ranks);
        let row_ends = in_text_order(A_FILE << (self.files - 1));
        let mut unwritten = 0;
        for stop in Bitboard(in_text_order(self.occupied) | row_ends) {
            let square = Square::at((8 * (self.ranks - 1 - stop.rank()) + stop.file()).into());
            let [piece, mark] = self.squares[square.index()];
            let gap = stop.file() - unwritten + u8::from(piece == 0);
            let ends_row = row_ends & stop.bit() != 0;
            out.push_if(gap > 0, b'0' + gap);
            out.push_if(piece != 0, piece);
            out.push_if(mark != 0, mark);
            out.push_if(ends_row, b'/');
            unwritten = select_unpredictable(ends_row, 0, stop.file() + 1);
        }
        out.pop();
    }

    pub(crate) fn write_rows(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = [0; 256];
        let mut text = Buffer::new(&mut bytes);
        self.spell(&mut text);
        f.write_str(text.as_str())
    }

    /// Draws the board with its coordinates. Empty squares in `playable` get a dot.
    pub(crate) fn write_diagram(&self, f: &mut fmt::Formatter<'_>, playable: u64) -> fmt::Result {
        for (rank, row) in self.rows() {
            let mut line = [b' '; 24];
            for (file, &[piece, mark]) in row.iter().enumerate() {
                let empty = if playable >> (rank * 8 + file) & 1 == 1 { b'.' } else { b' ' };
                line[file * 3] = if piece == 0 { empty } else { piece };
                line[file * 3 + 1] = mark.max(b' ');
            }
            writeln!(f, "{}  {}", rank + 1, ascii(&line).trim_end())?;
        }
        f.write_str(" ")?;
        ('a'..).take(self.files.into()).try_for_each(|file| write!(f, "  {file}"))
    }
}
