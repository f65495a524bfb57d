//! Writing rows of pieces as in FEN, and diagrams.

use core::fmt;
use core::hint::select_unpredictable;

use super::{Buffer, ascii};
use crate::bitboard::A_FILE;
use crate::{Bitboard, Square};

/// Turns a board of this many ranks over, so that its squares come in the order of the text.
#[inline]
pub(super) fn upside_down(squares: u64, ranks: u8) -> u64 {
    squares.swap_bytes() >> (64 - 8 * ranks)
}

/// Appends a board's rows. `symbols` gives a square's piece and its mark, with zero for none.
#[inline(always)]
pub(crate) fn spell<const N: usize>(
    out: &mut Buffer<'_, N>,
    files: u8,
    ranks: u8,
    occupied: u64,
    symbols: impl Fn(Square) -> [u8; 2],
) {
    // Only pieces and the ends of rows write anything. They alternate at random, so nothing branches
    // on them.
    let row_ends = upside_down(A_FILE << (files - 1), ranks);
    let mut next_file = 0;
    for stop in Bitboard(upside_down(occupied, ranks) | row_ends) {
        let [piece, mark] =
            symbols(Square::at((8 * (ranks - 1 - stop.rank()) + stop.file()).into()));
        let (has_piece, ends_row) = (piece != 0, row_ends & stop.bit() != 0);
        let gap = stop.file() - next_file + u8::from(!has_piece);
        out.push_if(gap > 0, b'0' + gap);
        out.push_if(has_piece, piece);
        out.push_if(mark != 0, mark);
        out.push_if(ends_row, b'/');
        next_file = select_unpredictable(ends_row, 0, stop.file() + 1);
    }
    out.pop();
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
    pub(crate) fn spell<const N: usize>(&self, out: &mut Buffer<'_, N>) {
        spell(out, self.files, self.ranks, self.occupied, |square| self.squares[square.index()]);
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
