//! EPD: a FEN without its counters, and then operations such as `bm e4;`.

use super::fen::read_counter;
use crate::PositionError;
use crate::chess::{ChessPosition, Setup, Variant};

impl<V: Variant> ChessPosition<V> {
    /// Reads a line of EPD, and returns the position and the rest of the line, which is its operations.
    ///
    /// The operations `hmvc` and `fmvn` give the counters, which may also stand before them as in FEN.
    /// The others are left to you.
    ///
    /// ```
    /// use boardrules::Chess;
    ///
    /// let (position, operations) = Chess::from_epd("4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra7; fmvn 40;")?;
    /// assert_eq!((position.fullmove_number(), operations), (40, "bm Ra7; fmvn 40;"));
    /// # Ok::<(), boardrules::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// The position is refused as FEN would be, or a counter is no number up to 65,535.
    pub fn from_epd(line: &str) -> Result<(Self, &str), PositionError> {
        let (fen, operations) = split(line);
        let mut setup: Setup = fen.parse()?;
        let unescaped = operations.replace("\\\"", "");
        let outside_quotes = unescaped.split('"').step_by(2);
        for operation in outside_quotes.flat_map(|text| text.split(';')).map(str::trim) {
            match operation.split_once(char::is_whitespace).unwrap_or((operation, "")) {
                ("hmvc", number) => setup.halfmove_clock = read_counter(number.trim())?,
                ("fmvn", number) => setup.fullmove_number = read_counter(number.trim())?,
                _ => {}
            }
        }
        Ok((Self::from_setup(&setup)?, operations))
    }
}

/// A line's FEN fields, and its operations. Those start at a `;`, or with a word that is no field.
pub(super) fn split(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let mut rest = line;
    for index in 0..6 {
        let length = rest.find(|symbol: char| symbol.is_whitespace() || symbol == ';');
        let (field, after) = rest.split_at(length.unwrap_or(rest.len()));
        let starts_opcode = index > 2 && field.starts_with(char::is_alphabetic);
        // A misspelt en passant square, such as `e9`, is an error and not an operation.
        let is_square = index == 3 && matches!(field.as_bytes(), [_, b'0'..=b'9']);
        if starts_opcode && !is_square {
            break;
        }
        rest = after.trim_start();
    }
    (&line[..line.len() - rest.len()], rest)
}

/// Whether what follows a FEN looks like operations, and not like one stray word.
pub(super) fn is_plausible(operations: &str) -> bool {
    operations.contains([';', ' ', '\t'])
}
